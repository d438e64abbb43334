/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/math/expr.h"
#include "player.h"

static guint
n_hints (M24Round *round)
{
  return m24_round_get_hints (round)->taken->len;
}

static M24HintKind
kind_of (M24Round *round)
{
  return m24_round_get_hints (round)->kind;
}

static gboolean
follow_hints (M24Round *round)
{
  while (m24_round_get_last_card (round) == NULL)
    {
      press (round, "h");
      if (kind_of (round) == M24_HINT_DEAD_END)
        return FALSE;
      g_assert_true (m24_round_merge (round, m24_round_get_hints (round)->next));
    }

  g_assert_cmpint (m24_round_get_state (round), ==, M24_ROUND_MADE);
  return TRUE;
}

/* Tries every merge, and knows nothing of the solver. */
static gboolean
can_reach_24 (const M24Rational *values, guint n)
{
  if (n == 1)
    return m24_rational_equal (values[0], m24_rational_from_int (24));

  for (guint pair = 0; pair < n * n; pair++)
    for (M24Op op = M24_OP_ADD; pair / n != pair % n && op <= M24_OP_DIVIDE; op++)
      {
        M24Rational rest[M24_MAX_CARDS];
        guint n_rest = 1;

        for (guint i = 0; i < n; i++)
          if (i != pair / n && i != pair % n)
            rest[n_rest++] = values[i];
        if (m24_rational_apply (values[pair / n], op, values[pair % n], &rest[0]) ==
                M24_ARITHMETIC_OK &&
            can_reach_24 (rest, n_rest))
          return TRUE;
      }
  return FALSE;
}

static void
check_after_merge (const M24Hand *hand, M24Merge merge)
{
  g_autoptr (M24Round) round =
      m24_round_new_for_hand (hand, M24_STANDARD_RULES, M24_ROUND_WITH_HINTS);
  M24Expr *cards[M24_CLASSIC_CARDS];
  M24Rational values[M24_CLASSIC_CARDS];
  guint n_cards;
  gboolean in_reach;

  g_assert_true (m24_round_merge (round, merge));
  n_cards = m24_history_list_cards (m24_round_get_history (round), cards);
  for (guint i = 0; i < n_cards; i++)
    values[i] = cards[i]->value;
  in_reach = can_reach_24 (values, n_cards);

  g_assert_cmpint (follow_hints (round), ==, in_reach);
  g_assert_cmpint (m24_round_is_at_dead_end (round), ==, !in_reach);
  g_assert_cmpuint (m24_round_get_history (round)->moves->len, ==, in_reach ? 3 : 1);
}

static void
test_every_hand (void)
{
  M24Hand hand = m24_hand_first (M24_CLASSIC_CARDS);
  guint n_made = 0;

  do
    {
      g_autoptr (M24Round) round =
          m24_round_new_for_hand (&hand, M24_STANDARD_RULES, M24_ROUND_WITH_HINTS);

      if (!follow_hints (round))
        continue;

      if (n_made++ % 10 != 0 && !g_test_thorough ())
        continue;

      for (guint from = 0; from < M24_CLASSIC_CARDS; from++)
        for (guint to = 0; to < M24_CLASSIC_CARDS; to++)
          for (M24Op op = M24_OP_ADD; from != to && op <= M24_OP_DIVIDE; op++)
            check_after_merge (&hand, (M24Merge){ from, op, to });
    }
  while (m24_hand_next (&hand, 13));

  g_assert_cmpuint (n_made, ==, 1362);
}

static void
test_repeated_cards (void)
{
  g_autoptr (M24Round) fives = new_round ("5 5 5 5", M24_ROUND_WITH_HINTS);
  g_autoptr (M24Round) aces = new_round ("1 1 6 8", M24_ROUND_WITH_HINTS);

  g_assert_true (follow_hints (fives));
  assert_scorepad (fives, "5 × 5 − 5 ÷ 5 = 24");
  g_assert_true (follow_hints (aces));
}

static void
test_counted_once (void)
{
  g_autoptr (M24Round) round = new_round ("3 3 8 8", M24_ROUND_WITH_HINTS);

  press (round, "h");
  g_assert_cmpint (kind_of (round), ==, M24_HINT_STEP);
  press (round, "hhh");
  g_assert_cmpint (kind_of (round), ==, M24_HINT_WAY);
  g_assert_cmpuint (n_hints (round), ==, 2);

  press (round, "1+2 u hh");
  g_assert_cmpuint (n_hints (round), ==, 2);

  press (round, "1+2 hh u 2+1 h");
  g_assert_cmpint (kind_of (round), ==, M24_HINT_DEAD_END);
  g_assert_cmpuint (n_hints (round), ==, 3);

  /* With one card left, the hint still names the wrong turn. */
  press (round, "+3+4 h");
  g_assert_cmpuint (n_hints (round), ==, 4);
}

static void
test_way_stays_while_followed (void)
{
  g_autoptr (M24Round) round = new_round ("3 3 8 8", M24_ROUND_WITH_HINTS);
  g_autofree char *way = NULL;

  /* By the other 8 and the other 3 than the hint marks, which is the same merge. */
  press (round, "hh 4/2 h");
  g_assert_cmpint (kind_of (round), ==, M24_HINT_WAY);
  g_assert_cmpuint (n_hints (round), ==, 2);
  way = m24_expr_format (m24_round_get_hints (round)->way);
  g_assert_cmpstr (way, ==, "8 ÷ (3 − 8 ÷ 3)");

  press (round, "+1");
  g_assert_cmpint (kind_of (round), ==, M24_HINT_NONE);
}

static void
test_dead_end_is_not_given_away (void)
{
  g_autoptr (M24Round) round = new_round ("3 3 8 8", M24_ROUND_WITH_HINTS);

  press (round, "1+2");
  g_assert_false (m24_round_is_at_dead_end (round));
  press (round, "h");
  g_assert_true (m24_round_is_at_dead_end (round));
  press (round, "r");
  g_assert_false (m24_round_is_at_dead_end (round));
}

/* After one random merge of six cards, and of five, against the brute force. */
static void
test_five_and_six_cards (void)
{
  M24Random random = { 56 };

  for (guint i = 0; i < (g_test_thorough () ? 600 : 60); i++)
    {
      M24Hand hand = { .n_cards = 5 + i % 2 };
      g_autoptr (M24Round) round = NULL;
      M24Expr *cards[M24_MAX_CARDS];
      M24Rational values[M24_MAX_CARDS];
      guint n_left;

      for (guint place = 0; place < hand.n_cards; place++)
        hand.cards[place] = m24_rational_from_int (m24_random_below (&random, i % 3 == 0 ? 3 : 40));
      round = m24_round_new_for_hand (&hand, M24_STANDARD_RULES, M24_ROUND_WITH_HINTS);
      if (hand.n_cards == 6)
        while (!m24_round_merge (round, (M24Merge){ 0, m24_random_below (&random, 4), 1 }))
          continue;

      n_left = m24_history_list_cards (m24_round_get_history (round), cards);
      for (guint card = 0; card < n_left; card++)
        values[card] = cards[card]->value;
      g_assert_cmpint (follow_hints (round), ==, can_reach_24 (values, n_left));
    }
}

static void
test_long_way_stays_on_show (void)
{
  g_autoptr (M24Round) round = new_round ("7 7 7 13 13 5", M24_ROUND_WITH_HINTS);
  g_autofree char *way = NULL;

  /* The second press comes before the first has its answer. */
  m24_round_ask_hint (round);
  m24_round_ask_hint (round);
  await_way (round);
  g_assert_cmpint (kind_of (round), ==, M24_HINT_WAY);
  way = m24_expr_format (m24_round_get_hints (round)->way);

  while (!m24_round_is_over (round))
    {
      g_autofree char *rest = m24_expr_format (m24_round_get_hints (round)->way);

      g_assert_cmpstr (rest, ==, way);
      g_assert_true (m24_round_merge (round, m24_round_get_hints (round)->next));
    }
  g_assert_cmpuint (n_hints (round), ==, 2);
}

static void
test_thinking_holds_nothing_up (void)
{
  M24Round *round = new_round ("1 2 3 4 5 6", M24_ROUND_WITH_HINTS | M24_ROUND_WITH_CALLS);

  m24_round_ask_hint (round);
  g_assert_true (m24_round_is_thinking (round));
  g_assert_cmpint (kind_of (round), ==, M24_HINT_NONE);

  press (round, "1+2");
  assert_scorepad (round, "1 + 2 = 3");
  g_assert_false (m24_round_is_thinking (round));
  g_assert_cmpuint (n_hints (round), ==, 0);

  press (round, "n");
  g_assert_cmpint (m24_round_get_state (round), ==, M24_ROUND_CALLED_WRONGLY);
  g_assert_cmpuint (n_hints (round), ==, 0);
  g_assert_finalize_object (round);

  round = new_round ("1 2 3 4 5 6", M24_ROUND_WITH_HINTS);
  m24_round_ask_hint (round);
  g_assert_finalize_object (round);

  round = new_round ("1 1 1 1 1", M24_ROUND_WITH_CALLS);
  press (round, "n");
  g_assert_cmpint (m24_round_get_state (round), ==, M24_ROUND_CALLED_RIGHTLY);
  g_assert_finalize_object (round);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/hints/every-hand", test_every_hand);
  g_test_add_func ("/hints/repeated-cards", test_repeated_cards);
  g_test_add_func ("/hints/counted-once", test_counted_once);
  g_test_add_func ("/hints/way-stays-while-followed", test_way_stays_while_followed);
  g_test_add_func ("/hints/dead-end-is-not-given-away", test_dead_end_is_not_given_away);
  g_test_add_func ("/hints/thinking-holds-nothing-up", test_thinking_holds_nothing_up);
  g_test_add_func ("/hints/long-way-stays-on-show", test_long_way_stays_on_show);
  g_test_add_func ("/hints/five-and-six-cards", test_five_and_six_cards);
  return g_test_run ();
}
