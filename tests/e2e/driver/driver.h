/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Plays the real game from outside, as a player would: keys and pointer go in through the X server,
 * and what is shown comes back through the accessibility bus and Orca. Whatever waits does so for
 * a long time, then fails the test with the accessible tree and the game's messages. */

#pragma once

#include "driver/focus.h"
#include "driver/game.h"
#include "driver/hand.h"
#include "driver/input.h"
#include "driver/portal.h"
#include "driver/speech.h"
#include "driver/tree.h"
#include "driver/window.h"
