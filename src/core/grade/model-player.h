/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/grade/difficulty-weights.h"
#include "core/math/expr.h"
#include "core/math/position.h"

/* The model player merges at random, but prefers the merges that people find natural. It grades
 * hands of up to four cards. */

M24Traits m24_model_player_describe_merge (const M24Hand *position,
                                           const M24ValueMerge *merge,
                                           guint target);

/* The merges that the player would think of: those without a negative result. Returns how many. */
guint m24_model_player_list_merges (const M24Hand *position,
                                    M24Rules rules,
                                    M24ValueMerge merges[M24_MAX_MERGES]);

/* The chance of reaching the target at one try. */
double m24_model_player_get_chance (const M24Hand *position, M24Rules rules);
