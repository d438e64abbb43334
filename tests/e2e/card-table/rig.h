/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "driver/driver.h"
#include "model/card-table/setup.h"

/* Ann, Ben, Cat and Dan, as far as the game has seats, with no limit on answering time. */
M24Setup rig_people (const M24Variant *variant);

/* Starts the game, paused, on a save in which the first hands of a match are @hands: four values
 * for each, and a 0 after the last. */
void rig_start (E2eGame *game, const M24Setup *setup, const guint *hands);

void rig_wait_for_cards (E2eGame *game);
