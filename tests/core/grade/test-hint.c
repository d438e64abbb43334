/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/deal/catalog.h"
#include "core/grade/hint.h"
#include "core/math/expr.h"
#include "core/solve/all-ways.h"
#include "core/solve/answer-equality.h"
#include "core/solve/answer-ranking.h"
#include "core/solve/hint-plan.h"
#include "core/solve/solver.h"
#include "trees.h"

static GPtrArray *
deal (const M24Hand *hand)
{
  GPtrArray *cards = g_ptr_array_new_with_free_func ((GDestroyNotify) m24_expr_unref);

  for (guint i = 0; i < hand->n_cards; i++)
    g_ptr_array_add (cards, m24_expr_new_card (hand->cards[i]));
  return cards;
}

static M24Expr *
ask (const GPtrArray *cards, M24Rules rules)
{
  return m24_hint_find_way ((M24Expr **) cards->pdata, cards->len, rules, NULL);
}

static const M24Expr *
get_first_merge (const GPtrArray *cards, const M24Expr *way)
{
  return m24_plan_find_first_merge (way, (M24Expr **) cards->pdata, cards->len);
}

static void
play_next_merge (GPtrArray *cards, const M24Expr *way)
{
  M24Expr *step = (M24Expr *) get_first_merge (cards, way);

  g_ptr_array_add (cards, m24_expr_ref (step));
  g_assert_true (g_ptr_array_remove (cards, step->left));
  g_assert_true (g_ptr_array_remove (cards, step->right));
}

/* Times 1, divided by 1, plus 0 or minus 0. */
static gboolean
changes_nothing (const M24Expr *step)
{
  const M24Rational nothing = m24_rational_from_int (m24_op_is_sum (step->op) ? 0 : 1);

  return step->op != M24_OP_POWER &&
         (m24_rational_equal (step->right->value, nothing) ||
          (m24_op_is_commutative (step->op) && m24_rational_equal (step->left->value, nothing)));
}

/* Whether any way of @way's answer, with no more negative numbers or fractions, can open with a
 * real merge. */
static gboolean
has_real_opening (const GPtrArray *cards, const M24Expr *way, M24Rules rules)
{
  g_autoptr (GPtrArray) ways = m24_ways_list ((M24Expr **) cards->pdata, cards->len, rules);

  for (guint i = 0; i < ways->len; i++)
    {
      g_autoptr (GPtrArray) steps = m24_expr_list_steps (ways->pdata[i]);

      for (guint j = 0; j < steps->len; j++)
        {
          const M24Expr *step = steps->pdata[j];

          if (g_ptr_array_find ((GPtrArray *) cards, step->left, NULL) &&
              g_ptr_array_find ((GPtrArray *) cards, step->right, NULL) &&
              !changes_nothing (step) && m24_answer_equal (ways->pdata[i], way) &&
              m24_ranking_measure_penalty (ways->pdata[i]) <= m24_ranking_measure_penalty (way))
            return TRUE;
        }
    }
  return FALSE;
}

static void
follow_hints (const M24Hand *hand, M24Rules rules)
{
  g_autoptr (GPtrArray) answers = m24_solver_find_answers (hand, rules, NULL, NULL);
  g_autoptr (GPtrArray) cards = deal (hand);
  g_autoptr (M24Expr) first = ask (cards, rules);

  g_assert_cmpint (first != NULL, ==, answers->len > 0);
  if (first == NULL)
    return;

  g_assert_true (m24_answer_equal (first, answers->pdata[0]));
  g_assert_cmpint (tree_has_negative (first), ==, tree_has_negative (answers->pdata[0]));
  g_assert_cmpint (tree_has_fraction (first), ==, tree_has_fraction (answers->pdata[0]));

  while (cards->len > 1)
    {
      g_autoptr (M24Expr) way = ask (cards, rules);

      g_assert_true (m24_answer_equal (way, first));
      g_assert_false (changes_nothing (get_first_merge (cards, way)) &&
                      has_real_opening (cards, way, rules));
      play_next_merge (cards, way);
    }
  assert_is_way (cards->pdata[0], hand, rules.target);
}

static void
test_hints_alone_make_24_by_one_answer (void)
{
  M24Hand hand = m24_hand_first (4);

  do
    follow_hints (&hand, M24_STANDARD_RULES);
  while (m24_hand_next (&hand, M24_HIGHEST_RANK));
}

static void
test_first_hint_shows_the_tactic (void)
{
  for (guint i = 0; i < M24_CATALOG_SIZE; i++)
    {
      const M24Hand hand = m24_catalog_get_hand (&m24_catalog[i]);
      g_autoptr (M24Expr) way = m24_hint_find_way_for_hand (&hand, M24_STANDARD_RULES, NULL);

      g_assert_cmpint (m24_tactic_of_way (way), ==, m24_catalog[i].tactic);
    }
}

static void
test_other_rules (void)
{
  M24Random random = { 7 };

  for (guint i = 0; i < 300; i++)
    {
      const M24Hand hand = random_hand (&random, 4, i % 10 == 0 ? 999 : 15);

      follow_hints (&hand,
                    (M24Rules){ .target = m24_random_below (&random, 40), .powers = i % 2 == 0 });
    }
}

/* Whether the tree has a merge of two cards with the same value and cards as @merged. */
static gboolean
holds_merge (const M24Expr *tree, const M24Expr *merged)
{
  if (m24_expr_is_card (tree))
    return FALSE;
  if (m24_expr_is_card (tree->left) && m24_expr_is_card (tree->right))
    return tree->op == merged->op && m24_rational_equal (tree->left->value, merged->left->value) &&
           m24_rational_equal (tree->right->value, merged->right->value);
  return holds_merge (tree->left, merged) || holds_merge (tree->right, merged);
}

static void
check_first_merge (const M24Hand *hand, const GPtrArray *ways, guint left, M24Op op, guint right)
{
  g_autoptr (GPtrArray) cards = deal (hand);
  M24Expr *merged = m24_expr_new (cards->pdata[left], op, cards->pdata[right], NULL);
  g_autoptr (M24Expr) way = NULL;
  g_autoptr (GPtrArray) steps = NULL;
  gboolean is_in_reach = FALSE;

  if (merged == NULL)
    return;

  g_ptr_array_remove_index (cards, MAX (left, right));
  g_ptr_array_remove_index (cards, MIN (left, right));
  g_ptr_array_add (cards, merged);
  for (guint i = 0; i < ways->len && !is_in_reach; i++)
    is_in_reach = holds_merge (ways->pdata[i], merged);

  way = ask (cards, M24_STANDARD_RULES);
  g_assert_cmpint (way != NULL, ==, is_in_reach);
  if (way == NULL)
    return;

  assert_is_way (way, hand, 24);
  steps = m24_expr_list_steps (way);
  g_assert_true (g_ptr_array_find (steps, merged, NULL));
}

static void
test_after_every_first_merge (void)
{
  M24Hand hand = m24_hand_first (4);

  do
    {
      g_autoptr (GPtrArray) ways = m24_solver_find_ways (&hand, M24_STANDARD_RULES, NULL, NULL);

      for (guint left = 0; left < 4; left++)
        for (guint right = 0; right < 4; right++)
          for (M24Op op = 0; op <= M24_OP_DIVIDE && left != right; op++)
            check_first_merge (&hand, ways, left, op, right);
    }
  while (next_hand_to_test (&hand));
}

static void
test_places_do_not_matter (void)
{
  M24Random random = { 8 };

  for (guint i = 0; i < 300; i++)
    {
      const M24Hand hand = random_hand (&random, 4, 9);
      g_autoptr (GPtrArray) cards = deal (&hand);
      g_autoptr (M24Expr) before = ask (cards, M24_STANDARD_RULES);
      g_autoptr (M24Expr) after = NULL;

      m24_random_shuffle (&random, cards->pdata, cards->len, sizeof (gpointer));
      after = ask (cards, M24_STANDARD_RULES);
      g_assert_true (before == NULL ? after == NULL : m24_answer_equal (before, after));
    }
}

static void
test_last_card (void)
{
  g_autoptr (M24Expr) card = tree_from_postfix ("4 6 *");
  g_autoptr (M24Expr) way = m24_hint_find_way (&card, 1, M24_STANDARD_RULES, NULL);

  g_assert_true (way == card);
  g_assert_null (m24_hint_find_way (&card, 1, (M24Rules){ .target = 25 }, NULL));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/hint/hints-alone-make-24-by-one-answer",
                   test_hints_alone_make_24_by_one_answer);
  g_test_add_func ("/hint/first-hint-shows-the-tactic", test_first_hint_shows_the_tactic);
  g_test_add_func ("/hint/other-rules", test_other_rules);
  g_test_add_func ("/hint/after-every-first-merge", test_after_every_first_merge);
  g_test_add_func ("/hint/places-do-not-matter", test_places_do_not_matter);
  g_test_add_func ("/hint/last-card", test_last_card);

  return g_test_run ();
}
