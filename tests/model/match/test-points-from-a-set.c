/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/match/match-store.h"
#include "model/modes/deck-mode.h"
#include "player.h"
#include "script.h"
#include "sets.h"

static M24Match *
race (const char *list)
{
  g_autoptr (M24HandSet) set = read_set (list);
  M24Setup setup = script_people (&m24_points, 2);
  M24Match *match;

  g_assert_true (m24_setup_race (&setup, set));
  match = m24_match_new (&setup, 1, script_clock);
  script_wake_next (match);
  return match;
}

static char *
cards_of (M24Match *match)
{
  return m24_hand_to_string (m24_round_get_hand (m24_match_get_round (match)));
}

static void
deal_on (M24Match *match)
{
  m24_match_next_hand (match);
  script_wake_next (match);
}

static void
test_children_are_not_hurried (void)
{
  g_autoptr (M24HandSet) classic = deal_set ("classic", 1, 4);
  g_autoptr (M24HandSet) tables = deal_set ("times-tables", 1, 4);
  M24Setup setup = m24_setup_default ();

  m24_setup_race (&setup, classic);
  g_assert_true (m24_setup_is_against_the_clock (&setup));
  m24_setup_race (&setup, tables);
  g_assert_false (m24_setup_is_against_the_clock (&setup));
}

/* Saved and loaded at every step. */
static void
test_every_deck (void)
{
  for (guint i = 0; i < M24_N_DECKS; i++)
    {
      g_autoptr (M24HandSet) set = deal_set (m24_deck_specs[i].id, i, 4);
      M24Setup setup = script_computers (&m24_points, 2, M24_OCCUPANT_REGULAR);
      g_autoptr (M24Match) match = NULL;
      guint n_dealt = 0;

      m24_setup_race (&setup, set);
      match = m24_match_new (&setup, i, script_clock);
      for (guint step = 0; m24_match_get_phase (match) != M24_PHASE_OVER; step++)
        {
          g_assert_cmpuint (step, <, 1000);
          if (m24_match_get_phase (match) == M24_PHASE_DEALING)
            g_assert_true (m24_hand_equal (m24_round_get_hand (m24_match_get_round (match)),
                                           &m24_hand_set_get (set, n_dealt++)->hand));
          script_wake_next (match);
          match = script_reload (match);
        }
      g_assert_cmpuint (n_dealt, ==, 4);
    }
}

static void
test_the_leader_wins_at_the_end (void)
{
  g_autoptr (M24Match) match = race ("4 6\n3 6 25 50 75 100 = 952\n6 6 7 7");

  script_slap_and_answer (match, BEN);
  deal_on (match);
  assert_text (cards_of (match), "3 6 25 50 75 100");

  /* The game judges calls: only the impossible hand's stands. */
  m24_match_pass (match, ANN);
  m24_match_pass (match, BEN);
  assert_message (match, "Ben agrees. Nobody wins the hand.");
  deal_on (match);
  m24_match_pass (match, BEN);
  m24_match_pass (match, ANN);

  match = script_reload (match);
  g_assert_cmpint (m24_match_get_phase (match), ==, M24_PHASE_OVER);
  g_assert_true (m24_match_is_winner (match, BEN));
  g_assert_false (m24_match_is_winner (match, ANN));
}

static void
test_powers_need_few_cards (void)
{
  g_autoptr (M24HandSet) set = read_set ("Rules: + ^\n1 2 3 4 5 = 15");
  M24Setup setup = m24_setup_default ();

  g_assert_false (m24_setup_race (&setup, set));
  g_assert_null (setup.set);
}

static void
test_a_rematch_has_other_hands (void)
{
  g_autoptr (M24MatchStore) store = m24_match_store_new (1, script_clock);
  g_autoptr (M24HandSet) set = deal_set ("classic", 7, 3);
  M24Setup setup = m24_setup_default ();
  const M24HandSet *second;

  m24_setup_race (&setup, set);
  m24_match_store_set_setup (store, &setup);
  m24_match_store_start (store, &setup);
  assert_text (cards_of (m24_match_store_get_match (store)), "2 7 8 8");

  while (m24_match_store_get_setup (store)->set == set)
    g_main_context_iteration (NULL, TRUE);
  m24_match_store_start_again (store);
  second = m24_match_get_setup (m24_match_store_get_match (store))->set;
  g_assert_cmpstr (second->id, !=, set->id);
  g_assert_cmpstr (second->request.spec.id, ==, "classic");
  g_assert_cmpuint (second->deals->len, ==, 3);
}

/* The last release wrote this one, in the middle of a game from Five Cards. */
static void
test_a_game_of_format_2_goes_on (void)
{
  g_autofree char *path =
      g_test_build_filename (G_TEST_DIST, "model", "save-version-2-points.json", NULL);
  g_autoptr (M24Profile) profile = new_game ();
  g_autofree char *text = NULL;
  M24MatchStore *store = m24_profile_lookup (profile, "card-table");
  const M24HandSet *set;

  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  g_assert_true (load_text (profile, text, M24_LOAD_PLAIN));
  g_assert_cmpstr (m24_setup_get_set (m24_match_store_get_setup (store))->request.spec.id, ==,
                   "five-cards");

  /* The second is the hand that the release dealt next. */
  set = m24_setup_get_set (m24_match_get_setup (m24_match_store_get_match (store)));
  assert_text (cards_of (m24_match_store_get_match (store)), "3 6 10 11 13");
  assert_text (m24_hand_to_string (&m24_hand_set_get (set, 1)->hand), "4 4 5 8 13");
  g_assert_cmpuint (set->deals->len, >=, 19);

  g_assert_cmpuint (
      m24_deck_mode_get_session (m24_profile_lookup (profile, M24_DECK_MODE_ID))->request.tables,
      ==, 1U << 7);
  g_assert_cmpstr (m24_profile_get_screen (profile), ==, "sets/1 128 5 8 4321 30 0 times-tables");
}

/* The release kept a deck in the set-up of a game that does not deal from one. */
static void
test_a_duel_of_format_2_with_a_deck (void)
{
  g_autofree char *fixture = read_fixture (2);
  g_autoptr (GString) text = g_string_new (fixture);
  g_autoptr (M24Profile) profile = new_game ();

  g_assert_cmpuint (g_string_replace (text, "\"goal\"",
                                      "\"deck\": \"five-cards\", \"level\": \"easy\", \"goal\"", 0),
                    ==, 2);
  g_assert_true (load_text (profile, text->str, M24_LOAD_PLAIN));
  assert_text (cards_of (m24_match_store_get_match (m24_profile_lookup (profile, "card-table"))),
               "1 5 2 3");
}

static void
test_a_draw_is_no_win_over_the_computer (void)
{
  g_autoptr (M24Profile) profile = new_game ();
  g_autoptr (M24HandSet) set = read_set ("1 2 3 4\n1 1 3 8");
  M24Setup setup = script_people (&m24_points, 2);
  g_autoptr (M24Match) match = NULL;

  setup.occupants[BEN] = M24_OCCUPANT_EXPERT;
  m24_setup_race (&setup, set);
  match = m24_match_new (&setup, 1, script_clock);
  script_wake_next (match);
  script_slap_and_answer (match, ANN);
  m24_match_next_hand (match);
  while (m24_match_get_phase (match) != M24_PHASE_OVER)
    script_wake_next (match);

  g_assert_true (m24_match_is_winner (match, ANN) && m24_match_is_winner (match, BEN));
  m24_match_totals_add (m24_profile_get_record (profile), match);
  g_assert_cmpuint (
      m24_match_totals_count (m24_profile_get_record (profile), M24_OCCUPANT_EXPERT).n_won, ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/points-from-a-set/every-deck", test_every_deck);
  g_test_add_func ("/points-from-a-set/the-leader-wins-at-the-end",
                   test_the_leader_wins_at_the_end);
  g_test_add_func ("/points-from-a-set/powers-need-few-cards", test_powers_need_few_cards);
  g_test_add_func ("/points-from-a-set/a-rematch-has-other-hands", test_a_rematch_has_other_hands);
  g_test_add_func ("/points-from-a-set/a-game-of-format-2-goes-on",
                   test_a_game_of_format_2_goes_on);
  g_test_add_func ("/points-from-a-set/a-duel-of-format-2-with-a-deck",
                   test_a_duel_of_format_2_with_a_deck);
  g_test_add_func ("/points-from-a-set/a-draw-is-no-win-over-the-computer",
                   test_a_draw_is_no_win_over_the_computer);

  g_test_add_func ("/points-from-a-set/children", test_children_are_not_hurried);
  return g_test_run ();
}
