/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/expr.h"
#include "core/position.h"
#include "core/weights.h"

/* The model player merges at random, but prefers the merges that people find natural. It grades
 * hands, chooses hints and puts answers in order. */

M24Stage m24_player_get_stage (const M24Position *position);

/* A bit for each M24Trait that the merge has. */
guint32 m24_player_describe_merge (const M24Position *position,
                                   const M24Merge *merge,
                                   guint target);

/* The merges that the player would think of: those without a negative result. Returns how many. */
guint m24_player_list_merges (const M24Position *position,
                              gboolean powers,
                              M24Merge merges[M24_MAX_MERGES]);

/* The chance of reaching the target at one try, from up to four values. */
double m24_player_get_chance (const M24Position *position, M24Rules rules);

/* How hard it is to think of: the lower, the likelier. A negative result outweighs any number of
 * fractions, a fraction any number of powers, and a power everything else. */
int m24_player_rate_merge (const M24Position *position, const M24Merge *merge, guint target);
int m24_player_rate_way (const M24Expr *way, const M24Hand *hand, guint target);
