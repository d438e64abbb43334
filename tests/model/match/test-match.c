/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "script.h"

#define EASY "1 2 5 6 | 3 4 7 8"

static void
test_merges_wait_for_a_slap (void)
{
  const M24Setup setup = script_people (&m24_duel, 2);
  g_autoptr (M24Match) match = script_deal (&setup, EASY);

  script_type (match, "1");
  assert_refused (match, "The cards are not up yet.");
  script_wake_next (match);
  script_type (match, "1");
  assert_refused (match, "Slap first, then answer.");

  m24_match_slap (match, ANN);
  script_type (match, "h");
  g_assert_cmpint (script_get_round_refusal (match), ==, M24_REFUSAL_NO_HINTS);
  script_type (match, "1*2 *3 *4");
  assert_message (match, "Ann makes 24! Ben takes the cards.");
}

static void
test_early_slap (void)
{
  const M24Setup setup = script_people (&m24_duel, 2);
  g_autoptr (M24Match) match = script_deal (&setup, EASY);

  m24_match_slap (match, ANN);
  assert_refused (match, "The cards are not up yet.");
  script_wake_next (match);
  assert_turn (match, M24_NO_SEAT);

  script_wait (match, 999);
  m24_match_slap (match, ANN);
  assert_refused (match, "Ann slapped too soon, and waits a second.");
  script_wait (match, 1);
  m24_match_slap (match, ANN);
  assert_turn (match, ANN);
}

static void
test_answering_time (void)
{
  static const gint64 limits[] = { 15000, 30000 };
  M24Setup setup = script_people (&m24_duel, 2);

  setup.unhurried = TRUE;
  for (setup.answer_time = 0; setup.answer_time < G_N_ELEMENTS (limits); setup.answer_time++)
    {
      g_autoptr (M24Match) match = script_start (&setup, EASY);

      script_wait (match, 7000);
      m24_match_slap (match, BEN);
      script_type (match, "1+2");
      script_wait (match, limits[setup.answer_time] - 1);
      g_assert_cmpint (m24_match_get_time_left (match), ==, 1);
      script_wait (match, 1);
      assert_message (match, "Ben is out of time. Ben takes the cards.");
    }
}

static void
test_waiting_for_people_needs_no_waking (void)
{
  M24Setup setup = script_people (&m24_duel, 2);
  g_autoptr (M24Match) match = NULL;

  setup.answer_time = M24_ANSWER_TIME_NO_LIMIT;
  match = script_start (&setup, EASY);
  g_assert_cmpint (m24_match_get_wait (match), ==, M24_NEVER);
  m24_match_slap (match, ANN);
  g_assert_cmpint (m24_match_get_wait (match), ==, M24_NEVER);
  g_assert_cmpint (m24_match_get_time_left (match), ==, M24_NEVER);
  script_give_up (match);
  g_assert_cmpint (m24_match_get_wait (match), ==, M24_NEVER);
}

static void
test_pause (void)
{
  const M24Setup setup = script_people (&m24_duel, 2);
  g_autoptr (M24Match) match = script_start (&setup, EASY);

  m24_match_slap (match, ANN);
  script_type (match, "1+2");
  script_wait (match, 3000);
  m24_match_set_paused (match, TRUE);
  g_assert_cmpint (m24_match_get_wait (match), ==, M24_NEVER);
  g_assert_true (m24_match_is_covered (match));

  script_skip (3600000);
  m24_match_wake (match);
  script_type (match, "1");
  assert_refused (match, "The game is paused.");
  script_give_up (match);

  m24_match_set_paused (match, FALSE);
  assert_phase (match, M24_PHASE_ANSWERING);
  g_assert_cmpint (m24_match_get_time_left (match), ==, 27000);
  g_assert_cmpint (m24_match_get_step_time_left (match), ==, 1000);
  g_assert_false (m24_match_is_covered (match));
}

static void
test_late_waking_takes_one_step (void)
{
  const M24Setup setup = m24_setup_default ();
  g_autoptr (M24Match) match = script_deal (&setup, EASY);

  script_skip (3600000);
  m24_match_wake (match);
  assert_phase (match, M24_PHASE_LOOKING);
  g_assert_cmpint (m24_match_get_wait (match), >, 0);
}

static void
test_powers (void)
{
  M24Setup setup = script_people (&m24_duel, 2);

  for (setup.powers = FALSE; setup.powers <= TRUE; setup.powers++)
    {
      g_autoptr (M24Match) match = script_start (&setup, "5 2 | 1 1");

      m24_match_slap (match, ANN);
      script_type (match, "1^2 -3 *4");
      g_assert_cmpint (m24_match_is_winner (match, ANN), ==, setup.powers);
    }
}

static void
test_stacks_are_even (void)
{
  static const struct
  {
    const M24Variant *variant;
    M24Pictures pictures;
    gboolean jokers;
    guint left_after_the_deal;
  } cases[] = {
    { &m24_duel, M24_PICTURES_LEFT_OUT, FALSE, 18 },
    { &m24_duel, M24_PICTURES_LEFT_OUT, TRUE, 19 },
    { &m24_duel, M24_PICTURES_AS_TEN, FALSE, 24 },
    { &m24_silent_slap, M24_PICTURES_LEFT_OUT, TRUE, 9 },
    { &m24_silent_slap, M24_PICTURES_11_12_13, TRUE, 12 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      M24Setup setup = script_people (cases[i].variant, 4);
      g_autoptr (M24Match) match = NULL;

      setup.pictures = cases[i].pictures;
      setup.jokers = cases[i].jokers;
      match = m24_match_new (&setup, i, script_clock);
      script_assert_whole_deck (match);
      for (guint seat = 0; seat < m24_match_count_seats (match); seat++)
        g_assert_cmpuint (script_get_stack (match, seat)->n_cards, ==,
                          cases[i].left_after_the_deal);
    }
}

static void
log_move (GString *log, const M24CardMove *move)
{
  g_string_append_printf (log, "%u%c%u ", (guint) move->card.value.numerator,
                          move->is_dealt ? '<' : '>', move->seat);
}

static void
log_announcement (GString *log, const GArray *events, M24Match *match)
{
  g_string_append_printf (log, "[%s] ", script_get_message (match));
}

static void
test_signals (void)
{
  const M24Setup setup = script_people (&m24_duel, 2);
  g_autoptr (M24Match) match = script_start (&setup, EASY);
  g_autoptr (GString) log = g_string_new (NULL);

  g_signal_connect_swapped (match, "card-moved", G_CALLBACK (log_move), log);
  g_signal_connect_swapped (match, "announced", G_CALLBACK (log_announcement), log);
  m24_match_slap (match, ANN);
  m24_match_set_paused (match, TRUE);
  m24_match_set_paused (match, FALSE);
  script_type (match, "1*2 *3 *4");
  script_next_hand (match);
  g_assert_cmpstr (log->str, ==,
                   "[Ann slaps first, and answers.] 1>1 2>1 3>1 4>1 "
                   "[Ann makes 24! Ben takes the cards.] 5<0 6<0 7<1 8<1 ");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/match/merges-wait-for-a-slap", test_merges_wait_for_a_slap);
  g_test_add_func ("/match/early-slap", test_early_slap);
  g_test_add_func ("/match/answering-time", test_answering_time);
  g_test_add_func ("/match/no-waking-for-people", test_waiting_for_people_needs_no_waking);
  g_test_add_func ("/match/pause", test_pause);
  g_test_add_func ("/match/late-waking-takes-one-step", test_late_waking_takes_one_step);
  g_test_add_func ("/match/powers", test_powers);
  g_test_add_func ("/match/stacks-are-even", test_stacks_are_even);
  g_test_add_func ("/match/signals", test_signals);
  return g_test_run ();
}
