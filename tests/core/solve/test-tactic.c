/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/deal/catalog.h"
#include "core/grade/hint.h"
#include "core/math/expr.h"
#include "core/parse/typed-input.h"
#include "core/solve/answer-ranking.h"
#include "core/solve/solver.h"
#include "trees.h"

static void
test_examples (void)
{
  static const char *const examples[M24_N_TACTICS][2] = {
    { "3 3 8 8", "8 / (3 - 8 / 3)" },   { "3 6 7 8", "3 * 8 * (7 - 6)" },
    { "3 5 7 9", "3 + 5 + 7 + 9" },     { "1 2 5 5", "5 * 5 - 2 + 1" },
    { "4 4 4 4", "4 * 4 + 4 + 4" },     { "1 1 1 8", "8 * (1 + 1 + 1)" },
    { "1 3 5 7", "(1 + 5) * (7 - 3)" }, { "1 2 7 7", "(7 * 7 - 1) / 2" },
  };
  g_autoptr (M24Expr) needless_fraction = tree_from_postfix ("3 2 / 4 * 4 *");
  g_autoptr (M24Expr) three_cards = tree_from_postfix ("2 3 * 4 *");

  for (M24Tactic tactic = 0; tactic < M24_N_TACTICS; tactic++)
    {
      const M24Hand hand = hand_from_text (examples[tactic][0]);
      g_autoptr (M24Expr) way = m24_typed_check_sum (examples[tactic][1], &hand, M24_STANDARD_RULES,
                                                     M24_TYPED_PLAIN, NULL);

      g_assert_cmpint (m24_ranking_get_tactic (way), ==, tactic);
    }
  g_assert_cmpint (m24_ranking_get_tactic (needless_fraction), ==, M24_TACTIC_PARTNER);
  g_assert_cmpint (m24_ranking_get_tactic (three_cards), ==, M24_TACTIC_NONE);
}

static void
test_counts (void)
{
  static const guint expected[M24_N_TACTICS] = { 103, 190, 219, 517, 595, 1208, 309, 55 };
  guint counts[M24_N_TACTICS + 1] = { 0 };

  for (guint i = 0; i < M24_CATALOG_SIZE; i++)
    {
      const M24Hand hand = m24_catalog_get_hand (&m24_catalog[i]);
      g_autoptr (GArray) answers = m24_ranking_list_answers (&hand, M24_STANDARD_RULES);

      for (guint k = 0; k < answers->len; k++)
        counts[g_array_index (answers, M24Answer, k).tactic]++;
    }
  g_assert_cmpmem (counts, sizeof expected, expected, sizeof expected);
}

static void
test_likeliest_first (void)
{
  static const char *const cases[][2] = { { "3 5 7 9", "3 + 5 + 7 + 9" },
                                          { "4 4 5 6", "4 × 6 × (5 − 4)" } };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      const M24Hand hand = hand_from_text (cases[i][0]);
      g_autoptr (GPtrArray) answers =
          m24_solver_find_answers (&hand, M24_STANDARD_RULES, NULL, NULL);

      assert_text (m24_expr_format (answers->pdata[0]), cases[i][1]);
    }
}

static void
test_courses_rise_and_vary (void)
{
  g_autoptr (GRegex) numbers = g_regex_new ("0+", 0, 0, NULL);
  for (M24Tactic tactic = 0; tactic < M24_N_TACTICS; tactic++)
    {
      g_autoptr (GHashTable) forms = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
      guint n_dividing_by_a_fraction = 0;
      int rank = -1;

      for (guint step = 0; step <= M24_COURSE_LENGTH; step++)
        {
          const M24Hand hand = m24_catalog_get_course_hand (tactic, step);
          const M24CatalogEntry *entry = m24_catalog_find (&hand);
          g_autoptr (M24Expr) way = m24_hint_find_way_for_hand (&hand, M24_STANDARD_RULES, NULL);
          g_autofree char *form = m24_expr_format (way);

          g_strcanon (form, "+−×÷()", '0');
          g_hash_table_add (forms, g_regex_replace_literal (numbers, form, -1, 0, "n", 0, NULL));
          n_dividing_by_a_fraction +=
              way->op == M24_OP_DIVIDE && !m24_rational_is_whole (way->right->value);
          g_assert_cmpint (entry->tactic, ==, tactic);
          g_assert_cmpint (entry->rank, >, rank);

          /* The example is chosen to be clear, and need not be the easiest. */
          rank = step > 0 ? entry->rank : -1;
        }

      /* Divide Down has only two forms, and so has Add Up without a card of 1. */
      g_assert_cmpuint (g_hash_table_size (forms), >=,
                        tactic == M24_TACTIC_DIVIDE_DOWN || tactic == M24_TACTIC_ADD_UP ? 2 : 4);
      g_assert_cmpuint (n_dividing_by_a_fraction, ==, tactic == M24_TACTIC_FRACTION ? 4 : 0);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/tactic/examples", test_examples);
  g_test_add_func ("/tactic/counts", test_counts);
  g_test_add_func ("/tactic/likeliest-first", test_likeliest_first);
  g_test_add_func ("/tactic/courses-rise-and-vary", test_courses_rise_and_vary);
  return g_test_run ();
}
