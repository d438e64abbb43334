/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/math/expr.h"
#include "script.h"

#define EASY "1 2 5 6 | 3 4 7 8"
#define RIGHT "1*2 *3 *4"
#define WRONG "1+2 +3 +4"

static M24Match *
start (const char *values)
{
  const M24Setup setup = script_people (&m24_duel, 2);

  return script_start (&setup, values);
}

static void
test_each_turns_up_two (void)
{
  g_autoptr (M24Match) match = start (EASY);

  assert_hand (match, "1 2 3 4");
  assert_stacks (match, "5 6 | 7 8");
  for (guint place = 0; place < M24_CLASSIC_CARDS; place++)
    g_assert_cmpuint (m24_match_get_owner (match, place), ==, place < 2 ? ANN : BEN);
}

static void
test_first_slap_answers (void)
{
  g_autoptr (M24Match) match = start (EASY);

  m24_match_slap (match, BEN);
  m24_match_slap (match, ANN);
  assert_turn (match, BEN);
  assert_message (match, "Ben slaps first, and answers.");
  assert_refused (match, "Ben is answering.");
}

static void
test_right_answer (void)
{
  g_autoptr (M24Match) match = start (EASY);
  const M24Expr *way;

  m24_match_slap (match, ANN);
  script_type (match, RIGHT);
  assert_phase (match, M24_PHASE_SETTLED);
  assert_stacks (match, "5 6 | 7 8 1 2 3 4");
  assert_message (match, "Ann makes 24! Ben takes the cards.");
  g_assert_false (m24_match_is_unsolved (match, &way));
}

static void
test_wrong_answer (void)
{
  g_autoptr (M24Match) match = start (EASY);
  const M24Expr *way = NULL;

  m24_match_slap (match, ANN);
  script_type (match, WRONG "u");
  assert_stacks (match, "5 6 1 2 3 4 | 7 8");
  assert_message (match, "Ann misses 24. Ann takes the cards.");
  assert_refused (match, "This hand is over.");
  g_assert_true (m24_match_is_unsolved (match, &way));
  g_assert_true (m24_rational_equal (way->value, m24_rational_from_int (24)));
}

static void
test_giving_up (void)
{
  g_autoptr (M24Match) match = start ("3 3 5 6 | 8 8 7 9");
  const M24Expr *way = NULL;

  m24_match_slap (match, BEN);
  script_give_up (match);
  assert_stacks (match, "5 6 | 7 9 3 3 8 8");
  assert_message (match, "Ben gives up. Ben takes the cards.");
  g_assert_true (m24_match_is_unsolved (match, &way));
  assert_owned_text (m24_expr_format (way), "8 ÷ (3 − 8 ÷ 3)");
}

static void
test_no_answer (void)
{
  g_autoptr (M24Match) match = start ("1 2 5 6 | 1 1 7 8");
  const M24Expr *way;

  m24_match_pass (match, BEN);
  assert_phase (match, M24_PHASE_LOOKING);
  g_assert_false (m24_match_is_unsolved (match, &way));
  m24_match_pass (match, ANN);
  assert_message (match, "Ann agrees: no answer. Ann chooses a card to put back.");
  g_assert_true (m24_match_is_unsolved (match, &way));
  g_assert_null (way);

  m24_match_choose (match, 2);
  assert_refused (match, "Ann must choose one of their own cards.");
  m24_match_choose (match, 1);
  assert_turn (match, BEN);
  m24_match_choose (match, 2);

  assert_phase (match, M24_PHASE_DEALING);
  assert_hand (match, "1 5 7 1");
  assert_stacks (match, "6 2 | 8 1");
  g_assert_true (m24_match_is_covered (match));
  g_assert_cmpint (script_get_state (match, BEN), ==, M24_SEAT_THINKING);
}

static void
test_slap_after_offering_no_answer (void)
{
  g_autoptr (M24Match) match = start (EASY);

  m24_match_pass (match, ANN);
  m24_match_pass (match, ANN);
  assert_refused (match, "Ann has said that there is no answer.");
  m24_match_slap (match, ANN);
  assert_turn (match, ANN);
}

static void
test_out_of_cards_wins (void)
{
  g_autoptr (M24Match) match = start ("1 2 | 3 4");

  m24_match_slap (match, BEN);
  assert_phase (match, M24_PHASE_ANSWERING);
  g_assert_false (m24_match_is_winner (match, BEN));
  script_type (match, RIGHT);
  assert_phase (match, M24_PHASE_OVER);
  assert_message (match, "Ben makes 24! Ann takes the cards. Ben wins the game!");
  g_assert_true (m24_match_is_winner (match, BEN));
  g_assert_false (m24_match_is_winner (match, ANN));

  m24_match_next_hand (match);
  assert_refused (match, "The game is over.");
}

static void
test_last_cards_can_come_back (void)
{
  g_autoptr (M24Match) match = start ("1 2 | 3 4");

  m24_match_slap (match, BEN);
  script_type (match, WRONG);
  g_assert_true (m24_match_is_winner (match, ANN));
}

static void
test_no_answer_with_an_empty_stack (void)
{
  g_autoptr (M24Match) match = start (EASY);

  m24_match_slap (match, ANN);
  script_type (match, RIGHT);
  script_next_hand (match);
  m24_match_pass (match, ANN);
  m24_match_pass (match, BEN);
  m24_match_choose (match, 0);
  m24_match_choose (match, 3);
  assert_phase (match, M24_PHASE_DEALING);
  assert_hand (match, "5 6 7 1");
  assert_stacks (match, "| 2 3 4 8");
}

static void
test_one_card_left (gconstpointer data)
{
  const guint leader = GPOINTER_TO_UINT (data);
  g_autoptr (M24Match) match = start ("1 2 5 | 3 4 7");

  m24_match_slap (match, leader);
  script_type (match, RIGHT);
  script_next_hand (match);
  assert_hand (match, leader == ANN ? "5 7 1 2" : "5 1 2 7");
  m24_match_slap (match, 1 - leader);
  script_give_up (match);
  g_assert_true (m24_match_is_winner (match, leader));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/duel/each-turns-up-two", test_each_turns_up_two);
  g_test_add_func ("/duel/first-slap-answers", test_first_slap_answers);
  g_test_add_func ("/duel/right-answer", test_right_answer);
  g_test_add_func ("/duel/wrong-answer", test_wrong_answer);
  g_test_add_func ("/duel/giving-up", test_giving_up);
  g_test_add_func ("/duel/no-answer", test_no_answer);
  g_test_add_func ("/duel/no-answer-with-an-empty-stack", test_no_answer_with_an_empty_stack);
  g_test_add_func ("/duel/slap-after-offering-no-answer", test_slap_after_offering_no_answer);
  g_test_add_func ("/duel/out-of-cards-wins", test_out_of_cards_wins);
  g_test_add_func ("/duel/last-cards-can-come-back", test_last_cards_can_come_back);
  g_test_add_data_func ("/duel/one-card-left/first", GUINT_TO_POINTER (ANN), test_one_card_left);
  g_test_add_data_func ("/duel/one-card-left/second", GUINT_TO_POINTER (BEN), test_one_card_left);
  return g_test_run ();
}
