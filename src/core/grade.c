/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/grade.h"

#include "core/player.h"

#include <math.h>

/* Even a way that the model player never thinks of is found in the end. */
#define LEAST_CHANCE 1e-5

static gboolean
can_make (const M24Position *position, M24Rules rules)
{
  M24Merge merges[M24_MAX_MERGES];
  const guint n_merges = m24_position_list_merges (position, rules.powers, merges);

  for (guint i = 0; i < n_merges; i++)
    {
      const M24Position after = m24_position_after (position, &merges[i]);

      if (can_make (&after, rules))
        return TRUE;
    }
  return m24_position_is_made (position, rules.target);
}

static double
get_share_of_dead_ends (const M24Position *position, M24Rules rules)
{
  M24Merge merges[M24_MAX_MERGES];
  const guint n_merges = m24_player_list_merges (position, rules.powers, merges);
  guint n_dead_ends = 0;

  for (guint i = 0; i < n_merges; i++)
    {
      const M24Position after = m24_position_after (position, &merges[i]);

      n_dead_ends += !can_make (&after, rules);
    }
  return (double) n_dead_ends / n_merges;
}

double
m24_grade_measure_chance (double chance)
{
  return -log (chance + LEAST_CHANCE);
}

void
m24_grade_measure (const M24Hand *hand,
                   M24Rules rules,
                   const M24Summary *summary,
                   double terms[M24_N_TERMS])
{
  M24Hand sorted = *hand;
  M24Position position;

  /* The order of the cards must not reach even the last digit of the score. */
  m24_hand_sort (&sorted);
  position = m24_position_from_hand (&sorted);

  terms[M24_TERM_CONSTANT] = 1;
  terms[M24_TERM_PLAYER_FAILS] =
      m24_grade_measure_chance (m24_player_get_chance (&position, rules));
  terms[M24_TERM_FEW_ANSWERS] = 1.0 / MAX (summary->n_answers, 1);
  terms[M24_TERM_DEAD_ENDS] = get_share_of_dead_ends (&position, rules);
  terms[M24_TERM_NEEDS_DIVISION] = summary->needs_division;
  terms[M24_TERM_GOES_OVER] = summary->goes_over;
}

double
m24_grade_add_up (const double terms[M24_N_TERMS])
{
  double score = 0;

  for (M24Term term = 0; term < M24_N_TERMS; term++)
    score += terms[term] * m24_term_weights[term];
  return score / M24_WEIGHT_UNIT;
}

M24Grade
m24_grade_hand (const M24Hand *hand, M24Rules rules)
{
  g_autoptr (M24Solver) solver = m24_solver_new (rules, NULL);
  M24Summary summary = { 0 };
  double terms[M24_N_TERMS];

  g_return_val_if_fail (hand->n_cards <= M24_N_PLACES, (M24Grade){ 0 });

  m24_solver_summarize (solver, hand, &summary, NULL);
  m24_grade_measure (hand, rules, &summary, terms);
  return (M24Grade){
    .n_answers = summary.n_answers,
    .needs_fraction = summary.needs_fraction,
    .needs_division = summary.needs_division,
    .goes_over = summary.goes_over,
    .score = m24_grade_add_up (terms),
  };
}
