/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A folder of format 3, as the game wrote it, in which every member of that format has a value.
 * A save has room for one game at the card table, so each player has left a different one. */

#include "game-run.h"
#include "model/match/match-store.h"
#include "model/modes/course-mode.h"
#include "model/modes/deck-mode.h"
#include "model/modes/practice-mode.h"
#include "model/modes/set-mode.h"
#include "model/players/class-report.h"
#include "model/players/import-export.h"
#include "model/save/save-format.h"
#include "model/sets/list-draft.h"

#define WEEK_3 "3106e0a4486d8b83"
#define BENS_SAVE "players/57477eb8-2de2-4c1d-a6e1-d6b639fb6130/" SAVE
#define ZOES_SAVE "players/96794734-04dd-4a7d-b30f-bb79e4ea5a9a/" SAVE
#define DANS_HAND_IN "class/" WEEK_3 "/5f1a8658e60d2d86288a6ff15cc202d7.json"
#define CATS_EXPORT "export.json"

static char *
fixture_path (const char *name)
{
  return g_test_build_filename (G_TEST_DIST, "model", "save-version-3", name, NULL);
}

static GameRun
start_on_fixture (void)
{
  static const char *const names[] = { "players.json", SAVE, BENS_SAVE, ZOES_SAVE, DANS_HAND_IN };

  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_autofree char *path = fixture_path (names[i]);
      g_autofree char *text = read_file (path);

      write_file (names[i], text);
    }
  return game_run_start ();
}

/* @after may have gained members. */
static void
assert_keeps (JsonNode *before, JsonNode *after, const char *path)
{
  if (after != NULL && JSON_NODE_HOLDS_OBJECT (before))
    for (M24JsonMember member = m24_json_members (m24_json_object (before));
         m24_json_next (&member);)
      {
        g_autofree char *inner = g_strconcat (path, "/", member.key, NULL);

        assert_keeps (member.node, m24_json_get (m24_json_object (after), member.key), inner);
      }
  else if (after != NULL && JSON_NODE_HOLDS_ARRAY (before) && JSON_NODE_HOLDS_ARRAY (after) &&
           json_array_get_length (json_node_get_array (before)) ==
               json_array_get_length (json_node_get_array (after)))
    for (guint i = 0; i < json_array_get_length (json_node_get_array (before)); i++)
      {
        g_autofree char *inner = g_strdup_printf ("%s/%u", path, i);

        assert_keeps (json_array_get_element (json_node_get_array (before), i),
                      json_array_get_element (json_node_get_array (after), i), inner);
      }
  else if (after == NULL || !json_node_equal (before, after))
    g_error ("This was lost or changed: %s", path);
}

/* The order of the daily sheets follows from which are shown, so they are compared by date. */
static JsonNode *
parse_with_sheets_by_date (const char *text)
{
  JsonNode *root = json_from_string (text, NULL);
  JsonObject *daily = m24_json_get_object (json_node_get_object (root), "daily");
  JsonArray *sheets = m24_json_get_array (daily, "sheets");
  JsonObject *by_date;

  if (sheets == NULL)
    return root;

  by_date = json_object_new ();
  for (guint i = 0; i < json_array_get_length (sheets); i++)
    {
      JsonObject *sheet = json_object_ref (json_array_get_object_element (sheets, i));

      json_object_set_object_member (by_date, m24_json_get_string (sheet, "date"), sheet);
    }
  json_object_set_object_member (daily, "sheets", by_date);
  return root;
}

static void
assert_keeps_fixture (const char *name, const char *written)
{
  g_autofree char *path = fixture_path (name);
  g_autofree char *original = read_file (path);
  g_autoptr (JsonNode) before = parse_with_sheets_by_date (original);
  g_autoptr (JsonNode) after = parse_with_sheets_by_date (written);

  json_object_remove_member (json_node_get_object (before), "version");
  assert_keeps (before, after, name);
}

static void
assert_file_keeps_fixture (const char *name)
{
  g_autofree char *written = read_file (name);

  assert_keeps_fixture (name, written);
}

static char *
describe (M24Profile *profile)
{
  const M24Totals t = totals_of (profile);

  return g_strdup_printf (
      "hands %u/%u nuts %u deck %u days %u course %u games %u own %u streak %u/%u attempts %u",
      t.n_unaided, t.n_hands, t.n_hazelnuts, t.n_deck_hands, t.n_days, t.n_course_hands, t.n_games,
      t.n_own_decks, t.streak, t.best_streak,
      m24_attempts_count (m24_profile_get_record (profile)));
}

/* By the letters of play_set(). */
static char *
spell_marks (const guint8 *marks, guint n_marks)
{
  char *text = g_malloc0 (n_marks + 1);

  for (guint i = 0; i < n_marks; i++)
    text[i] = ".shnu"[marks[i]];
  return text;
}

static M24Round *
round_of (M24Profile *profile, const char *id)
{
  return m24_mode_get_round (m24_profile_lookup (profile, id));
}

static M24Match *
match_of (M24Profile *profile)
{
  return m24_match_store_get_match (m24_profile_lookup (profile, "card-table"));
}

/* "points 1 2 1: 3 3 8 8" is the game, each seat's score or cards, and the hand on the table. */
static char *
describe_match (M24Match *match)
{
  GString *text = g_string_new (m24_match_get_setup (match)->variant->id);
  g_autofree char *cards = m24_hand_to_string (m24_round_get_hand (m24_match_get_round (match)));

  for (guint i = 0; i < m24_match_count_seats (match); i++)
    {
      g_autoptr (M24Seat) seat = g_list_model_get_item (m24_match_get_seats (match), i);

      g_string_append_printf (text, " %u", m24_seat_get_tally (seat));
    }
  g_string_append_printf (text, ": %s", cards);
  return g_string_free (text, FALSE);
}

static void
check_anns_record (M24Profile *ann)
{
  M24Record *record = m24_profile_get_record (ann);
  const M24DayResults today = m24_days_get (record, m24_day_parse ("2026-03-14"));
  const M24DayResults late = m24_days_get (record, m24_day_parse ("2026-02-20"));

  assert_text (describe (ann),
               "hands 8/12 nuts 13 deck 2 days 2 course 1 games 4 own 1 streak 2/2 attempts 52");
  assert_made (ann, "1 2 3 4");
  g_assert_cmpint (mark_of (ann, "3 3 6 9"), ==, M24_RESULT_NUDGED);
  g_assert_cmpint (mark_of (ann, "1 7 8 9"), ==, M24_RESULT_HINTED);
  g_assert_cmpint (today.results[0], ==, M24_RESULT_HINTED);
  g_assert_cmpint (today.results[1], ==, M24_RESULT_NUDGED);
  g_assert_true (late.made[0] && !late.in_time[0]);
  g_assert_cmpint (m24_start_get (record, NULL), ==, M24_START_24);
  g_assert_cmpuint (m24_match_totals_count (record, M24_OCCUPANT_REGULAR).n_won, ==, 1);
  g_assert_cmpuint (m24_match_totals_count (record, M24_OCCUPANT_EXPERT).n_played, ==, 1);
  g_assert_false (m24_profile_can_restore_progress (ann));
}

static void
check_anns_positions (M24Profile *ann)
{
  M24DailyMode *daily = m24_profile_lookup (ann, "daily");
  M24Round *own = round_of (ann, "own-hand");

  g_assert_cmpstr (m24_profile_get_screen (ann), ==, "play/set");
  assert_text (result_of_day (daily), "2026-03-14 made 2 hints 1 streak 2");
  assert_scorepad (m24_daily_mode_get_current (daily)->rounds[2], "2 + 2 = 4");
  assert_text (m24_day_to_string (m24_daily_mode_get_past (daily)->day), "2026-02-20");
  assert_text (result_of_run (m24_profile_lookup (ann, "run")), "score 2 best 2");
  g_assert_cmpint (m24_round_get_state (round_of (ann, "run")), ==, M24_ROUND_CALLED_RIGHTLY);

  g_assert_true (m24_round_get_rules (own).powers);
  g_assert_cmpuint (m24_round_get_held (own), ==, 1);
  g_assert_cmpint (m24_round_get_hints (own)->kind, ==, M24_HINT_WAY);
  assert_scorepad (round_of (ann, "lesson"), "8 − 7 = 1");
  assert_scorepad (round_of (ann, "one-to-nine-gentle"), "3 × 9 = 27");
  g_assert_cmpint (m24_round_get_hints (round_of (ann, "full-deck-tricky"))->kind, ==,
                   M24_HINT_CARDS);
  g_assert_cmpuint (m24_course_mode_count_made (m24_profile_lookup (ann, "course-pairs")), ==, 1);
  g_assert_true (m24_round_can_redo (round_of (ann, "course-pairs")));
  assert_scorepad (round_of (ann, "replay"), "18 − 12 = 6");
}

static void
check_anns_decks (M24Profile *ann)
{
  M24DeckMode *decks = m24_profile_lookup (ann, M24_DECK_MODE_ID);
  M24DeckProgress *own = m24_deck_mode_find (decks, "own-3-20-10-30-8-1-0");
  const M24DeckSession *six = m24_deck_mode_get_session (decks);
  const M24DeckSession *sevens =
      m24_deck_progress_get_session (m24_deck_mode_find (decks, "times-tables"), M24_LEVEL_EASY);

  g_assert_cmpstr (m24_deck_progress_get_name (own), ==, "Ann’s deck");
  g_assert_cmpint (m24_deck_progress_get_spec (own)->levels[1].most, ==, 19);
  g_assert_cmpuint (m24_deck_progress_count_made (own, M24_LEVEL_MIXED), ==, 2);
  g_assert_null (m24_deck_mode_find (decks, "own-3-9-12-12-0-0-1-powers-negatives-fractions"));

  g_assert_cmpuint (six->request.n_large, ==, 2);
  g_assert_cmpuint (six->request.count, ==, 5);
  g_assert_cmpuint (m24_round_get_rules (six->round).target, ==, 643);
  assert_scorepad (six->round, "25 × 50 = 1250");
  g_assert_cmpuint (sevens->request.tables, ==, 1U << 7);
  g_assert_cmpuint (sevens->state.pass, ==, 1);
  g_assert_cmpuint (sevens->n_dealt, ==, 24);
}

static void
check_anns_sets (M24Profile *ann)
{
  M24SetMode *mode = m24_profile_lookup (ann, M24_SET_MODE_ID);
  M24OwnSets *own = m24_profile_lookup (ann, M24_OWN_SETS_ID);
  g_autoptr (GPtrArray) sets = m24_own_sets_list (own);
  g_autoptr (M24HandSet) dealt = m24_own_sets_find (own, "24e685c365ec1a3d");
  const M24TypedList list = m24_list_draft_get (m24_profile_lookup (ann, M24_LIST_DRAFT_ID));

  g_assert_cmpstr (list.text, ==, "Week 4\n1 2 3 4 5\n2 3 3 8 8\n");
  g_assert_cmpuint (list.choices.rules.target, ==, 10);

  /* A third was removed. */
  g_assert_cmpuint (sets->len, ==, 2);
  g_assert_cmpstr (dealt->title, ==, "Ann’s set");
  g_assert_true (dealt->is_dealt && dealt->request.is_sorted);
  g_assert_cmpuint (dealt->request.seed, ==, 17);

  g_assert_cmpstr (m24_set_mode_get_set (mode)->title, ==, "Week 3");
  g_assert_cmpuint (m24_set_mode_get_set (mode)->n_impossible, ==, 1);
  g_assert_cmpuint (m24_set_mode_get_index (mode), ==, 3);
  assert_text (spell_marks (m24_set_mode_get_marks (mode)->marks, 5), "usn..");
  assert_scorepad (round_of (ann, M24_SET_MODE_ID), "8 ÷ 3 = 8/3");
}

static void
check_anns_race (M24Match *match)
{
  const M24Setup *setup = m24_match_get_setup (match);

  assert_text (describe_match (match), "points 1 2 1: 3 3 8 8");
  g_assert_cmpint (m24_match_get_phase (match), ==, M24_PHASE_MISSED);
  g_assert_cmpstr (m24_match_get_wrong_sum (match), ==, "3+3+8+8");
  g_assert_cmpuint (m24_match_get_hands (match)->len, ==, 3);
  g_assert_cmpstr (m24_setup_get_set (setup)->id, ==, WEEK_3);
  g_assert_cmpstr (setup->names[1], ==, "Ben");
  g_assert_cmpuint (setup->head_starts[1], ==, 5);
  g_assert_cmpuint (setup->goal, ==, 4);
}

static void
check_zoe (M24Profile *zoe)
{
  const M24PracticeSession *practice =
      m24_practice_mode_get_session (m24_profile_lookup (zoe, M24_PRACTICE_MODE_ID));
  M24Match *match = match_of (zoe);

  assert_text (describe (zoe),
               "hands 7/9 nuts 9 deck 9 days 0 course 0 games 0 own 0 streak 0/0 attempts 10");
  g_assert_cmpint (m24_start_get (m24_profile_get_record (zoe), NULL), ==, M24_START_TIMES_TABLES);
  assert_text (spell_marks (practice->marks, M24_PRACTICE_HANDS), "uuuhu");
  g_assert_cmpint (practice->skills[1], ==, M24_SKILL_OF_OP (M24_OP_SUBTRACT));
  g_assert_cmpint (practice->reasons[2], ==, M24_REASON_REVIEW);
  g_assert_cmpuint (practice->n_hazelnuts, ==, 4);
  g_assert_cmpuint (practice->level, ==, 6);
  g_assert_cmpuint (practice->best_level, ==, 7);
  g_assert_true (practice->has_ended);

  assert_text (describe_match (match), "silent-slap 12 12 12 12: 11 3 13 9");
  g_assert_cmpint (m24_match_get_phase (match), ==, M24_PHASE_ANSWERING);
  g_assert_cmpint (m24_match_get_time_left (match), ==, 29300);
  g_assert_cmpint (m24_match_get_step_time_left (match), ==, 3300);
  g_assert_true (m24_match_get_setup (match)->jokers && m24_match_get_setup (match)->powers);
}

/* He has reset his progress, and played on. */
static void
check_ben (M24Profile *ben)
{
  assert_made (ben, "6 6 6 6");
  assert_not_made (ben, "4 4 7 7");
  g_assert_true (m24_profile_can_restore_progress (ben));

  assert_text (describe_match (match_of (ben)), "duel 24 24: 10 10 5 4");
  g_assert_cmpuint (m24_match_get_put_back (match_of (ben)), ==, 1);
  g_assert_true (m24_match_get_setup (match_of (ben))->unhurried);
}

static M24Profile *
open_profile (const GameRun *game, const char *name)
{
  return m24_players_open_profile (game->players, m24_players_find (game->players, name));
}

static void
check_players (M24Players *players)
{
  g_assert_cmpstr (m24_player_get_name (m24_players_get_current (players)), ==, "Zoë");
  g_assert_cmpuint (m24_player_get_portrait (m24_players_get_current (players)), ==, 7);
  g_assert_cmpuint (m24_player_get_portrait (m24_players_find (players, "Ann")), ==, 3);
  g_assert_true (m24_player_is_removed (m24_players_find (players, "Ben")));
}

static void
keep_report (gpointer place, gpointer report)
{
  *(M24ClassReport **) place = m24_class_report_ref (report);
}

static void
check_class (M24Players *players)
{
  g_autoptr (M24ClassReport) report = NULL;
  g_autoptr (GPtrArray) tries = NULL;
  const M24Pupil *dan;

  m24_class_report_load (players, (M24ClassRequest){ .set_id = WEEK_3 }, NULL, keep_report,
                         &report);
  while (report == NULL)
    g_main_context_iteration (NULL, TRUE);

  g_assert_cmpuint (report->problems->len, ==, 0);
  g_assert_cmpuint (report->advice->results->pupils->len, ==, 2);
  dan = m24_class_results_get (report->advice->results, 1);
  tries = m24_class_results_list_tries (report->advice->results, 1, 0);
  g_assert_cmpstr (dan->name, ==, "Dan");
  assert_text (spell_marks (dan->marks.marks, 5), "u.hns");
  g_assert_cmpstr (dan->sums[3], ==, "8 ÷ (3 − 8 ÷ 3)");
  g_assert_cmpuint (tries->len, ==, 1);
  g_assert_cmpstr (tries->pdata[0], ==, "1 + 2 = 3");
}

/* Has the game write the file anew, and then again as it was. */
static void
write_back (const GameRun *game, const char *player, const char *name)
{
  M24Profile *profile = open_profile (game, player);
  g_autofree char *screen = g_strdup (m24_profile_get_screen (profile));

  m24_profile_set_screen (profile, "elsewhere");
  g_assert_true (m24_players_flush (game->players));
  assert_file_has (name, "elsewhere");

  m24_profile_set_screen (open_profile (game, player), screen);
  g_assert_true (m24_players_flush (game->players));
  assert_file_keeps_fixture (name);
}

static void
test_folder (void)
{
  for (guint start = 0; start < 2; start++)
    {
      g_auto (GameRun) game = start == 0 ? start_on_fixture () : game_run_start ();
      g_autofree char *newcomer = g_strdup_printf ("Newcomer %u", start);
      M24Profile *ann = open_profile (&game, "Ann");

      check_players (game.players);
      check_anns_record (ann);
      check_anns_positions (ann);
      check_anns_decks (ann);
      check_anns_sets (ann);
      check_anns_race (match_of (ann));
      check_zoe (game.profile);
      check_ben (open_profile (&game, "Ben"));
      check_class (game.players);

      write_back (&game, "Ann", SAVE);
      write_back (&game, "Ben", BENS_SAVE);
      write_back (&game, "Zoë", ZOES_SAVE);
      g_assert_nonnull (m24_players_add (game.players, newcomer, NULL));
      assert_not_told (&game);
      assert_file_has ("players.json", newcomer);
      assert_file_keeps_fixture ("players.json");
      assert_file_keeps_fixture (DANS_HAND_IN);
    }
}

static void
test_a_reset_can_be_undone (void)
{
  g_auto (GameRun) game = start_on_fixture ();
  M24Profile *ben = become (&game, "Ben");

  m24_profile_restore_progress (ben);
  assert_made (ben, "4 4 7 7");
  assert_made (ben, "6 6 6 6");
}

static void
keep_import (gpointer place, gpointer import)
{
  *(M24Import **) place = m24_import_ref (import);
}

static void
test_export (void)
{
  g_autofree char *path = fixture_path (CATS_EXPORT);
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (M24Profile) cat = new_game ();
  g_autoptr (M24Player) player = m24_player_new ("1");
  g_autoptr (M24Import) import = NULL;
  g_autoptr (JsonObject) export = NULL;
  g_autoptr (GBytes) bytes = NULL;
  g_autofree char *written = NULL;

  m24_import_read (file, cat, NULL, keep_import, &import);
  while (import == NULL)
    g_main_context_iteration (NULL, TRUE);
  g_assert_no_error (import->error);
  g_assert_cmpstr (import->name, ==, "Cat");
  g_assert_cmpuint (import->portrait, ==, 2);

  m24_import_apply (import, cat);
  assert_made (cat, "3 3 8 8");
  assert_text (describe_match (match_of (cat)), "points 0 0: 1 8 6 10");
  g_assert_cmpuint (m24_match_get_caller (match_of (cat)), ==, 1);

  m24_player_update (player, import->name, import->name, import->portrait, FALSE);
  export = m24_export_new (cat, player);
  bytes = m24_save_format_print (export, NULL);
  written = g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
  assert_keeps_fixture (CATS_EXPORT, written);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/save-format-3/folder", test_folder);
  g_test_add_func ("/save-format-3/a-reset-can-be-undone", test_a_reset_can_be_undone);
  g_test_add_func ("/save-format-3/export", test_export);
  return run_tests_in_folders ();
}
