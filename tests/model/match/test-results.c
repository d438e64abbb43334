/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/deal/catalog.h"
#include "model/base/system-clock.h"
#include "model/match/match-json.h"
#include "model/match/match-store.h"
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

static char *
list_hands (M24Match *match)
{
  g_autoptr (JsonNode) node = m24_match_to_json (match);

  return json_to_string (json_object_get_member (json_node_get_object (node), "hands"), FALSE);
}

static void
test_the_hands_are_listed (void)
{
  M24Setup setup = script_people (&m24_points, 2);
  g_autoptr (M24Match) match = NULL;
  g_autoptr (M24HandSet) missed = NULL;

  setup.occupants[BEN] = M24_OCCUPANT_EXPERT;
  match = script_start (&setup, "1 2 3 4 | 1 1 3 8");
  script_slap_and_answer (match, ANN);
  script_next_hand (match);
  while (m24_match_get_hands (match)->len < 2)
    script_wake_next (match);

  assert_owned_text (list_hands (match), "[\"1 2 3 4;24;0\",\"1 1 3 8;24;1\"]");
  missed = m24_match_dup_missed_hands (match, "Missed");
  g_assert_cmpuint (missed->deals->len, ==, 1);
  g_assert_true (m24_match_is_replayed_by (match, missed));
}

static void
test_a_damaged_list_of_hands_keeps_the_game (void)
{
  const M24Setup setup = script_people (&m24_points, 2);
  g_autoptr (M24Match) match = m24_match_new (&setup, 1, script_clock);
  g_autoptr (JsonNode) node = m24_match_to_json (match);
  g_autoptr (M24Match) loaded = NULL;

  json_object_set_member (
      json_node_get_object (node), "hands",
      json_from_string (
          "[7, \"3 3 8 8;24;3\", \"3 3 8 8;24\", \"1 1 1 1;24;impossible\", \"x;24;0\", \"3 3 8 8;24;missed\"]",
          NULL));
  loaded = m24_match_new_from_json (node, script_clock);
  assert_owned_text (list_hands (loaded), "[\"1 1 1 1;24;impossible\",\"3 3 8 8;24;missed\"]");
}

static void
test_every_game_lists_its_hands (gconstpointer variant)
{
  const M24Setup setup = script_computers (variant, 2, M24_OCCUPANT_EXPERT);
  g_autoptr (M24Match) match = m24_match_new (&setup, 1, script_clock);
  const GArray *hands;

  while (m24_match_get_phase (match) != M24_PHASE_OVER)
    script_wake_next (match);

  match = script_reload (match);
  hands = m24_match_get_hands (match);
  g_assert_cmpuint (hands->len, >, 1);
  g_assert_cmpuint (hands->len, <=, M24_MAX_PLAYED_HANDS);
  for (guint i = 0; i < hands->len; i++)
    {
      const M24PlayedHand *played = &g_array_index (hands, M24PlayedHand, i);

      g_assert_cmpint (played->can_be_made, ==, m24_catalog_find (&played->hand) != NULL);
      g_assert_true (played->can_be_made || played->maker == M24_NO_SEAT);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/results/a-finished-game-is-kept-once", test_a_finished_game_is_kept_once);
  g_test_add_func ("/results/the-hands-are-listed", test_the_hands_are_listed);
  g_test_add_func ("/results/a-damaged-list-of-hands-keeps-the-game",
                   test_a_damaged_list_of_hands_keeps_the_game);
  script_add_for_each_game ("/results/lists-its-hands", test_every_game_lists_its_hands);
  return g_test_run ();
}
