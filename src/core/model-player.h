/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/expr.h"
#include "core/position.h"
#include "core/weights.h"

/* The model player merges at random, but prefers the merges that people find natural. It grades
 * hands, chooses hints and puts answers in order. It plays with up to four values. */

M24Traits m24_model_player_describe_merge (const M24Position *position,
                                           const M24ValueMerge *merge,
                                           guint target);

/* The merges that the player would think of: those without a negative result. Returns how many. */
guint m24_model_player_list_merges (const M24Position *position,
                                    gboolean powers,
                                    M24ValueMerge merges[M24_MAX_MERGES]);

/* The chance of reaching the target at one try. */
double m24_model_player_get_chance (const M24Position *position, M24Rules rules);

/* The effort of a merge is the sum of these two: minus the logarithm of the chance that the player
 * picks it, in the unit of the weights. On top of that, a negative result outweighs any number of
 * fractions, a fraction any number of powers, and a power everything else. */
int m24_model_player_rate_position (const M24Position *position, M24Rules rules);
int m24_model_player_rate_merge (const M24Position *position,
                                 const M24ValueMerge *merge,
                                 guint target);

/* The effort of all the merges of a way: the lower, the likelier. */
int m24_model_player_rate_way (const M24Expr *way, const M24Hand *hand, M24Rules rules);
