/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The solver, hints and typed sums with fewer tokens, whole numbers and spare cards. */

#include "brute-force.h"
#include "core/deal/card-combinations.h"
#include "core/grade/hint.h"
#include "core/math/expr.h"
#include "core/parse/typed-input.h"
#include "core/solve/answer-equality.h"
#include "core/solve/answer-ranking.h"
#include "core/solve/search.h"
#include "core/solve/solver.h"
#include "normal-form.h"
#include "trees.h"

#define SIX_NUMBERS(goal) ((M24Rules){ .target = (goal), .whole = TRUE, .spare = TRUE })

static gboolean
keeps_to (const M24Expr *tree, M24Rules rules, gboolean may_go_below_zero)
{
  return m24_expr_is_card (tree) || ((rules.missing_ops >> tree->op & 1) == 0 &&
                                     (!rules.whole || tree->value.denominator == 1) &&
                                     (may_go_below_zero || tree->value.numerator >= 0) &&
                                     keeps_to (tree->left, rules, may_go_below_zero) &&
                                     keeps_to (tree->right, rules, may_go_below_zero));
}

static gboolean
has_idle_step (const M24Expr *tree)
{
  const M24Rational nothing = m24_rational_from_int (m24_op_is_sum (tree->op) ? 0 : 1);

  return !m24_expr_is_card (tree) &&
         (m24_rational_equal (tree->right->value, nothing) ||
          (m24_op_is_product (tree->op) && tree->value.numerator == 0) ||
          (m24_op_is_commutative (tree->op) && m24_rational_equal (tree->left->value, nothing)) ||
          has_idle_step (tree->left) || has_idle_step (tree->right));
}

/* With spare cards, an answer is padded if any of its ways has a step that changes nothing. */
static void
add_answers (GHashTable *answers, const M24Hand *hand, M24Rules rules, gboolean is_signed)
{
  g_autoptr (GPtrArray) trees = list_all_trees (hand, rules.powers);
  g_autoptr (GHashTable) padded = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (guint pass = 0; pass < 2; pass++)
    for (guint i = 0; i < trees->len; i++)
      {
        const M24Expr *tree = trees->pdata[i];
        g_autofree char *form = NULL;

        if (!m24_rules_is_target (rules, tree->value) ||
            !keeps_to (tree, rules, !rules.whole && (!rules.spare || is_signed)))
          continue;

        form = normal_form (tree);
        if (pass == 0 && rules.spare && has_idle_step (tree))
          g_hash_table_add (padded, g_steal_pointer (&form));
        else if (pass == 1 && !g_hash_table_contains (padded, form))
          g_hash_table_add (answers, g_steal_pointer (&form));
      }
}

static M24Hand
choose_cards (const M24Hand *hand, guint chosen)
{
  M24Hand part = { 0 };

  for (guint i = 0; i < hand->n_cards; i++)
    if (chosen >> i & 1)
      part.cards[part.n_cards++] = hand->cards[i];
  return part;
}

static void
check_answers (const M24Hand *hand, M24Rules rules, const GPtrArray *found)
{
  g_autoptr (GHashTable) expected = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  const guint all = (1U << hand->n_cards) - 1;

  for (guint chosen = rules.spare ? 1 : all; chosen <= all; chosen++)
    {
      const M24Hand part = choose_cards (hand, chosen);

      add_answers (expected, &part, rules, m24_hand_count_negatives (hand) > 0);
    }

  for (guint i = 0; i < found->len; i++)
    {
      g_autofree char *form = normal_form (found->pdata[i]);

      /* A 0 or a −1 that only turns a sign is needed, though the same answer has a padded way. */
      g_assert_true (g_hash_table_remove (expected, form) ||
                     (rules.spare && m24_hand_count_negatives (hand) > 0));
    }
  g_assert_cmpuint (g_hash_table_size (expected), ==, 0);
}

/* The brute force has no powers, so with them every tree is tried. */
static gboolean
has_tree (const M24Hand *hand, M24Rules rules)
{
  const guint all = (1U << hand->n_cards) - 1;

  for (guint chosen = rules.spare ? 1 : all; chosen <= all; chosen++)
    {
      const M24Hand part = choose_cards (hand, chosen);
      g_autoptr (GPtrArray) trees = list_all_trees (&part, TRUE);

      for (guint i = 0; i < trees->len; i++)
        if (m24_rules_is_target (rules, ((M24Expr *) trees->pdata[i])->value) &&
            keeps_to (trees->pdata[i], rules, !rules.whole))
          return TRUE;
    }
  return FALSE;
}

static void
check_rules (const M24Hand *hand, M24Rules rules)
{
  g_autofree char *ops = m24_rules_write_ops (rules);
  g_autoptr (GPtrArray) found = m24_solver_find_answers (hand, rules, NULL, NULL);
  g_autoptr (M24Expr) hint = m24_hint_find_way_for_hand (hand, rules, NULL);
  const gboolean can_make =
      rules.powers
          ? has_tree (hand, rules)
          : brute_force_can_make (hand->cards, hand->n_cards,
                                  (BruteRules){ rules.target, ops, rules.whole, rules.spare });

  g_assert_cmpint (found->len > 0, ==, can_make);
  g_assert_cmpint (hint != NULL, ==, can_make);
  g_assert_cmpuint (m24_solver_count_answers (hand, rules), ==, found->len);
  if (hint != NULL)
    g_assert_true (keeps_to (hint, rules, !rules.whole));
  if (hint != NULL && m24_spare_ranking_applies (rules))
    g_assert_true (m24_answer_equal (hint, found->pdata[0]));

  for (guint i = 0; i < found->len; i++)
    {
      g_autofree char *sum = m24_expr_format_bracketed (found->pdata[i]);
      g_autoptr (M24Expr) typed = m24_typed_check_sum (sum, hand, rules, M24_TYPED_PLAIN, NULL);

      g_assert_nonnull (typed);
      if (!m24_spare_ranking_applies (rules))
        g_assert_cmpuint (hand_of_tree (found->pdata[i]).n_cards, >=,
                          hand_of_tree (i > 0 ? found->pdata[i - 1] : hint).n_cards);
    }

  /* With no plus or no times, a step that changes nothing may still be needed. */
  if (!rules.spare ||
      (!rules.powers && (rules.missing_ops == 0 || rules.missing_ops == M24_PRODUCT_OPS)))
    check_answers (hand, rules, found);
}

static void
test_every_set_of_rules (void)
{
  M24Random random = { 17 };

  for (guint i = 0; i < (g_test_thorough () ? 6000 : 900); i++)
    {
      const M24Hand hand =
          random_hand (&random, 2 + m24_random_below (&random, 3), i % 7 < 4 ? 4 : 9);

      check_rules (&hand, (M24Rules){ .target = m24_random_below (&random, i % 11 < 8 ? 7 : 25),
                                      .missing_ops = i % 13 < 3 ? 0 : i % 15,
                                      .whole = (i & 1) != 0,
                                      .spare = (i >> 1 & 1) != 0 });
    }
}

static void
test_any_cards_under_every_rule (void)
{
  M24Random random = { 31 };

  for (guint i = 0; i < (g_test_thorough () ? 6000 : 600); i++)
    {
      const M24Hand hand = random_hand_of_any_cards (
          &random, i % 599 < 2 ? 5 : 2 + m24_random_below (&random, 3), i % 7 < 4 ? 4 : 9);

      check_rules (
          &hand,
          (M24Rules){ .target = m24_random_below (&random, i % 11 < 8 ? 7 : 25),
                      .powers = i % 5 == 4,
                      .missing_ops = i % 13 < 3 ? 0 : m24_random_below (&random, M24_PLAIN_OPS),
                      .whole = (i & 1) != 0,
                      .spare = (i >> 1 & 1) != 0 });
    }
}

static void
test_zero_without_plus (void)
{
  const M24Rules rules = { .target = 6,
                           .missing_ops = M24_PLAIN_OPS & ~M24_OP_BIT (M24_OP_SUBTRACT) };

  check_rules (HAND ("1 2 3 4 6"), rules);
}

static void
test_padding (void)
{
  const M24Hand hand = hand_from_text ("3 8 1 0 7 7");
  g_autoptr (GPtrArray) answers = m24_solver_find_answers (&hand, SIX_NUMBERS (24), NULL, NULL);

  assert_text (m24_expr_format (answers->pdata[0]), "3 × 8");
  for (guint i = 0; i < answers->len; i++)
    g_assert_false (has_idle_step (answers->pdata[i]));
}

static void
assert_wrong (const char *cards, M24Rules rules, const char *sum, const char *message)
{
  const M24Hand hand = hand_from_text (cards);
  g_autoptr (GError) error = NULL;

  g_assert_null (m24_typed_check_sum (sum, &hand, rules, M24_TYPED_PLAIN, &error));
  g_assert_error (error, M24_TYPED_ERROR, M24_TYPED_ERROR_WRONG);
  g_assert_cmpstr (error->message, ==, message);
}

static void
test_typed_sums (void)
{
  const M24Hand hand = hand_from_text ("3 6 25 50 75 100");
  g_autoptr (M24Expr) steps = m24_typed_check_sum ("50+25=75, 6x100=600, 600+3=603", &hand,
                                                   SIX_NUMBERS (603), M24_TYPED_PLAIN, NULL);

  assert_text (m24_expr_format (steps), "6 × 100 + 3");
  assert_wrong ("3 6 25", SIX_NUMBERS (19), "3*6", "That makes 18, not 19.");
  assert_wrong ("3 5 9", SIX_NUMBERS (7), "3-5+9",
                "3 − 5 = −2 is below zero. Try the bigger number first.");
  assert_wrong ("-3 8 -1", SIX_NUMBERS (24), "-3*8*-1",
                "(−3) × 8 = −24 is not allowed here: results stay whole, and 0 or more.");
  assert_wrong ("3 2 4", SIX_NUMBERS (6), "3/2*4",
                "3 ÷ 2 = 3/2 is a fraction. These numbers stay whole.");
  assert_wrong ("2 3 4", (M24Rules){ .target = 10, .missing_ops = M24_PRODUCT_OPS }, "2(3)+4",
                "There is no × token here, only + −.");
}

static gboolean
can_make (M24Search *search, const M24Hand *hand, guint target)
{
  M24SearchResult finds;

  m24_search_find (search, hand, m24_rational_from_int (target), &finds);
  return finds.n_nodes > 0;
}

static void
test_six_numbers (void)
{
  const M24Hand far = hand_from_text ("1 1 2 2 25 50");
  const M24Hand small = hand_from_text ("1 1 4 5 6 7");
  g_autoptr (M24Expr) nearest = m24_solver_find_nearest (&far, SIX_NUMBERS (875), NULL, NULL);
  g_autoptr (M24Expr) way = m24_hint_find_way_for_hand (&small, SIX_NUMBERS (899), NULL);
  M24CardCombinations combinations;
  guint n_making_947 = 0;
  guint n_large_games = 0;

  g_assert_cmpint (ABS (nearest->value.numerator - 875), ==, 25);
  g_assert_cmpint (way->value.numerator, ==, 899);
  m24_card_combinations_init (&combinations, m24_deck_spec_find ("six-numbers"));
  g_assert_cmpuint (m24_card_combinations_count (&combinations), ==, 13243);
  if (!g_test_thorough ())
    return;

  for (guint i = 0; i < m24_card_combinations_count (&combinations); i++)
    {
      const M24Hand hand = m24_card_combinations_get (&combinations, i);
      g_autoptr (M24Search) search =
          m24_search_new (SIX_NUMBERS (0), M24_SEARCH_FEWEST_CARDS, NULL);

      n_making_947 += can_make (search, &hand, 947);
      for (guint target = 101; target <= 999 && hand.cards[2].numerator == 25; target++)
        n_large_games += can_make (search, &hand, target);
    }
  g_assert_cmpuint (n_making_947, ==, 9017);
  g_assert_cmpuint (n_large_games, ==, 43710);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/rules/every-set", test_every_set_of_rules);
  g_test_add_func ("/rules/any-cards", test_any_cards_under_every_rule);
  g_test_add_func ("/rules/zero-without-plus", test_zero_without_plus);
  g_test_add_func ("/rules/padding", test_padding);
  g_test_add_func ("/rules/typed-sums", test_typed_sums);
  g_test_add_func ("/rules/six-numbers", test_six_numbers);
  return g_test_run ();
}
