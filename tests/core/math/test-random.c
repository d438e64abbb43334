/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/math/random.h"

static void
test_matches_splitmix64 (void)
{
  M24Random random = { 0 };

  g_assert_cmphex (m24_random_next (&random), ==, G_GUINT64_CONSTANT (0xe220a8397b1dcdaf));
  g_assert_cmphex (m24_random_next (&random), ==, G_GUINT64_CONSTANT (0x6e789e6aa1b965f4));
  g_assert_cmphex (m24_random_next (&random), ==, G_GUINT64_CONSTANT (0x06c45d188009454f));
}

static void
test_fractions_are_even (void)
{
  M24Random random = { 1 };
  guint tenths[10] = { 0 };

  for (guint i = 0; i < 100000; i++)
    {
      const double fraction = m24_random_fraction (&random);

      g_assert_true (fraction >= 0 && fraction < 1);
      tenths[(guint) (fraction * 10)]++;
    }
  for (guint i = 0; i < G_N_ELEMENTS (tenths); i++)
    g_assert_cmpfloat_with_epsilon (tenths[i], 10000.0, 400);
}

static void
test_every_order_is_as_likely (void)
{
  M24Random random = { 2 };
  guint counts[3][3] = { 0 };

  for (guint i = 0; i < 60000; i++)
    {
      guint16 items[] = { 0, 1, 2 };

      m24_random_shuffle (&random, items, 3, sizeof items[0]);
      counts[items[0]][items[1]]++;
    }

  for (guint first = 0; first < 3; first++)
    for (guint second = 0; second < 3; second++)
      g_assert_cmpfloat_with_epsilon (counts[first][second], first == second ? 0.0 : 10000.0, 400);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/random/matches-splitmix64", test_matches_splitmix64);
  g_test_add_func ("/random/fractions-are-even", test_fractions_are_even);
  g_test_add_func ("/random/every-order-is-as-likely", test_every_order_is_as_likely);

  return g_test_run ();
}
