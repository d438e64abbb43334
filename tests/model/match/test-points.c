/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "script.h"

#define EASY "1 2 3 4 | 4 3 2 1"
#define RIGHT "1*2 *3 *4"
#define WRONG "1+2 +3 +4"

/* Off the clock, where a miss gives the others nothing. */
static M24Setup
set_up (guint n_seats)
{
  M24Setup setup = script_people (&m24_points, n_seats);

  setup.unhurried = TRUE;
  return setup;
}

static M24Match *
start (const char *values)
{
  M24Setup setup = set_up (3);

  setup.goal = 3;
  return script_start (&setup, values);
}

static void
answer (M24Match *match, guint seat, const char *keys)
{
  m24_match_slap (match, seat);
  assert_turn (match, seat);
  script_type (match, keys);
  if (m24_match_get_phase (match) == M24_PHASE_MISSED)
    script_wake_next (match);
}

static void
test_right_answer (void)
{
  g_autoptr (M24Match) match = start (EASY);

  answer (match, CAT, RIGHT);
  assert_scores (match, "0 0 1");
  assert_message (match, "Cat makes 24! That is 1 point.");
  assert_owned_text (m24_match_words_for_standings (match),
                     "Ann, 0 points. Ben, 0 points. Cat, 1 point.");
  script_next_hand (match);
  assert_hand (match, "4 3 2 1");
}

static void
test_wrong_answer_sits_out (void)
{
  g_autoptr (M24Match) match = start (EASY);

  answer (match, ANN, WRONG);
  assert_phase (match, M24_PHASE_LOOKING);
  g_assert_cmpuint (m24_round_get_history (m24_match_get_round (match))->moves->len, ==, 0);
  m24_match_slap (match, ANN);
  assert_refused (match, "Ann sits this hand out.");
  g_assert_false (m24_match_can_pass (match, ANN));

  answer (match, BEN, RIGHT);
  assert_scores (match, "0 1 0");
  script_next_hand (match);
  g_assert_true (m24_match_can_slap (match, ANN));
}

static void
test_every_miss_gives_the_others_a_point (void)
{
  const M24Setup setup = script_people (&m24_points, 4);
  g_autoptr (M24Match) match = script_start (&setup, EASY);

  m24_match_slap (match, ANN);
  script_wake_next (match);
  assert_message (
      match,
      "Ann hesitated too long. That is 1 point to everyone but Ann. Ann sits this hand out.");
  assert_scores (match, "0 1 1 1");

  script_wake_next (match);
  answer (match, BEN, WRONG);
  assert_scores (match, "1 1 2 2");
  m24_match_slap (match, CAT);
  m24_match_answer_with_sum (match, "1");
  assert_scores (match, "2 2 2 3");
}

static void
test_blind_slap_can_end_the_game (void)
{
  M24Setup setup = script_people (&m24_points, 3);
  g_autoptr (M24Match) match = NULL;

  setup.goal = 1;
  match = script_start (&setup, EASY);
  m24_match_slap (match, ANN);
  script_give_up (match);
  assert_message (match,
                  "Ann gives up. That is 1 point to everyone but Ann. Ben and Cat share the win!");
}

static void
test_everyone_wrong (void)
{
  g_autoptr (M24Match) match = start (EASY);
  const M24Expr *way = NULL;

  for (guint seat = ANN; seat <= CAT; seat++)
    answer (match, seat, WRONG);
  assert_message (match, "Cat misses 24. Nobody wins the hand.");
  assert_scores (match, "0 0 0");
  g_assert_true (m24_match_is_unsolved (match, &way));
  g_assert_nonnull (way);
}

/* It scores because nobody refutes it, though the hand could have been made. */
static void
test_call_agreed (void)
{
  g_autoptr (M24Match) match = start (EASY);

  m24_match_pass (match, BEN);
  g_assert_cmpuint (m24_match_get_caller (match), ==, BEN);
  g_assert_false (m24_match_can_slap (match, BEN));
  m24_match_pass (match, ANN);
  assert_scores (match, "0 0 0");
  m24_match_pass (match, CAT);
  assert_message (match, "Cat agrees. The call stands: 1 point to Ben.");
  assert_scores (match, "0 1 0");
}

static void
test_call_stands_in_time (void)
{
  g_autoptr (M24Match) match = start (EASY);

  script_wait (match, 100000);
  m24_match_pass (match, BEN);
  script_wait (match, 29999);
  assert_phase (match, M24_PHASE_LOOKING);
  script_wait (match, 1);
  assert_scores (match, "0 1 0");
}

static void
test_call_refuted (void)
{
  g_autoptr (M24Match) match = start (EASY);

  m24_match_pass (match, BEN);
  answer (match, CAT, RIGHT);
  assert_message (match, "Cat makes 24! That refutes the call, for 2 points.");
  assert_scores (match, "0 0 2");
}

static void
test_call_survives_wrong_answers (void)
{
  g_autoptr (M24Match) match = start ("1 1 1 1");

  m24_match_pass (match, BEN);
  answer (match, CAT, WRONG);
  g_assert_cmpint (m24_match_get_time_left (match), ==, 30000);
  answer (match, ANN, WRONG);
  assert_scores (match, "0 1 0");
}

static void
test_solver_judges_a_lone_call (void)
{
  static const struct
  {
    const char *hand;
    const char *scores;
  } cases[] = { { "1 2 3 4", "0 0" }, { "1 1 1 1", "0 1" } };
  const M24Setup setup = set_up (2);

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (M24Match) called_last = script_start (&setup, cases[i].hand);
      g_autoptr (M24Match) called_first = script_start (&setup, cases[i].hand);

      answer (called_last, ANN, WRONG);
      m24_match_pass (called_last, BEN);
      assert_phase (called_last, M24_PHASE_SETTLED);
      assert_scores (called_last, cases[i].scores);

      m24_match_pass (called_first, BEN);
      answer (called_first, ANN, WRONG);
      assert_phase (called_first, M24_PHASE_SETTLED);
      assert_scores (called_first, cases[i].scores);
    }
}

static void
test_one_agreement_is_enough (void)
{
  g_autoptr (M24Match) match = start (EASY);

  answer (match, ANN, WRONG);
  m24_match_pass (match, BEN);
  m24_match_pass (match, CAT);
  assert_scores (match, "0 1 0");
}

/* The third hand comes from the first two, shuffled. */
static void
test_first_to_the_goal_wins (void)
{
  g_autoptr (M24Match) match = start ("6 6 6 6 | 6 6 6 6");

  for (guint hand = 0; hand < 2; hand++)
    {
      answer (match, ANN, "1+2 +3 +4");
      assert_phase (match, M24_PHASE_SETTLED);
      script_next_hand (match);
    }

  m24_match_pass (match, BEN);
  answer (match, ANN, "1+2 +3 +4");
  assert_scores (match, "4 0 0");
  assert_phase (match, M24_PHASE_OVER);
  g_assert_true (m24_match_is_winner (match, ANN));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/points/right-answer", test_right_answer);
  g_test_add_func ("/points/wrong-answer-sits-out", test_wrong_answer_sits_out);
  g_test_add_func ("/points/every-miss-gives-the-others-a-point",
                   test_every_miss_gives_the_others_a_point);
  g_test_add_func ("/points/blind-slap-can-end-the-game", test_blind_slap_can_end_the_game);
  g_test_add_func ("/points/everyone-wrong", test_everyone_wrong);
  g_test_add_func ("/points/call-agreed", test_call_agreed);
  g_test_add_func ("/points/call-stands-in-time", test_call_stands_in_time);
  g_test_add_func ("/points/call-refuted", test_call_refuted);
  g_test_add_func ("/points/call-survives-wrong-answers", test_call_survives_wrong_answers);
  g_test_add_func ("/points/solver-judges-a-lone-call", test_solver_judges_a_lone_call);
  g_test_add_func ("/points/one-agreement-is-enough", test_one_agreement_is_enough);
  g_test_add_func ("/points/first-to-the-goal-wins", test_first_to_the_goal_wins);
  return g_test_run ();
}
