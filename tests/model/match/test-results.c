/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/base/system-clock.h"
#include "model/match/match-store.h"
#include "model/match/match-totals.h"
#include "script.h"
#include "sets.h"

static void
test_a_finished_game_is_kept_once (void)
{
  g_autoptr (M24HandSet) set = deal_set ("first-sums", 1, M24_USUAL_SET_SIZE);
  M24Setup setup = script_people (&m24_points, 2);
  g_autoptr (M24MatchStore) store = m24_match_store_new (1, script_clock);
  g_autoptr (M24Clock) clock = m24_system_clock_new ();
  g_autoptr (M24Record) record = m24_record_new (clock, 1);
  M24Match *match;

  setup.occupants[BEN] = M24_OCCUPANT_EXPERT;
  m24_setup_race (&setup, set);
  setup.goal = 1;
  g_signal_connect_swapped (store, "finished", G_CALLBACK (m24_match_totals_add), record);
  m24_match_store_start (store, &setup);
  match = m24_match_store_get_match (store);
  while (m24_match_get_phase (match) != M24_PHASE_OVER)
    script_wake_next (match);
  script_wait (match, 60000);

  g_assert_cmpuint (m24_match_totals_count (record, M24_OCCUPANT_EXPERT).n_played, ==, 1);
  g_assert_cmpuint (m24_match_totals_count (record, M24_OCCUPANT_EXPERT).n_won, ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/results/a-finished-game-is-kept-once", test_a_finished_game_is_kept_once);
  return g_test_run ();
}
