/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/math/hand.h"
#include "driver/game.h"

/* Waits until four whole cards lie on the table, and reads them. */
M24Hand e2e_hand_read (E2eGame *game);

/* Reads a fresh hand and makes 24 by the keys. FALSE, with no key pressed, if it cannot be done. */
gboolean e2e_hand_make (E2eGame *game);
