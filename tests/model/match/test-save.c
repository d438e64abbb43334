/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/match/match-json.h"
#include "model/match/match-store.h"
#include "script.h"

static JsonNode *
copy_through_text (JsonNode *node)
{
  g_autofree char *text = json_to_string (node, FALSE);

  return json_from_string (text, NULL);
}

static M24Match *
start_mixed_game (const M24Variant *variant)
{
  M24Setup setup = script_people (variant, 3);

  setup.occupants[1] = M24_OCCUPANT_EXPERT;
  setup.jokers = TRUE;
  setup.goal = 4;
  return m24_match_new (&setup, 7, script_clock);
}

static void
assert_same_position (M24Match *a, M24Match *b)
{
  g_autoptr (JsonNode) json_a = m24_match_to_json (a);
  g_autoptr (JsonNode) json_b = m24_match_to_json (b);
  g_autofree char *text = json_to_string (json_a, FALSE);

  assert_owned_text (json_to_string (json_b, FALSE), text);
}

static void
test_every_position_comes_back (gconstpointer variant)
{
  g_autoptr (M24Match) match = start_mixed_game (variant);
  M24Random random = { 1 };
  gboolean is_over = FALSE;

  while (!is_over)
    {
      g_autoptr (JsonNode) node = m24_match_to_json (match);
      g_autoptr (M24Match) loaded = m24_match_new_from_json (node, script_clock);

      is_over = m24_match_get_phase (match) == M24_PHASE_OVER;
      g_assert_nonnull (loaded);
      assert_same_position (match, loaded);
      g_assert_cmpint (m24_match_is_paused (loaded), ==, !is_over);
      g_assert_false (m24_round_is_open (m24_match_get_round (loaded)));
      if (!is_over)
        script_play_any_move (match, &random);
    }
}

/* Pauses @match for a minute, and returns what a restart in that time would have made of it. */
static M24Match *
restart (M24Match *match)
{
  g_autoptr (JsonNode) node = NULL;
  M24Match *loaded;

  m24_match_set_paused (match, TRUE);
  node = m24_match_to_json (match);
  loaded = m24_match_new_from_json (node, script_clock);
  g_assert_nonnull (loaded);

  script_skip (60000);
  m24_match_set_paused (match, FALSE);
  m24_match_set_paused (loaded, FALSE);
  return loaded;
}

static void
test_quitting_gains_no_time (gconstpointer variant)
{
  g_autoptr (M24Match) match = start_mixed_game (variant);
  M24Random random = { 3 };

  while (m24_match_get_phase (match) != M24_PHASE_OVER)
    {
      g_autoptr (M24Match) loaded = NULL;
      gint64 wait;

      script_skip (MIN (m24_match_get_wait (match) / 2, 700));
      wait = m24_match_get_wait (match);
      if (wait > 0)
        {
          loaded = restart (match);
          g_assert_cmpint (m24_match_get_wait (match), ==, wait);
          g_assert_cmpint (m24_match_get_wait (loaded), ==, wait);
          g_assert_cmpint (m24_match_get_time_left (loaded), ==, m24_match_get_time_left (match));
        }
      script_play_any_move (match, &random);
    }
}

static void
test_early_slap_is_remembered (void)
{
  g_autoptr (M24Match) match = start_mixed_game (&m24_duel);
  g_autoptr (M24Match) loaded = NULL;

  m24_match_slap (match, ANN);
  script_wake_next (match);
  loaded = restart (match);
  m24_match_slap (loaded, ANN);
  assert_phase (loaded, M24_PHASE_LOOKING);
}

/* The first release wrote none of these members, and asked for no prompt beginning. */
static void
test_answer_from_the_first_release (void)
{
  g_autoptr (M24Match) match = start_mixed_game (&m24_duel);
  g_autoptr (M24Match) loaded = NULL;
  g_autoptr (JsonNode) node = NULL;

  script_wake_next (match);
  m24_match_slap (match, ANN);
  node = m24_match_to_json (match);
  json_object_remove_member (json_node_get_object (node), "time-to-begin");
  json_object_remove_member (json_node_get_object (node), "beat");
  json_object_remove_member (json_node_get_object (node), "suspects");

  loaded = m24_match_new_from_json (node, script_clock);
  m24_match_set_paused (loaded, FALSE);
  g_assert_cmpint (m24_match_get_wait (loaded), ==, 30000);
}

/* Format 2 was written with five seconds for a first merge, which could be undone. */
static void
test_answer_with_undone_merge (void)
{
  M24Setup setup = script_people (&m24_duel, 2);
  g_autoptr (M24Match) match = m24_match_new (&setup, 1, script_clock);
  g_autoptr (M24Match) loaded = NULL;
  g_autoptr (JsonNode) node = NULL;

  script_wake_next (match);
  m24_match_slap (match, ANN);
  m24_round_set_moves_are_final (m24_match_get_round (match), FALSE);
  script_type (match, "1+2 u");
  node = m24_match_to_json (match);
  json_object_set_int_member (json_node_get_object (node), "time-to-begin", 4900);

  loaded = m24_match_new_from_json (node, script_clock);
  m24_match_set_paused (loaded, FALSE);
  g_assert_cmpint (m24_match_get_wait (loaded), ==, 4000);
  g_assert_cmpuint (m24_round_get_history (m24_match_get_round (loaded))->undone->len, ==, 1);
  g_assert_false (m24_round_can_redo (m24_match_get_round (loaded)));
}

static JsonArray *
get_stack (JsonNode *node, guint seat)
{
  JsonArray *seats = json_object_get_array_member (json_node_get_object (node), "seats");

  return json_object_get_array_member (json_array_get_object_element (seats, seat), "stack");
}

static void
test_lost_and_doubled_cards (void)
{
  g_autoptr (M24Match) match = start_mixed_game (&m24_duel);
  g_autoptr (JsonNode) node = m24_match_to_json (match);

  json_array_remove_element (get_stack (node, 0), 0);
  g_assert_null (m24_match_new_from_json (node, script_clock));

  json_array_add_element (get_stack (node, 0), json_array_dup_element (get_stack (node, 1), 0));
  g_assert_null (m24_match_new_from_json (node, script_clock));
}

static void
list_nodes (JsonNode *node, GPtrArray *nodes)
{
  g_autoptr (GList) children = NULL;

  g_ptr_array_add (nodes, node);
  if (JSON_NODE_HOLDS_OBJECT (node))
    children = json_object_get_values (json_node_get_object (node));
  else if (JSON_NODE_HOLDS_ARRAY (node))
    children = json_array_get_elements (json_node_get_array (node));

  for (GList *child = children; child != NULL; child = child->next)
    list_nodes (child->data, nodes);
}

static void
damage (JsonNode *node, M24Random *random)
{
  static const char *const words[] = {
    "",         "dealing", "looking", "choosing", "answering", "missed",      "settled",  "over",
    "thinking", "slapped", "passed",  "called",   "out",       "person",      "expert",   "duel",
    "points",   "8s",      "999s",    "1/1",      "1+2",       "silent-slap", "no-limit",
  };
  static const gint64 numbers[] = { -1, 0, 1, 2, 3, 4, 5, 24, G_MAXINT, G_MAXINT64 };

  if (!JSON_NODE_HOLDS_VALUE (node) || m24_random_below (random, 10) == 0)
    json_node_init_null (node);
  else if ((json_node_get_value_type (node) == G_TYPE_STRING) ==
           (m24_random_below (random, 10) > 0))
    json_node_set_string (node, words[m24_random_below (random, G_N_ELEMENTS (words))]);
  else
    json_node_set_int (node, numbers[m24_random_below (random, G_N_ELEMENTS (numbers))]);
}

/* Returns whether the damaged game was taken. */
static gboolean
play_damaged (M24Match *match, M24Random *random)
{
  g_autoptr (JsonNode) node = m24_match_to_json (match);
  g_autoptr (GPtrArray) nodes = g_ptr_array_new ();
  g_autoptr (M24Match) loaded = NULL;

  list_nodes (node, nodes);
  damage (g_ptr_array_index (nodes, m24_random_below (random, nodes->len)), random);
  loaded = m24_match_new_from_json (node, script_clock);

  for (guint step = 0; loaded != NULL && step < 40; step++)
    {
      script_assert_whole_deck (loaded);
      if (m24_match_get_phase (loaded) != M24_PHASE_OVER)
        script_play_any_move (loaded, random);
    }
  return loaded != NULL;
}

/* A game with one value changed is either refused or can be played on. */
static void
test_damage (gconstpointer variant)
{
  g_autoptr (M24Match) match = start_mixed_game (variant);
  M24Random random = { 2 };
  guint counts[2] = { 0 };

  for (guint step = 0; step < 60 && m24_match_get_phase (match) != M24_PHASE_OVER; step++)
    {
      for (guint i = 0; i < (g_test_thorough () ? 300 : 20); i++)
        counts[play_damaged (match, &random)]++;
      script_play_any_move (match, &random);
    }

  g_assert_cmpuint (counts[TRUE], >, 0);
  g_assert_cmpuint (counts[FALSE], >, counts[TRUE]);
}

static void
count (guint *counter)
{
  (*counter)++;
}

static JsonNode *
copy_store (M24MatchStore *store)
{
  g_autoptr (JsonNode) node =
      json_node_init_object (json_node_alloc (), m24_saveable_get_json (M24_SAVEABLE (store)));

  return copy_through_text (node);
}

static void
test_card_table (void)
{
  g_autoptr (M24MatchStore) table = m24_match_store_new (1, script_clock);
  g_autoptr (M24MatchStore) loaded = m24_match_store_new (2, script_clock);
  const M24Setup played = script_people (&m24_duel, 2);
  M24Setup chosen = script_people (&m24_points, 3);
  g_autoptr (JsonNode) node = NULL;
  guint n_changes = 0;

  chosen.occupants[2] = M24_OCCUPANT_BEGINNER;
  chosen.pictures = M24_PICTURES_AS_TEN;
  chosen.answer_time = M24_ANSWER_TIME_NO_LIMIT;
  chosen.jokers = chosen.powers = chosen.unhurried = TRUE;
  chosen.goal = 21;
  m24_match_store_set_setup (table, &chosen);
  m24_match_store_start (table, &played);
  script_wake_next (m24_match_store_get_match (table));
  m24_match_slap (m24_match_store_get_match (table), BEN);

  g_signal_connect_swapped (table, "changed", G_CALLBACK (count), &n_changes);
  script_type (m24_match_store_get_match (table), "1+2");
  g_assert_cmpuint (n_changes, ==, 3);

  node = copy_store (table);
  g_assert_true (
      m24_saveable_load (M24_SAVEABLE (loaded), json_node_get_object (node), M24_LOAD_LATER));
  g_assert_true (m24_match_store_has_game_in_progress (loaded));
  g_assert_true (json_object_equal (m24_saveable_get_json (M24_SAVEABLE (loaded)),
                                    json_node_get_object (node)));
  g_assert_cmpuint (m24_match_store_get_setup (loaded)->goal, ==, 21);
  g_assert_false (m24_saveable_can_erase (M24_SAVEABLE (loaded)));
}

static void
test_bad_game_keeps_the_setup (void)
{
  g_autoptr (M24MatchStore) table = m24_match_store_new (1, script_clock);
  g_autoptr (M24MatchStore) loaded = m24_match_store_new (2, script_clock);
  const M24Setup setup = script_people (&m24_points, 3);
  g_autoptr (JsonNode) node = NULL;

  m24_match_store_set_setup (table, &setup);
  node = copy_store (table);
  json_object_set_string_member (json_node_get_object (node), "match", "nonsense");

  g_assert_false (
      m24_saveable_load (M24_SAVEABLE (loaded), json_node_get_object (node), M24_LOAD_LATER));
  g_assert_null (m24_match_store_get_match (loaded));
  g_assert_cmpstr (m24_match_store_get_setup (loaded)->names[CAT], ==, "Cat");
}

static M24Match *
start_and_slap (M24MatchStore *table, const M24Setup *setup)
{
  m24_match_store_start (table, setup);
  script_wake_next (m24_match_store_get_match (table));
  m24_match_slap (m24_match_store_get_match (table), ANN);
  return g_object_ref (m24_match_store_get_match (table));
}

static void
test_loading_keeps_a_game_under_way (void)
{
  g_autoptr (M24MatchStore) table = m24_match_store_new (1, script_clock);
  g_autoptr (M24MatchStore) other = m24_match_store_new (2, script_clock);
  const M24Setup points = script_people (&m24_points, 2);
  const M24Setup duel = script_people (&m24_duel, 2);
  g_autoptr (M24Match) match = start_and_slap (table, &duel);
  M24Random random = { 1 };

  m24_match_store_set_setup (other, &points);
  m24_match_store_start (other, &points);

  g_assert_true (m24_saveable_load (M24_SAVEABLE (table),
                                    m24_saveable_get_json (M24_SAVEABLE (other)), M24_LOAD_PLAIN));
  g_assert_true (m24_match_store_get_match (table) == match);
  g_assert_false (m24_match_is_paused (match));
  g_assert_true (m24_match_store_get_setup (table)->variant == &m24_duel);

  while (m24_match_get_phase (match) != M24_PHASE_OVER)
    script_play_any_move (match, &random);
  g_assert_true (m24_saveable_load (M24_SAVEABLE (table),
                                    m24_saveable_get_json (M24_SAVEABLE (other)), M24_LOAD_LATER));
  assert_same_position (m24_match_store_get_match (table), m24_match_store_get_match (other));
  g_assert_true (m24_match_store_get_setup (table)->variant == &m24_points);
}

static void
test_bringing_a_game_back (void)
{
  g_autoptr (M24MatchStore) table = m24_match_store_new (1, script_clock);
  const M24Setup setup = script_people (&m24_duel, 2);
  g_autoptr (M24Match) first = start_and_slap (table, &setup);
  g_autoptr (M24Match) second = NULL;
  guint n_changes = 0;

  g_assert_null (m24_match_store_get_put_away (table));

  /* Starting afresh twice running loses nothing. */
  m24_match_store_start (table, &setup);
  second = start_and_slap (table, &setup);
  g_assert_true (m24_match_store_get_put_away (table) == first);

  m24_match_store_bring_back (table);
  g_assert_true (m24_match_store_get_match (table) == first);
  g_assert_true (m24_match_store_get_put_away (table) == second);
  g_assert_true (m24_match_is_paused (first));
  assert_phase (first, M24_PHASE_ANSWERING);

  g_signal_connect_swapped (table, "changed", G_CALLBACK (count), &n_changes);
  m24_match_set_paused (first, FALSE);
  g_assert_cmpuint (n_changes, ==, 1);
}

static void
test_long_wrong_sum_is_saved (void)
{
  g_autoptr (M24MatchStore) table = m24_match_store_new (1, script_clock);
  const M24Setup setup = script_people (&m24_duel, 2);
  g_autoptr (M24Match) match = start_and_slap (table, &setup);
  g_autoptr (GString) sum = g_string_new ("1+");
  g_autoptr (JsonNode) node = NULL;
  g_autoptr (M24Match) loaded = NULL;

  for (guint i = 0; i < 900; i++)
    g_string_append (sum, "９");
  m24_match_answer_with_sum (match, sum->str);
  assert_phase (match, M24_PHASE_SETTLED);

  node = m24_match_to_json (match);
  loaded = m24_match_new_from_json (node, script_clock);
  g_assert_nonnull (loaded);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  script_add_for_each_game ("/save/positions", test_every_position_comes_back);
  script_add_for_each_game ("/save/damage", test_damage);
  script_add_for_each_game ("/save/quitting-gains-no-time", test_quitting_gains_no_time);
  g_test_add_func ("/save/early-slap", test_early_slap_is_remembered);
  g_test_add_func ("/save/first-release", test_answer_from_the_first_release);
  g_test_add_func ("/save/lost-and-doubled-cards", test_lost_and_doubled_cards);
  g_test_add_func ("/save/card-table", test_card_table);
  g_test_add_func ("/save/bad-game-keeps-the-setup", test_bad_game_keeps_the_setup);
  g_test_add_func ("/save/loading-keeps-a-game-under-way", test_loading_keeps_a_game_under_way);
  g_test_add_func ("/save/bringing-a-game-back", test_bringing_a_game_back);
  g_test_add_func ("/save/long-wrong-sum", test_long_wrong_sum_is_saved);
  g_test_add_func ("/save/answer-with-undone-merge", test_answer_with_undone_merge);
  return g_test_run ();
}
