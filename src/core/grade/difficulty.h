/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/grade/difficulty-weights.h"
#include "core/math/hand.h"
#include "core/solve/solver.h"

typedef struct
{
  guint n_answers;
  gboolean needs_fraction;
  gboolean needs_division;
  gboolean goes_over;
  /* Higher is harder: the natural logarithm of the seconds that people are expected to take.
   * Meaningless where there is no answer. */
  double score;
} M24Grade;

/* For a hand of up to four cards. */
M24Grade m24_grade_hand (const M24Hand *hand, M24Rules rules);

/* Added to the model player's chance: even a way that it never thinks of is found in the end. */
#define M24_LEAST_CHANCE 1e-5

/* What even the easiest hand takes people to read and enter. The terms account for the rest. */
#define M24_ENTRY_SECONDS 4.0

/* The two halves of the score: what it measures of a hand, and what that adds up to. */
void m24_grade_measure (const M24Hand *hand,
                        M24Rules rules,
                        const M24Summary *summary,
                        double terms[M24_N_SCORE_TERMS]);
double m24_grade_add_up (const double terms[M24_N_SCORE_TERMS]);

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
