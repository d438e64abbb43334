/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What a running game makes of changes that others make to its files. */

#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>

#include "game-run.h"
#include "model/match/match-store.h"
#include "model/modes/deck-mode.h"
#include "model/modes/own-hand-mode.h"
#include "model/modes/run-mode.h"
#include "sets.h"

static GameRun
start_with_a_hand_made (void)
{
  GameRun game = game_run_start ();

  earn (game.profile, "2 4 4 8");
  g_assert_true (m24_players_flush (game.players));
  return game;
}

static void
check_merge_from (const char *name)
{
  g_auto (GameRun) game = start_with_a_hand_made ();
  g_autofree char *full = read_fixture (1);

  write_file (name, full);
  g_assert_true (game_run_move (&game));
  assert_told (&game, "merged in");
  game_run_end (&game);

  game = game_run_start ();
  assert_not_told (&game);
  assert_made (game.profile, "2 4 4 8");
  assert_made (game.profile, "1 2 3 4");
  assert_text (result_of_day (m24_profile_lookup (game.profile, M24_DAILY_MODE_ID)),
               "2026-03-14 made 2 hints 1 streak 3");
  assert_text (result_of_run (m24_profile_lookup (game.profile, M24_RUN_MODE_ID)),
               "score 2 best 2");
  assert_scorepad (m24_mode_get_round (m24_profile_lookup (game.profile, "full-deck-puzzler")),
                   "1 + 1 = 2");
  assert_file_has (SAVE, "\"match\"");

  assert_not_made (game.profile, "4 4 7 7");
  m24_profile_restore_progress (game.profile);
  assert_made (game.profile, "4 4 7 7");
}

static void
test_save_replaced (void)
{
  check_merge_from (SAVE);
}

static void
test_copy_replaced (void)
{
  check_merge_from (COPY);
}

static void
test_conflict_copy (void)
{
  check_merge_from ("save.json (laptop’s conflicted copy)");
}

static void
test_any_name (void)
{
  check_merge_from ("laptop.json");
}

static void
test_same_size_and_time (void)
{
  g_auto (GameRun) game = start_with_a_hand_made ();
  g_autofree char *path = path_of (SAVE);
  g_autofree char *saved = read_file (SAVE);
  g_autoptr (GString) text = g_string_new (saved);
  struct stat before;

  g_assert_no_errno (stat (path, &before));
  g_assert_cmpuint (g_string_replace (text, "\"2 4 4 8\"", "\"3 3 8 8\"", 1), ==, 1);
  g_assert_true (
      g_file_set_contents_full (path, text->str, -1, G_FILE_SET_CONTENTS_NONE, 0600, NULL));
  g_assert_no_errno (
      utimensat (AT_FDCWD, path, (struct timespec[]){ before.st_atim, before.st_mtim }, 0));

  g_assert_true (game_run_move (&game));
  assert_made (game.profile, "3 3 8 8");
}

static void
test_nothing_changed (void)
{
  g_auto (GameRun) game = start_with_a_hand_made ();
  g_autofree char *saved = read_file (SAVE);

  write_file (SAVE, saved);
  remove_file (COPY);
  g_assert_true (game_run_move (&game));
  assert_not_told (&game);
  assert_file_has (COPY, "2 4 4 8");
}

static void
test_quit_without_a_move (void)
{
  g_auto (GameRun) game = start_with_a_hand_made ();
  g_autofree char *other = print_game_with ("3 3 8 8");

  write_file (SAVE, other);
  write_file (COPY, other);
  game_run_end (&game);
  assert_clean_start_with ("2 4 4 8");
  assert_clean_start_with ("3 3 8 8");
}

static void
test_on_coming_back (void)
{
  g_auto (GameRun) game = start_with_a_hand_made ();
  g_autofree char *other = print_game_with ("3 3 8 8");

  write_file (SAVE, other);
  m24_clock_emit_alarm (m24_profile_get_clock (game.profile));
  while (mark_of (game.profile, "3 3 8 8") == M24_RESULT_NOT_MADE)
    g_main_context_iteration (NULL, TRUE);
  assert_told (&game, "merged in");
}

static void
test_hand_on_show_stays (void)
{
  g_auto (GameRun) game = game_run_start ();
  g_autofree char *full = read_fixture (1);
  gpointer mode = m24_profile_lookup (game.profile, M24_OWN_HAND_MODE_ID);
  const M24Hand hand = hand_of ("3 3 8 8");

  m24_own_hand_mode_play (mode, &hand, M24_STANDARD_RULES);
  m24_profile_set_screen (game.profile, "play/" M24_OWN_HAND_MODE_ID);
  write_file (SAVE, full);
  g_assert_true (m24_players_flush (game.players));

  press (m24_mode_get_round (mode), "3/1");
  assert_scorepad (m24_mode_get_round (mode), "8 ÷ 3 = 8/3");
}

static void
test_run_under_way_stays (void)
{
  g_auto (GameRun) game = game_run_start ();
  g_autofree char *full = read_fixture (1);
  gpointer run = m24_profile_lookup (game.profile, M24_RUN_MODE_ID);

  m24_mode_enter (run);
  press (m24_mode_get_round (run), "1+2");
  write_file (SAVE, full);
  g_assert_true (m24_players_flush (game.players));
  assert_text (result_of_run (run), "score 0 best 2");
  g_assert_true (m24_round_can_undo (m24_mode_get_round (run)));
}

static void
test_run_on_show_stays (void)
{
  g_auto (GameRun) game = game_run_start ();
  g_autofree char *full = read_fixture (1);
  gpointer run = m24_profile_lookup (game.profile, M24_RUN_MODE_ID);

  m24_mode_enter (run);
  m24_profile_set_screen (game.profile, "play/" M24_RUN_MODE_ID);
  write_file (SAVE, full);
  g_assert_true (m24_players_flush (game.players));
  assert_text (result_of_run (run), "score 0 best 2");
}

static void
test_daily_hand_in_play_stays (void)
{
  g_auto (GameRun) game = game_run_start ();
  g_autofree char *full = read_fixture (1);
  gpointer daily = m24_profile_lookup (game.profile, M24_DAILY_MODE_ID);

  press (m24_mode_get_round (daily), "2+");
  write_file (SAVE, full);
  g_assert_true (m24_players_flush (game.players));

  press (m24_mode_get_round (daily), "3");
  assert_scorepad (m24_mode_get_round (daily), "7 + 8 = 15");
  g_assert_cmpuint (m24_daily_mode_get_results (daily).n_made, ==, 2);
}

static void
test_yesterday_in_play_stays (void)
{
  g_auto (GameRun) game = game_run_start_on ("2026-03-13");
  TestClock *clock = TEST_CLOCK (m24_profile_get_clock (game.profile));
  gpointer daily = m24_profile_lookup (game.profile, M24_DAILY_MODE_ID);
  g_autoptr (M24Profile) other = new_game ();
  g_autofree char *text = NULL;

  make_daily_hands (m24_profile_lookup (other, M24_DAILY_MODE_ID), 1);
  text = print_game (other);
  test_clock_pass_to (clock, "2026-03-13T23:59:00");
  make_daily_hands (daily, 2);
  test_clock_pass_to (clock, "2026-03-14T00:01:00");

  write_file (SAVE, text);
  g_assert_true (m24_players_flush (game.players));
  g_assert_cmpuint (m24_daily_mode_get_current (daily)->day, ==,
                    m24_daily_mode_get_today (daily) - 1);
  m24_daily_mode_switch_day (daily);
  g_assert_cmpuint (m24_daily_mode_get_results (daily).n_made, ==, 1);
}

static void
test_damage_turns_up (void)
{
  g_auto (GameRun) game = start_with_a_hand_made ();

  write_file (SAVE, "rubbish");
  g_assert_true (game_run_move (&game));
  assert_told (&game, "was damaged");
  assert_text (read_file ("save.damaged-1.json"), "rubbish");
  assert_file_has (SAVE, "2 4 4 8");
}

static void
test_newer_version_turns_up (void)
{
  g_auto (GameRun) game = start_with_a_hand_made ();

  write_file (SAVE, newer_save (""));
  g_assert_true (game_run_move (&game));
  assert_told (&game, "“save.json” was left as it is. It is from a newer version");

  write_file (COPY, newer_save (""));
  g_assert_false (game_run_move (&game));
  assert_failure (&game, "newer version");
  game_run_end (&game);
  assert_text (read_file (SAVE), newer_save (""));
  assert_text (read_file (COPY), newer_save (""));
}

static void
test_an_export_is_not_merged (void)
{
  g_autofree char *save = print_game_with ("3 3 8 8");
  g_autofree char *export = g_strconcat ("{\"player\": {\"name\": \"Ben\"},", save + 1, NULL);
  g_auto (GameRun) game = { 0 };

  write_file ("ben.json", export);
  write_file ("package.json", "{\"version\": 1, \"name\": \"x\"}");
  game = start_with_a_hand_made ();
  assert_not_told (&game);
  assert_not_made (game.profile, "3 3 8 8");

  write_file (SAVE, export);
  assert_told (&game, "merged in");
  assert_made (game.profile, "3 3 8 8");
}

static M24Round *
round_of (M24Profile *profile, const char *id)
{
  m24_mode_enter (m24_profile_lookup (profile, id));
  return m24_mode_get_round (m24_profile_lookup (profile, id));
}

static void
merge (M24Profile *into, M24Profile *other)
{
  g_autofree char *text = print_game (other);

  g_assert_true (load_text (into, text, M24_LOAD_IN_PLAY));
}

static void
test_the_later_position_wins (void)
{
  g_autoptr (M24Profile) early = new_game ();
  g_autoptr (M24Profile) late = new_game ();
  g_autoptr (M24Profile) onlooker = new_game ();
  g_autofree char *stale = NULL;

  press (round_of (early, "lesson"), "1+2");
  stale = print_game (early);
  pass_to (late, "2026-03-14T13:00:00");
  press (round_of (late, "lesson"), "3*4");
  pass_to (onlooker, "2026-03-14T14:00:00");
  round_of (onlooker, "lesson");

  merge (early, late);
  merge (early, onlooker);
  g_assert_true (load_text (early, stale, M24_LOAD_PLAIN));
  assert_scorepad (round_of (early, "lesson"), "8 × 6 = 48");
}

static void
score_in_run (M24Profile *profile)
{
  M24Mode *run = m24_profile_lookup (profile, M24_RUN_MODE_ID);

  m24_mode_resume (run);
  if (!try_to_make (m24_mode_get_round (run)))
    press (m24_mode_get_round (run), "n");
}

/* A run's finished hand is locked as it is loaded, and that is no move. */
static void
test_opening_an_old_run_does_not_make_it_later (void)
{
  g_autoptr (M24Profile) there = new_game ();
  g_autoptr (M24Profile) here = new_game ();

  score_in_run (there);
  pass_to (here, "2026-03-14T14:00:00");
  merge (here, there);
  g_assert_false (m24_round_is_open (round_of (here, M24_RUN_MODE_ID)));
  pass_to (there, "2026-03-14T13:00:00");
  score_in_run (there);

  merge (here, there);
  assert_text (result_of_run (m24_profile_lookup (here, M24_RUN_MODE_ID)), "score 2 best 2");
}

static M24Round *
turn_to (M24Profile *profile, const char *date)
{
  gpointer daily = m24_profile_lookup (profile, M24_DAILY_MODE_ID);

  g_assert_true (m24_daily_mode_turn_to (daily, m24_day_parse (date)));
  return m24_mode_get_round (daily);
}

static void
test_a_past_days_moves_are_merged (void)
{
  g_autoptr (M24Profile) here = new_game ();
  g_autoptr (M24Profile) there = new_game ();

  turn_to (here, "2026-02-20");
  press (turn_to (there, "2026-02-20"), "3+4");
  pass_to (here, "2026-03-14T13:00:00");
  press (turn_to (here, "2026-02-21"), "1+2");

  merge (here, there);
  assert_scorepad (turn_to (here, "2026-02-20"), "5 + 6 = 11");
  g_assert_true (m24_round_is_begun (turn_to (here, "2026-02-21")));
}

static void
test_a_reset_from_elsewhere (void)
{
  g_autoptr (M24Profile) here = new_game ();
  g_autoptr (M24Profile) there = new_game ();

  earn (here, "3 3 8 8");
  press (round_of (here, "lesson"), "1+2");
  pass_to (there, "2026-03-14T13:00:00");
  m24_profile_erase_progress (there);
  pass_to (here, "2026-03-14T14:00:00");
  earn (here, "1 5 5 5");

  merge (here, there);
  assert_not_made (here, "3 3 8 8");
  assert_made (here, "1 5 5 5");
  assert_scorepad (round_of (here, "lesson"), "");

  m24_profile_restore_progress (there);
  merge (here, there);
  assert_made (here, "3 3 8 8");
  assert_scorepad (round_of (here, "lesson"), "5 + 7 = 12");
}

static void
test_a_reset_holds_whatever_the_clock_does (void)
{
  g_autoptr (M24Profile) profile = new_game ();
  TestClock *clock = TEST_CLOCK (m24_profile_get_clock (profile));

  earn (profile, "3 3 8 8");
  test_clock_set (clock, "2020-01-01T12:00:00", "UTC");
  m24_profile_erase_progress (profile);
  test_clock_set (clock, "2019-01-01T12:00:00", "UTC");
  earn (profile, "1 5 5 5");
  assert_not_made (profile, "3 3 8 8");
  assert_made (profile, "1 5 5 5");
  g_assert_cmpuint (totals_of (profile).n_attempts, ==, 1);
}

static void
test_one_answer_by_two_sums (void)
{
  g_autoptr (M24Profile) here = new_game ();
  g_autoptr (M24Profile) there = new_game ();

  press (deal_own (here, "1 2 3 4"), "1*2*3*4");
  press (deal_own (there, "1 2 3 4"), "4*3*2*1");
  merge (here, there);
  g_assert_cmpuint (totals_of (here).n_hazelnuts, ==, 1);
  g_assert_cmpuint (totals_of (here).n_attempts, ==, 2);
}

static void
test_a_reset_reaches_what_is_on_show (void)
{
  g_autofree char *full = read_fixture (1);
  g_autoptr (M24Profile) here = new_game ();
  g_autoptr (M24Profile) there = new_game ();
  g_autoptr (M24Profile) restarted = NULL;

  load_text (here, full, M24_LOAD_PLAIN);
  m24_profile_set_screen (here, "play/" M24_RUN_MODE_ID);
  m24_profile_erase_progress (there);
  merge (here, there);
  merge (there, here);
  assert_text (result_of_run (m24_profile_lookup (here, M24_RUN_MODE_ID)), "score 0 best 0");
  assert_text (result_of_run (m24_profile_lookup (there, M24_RUN_MODE_ID)), "score 0 best 0");

  /* The undoing cannot replace a run that is on show, but nothing is lost. */
  m24_mode_enter (m24_profile_lookup (here, M24_RUN_MODE_ID));
  m24_profile_restore_progress (there);
  merge (here, there);
  restarted = restart (here);
  assert_text (result_of_run (m24_profile_lookup (restarted, M24_RUN_MODE_ID)), "score 2 best 2");
}

static void
test_a_move_in_the_future_does_not_date_a_reset (void)
{
  g_autoptr (M24Profile) here = new_game ();
  g_autoptr (M24Profile) there = new_game ();
  g_autofree char *before = NULL;

  pass_to (here, "2036-03-14T12:00:00");
  press (round_of (here, "lesson"), "1+2");
  before = print_game (here);
  pass_to (here, "2026-03-14T12:00:00");
  m24_profile_erase_progress (here);
  pass_to (there, "2026-03-15T12:00:00");
  earn (there, "3 3 8 8");

  merge (here, there);
  load_text (here, before, M24_LOAD_PLAIN);
  assert_made (here, "3 3 8 8");
  assert_scorepad (round_of (here, "lesson"), "");
}

static void
test_a_game_finished_elsewhere_is_over (void)
{
  g_autoptr (M24HandSet) set = deal_set ("first-sums", 1, M24_USUAL_SET_SIZE);
  g_autoptr (M24Profile) here = new_game ();
  g_autoptr (M24Profile) there = NULL;
  M24MatchStore *store = m24_profile_lookup (here, "card-table");
  M24Setup setup = m24_setup_default ();
  M24Match *match;

  m24_setup_race (&setup, set);
  setup.occupants[1] = M24_OCCUPANT_EXPERT;
  setup.goal = 1;
  m24_match_store_start (store, &setup);
  there = restart (here);
  match = m24_match_store_get_match (m24_profile_lookup (there, "card-table"));
  for (guint i = 0; i < 10 && m24_match_get_phase (match) != M24_PHASE_OVER; i++)
    play_further_in_match (match);

  merge (here, there);
  g_assert_false (m24_match_store_has_game_in_progress (store));
  g_assert_cmpuint (totals_of (here).n_games, ==, 1);
}

static guint
deal_from (M24Profile *profile, const char *deck, guint n_more)
{
  gpointer decks = m24_profile_lookup (profile, M24_DECK_MODE_ID);
  const M24DealRequest request = m24_deal_request_new (m24_deck_spec_find (deck));

  m24_deck_mode_play (decks, &request, FALSE);
  for (guint i = 0; i < n_more; i++)
    m24_mode_next (decks);
  return m24_deck_mode_get_session (decks)->n_dealt;
}

static void
test_each_deck_keeps_its_later_position (void)
{
  g_autoptr (M24Profile) here = new_game ();
  g_autoptr (M24Profile) there = new_game ();

  deal_from (here, "first-sums", 1);
  merge (there, here);
  deal_from (here, "first-sums", 5);
  pass_to (there, "2026-03-14T13:00:00");
  deal_from (there, "three-cards", 2);

  merge (here, there);
  merge (there, here);
  g_assert_cmpuint (deal_from (here, "three-cards", 0), ==, 3);
  g_assert_cmpuint (deal_from (here, "first-sums", 0), ==, 7);
  g_assert_cmpuint (deal_from (there, "first-sums", 0), ==, 7);
}

static void
test_a_stale_copy_gives_no_notice (void)
{
  g_auto (GameRun) game = { 0 };
  g_autofree char *stale = NULL;

  save_made_hand ("3 3 8 8");
  stale = read_file (SAVE);
  game = start_with_a_hand_made ();
  write_file (SAVE, stale);
  assert_not_told (&game);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/save-merge/save-replaced", test_save_replaced);
  g_test_add_func ("/save-merge/copy-replaced", test_copy_replaced);
  g_test_add_func ("/save-merge/conflict-copy", test_conflict_copy);
  g_test_add_func ("/save-merge/any-name", test_any_name);
  g_test_add_func ("/save-merge/same-size-and-time", test_same_size_and_time);
  g_test_add_func ("/save-merge/nothing-changed", test_nothing_changed);
  g_test_add_func ("/save-merge/quit-without-a-move", test_quit_without_a_move);
  g_test_add_func ("/save-merge/on-coming-back", test_on_coming_back);
  g_test_add_func ("/save-merge/hand-on-show-stays", test_hand_on_show_stays);
  g_test_add_func ("/save-merge/run-under-way-stays", test_run_under_way_stays);
  g_test_add_func ("/save-merge/run-on-show-stays", test_run_on_show_stays);
  g_test_add_func ("/save-merge/daily-hand-in-play-stays", test_daily_hand_in_play_stays);
  g_test_add_func ("/save-merge/yesterday-in-play-stays", test_yesterday_in_play_stays);
  g_test_add_func ("/save-merge/damage-turns-up", test_damage_turns_up);
  g_test_add_func ("/save-merge/newer-version-turns-up", test_newer_version_turns_up);
  g_test_add_func ("/save-merge/an-export-is-not-merged", test_an_export_is_not_merged);
  g_test_add_func ("/save-merge/the-later-position-wins", test_the_later_position_wins);
  g_test_add_func ("/save-merge/opening-an-old-run-does-not-make-it-later",
                   test_opening_an_old_run_does_not_make_it_later);
  g_test_add_func ("/save-merge/a-past-days-moves-are-merged", test_a_past_days_moves_are_merged);
  g_test_add_func ("/save-merge/a-reset-from-elsewhere", test_a_reset_from_elsewhere);
  g_test_add_func ("/save-merge/a-reset-holds-whatever-the-clock-does",
                   test_a_reset_holds_whatever_the_clock_does);
  g_test_add_func ("/save-merge/one-answer-by-two-sums", test_one_answer_by_two_sums);
  g_test_add_func ("/save-merge/a-reset-reaches-what-is-on-show",
                   test_a_reset_reaches_what_is_on_show);
  g_test_add_func ("/save-merge/a-move-in-the-future-does-not-date-a-reset",
                   test_a_move_in_the_future_does_not_date_a_reset);
  g_test_add_func ("/save-merge/a-game-finished-elsewhere-is-over",
                   test_a_game_finished_elsewhere_is_over);
  g_test_add_func ("/save-merge/each-deck-keeps-its-later-position",
                   test_each_deck_keeps_its_later_position);
  g_test_add_func ("/save-merge/a-stale-copy-gives-no-notice", test_a_stale_copy_gives_no_notice);
  return run_tests_in_folders ();
}
