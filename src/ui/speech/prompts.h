/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/modes/mode.h"

/* What the game is waiting for, with the keys that do it. */

char *m24_prompt_for_round (M24Round *round);

/* For a hand that is over, or is an example. */
const char *m24_prompt_for_next (M24Next next);
