/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/match/match-types.h"

/* When the computer players at a match move, and how. What they think is in computer.h. */

/* Milliseconds from the last reading of the clock until one of them moves, or M24_NEVER. */
gint64 m24_computers_get_due (M24Match *match);
void m24_computers_look (M24Match *match, gint64 time);
void m24_computers_move (M24Match *match);
void m24_computers_watch_slap (M24Match *match, guint seat);
