/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/grade/difficulty.h"

#include "core/grade/model-player.h"

#include <math.h>

static gboolean
can_make (const M24Hand *position, M24Rules rules)
{
  M24ValueMerge merges[M24_MAX_MERGES];
  const guint n_merges = m24_position_list_merges (position, rules, merges);

  for (guint i = 0; i < n_merges; i++)
    {
      const M24Hand after = m24_position_after (position, &merges[i]);

      if (can_make (&after, rules))
        return TRUE;
    }
  return m24_position_is_made (position, rules.target);
}

static double
get_share_of_dead_ends (const M24Hand *position, M24Rules rules)
{
  M24ValueMerge merges[M24_MAX_MERGES];
  const guint n_merges = m24_model_player_list_merges (position, rules, merges);
  guint n_dead_ends = 0;

  for (guint i = 0; i < n_merges; i++)
    {
      const M24Hand after = m24_position_after (position, &merges[i]);

      n_dead_ends += !can_make (&after, rules);
    }
  return (double) n_dead_ends / n_merges;
}

void
m24_grade_measure (const M24Hand *hand,
                   M24Rules rules,
                   const M24Summary *summary,
                   double terms[M24_N_SCORE_TERMS])
{
  M24Hand sorted = *hand;

  /* The order of the cards must not reach even the last digit of the score. */
  m24_hand_sort (&sorted);

  terms[M24_SCORE_CONSTANT] = 1;
  terms[M24_SCORE_PLAYER_FAILS] =
      -log (M24_LEAST_CHANCE + m24_model_player_get_chance (&sorted, rules));
  terms[M24_SCORE_FEW_ANSWERS] = 1.0 / MAX (summary->n_answers, 1);
  terms[M24_SCORE_DEAD_ENDS] = get_share_of_dead_ends (&sorted, rules);
  terms[M24_SCORE_NEEDS_DIVISION] = summary->needs_division;
  terms[M24_SCORE_GOES_OVER] = summary->goes_over;

  terms[M24_SCORE_ACES] = terms[M24_SCORE_FACTORS] = 0;
  for (guint i = 0; i < hand->n_cards; i++)
    {
      const gint64 card = hand->cards[i].numerator;

      terms[M24_SCORE_ACES] += card == 1;
      terms[M24_SCORE_FACTORS] += card != 0 && rules.target % card == 0;
    }
}

double
m24_grade_add_up (const double terms[M24_N_SCORE_TERMS])
{
  double log_thinking = 0;

  for (M24ScoreTerm term = 0; term < M24_N_SCORE_TERMS; term++)
    log_thinking += terms[term] * m24_term_weights[term] / M24_WEIGHT_UNIT;
  return log (M24_ENTRY_SECONDS + exp (log_thinking));
}

M24Grade
m24_grade_hand (const M24Hand *hand, M24Rules rules)
{
  g_autoptr (M24Solver) solver = m24_solver_new (rules, NULL);
  M24Summary summary = { 0 };
  double terms[M24_N_SCORE_TERMS];

  g_return_val_if_fail (hand->n_cards <= M24_CLASSIC_CARDS && m24_hand_is_natural (hand),
                        (M24Grade){ 0 });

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
