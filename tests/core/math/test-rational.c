/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "trees.h"

#define BIG G_MAXINT64

static void
test_exact_results (void)
{
  static const struct
  {
    M24Rational left;
    M24Op op;
    M24Rational right;
    const char *result;
  } cases[] = {
    { { 1, 6 }, M24_OP_ADD, { 1, 3 }, "1/2" },
    { { 3, 1 }, M24_OP_SUBTRACT, { 8, 3 }, "1/3" },
    { { 1, 3 }, M24_OP_SUBTRACT, { 1, 3 }, "0" },
    { { 1, 1 }, M24_OP_SUBTRACT, { 5, 1 }, "−4" },
    { { 0, 1 }, M24_OP_MULTIPLY, { -2, 7 }, "0" },
    { { 8, 1 }, M24_OP_DIVIDE, { -6, 1 }, "−4/3" },
    { { BIG, 2 }, M24_OP_MULTIPLY, { 2, BIG }, "1" },
    { { 9, 1 }, M24_OP_POWER, { 1, 2 }, "3" },
    { { 8, 27 }, M24_OP_POWER, { -2, 3 }, "9/4" },
    { { -2, 1 }, M24_OP_POWER, { -3, 1 }, "−1/8" },
    { { 7, 1 }, M24_OP_POWER, { 0, 1 }, "1" },
    { { 0, 1 }, M24_OP_POWER, { 1, 2 }, "0" },
    { { -1, 1 }, M24_OP_POWER, { BIG, 1 }, "−1" },
    { { 1, 1 }, M24_OP_POWER, { 1, BIG }, "1" },
    { { 2, 1 }, M24_OP_POWER, { 62, 1 }, "4611686018427387904" },
    { { 3037000499LL * 3037000499LL, 1 }, M24_OP_POWER, { 1, 2 }, "3037000499" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      M24Rational result;

      g_assert_cmpint (m24_rational_apply (cases[i].left, cases[i].op, cases[i].right, &result), ==,
                       M24_ARITHMETIC_OK);
      assert_text (m24_rational_to_string (result), cases[i].result);
    }
}

static void
test_refusals (void)
{
  static const struct
  {
    M24Rational left;
    M24Op op;
    M24Rational right;
    M24Arithmetic why;
  } cases[] = {
    { { 6, 1 }, M24_OP_DIVIDE, { 0, 1 }, M24_ARITHMETIC_DIVISION_BY_ZERO },
    { { BIG, 1 }, M24_OP_ADD, { 1, 1 }, M24_ARITHMETIC_OVERFLOW },
    { { -BIG, 1 }, M24_OP_SUBTRACT, { 1, 1 }, M24_ARITHMETIC_OVERFLOW },
    { { 1, BIG }, M24_OP_ADD, { 1, 2 }, M24_ARITHMETIC_OVERFLOW },
    { { BIG, 1 }, M24_OP_MULTIPLY, { 2, 1 }, M24_ARITHMETIC_OVERFLOW },
    { { 1, BIG }, M24_OP_DIVIDE, { 2, 1 }, M24_ARITHMETIC_OVERFLOW },
    { { 2, 1 }, M24_OP_POWER, { 63, 1 }, M24_ARITHMETIC_OVERFLOW },
    { { 1, 3 }, M24_OP_POWER, { 40, 1 }, M24_ARITHMETIC_OVERFLOW },
    { { 2, 1 }, M24_OP_POWER, { 1, 2 }, M24_ARITHMETIC_INEXACT_POWER },
    { { 4, 3 }, M24_OP_POWER, { 1, 2 }, M24_ARITHMETIC_INEXACT_POWER },
    { { 3037000499LL * 3037000499LL + 1, 1 },
      M24_OP_POWER,
      { 1, 2 },
      M24_ARITHMETIC_INEXACT_POWER },
    { { 0, 1 }, M24_OP_POWER, { 0, 1 }, M24_ARITHMETIC_POWER_OF_ZERO },
    { { 0, 1 }, M24_OP_POWER, { -1, 1 }, M24_ARITHMETIC_POWER_OF_ZERO },
    { { -8, 1 }, M24_OP_POWER, { 1, 3 }, M24_ARITHMETIC_ROOT_OF_NEGATIVE },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      M24Rational result;

      g_assert_cmpint (m24_rational_apply (cases[i].left, cases[i].op, cases[i].right, &result), ==,
                       cases[i].why);
      g_assert_true (g_str_has_suffix (m24_arithmetic_get_message (cases[i].why), "."));
    }
}

static void
test_order (void)
{
  static const M24Rational ascending[] = {
    { -BIG, 1 },          { -3, 2 },        { -4, 3 },  { -1, 1 },
    { -1, BIG },          { 0, 1 },         { 1, BIG }, { 1, 3 },
    { BIG - 2, BIG - 1 }, { BIG - 1, BIG }, { 1, 1 },   { 8, 3 },
    { BIG, 1 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (ascending); i++)
    for (guint j = 0; j < G_N_ELEMENTS (ascending); j++)
      g_assert_cmpint (m24_rational_compare (ascending[i], ascending[j]), ==, (i > j) - (i < j));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/rational/exact-results", test_exact_results);
  g_test_add_func ("/rational/refusals", test_refusals);
  g_test_add_func ("/rational/order", test_order);

  return g_test_run ();
}
