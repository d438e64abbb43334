/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/base/system-clock.h"
#include "model/match/lobby.h"
#include "model/match/results.h"
#include "model/record/attempt.h"
#include "script.h"

static void
note (GString *log, const M24Attempt *attempt)
{
  static const char *const outcomes[] = { "made", "called", "skipped", "missed" };

  g_assert_cmpstr (attempt->where, ==, "card-table");
  g_assert_cmpint (attempt->way != NULL, ==, attempt->outcome == M24_ATTEMPT_MADE);
  g_string_append_printf (log, "%s ", outcomes[attempt->outcome]);
}

static M24Match *
start (M24Lobby *lobby, const M24Setup *setup, GString *log)
{
  g_signal_connect_swapped (lobby, "attempt", G_CALLBACK (note), log);
  m24_lobby_start (lobby, setup);
  script_wake_next (m24_lobby_get_match (lobby));
  return m24_lobby_get_match (lobby);
}

static void
test_people_are_reported_once (void)
{
  const M24Setup setup = script_people (&m24_duel, 2);
  g_autoptr (GString) log = g_string_new (NULL);
  g_autoptr (M24Lobby) lobby = m24_lobby_new (1, script_clock);
  M24Match *match = start (lobby, &setup, log);

  m24_match_slap (match, ANN);
  script_give_up (match);
  m24_match_set_paused (match, TRUE);
  m24_match_set_paused (match, FALSE);
  g_assert_cmpstr (log->str, ==, "skipped ");

  script_next_hand (match);
  m24_match_slap (match, BEN);
  script_wait (match, 6000);
  g_assert_cmpstr (log->str, ==, "skipped missed ");
}

static void
test_every_answer_is_reported (void)
{
  const M24Setup setup = script_people (&m24_points, 2);
  g_autoptr (GString) log = g_string_new (NULL);
  g_autoptr (M24Lobby) lobby = m24_lobby_new (2, script_clock);
  M24Match *match = start (lobby, &setup, log);
  M24Random random = { 3 };

  while (m24_match_get_phase (match) != M24_PHASE_OVER)
    script_play_any_move (match, &random);

  g_assert_nonnull (strstr (log->str, "made"));
  g_assert_nonnull (strstr (log->str, "called"));
}

static void
test_computers_are_not (void)
{
  const M24Setup setup = script_computers (&m24_points, 2, M24_OCCUPANT_EXPERT);
  g_autoptr (GString) log = g_string_new (NULL);
  g_autoptr (M24Lobby) lobby = m24_lobby_new (1, script_clock);
  M24Match *match = start (lobby, &setup, log);
  M24Random random = { 3 };

  while (m24_match_get_phase (match) != M24_PHASE_OVER)
    script_play_any_move (match, &random);
  g_assert_cmpstr (log->str, ==, "");
}

static void
test_a_finished_game_is_kept_once (void)
{
  M24Setup setup = script_people (&m24_points, 2);
  g_autoptr (M24Lobby) lobby = m24_lobby_new (1, script_clock);
  g_autoptr (M24Clock) clock = m24_system_clock_new ();
  g_autoptr (M24Results) results = m24_results_new (clock);
  M24Match *match;

  setup.occupants[BEN] = M24_OCCUPANT_EXPERT;
  setup.recipe = *m24_recipe_find ("first-sums");
  setup.goal = 1;
  g_signal_connect_swapped (lobby, "finished", G_CALLBACK (m24_results_add), results);
  m24_lobby_start (lobby, &setup);
  match = m24_lobby_get_match (lobby);
  while (m24_match_get_phase (match) != M24_PHASE_OVER)
    script_wake_next (match);
  script_wait (match, 60000);

  g_assert_cmpuint (m24_results_count (results, M24_OCCUPANT_EXPERT).n_played, ==, 1);
  g_assert_cmpuint (m24_results_count (results, M24_OCCUPANT_EXPERT).n_won, ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/attempts/people-are-reported-once", test_people_are_reported_once);
  g_test_add_func ("/attempts/every-answer-is-reported", test_every_answer_is_reported);
  g_test_add_func ("/attempts/computers-are-not", test_computers_are_not);
  g_test_add_func ("/attempts/a-finished-game-is-kept-once", test_a_finished_game_is_kept_once);
  return g_test_run ();
}
