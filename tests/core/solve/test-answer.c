/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/solve/answer-equality.h"
#include "normal-form.h"
#include "trees.h"

static void
test_examples (void)
{
  static const struct
  {
    const char *a;
    const char *b;
    gboolean same;
  } cases[] = {
    { "9 5 2 - -", "2 9 + 5 -", TRUE },
    { "8 2 6 / /", "6 8 * 2 /", TRUE },
    { "1 5 - 2 8 - *", "5 1 - 8 2 - *", TRUE },
    { "3 8 * 1 /", "1 3 * 8 *", TRUE },
    { "3 8 5 4 - / *", "3 8 * 7 6 - *", TRUE },
    { "11 12 + 1 * 1 +", "11 1 * 1 + 12 +", TRUE },
    { "24 3 3 - 5 * +", "24 3 3 - 5 * -", TRUE },
    { "1 1 2 3 + / /", "3 2 + 1 * 1 *", TRUE },
    { "2 3 + 2 ^", "3 2 + 2 ^", TRUE },
    { "9 6 - 2 - 1 -", "1 2 + 6 + 9 -", TRUE },
    { "3 2 - 1 - 7 *", "1 2 + 3 - 7 *", TRUE },
    { "3 2 - 1 - 1 *", "1 2 + 3 - 1 /", TRUE },
    { "6 2 3 * - 7 / 5 +", "5 2 3 * 6 - 7 / -", TRUE },
    { "7 3 2 - 1 - ^", "7 1 2 + 3 - ^", TRUE },
    { "3 2 - 1 - 7 ^", "1 2 + 3 - 7 ^", TRUE },
    { "7 3 + 2 - 1 -", "7 1 + 2 + 3 -", FALSE },
    { "2 4 ^", "4 2 ^", FALSE },
    { "2 2 +", "2 2 *", FALSE },
    { "3 8 * 5 5 / *", "3 8 *", FALSE },
    { "3 8 * 5 + 5 -", "3 8 * 6 + 6 -", FALSE },
    { "1 3 - 2 ^", "3 1 - 2 ^", FALSE },
    { "4 0 +", "4", FALSE },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (M24Expr) a = tree_from_postfix (cases[i].a);
      g_autoptr (M24Expr) b = tree_from_postfix (cases[i].b);

      g_test_message ("%s and %s", cases[i].a, cases[i].b);
      g_assert_cmpint (m24_answer_equal (a, b), ==, cases[i].same);
    }
}

static void
test_fingerprints_match_normal_forms (void)
{
  static const char *const hands[] = { "0 1 2 3", "1 1 2 2", "2 3 4 6", "0 0 1 4" };
  g_autoptr (GHashTable) by_form = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  g_autoptr (GHashTable) fingerprints = g_hash_table_new (g_int64_hash, g_int64_equal);

  for (guint i = 0; i < G_N_ELEMENTS (hands); i++)
    {
      const M24Hand hand = hand_from_text (hands[i]);
      g_autoptr (GPtrArray) trees = list_all_trees (&hand, TRUE);

      for (guint j = 0; j < trees->len; j++)
        {
          const guint64 fingerprint = m24_answer_hash (trees->pdata[j]);
          g_autofree char *form = normal_form (trees->pdata[j]);
          guint64 *known = g_hash_table_lookup (by_form, form);

          if (known == NULL)
            {
              known = g_memdup2 (&fingerprint, sizeof fingerprint);
              g_hash_table_insert (by_form, g_steal_pointer (&form), known);
              g_assert_true (g_hash_table_add (fingerprints, known));
            }
          g_assert_cmphex (fingerprint, ==, *known);
        }
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/answer/examples", test_examples);
  g_test_add_func ("/answer/fingerprints-match-normal-forms", test_fingerprints_match_normal_forms);

  return g_test_run ();
}
