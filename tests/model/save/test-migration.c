/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What becomes of files of formats 1 and 2. The figures are those that format 2’s release shows. */

#include "game-run.h"
#include "model/match/match-store.h"
#include "model/modes/deck-mode.h"
#include "model/record/attempts.h"
#include "model/save/save-format.h"

#define LAST_GOOD "save.last-good.json"
#define CURRENT_VERSION "\"version\" : " G_STRINGIFY (M24_SAVE_VERSION) ","

static char *
describe (M24Profile *profile)
{
  const M24Totals t = totals_of (profile);
  const M24Charts charts = m24_charts_of (m24_profile_get_record (profile));

  return g_strdup_printf (
      "hands %u/%u nuts %u deck %u days %u course %u games %u own %u streak %u/%u run %u level %u week %u/%u",
      t.n_unaided, t.n_hands, t.n_hazelnuts, t.n_deck_hands, t.n_days, t.n_course_hands, t.n_games,
      t.n_own_decks, t.streak, t.best_streak, t.best_run, charts.level,
      charts.weeks[M24_N_WEEKS - 1].n_unaided, charts.weeks[M24_N_WEEKS - 1].n_all);
}

static void
add_rounds (JsonNode *node, GPtrArray *rounds)
{
  JsonArray *array = JSON_NODE_HOLDS_ARRAY (node) ? json_node_get_array (node) : NULL;

  for (guint i = 0; array != NULL && i < json_array_get_length (array); i++)
    add_rounds (json_array_get_element (array, i), rounds);
  for (M24JsonMember member = m24_json_members (m24_json_object (node)); m24_json_next (&member);)
    if (g_str_equal (member.key, "round") &&
        json_array_get_length (m24_json_get_array (m24_json_object (member.node), "moves")) > 0)
      g_ptr_array_add (rounds, print_sorted (m24_json_object (member.node)));
    else
      add_rounds (member.node, rounds);
}

/* Every hand that had a move in it, erased or not, lies as it did. */
static void
assert_keeps_positions (M24Profile *profile, const char *original)
{
  g_autofree char *saved = print_game (profile);
  g_autoptr (JsonNode) before = json_from_string (original, NULL);
  g_autoptr (JsonNode) after = json_from_string (saved, NULL);
  g_autoptr (GPtrArray) old_rounds = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GPtrArray) new_rounds = g_ptr_array_new_with_free_func (g_free);

  add_rounds (before, old_rounds);
  add_rounds (after, new_rounds);
  g_assert_cmpuint (old_rounds->len, >, 1);
  for (guint i = 0; i < old_rounds->len; i++)
    if (!g_ptr_array_find_with_equal_func (new_rounds, old_rounds->pdata[i], g_str_equal, NULL))
      g_error ("This was lost: %s", (const char *) old_rounds->pdata[i]);
}

static char *
copy_fixture (const char *name)
{
  g_autofree char *path =
      g_test_build_filename (G_TEST_DIST, "model", "save-version-2", name, NULL);
  char *text = read_file (path);

  write_file (name, text);
  return text;
}

static void
test_format_1 (void)
{
  g_autofree char *old = read_fixture (1);
  g_auto (GameRun) game = { 0 };

  write_file (SAVE, old);
  write_file (LAST_GOOD, old);
  assert_clean_start_on ("play/own-hand");
  assert_text (read_file ("save.format-1.backup-1.json"), old);
  g_assert_cmpuint (count_files ("save.format"), ==, 1);
  g_assert_null (read_file (LAST_GOOD));
  assert_file_has (SAVE, CURRENT_VERSION);
  assert_file_has (SAVE, "\"match\"");

  game = game_run_start ();
  assert_text (
      describe (game.profile),
      "hands 6/8 nuts 9 deck 0 days 3 course 0 games 0 own 0 streak 3/3 run 2 level 17 week 0/0");
  assert_text (result_of_day (m24_profile_lookup (game.profile, "daily")),
               "2026-03-14 made 2 hints 1 streak 3");
  assert_text (result_of_run (m24_profile_lookup (game.profile, "run")), "score 2 best 2");
  assert_keeps_positions (game.profile, old);

  /* Its answers had been seen. */
  earn (game.profile, "1 5 5 5");
  g_assert_cmpint (mark_of (game.profile, "1 5 5 5"), ==, M24_RESULT_HINTED);
  m24_profile_restore_progress (game.profile);
  assert_made (game.profile, "4 4 7 7");
}

static void
check_anns_record (M24Profile *ann)
{
  M24Record *record = m24_profile_get_record (ann);
  g_autoptr (GArray) recent = m24_attempts_list_recent (record, 100);

  assert_text (
      describe (ann),
      "hands 17/19 nuts 20 deck 1 days 4 course 1 games 4 own 1 streak 3/3 run 2 level 17 week 11/13");
  g_assert_cmpuint (m24_attempts_get_graded (record).len, ==, 20);
  g_assert_cmpuint (recent->len, ==, 8);
  g_assert_cmpstr (g_array_index (recent, M24Attempt, 0).sum, ==, "(7−6)+16");
  g_assert_cmpuint (g_array_index (recent, M24Attempt, 0).rules.target, ==, 17);
  g_assert_cmpint (m24_days_get (record, m24_day_parse ("2026-02-20")).state, ==,
                   M24_DAY_PARTLY_PLAYED);
  g_assert_cmpint (m24_days_get (record, m24_day_parse ("2026-02-21")).state, ==,
                   M24_DAY_FINISHED_LATE);
  g_assert_cmpuint (m24_match_totals_count (record, M24_OCCUPANT_REGULAR).n_won, ==, 1);
  g_assert_cmpstr (m24_deck_progress_get_name (m24_deck_mode_find (
                       m24_profile_lookup (ann, "decks"), "own-3-20-10-30-8-1-0")),
                   ==, "Ann’s deck");
}

static void
test_format_2 (void)
{
  g_autofree char *players = copy_fixture ("players.json");
  g_autofree char *anns = copy_fixture (SAVE);
  g_autofree char *zoes = copy_fixture ("players/2/" SAVE);

  for (guint start = 0; start < 2; start++)
    {
      g_auto (GameRun) game = game_run_start ();

      g_assert_cmpstr (m24_player_get_name (m24_players_get_current (game.players)), ==, "Zoë");
      g_assert_cmpuint (m24_player_get_portrait (m24_players_get_current (game.players)), ==, 7);
      assert_text (
          describe (game.profile),
          "hands 3/3 nuts 3 deck 3 days 0 course 0 games 0 own 0 streak 0/0 run 0 level 2 week 3/3");
      g_assert_cmpuint (
          m24_marks_count_in_deck (m24_profile_get_record (game.profile), "first-sums/easy"), ==,
          3);
      assert_keeps_positions (game.profile, zoes);

      check_anns_record (become (&game, "Ann"));
      assert_keeps_positions (become (&game, "Ann"), anns);
      become (&game, "Zoë");
      assert_not_told (&game);
    }

  assert_text (read_file ("players.format-2.backup-1.json"), players);
  assert_text (read_file ("save.format-2.backup-1.json"), anns);
  assert_text (read_file ("players/2/save.format-2.backup-1.json"), zoes);
}

static void
test_migrated_on_two_computers (void)
{
  g_autoptr (TestClock) clock = test_clock_new ("2026-05-01T09:00:00", "UTC");
  g_autoptr (M24Profile) there = m24_profile_new (M24_CLOCK (clock), 7);
  g_autoptr (M24Profile) here = new_game ();
  g_autofree char *old = read_fixture (2);
  g_autofree char *theirs = NULL;

  g_assert_true (load_text (there, old, M24_LOAD_PLAIN));
  theirs = print_game (there);
  g_assert_true (load_text (here, old, M24_LOAD_PLAIN));
  g_assert_true (load_text (here, theirs, M24_LOAD_PLAIN));
  check_anns_record (here);
}

static void
test_old_backups_do_not_undo_a_reset (void)
{
  static const char *const names[] = { "save.backup-2026-03-13.json", "save.format-1.backup-1.json",
                                       "save.merged-2026-03-13-120000.json" };
  g_autofree char *old = read_fixture (1);
  g_auto (GameRun) game = { 0 };

  write_file (SAVE, old);
  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    write_file (names[i],
                "{\"version\": 1, \"hands\": {\"4 4 7 7\": {\"mark\": \"made\", \"sums\": []}}}");
  game = game_run_start ();
  assert_not_made (game.profile, "4 4 7 7");
  assert_not_told (&game);
  assert_text (read_file ("save.format-1.backup-2.json"), old);
}

static void
look_at_first_sums_and_play_elsewhere (M24Profile *profile)
{
  gpointer decks = m24_profile_lookup (profile, M24_DECK_MODE_ID);
  const M24DealRequest first =
      m24_deck_progress_make_request (m24_deck_mode_find (decks, "first-sums"), 1);
  const M24DealRequest other =
      m24_deck_progress_make_request (m24_deck_mode_find (decks, "three-cards"), 1);

  m24_deck_mode_play (decks, &first, FALSE);
  m24_deck_mode_play (decks, &other, FALSE);
  press (m24_mode_get_round (decks), "1+2");
}

static guint
count_first_sums_dealt (M24Profile *profile)
{
  M24DeckMode *decks = m24_profile_lookup (profile, M24_DECK_MODE_ID);

  return m24_deck_progress_get_session (m24_deck_mode_find (decks, "first-sums"), M24_LEVEL_EASY)
      ->n_dealt;
}

static void
test_a_decks_position_comes_back_after_a_reset (void)
{
  g_autofree char *old = copy_fixture ("players/2/" SAVE);
  g_autoptr (M24Profile) profile = new_game ();

  load_text (profile, old, M24_LOAD_PLAIN);
  m24_profile_erase_progress (profile);
  look_at_first_sums_and_play_elsewhere (profile);
  m24_profile_restore_progress (profile);
  g_assert_cmpuint (count_first_sums_dealt (profile), ==, 4);
}

static void
test_a_decks_position_outlasts_a_look (void)
{
  g_autofree char *old = copy_fixture ("players/2/" SAVE);
  g_autoptr (M24Profile) here = new_game ();
  g_autoptr (M24Profile) there = new_game ();
  g_autofree char *theirs = NULL;

  look_at_first_sums_and_play_elsewhere (there);
  theirs = print_game (there);
  load_text (here, old, M24_LOAD_PLAIN);
  load_text (here, theirs, M24_LOAD_PLAIN);
  load_text (there, old, M24_LOAD_PLAIN);
  g_assert_cmpuint (count_first_sums_dealt (here), ==, 4);
  g_assert_cmpuint (count_first_sums_dealt (there), ==, 4);
}

static void
test_a_past_day_on_show (void)
{
  g_autofree char *old = read_fixture (2);
  g_autoptr (GString) text = g_string_new (old);
  g_autoptr (M24Profile) profile = new_game ();

  g_string_replace (text, "play/own-hand", "play/past-day", 1);
  g_assert_true (load_text (profile, text->str, M24_LOAD_PLAIN));
  g_assert_cmpstr (m24_profile_get_screen (profile), ==, "play/daily");
  assert_text (m24_words_for_mode_title (m24_profile_lookup (profile, "daily")), "20 Feb 2026");
}

static void
test_no_room_to_keep_it (void)
{
  g_autofree char *old = read_fixture (1);
  g_auto (GameRun) game = { 0 };
  gboolean saved;

  write_file (SAVE, old);
  game = game_run_start ();
  fill_disk (TRUE);
  saved = game_run_move (&game);
  fill_disk (FALSE);

  g_assert_false (saved);
  assert_text (read_file (SAVE), old);
  game_run_end (&game);
  assert_text (read_file ("save.format-1.backup-1.json"), old);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/save-migration/format-1", test_format_1);
  g_test_add_func ("/save-migration/format-2", test_format_2);
  g_test_add_func ("/save-migration/migrated-on-two-computers", test_migrated_on_two_computers);
  g_test_add_func ("/save-migration/old-backups-do-not-undo-a-reset",
                   test_old_backups_do_not_undo_a_reset);
  g_test_add_func ("/save-migration/a-decks-position-comes-back-after-a-reset",
                   test_a_decks_position_comes_back_after_a_reset);
  g_test_add_func ("/save-migration/a-decks-position-outlasts-a-look",
                   test_a_decks_position_outlasts_a_look);
  g_test_add_func ("/save-migration/a-past-day-on-show", test_a_past_day_on_show);
  g_test_add_func ("/save-migration/no-room-to-keep-it", test_no_room_to_keep_it);
  return run_tests_in_folders ();
}
