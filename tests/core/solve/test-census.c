/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/solve/census.h"
#include "trees.h"

static M24Census
take (guint n_cards, guint max_card, M24CensusFunc visit, gpointer data)
{
  const M24CensusScope scope = { n_cards, max_card, M24_STANDARD_RULES };
  M24Census census;

  g_assert_true (m24_census_run (scope, visit, data, NULL, &census, NULL));
  g_assert_cmpuint (census.n_hands, ==, m24_census_count_hands (scope));
  return census;
}

static void
test_totals (void)
{
  static const guint rows[][8] = {
    { 9, 495, 404, 1049, 110, 7, 36, 25 },
    { 10, 715, 566, 1403, 177, 10, 61, 41 },
    { 13, 1820, 1362, 3196, 488, 16, 199, 124 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (rows); i++)
    {
      const M24Census census = take (4, rows[i][0], NULL, NULL);

      g_assert_cmpuint (census.n_hands, ==, rows[i][1]);
      g_assert_cmpuint (census.n_solvable, ==, rows[i][2]);
      g_assert_cmpuint (census.n_answers, ==, rows[i][3]);
      g_assert_cmpuint (census.n_one_answer, ==, rows[i][4]);
      g_assert_cmpuint (census.n_need_fraction, ==, rows[i][5]);
      g_assert_cmpuint (census.n_need_division, ==, rows[i][6]);
      g_assert_cmpuint (census.n_go_over, ==, rows[i][7]);
    }
}

static void
test_deals (void)
{
  const M24Census census = take (4, 13, NULL, NULL);

  g_assert_cmpuint (census.n_deals, ==, 270725);
  g_assert_cmpuint (census.n_impossible_deals, ==, 52908);
  /* Twelve cards, choose six: no hand of five alike is counted. */
  g_assert_cmpuint (take (6, 3, NULL, NULL).n_deals, ==, 924);
}

static void
note_records (const M24Hand *hand, const M24Summary *summary, gpointer notes)
{
  g_autofree char *cards = m24_hand_to_string (hand);

  if ((summary->n_answers >= 10 && hand->cards[3].numerator <= 9) ||
      (summary->needs_fraction && summary->n_answers != 1))
    g_string_append_printf (notes, "%s has %u. ", cards, summary->n_answers);
}

static void
test_records (void)
{
  g_autoptr (GString) notes = g_string_new (NULL);

  take (4, 13, note_records, notes);
  g_assert_cmpstr (notes->str, ==, "1 4 5 6 has 2. 2 4 4 8 has 10. ");
}

static gboolean
ends_in_factor_pair (const M24Expr *way)
{
  const gint64 left = way->left->value.numerator;

  return way->op == M24_OP_MULTIPLY && m24_rational_is_whole (way->left->value) && left >= 2 &&
         left <= 4;
}

static void
test_factor_pairs (void)
{
  M24Hand hand = m24_hand_first (4);
  guint n_hands = 0;

  do
    {
      g_autoptr (GPtrArray) ways = m24_solver_find_ways (&hand, M24_STANDARD_RULES, NULL, NULL);
      gboolean has_pair = FALSE;

      for (guint i = 0; i < ways->len; i++)
        has_pair |= ends_in_factor_pair (ways->pdata[i]);
      n_hands += has_pair;
    }
  while (m24_hand_next (&hand, 9));

  g_assert_cmpuint (n_hands, ==, 310);
}

static void
test_powers (void)
{
  g_autoptr (GString) most = g_string_new (NULL);
  M24Hand hand = m24_hand_first (4);
  guint n_none = 0;
  guint n_one = 0;

  do
    {
      g_autoptr (GPtrArray) ways = m24_solver_find_ways (&hand, POWERS, NULL, NULL);
      g_autofree char *cards = m24_hand_to_string (&hand);

      n_none += ways->len == 0;
      n_one += ways->len == 1;
      if (ways->len >= 358)
        g_string_append_printf (most, "%s has %u. ", cards, ways->len);
    }
  while (m24_hand_next (&hand, 10));

  g_assert_cmpuint (n_none, ==, 127);
  g_assert_cmpuint (n_one, ==, 17);
  g_assert_cmpstr (most->str, ==, "1 1 3 8 has 358. 1 1 4 6 has 358. ");
}

static void
compare_with_fresh_solver (const M24Hand *hand, const M24Summary *summary, gpointer data)
{
  guint *n_seen = data;
  g_autoptr (GPtrArray) answers = NULL;

  if (++*n_seen % 50 != 0)
    return;

  answers = m24_solver_find_answers (hand, M24_STANDARD_RULES, NULL, NULL);
  g_assert_cmpuint (summary->n_answers, ==, answers->len);
}

/* A thorough run is long enough that the solver must drop its shared work on the way. */
static void
test_shared_work_changes_nothing (void)
{
  guint n_seen = 0;

  take (5, g_test_thorough () ? 13 : 8, compare_with_fresh_solver, &n_seen);
  g_assert_cmpuint (n_seen, ==, g_test_thorough () ? 6188 : 792);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/census/totals", test_totals);
  g_test_add_func ("/census/deals", test_deals);
  g_test_add_func ("/census/records", test_records);
  g_test_add_func ("/census/factor-pairs", test_factor_pairs);
  g_test_add_func ("/census/powers", test_powers);
  g_test_add_func ("/census/shared-work-changes-nothing", test_shared_work_changes_nothing);

  return g_test_run ();
}
