/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "brute-force.h"
#include "core/math/expr.h"
#include "core/solve/answer-equality.h"
#include "core/solve/solver.h"
#include "normal-form.h"
#include "trees.h"

typedef char *(*Describe) (const M24Expr *tree);

static void
test_agrees_with_brute_force (void)
{
  g_autoptr (M24Solver) solver = m24_solver_new (M24_STANDARD_RULES, NULL);
  M24Hand hand = m24_hand_first (4);

  do
    {
      const BruteForce expected = brute_force (hand.cards);
      M24Summary summary;

      g_assert_true (m24_solver_summarize (solver, &hand, &summary, NULL));
      g_assert_cmpint (summary.n_answers > 0, ==, expected.n_ways > 0);
      g_assert_cmpint (summary.needs_fraction, ==, (expected.always & USES_FRACTION) != 0);
      g_assert_cmpint (summary.needs_division, ==, (expected.always & USES_DIVISION) != 0);
      g_assert_cmpint (summary.goes_over, ==, (expected.always & USES_OVER_24) != 0);
      g_assert_false (expected.always & USES_NEGATIVE);
    }
  while (next_hand_to_test (&hand));
}

/* @found holds one tree for each different description of those in @trees that make @target. */
static void
assert_one_of_each (GPtrArray *found, GPtrArray *trees, guint target, Describe describe)
{
  g_autoptr (GHashTable) expected = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (guint i = 0; i < trees->len; i++)
    if (m24_rational_equal (((M24Expr *) trees->pdata[i])->value, m24_rational_from_int (target)))
      g_hash_table_add (expected, describe (trees->pdata[i]));

  g_assert_cmpuint (found->len, ==, g_hash_table_size (expected));
  for (guint i = 0; i < found->len; i++)
    {
      g_autofree char *description = describe (found->pdata[i]);

      g_assert_true (g_hash_table_remove (expected, description));
    }
}

static M24Rational
get_distance (const M24Expr *tree, guint target)
{
  M24Rational distance;

  if (m24_rational_apply (tree->value, M24_OP_SUBTRACT, m24_rational_from_int (target),
                          &distance) != M24_ARITHMETIC_OK)
    return m24_rational_from_int (G_MAXINT64);
  return m24_rational_abs (distance);
}

static void
check_against_all_trees (const M24Hand *hand, M24Rules rules)
{
  g_autoptr (GPtrArray) trees = list_all_trees (hand, rules.powers);
  g_autoptr (GPtrArray) ways = m24_solver_find_ways (hand, rules, NULL, NULL);
  g_autoptr (GPtrArray) answers = m24_solver_find_answers (hand, rules, NULL, NULL);
  g_autoptr (M24Expr) nearest = m24_solver_find_nearest (hand, rules, NULL, NULL);
  const M24Hand used = hand_of_tree (nearest);

  assert_one_of_each (ways, trees, rules.target, m24_expr_format_bracketed);
  assert_one_of_each (answers, trees, rules.target, normal_form);

  g_assert_true (m24_hand_equal (&used, hand));
  for (guint i = 0; i < trees->len; i++)
    g_assert_cmpint (m24_rational_compare (get_distance (nearest, rules.target),
                                           get_distance (trees->pdata[i], rules.target)),
                     <=, 0);
}

/* Small cards and targets, because 0, 1 and equal cards are where the special cases lie. */
static void
test_small_hands_against_all_trees (void)
{
  static const guint targets[] = { 0, 1, 2, 9, 24, 97 };
  M24Random random = { 24 };

  for (guint i = 0; i < 180; i++)
    {
      const M24Hand hand = random_hand (&random, 2 + i % 3, i % 2 == 0 ? 4 : 13);
      const guint target = targets[m24_random_below (&random, G_N_ELEMENTS (targets))];

      check_against_all_trees (
          &hand, (M24Rules){ .target = target, .powers = m24_random_below (&random, 2) == 1 });
    }
}

static void
test_any_cards_against_all_trees (void)
{
  static const guint targets[] = { 0, 1, 2, 3, 9, 24 };
  M24Random random = { 31 };

  for (guint i = 0; i < (g_test_thorough () ? 1500 : 150); i++)
    {
      const M24Hand hand =
          random_hand_of_any_cards (&random, i % 150 == 0 ? 5 : 2 + i % 3, i % 5 < 3 ? 3 : 9);
      const guint target = targets[m24_random_below (&random, G_N_ELEMENTS (targets))];

      check_against_all_trees (
          &hand,
          (M24Rules){ .target = target, .powers = i > 0 && m24_random_below (&random, 2) == 1 });
    }
}

/* The tables of a hand with no negative card leave out what one with such a card needs. */
static void
test_one_solver_serves_any_hands (void)
{
  g_autoptr (M24Solver) solver = m24_solver_new (M24_STANDARD_RULES, NULL);
  M24Random random = { 32 };

  for (guint i = 0; i < 3000; i++)
    {
      const M24Hand hand =
          random_hand_of_any_cards (&random, 4, i % 3 == 0 ? M24_MAX_CARD_TERM : 8);
      M24Summary summary;

      g_assert_true (m24_solver_summarize (solver, &hand, &summary, NULL));
      g_assert_cmpint (summary.n_answers > 0, ==, brute_force (hand.cards).n_ways > 0);
    }
}

static void
test_five_cards_against_all_trees (void)
{
  check_against_all_trees (HAND ("3 1 2 3 0"), (M24Rules){ .target = 3 });
  if (!g_test_thorough ())
    return;

  check_against_all_trees (HAND ("1 2 3 4 5"), M24_STANDARD_RULES);
  check_against_all_trees (HAND ("2 2 3 3 1"), POWERS);
}

static void
test_zero_has_no_sign (void)
{
  const M24Hand hand = hand_from_text ("9 2 1 6");

  g_assert_cmpuint (m24_solver_count_answers (&hand, (M24Rules){ .target = 0 }), ==, 1);
}

/* A sum worth 0 may be the whole, a factor, a base, an exponent or a part of a longer sum. */
static void
test_zeros_against_all_trees (void)
{
  M24Hand hand = m24_hand_first (4);

  do
    for (guint i = 0; i < 4; i++)
      check_against_all_trees (&hand, (M24Rules){ .target = i % 2, .powers = i >= 2 });
  while (m24_hand_next (&hand, g_test_thorough () ? 7 : 3));

  for (guint target = 0; target <= (g_test_thorough () ? 7 : 0); target++)
    check_against_all_trees (HAND ("1 2 3 5 6"),
                             (M24Rules){ .target = target, .powers = target % 2 == 1 });
}

static void
assert_answers_cover_the_ways (const char *cards, M24Rules rules)
{
  const M24Hand hand = hand_from_text (cards);
  g_autoptr (GPtrArray) ways = m24_solver_find_ways (&hand, rules, NULL, NULL);
  g_autoptr (GPtrArray) answers = m24_solver_find_answers (&hand, rules, NULL, NULL);

  g_assert_cmpuint (answers->len, >, 0);
  for (guint i = 0; i < ways->len; i++)
    assert_is_way (ways->pdata[i], &hand, rules.target);
  assert_one_of_each (answers, ways, rules.target, normal_form);
}

static void
test_six_card_answers_cover_the_ways (void)
{
  assert_answers_cover_the_ways ("1 2 2 3 3 7", (M24Rules){ .target = 50 });
  if (!g_test_thorough ())
    return;

  assert_answers_cover_the_ways ("1 2 3 4 5 6", M24_STANDARD_RULES);
  assert_answers_cover_the_ways ("1 1 2 2 3 3", POWERS);
}

static void
test_natural_forms (void)
{
  static const char *const cases[][2] = {
    { "3 3 8 8", "8 ÷ (3 − 8 ÷ 3)" },
    { "5 5 5 1", "5 × (5 − 1 ÷ 5)" },
    { "6 6 6 6", "6 + 6 + 6 + 6" },
    { "5 5 5 5", "5 × 5 − 5 ÷ 5" },
    { "8 3", "3 × 8" },
    { "-3 -8", "(−8) × (−3)" },
    { "-3 27", "27 + (−3)" },
    { "12 1/2", "12 ÷ (1/2)" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      const M24Hand hand = hand_from_text (cases[i][0]);
      g_autoptr (GPtrArray) answers =
          m24_solver_find_answers (&hand, M24_STANDARD_RULES, NULL, NULL);

      assert_text (m24_expr_format (answers->pdata[0]), cases[i][1]);
    }
}

static void
test_nothing_needless (void)
{
  M24Hand hand = m24_hand_first (4);

  do
    {
      g_autoptr (GPtrArray) answers =
          m24_solver_find_answers (&hand, M24_STANDARD_RULES, NULL, NULL);
      g_autoptr (GPtrArray) ways = m24_solver_find_ways (&hand, M24_STANDARD_RULES, NULL, NULL);

      for (guint i = 0; i < answers->len; i++)
        {
          const M24Expr *answer = answers->pdata[i];

          assert_is_way (answer, &hand, 24);
          g_assert_false (tree_has_negative (answer));
          g_assert_true (i == 0 ||
                         tree_has_fraction (answer) >= tree_has_fraction (answers->pdata[i - 1]));
          for (guint j = 0; j < ways->len && tree_has_fraction (answer); j++)
            g_assert_true (tree_has_fraction (ways->pdata[j]) ||
                           !m24_answer_equal (answer, ways->pdata[j]));
        }
    }
  while (next_hand_to_test (&hand));
}

static void
test_largest_cards_do_not_overflow (void)
{
  const M24Hand hand = hand_from_text ("994 995 996 997 998 999");
  g_autoptr (GPtrArray) answers = m24_solver_find_answers (&hand, POWERS, NULL, NULL);

  g_assert_cmpuint (answers->len, >, 0);
  for (guint i = 0; i < answers->len; i++)
    assert_is_way (answers->pdata[i], &hand, 24);
}

static void
test_too_large (void)
{
  const M24Hand hand = hand_from_text ("0 991 313 57 71 11");
  g_autoptr (GError) error = NULL;

  g_assert_null (m24_solver_find_ways (&hand, (M24Rules){ .target = 0 }, NULL, &error));
  g_assert_error (error, M24_SOLVER_ERROR, M24_SOLVER_ERROR_TOO_LARGE);
}

static gboolean
count_down (gpointer data)
{
  int *patience = data;

  return --*patience < 0;
}

static void
test_stops_at_any_point (void)
{
  const M24Hand hand = hand_from_text ("1 2 3 4 5");
  g_autoptr (M24Expr) nearest = NULL;

  for (int limit = 0; nearest == NULL; limit += 1 + limit / 2)
    {
      int patience = limit;
      g_autoptr (GError) error = NULL;

      nearest = m24_solver_find_nearest (&hand, POWERS, &(M24CancelFlag){ count_down, &patience },
                                         &error);
      g_assert_cmpint (nearest == NULL, ==, patience < 0);
      g_assert_true (nearest != NULL ||
                     g_error_matches (error, M24_SOLVER_ERROR, M24_SOLVER_ERROR_STOPPED));
    }
  assert_is_way (nearest, &hand, 24);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/solver/agrees-with-brute-force", test_agrees_with_brute_force);
  g_test_add_func ("/solver/small-hands-against-all-trees", test_small_hands_against_all_trees);
  g_test_add_func ("/solver/any-cards-against-all-trees", test_any_cards_against_all_trees);
  g_test_add_func ("/solver/one-solver-serves-any-hands", test_one_solver_serves_any_hands);
  g_test_add_func ("/solver/five-cards-against-all-trees", test_five_cards_against_all_trees);
  g_test_add_func ("/solver/zero-has-no-sign", test_zero_has_no_sign);
  g_test_add_func ("/solver/zeros-against-all-trees", test_zeros_against_all_trees);
  g_test_add_func ("/solver/six-card-answers-cover-the-ways", test_six_card_answers_cover_the_ways);
  g_test_add_func ("/solver/natural-forms", test_natural_forms);
  g_test_add_func ("/solver/nothing-needless", test_nothing_needless);
  g_test_add_func ("/solver/largest-cards-do-not-overflow", test_largest_cards_do_not_overflow);
  g_test_add_func ("/solver/too-large", test_too_large);
  g_test_add_func ("/solver/stops-at-any-point", test_stops_at_any_point);

  return g_test_run ();
}
