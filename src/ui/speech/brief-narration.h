/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/round/round.h"

/* A round in as few words as will do. */

/* As m24_narrate_event(), for a player who knows the game: "8 thirds. 3, 8." */
char *m24_brief_event (M24Round *round, const M24RoundEvent *event);

/* Every place in turn, for a braille line: "8 thirds held, 3, empty, 8". */
char *m24_brief_position (M24Round *round);
