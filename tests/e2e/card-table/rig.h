/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "driver/driver.h"
#include "model/match/match.h"

/* Ann, Ben, Cat and Dan, as far as the game has seats, with no limit on answering time. */
M24Setup rig_people (const M24Variant *variant);

/* A match whose first hands are @hands: four values for each, and a 0 after the last. The first is
 * turned up. Its clock moves only by rig_pass_time(). */
M24Match *rig_deal (const M24Setup *setup, const guint *hands);
void rig_pass_time (M24Match *match, gint64 milliseconds);

/* Starts the game, paused, on a save that holds @match. */
void rig_load (E2eGame *game, M24Match *match);

/* Deals and loads. */
void rig_start (E2eGame *game, const M24Setup *setup, const guint *hands);

void rig_wait_for_cards (E2eGame *game);
