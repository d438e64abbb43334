/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "script.h"

#define EASY "1 5 | 2 6 | 3 7 | 4 8"
#define RIGHT "1*2 *3 *4"
#define WRONG "1+2 +3 +4"

static M24Match *
start (const char *values)
{
  const M24Setup setup = script_people (&m24_silent_slap, 4);

  return script_start (&setup, values);
}

static M24Match *
start_with_ben_left (const char *values)
{
  M24Match *match = start (values);

  m24_match_slap (match, ANN);
  m24_match_slap (match, DAN);
  assert_phase (match, M24_PHASE_LOOKING);
  m24_match_slap (match, CAT);
  return match;
}

static void
test_each_turns_up_one (void)
{
  g_autoptr (M24Match) match = start (EASY);

  assert_hand (match, "1 2 3 4");
  assert_stacks (match, "5 | 6 | 7 | 8");
}

static void
test_a_slap_gives_no_turn (void)
{
  g_autoptr (M24Match) match = start (EASY);

  m24_match_slap (match, CAT);
  assert_turn (match, M24_NO_SEAT);
  g_assert_false (m24_round_is_open (m24_match_get_round (match)));
  m24_match_pass (match, CAT);
  assert_refused (match, "Cat has slapped already.");
}

static void
test_fourth_names (void)
{
  g_autoptr (M24Match) match = start_with_ben_left (EASY);

  assert_turn (match, BEN);
  assert_message (match, "Cat slaps. Ben is left, and names who must answer.");
  m24_match_slap (match, BEN);
  m24_match_choose (match, BEN);
  assert_phase (match, M24_PHASE_CHOOSING);
  assert_refused (match, "Ben must name a player who slapped.");

  m24_match_choose (match, DAN);
  assert_phase (match, M24_PHASE_ANSWERING);
  assert_turn (match, DAN);
  assert_message (match, "Ben names Dan to answer.");
}

static void
test_right_answer (void)
{
  g_autoptr (M24Match) match = start_with_ben_left (EASY);

  m24_match_choose (match, DAN);
  script_type (match, RIGHT);
  assert_stacks (match, "5 | 6 1 2 3 4 | 7 | 8");
  assert_message (match, "Dan makes 24! Ben takes the cards.");
}

static void
test_wrong_answer (void)
{
  g_autoptr (M24Match) match = start_with_ben_left (EASY);

  m24_match_choose (match, DAN);
  script_type (match, WRONG);
  assert_stacks (match, "5 | 6 | 7 | 8 1 2 3 4");
}

static void
test_first_to_pass_is_the_fourth (void)
{
  g_autoptr (M24Match) match = start (EASY);

  m24_match_pass (match, CAT);
  m24_match_slap (match, BEN);
  m24_match_pass (match, ANN);
  assert_phase (match, M24_PHASE_LOOKING);
  m24_match_pass (match, DAN);
  assert_turn (match, CAT);
  assert_message (match, "Dan passes. Cat passed first, and names who must answer.");
  g_assert_false (m24_match_can_choose (match, ANN));

  m24_match_choose (match, BEN);
  script_type (match, RIGHT);
  assert_stacks (match, "5 | 6 | 7 1 2 3 4 | 8");
}

static void
test_a_slap_withdraws_a_pass (void)
{
  g_autoptr (M24Match) match = start (EASY);

  m24_match_pass (match, CAT);
  m24_match_pass (match, DAN);
  m24_match_slap (match, CAT);
  m24_match_pass (match, ANN);
  m24_match_slap (match, BEN);
  assert_turn (match, DAN);
}

static void
test_nobody_slaps (void)
{
  g_autoptr (M24Match) match = start (EASY);
  const M24Expr *way = NULL;

  for (guint seat = ANN; seat <= DAN; seat++)
    m24_match_pass (match, seat);
  assert_phase (match, M24_PHASE_SETTLED);
  assert_stacks (match, "5 1 | 6 2 | 7 3 | 8 4");
  g_assert_true (m24_match_is_unsolved (match, &way));
  g_assert_nonnull (way);
}

static void
test_out_together (void)
{
  g_autoptr (M24Match) match = start_with_ben_left ("1 | 2 | 3 | 4");

  m24_match_choose (match, ANN);
  script_give_up (match);
  assert_message (match, "Ann gives up. Ann takes the cards. Ben, Cat and Dan share the win!");
  for (guint seat = ANN; seat <= DAN; seat++)
    g_assert_cmpint (m24_match_is_winner (match, seat), ==, seat != ANN);
}

static void
test_first_out_wins (void)
{
  g_autoptr (M24Match) match = start ("1 1 1 | 2 2 2 | 3 3 3 | 4 4 4");

  for (guint loser = ANN; loser <= CAT; loser++)
    {
      m24_match_slap (match, loser);
      for (guint seat = ANN; seat <= DAN; seat++)
        if (seat != loser)
          m24_match_pass (match, seat);
      m24_match_choose (match, loser);
      script_give_up (match);
      if (loser < CAT)
        script_next_hand (match);
    }

  assert_message (match, "Cat gives up. Cat takes the cards. Dan wins the game!");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/silent-slap/each-turns-up-one", test_each_turns_up_one);
  g_test_add_func ("/silent-slap/a-slap-gives-no-turn", test_a_slap_gives_no_turn);
  g_test_add_func ("/silent-slap/fourth-names", test_fourth_names);
  g_test_add_func ("/silent-slap/right-answer", test_right_answer);
  g_test_add_func ("/silent-slap/wrong-answer", test_wrong_answer);
  g_test_add_func ("/silent-slap/first-to-pass-is-the-fourth", test_first_to_pass_is_the_fourth);
  g_test_add_func ("/silent-slap/a-slap-withdraws-a-pass", test_a_slap_withdraws_a_pass);
  g_test_add_func ("/silent-slap/nobody-slaps", test_nobody_slaps);
  g_test_add_func ("/silent-slap/out-together", test_out_together);
  g_test_add_func ("/silent-slap/first-out-wins", test_first_out_wins);
  return g_test_run ();
}
