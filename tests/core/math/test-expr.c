/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/math/expr.h"
#include "trees.h"

static void
test_only_needed_brackets (void)
{
  static const char *const cases[][2] = {
    { "7", "7" },
    { "8 3 8 3 / - /", "8 ÷ (3 − 8 ÷ 3)" },
    { "1 5 2 - +", "1 + 5 − 2" },
    { "9 5 2 - -", "9 − (5 − 2)" },
    { "9 5 - 2 -", "9 − 5 − 2" },
    { "9 5 2 * -", "9 − 5 × 2" },
    { "2 9 3 / *", "2 × 9 ÷ 3" },
    { "2 9 3 * /", "2 ÷ (9 × 3)" },
    { "4 8 - 7 + 8 *", "(4 − 8 + 7) × 8" },
    { "2 3 2 ^ ^", "2 ^ 3 ^ 2" },
    { "2 3 ^ 2 ^", "(2 ^ 3) ^ 2" },
    { "9 1 2 / ^ 100 *", "9 ^ (1 ÷ 2) × 100" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (M24Expr) tree = tree_from_postfix (cases[i][0]);

      assert_text (m24_expr_format (tree), cases[i][1]);
    }
}

static void
test_other_forms (void)
{
  g_autoptr (M24Expr) tree = tree_from_postfix ("8 3 8 3 / - /");
  g_autoptr (M24Expr) negative = tree_from_postfix ("1 5 - 3 /");

  assert_text (m24_expr_format_bracketed (tree), "8 ÷ (3 − (8 ÷ 3))");
  assert_text (m24_expr_format_equation (tree), "8 ÷ (3 − 8 ÷ 3) = 24");
  assert_text (m24_expr_format_step (tree), "8 ÷ (1/3) = 24");
  assert_text (m24_expr_format_step (negative), "(−4) ÷ 3 = −4/3");
}

static void
test_steps_follow_their_operands (void)
{
  g_autoptr (M24Expr) tree = tree_from_postfix ("7 8 * 4 8 * -");
  g_autoptr (GPtrArray) steps = m24_expr_list_steps (tree);
  const M24Expr *const expected[] = { tree->left, tree->right, tree };

  g_assert_cmpmem (steps->pdata, steps->len * sizeof (gpointer), expected, sizeof expected);
}

static void
test_refusal_says_why (void)
{
  g_autoptr (M24Expr) six = m24_expr_new_card (m24_rational_from_int (6));
  g_autoptr (M24Expr) zero = tree_from_postfix ("1 1 -");
  M24Arithmetic why;

  g_assert_null (m24_expr_new (six, M24_OP_DIVIDE, zero, &why));
  g_assert_cmpint (why, ==, M24_ARITHMETIC_DIVISION_BY_ZERO);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/expr/only-needed-brackets", test_only_needed_brackets);
  g_test_add_func ("/expr/other-forms", test_other_forms);
  g_test_add_func ("/expr/steps-follow-their-operands", test_steps_follow_their_operands);
  g_test_add_func ("/expr/refusal-says-why", test_refusal_says_why);

  return g_test_run ();
}
