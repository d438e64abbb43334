/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/grade/difficulty.h"
#include "trees.h"

#include <math.h>

static double
score (const char *cards)
{
  const M24Hand hand = hand_from_text (cards);

  return m24_grade_hand (&hand, M24_STANDARD_RULES).score;
}

static double
score_as_if (const M24Hand *hand, M24Summary summary, double terms[M24_N_SCORE_TERMS])
{
  m24_grade_measure (hand, M24_STANDARD_RULES, &summary, terms);
  return m24_grade_add_up (terms);
}

static void
test_each_factor_raises_the_score (void)
{
  const M24Hand hand = hand_from_text ("2 3 4 6");
  double terms[M24_N_SCORE_TERMS];
  double other[M24_N_SCORE_TERMS];
  const double plain = score_as_if (&hand, (M24Summary){ .n_answers = 3 }, terms);

  g_assert_cmpfloat (score_as_if (&hand, (M24Summary){ .n_answers = 2 }, other), >, plain);
  g_assert_cmpfloat (
      score_as_if (&hand, (M24Summary){ .n_answers = 3, .needs_division = TRUE }, other), >, plain);
  g_assert_cmpfloat (score_as_if (&hand, (M24Summary){ .n_answers = 3, .goes_over = TRUE }, other),
                     >, plain);

  /* Of 3 3 8 8's 28 first merges that are not negative, only the four of 8 ÷ 3 lead on. */
  score_as_if (HAND ("3 3 8 8"), (M24Summary){ .n_answers = 1 }, other);
  g_assert_cmpfloat_with_epsilon (other[M24_SCORE_DEAD_ENDS], 24.0 / 28, 1e-12);
  terms[M24_SCORE_DEAD_ENDS] = other[M24_SCORE_DEAD_ENDS];
  g_assert_cmpfloat (m24_grade_add_up (terms), >, plain);
}

static void
test_well_known_hands (void)
{
  g_assert_cmpfloat (score ("1 1 4 6"), <, score ("4 7 8 8"));
  g_assert_cmpfloat (score ("4 7 8 8"), <, score ("1 5 5 5"));
  g_assert_cmpfloat (score ("1 5 5 5"), <, score ("1 3 4 6"));
  g_assert_cmpfloat (score ("8 3 8 3"), ==, score ("3 3 8 8"));
}

static void
test_times_are_human_under_house_rules (void)
{
  M24Random random = { 9 };

  for (guint i = 0; i < 600; i++)
    {
      const M24Hand hand = random_hand (&random, 4, 15);
      const M24Grade grade =
          m24_grade_hand (&hand, (M24Rules){ .target = 24, .powers = i % 2 == 0 });

      g_assert_cmpfloat (exp (grade.score), >, M24_ENTRY_SECONDS);
      g_assert_cmpfloat (exp (grade.score), <, 300);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/difficulty/each-factor-raises-the-score", test_each_factor_raises_the_score);
  g_test_add_func ("/difficulty/well-known-hands", test_well_known_hands);
  g_test_add_func ("/difficulty/times-are-human-under-house-rules",
                   test_times_are_human_under_house_rules);

  return g_test_run ();
}
