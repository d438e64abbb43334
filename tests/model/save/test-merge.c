/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What a running game makes of changes that others make to its files. */

#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>

#include "model/modes/own-hand-mode.h"
#include "model/modes/run-mode.h"
#include "model/save/save-backups.h"
#include "model/save/save-file.h"
#include "model/save/save-folder.h"
#include "sitting.h"

#define FIRST_KEPT "save.merged-2026-03-14-120000.json"

static Sitting
start_with_a_hand_made (void)
{
  Sitting sitting = sitting_start ();

  earn (sitting.profile, "2 4 4 8");
  g_assert_true (m24_profile_flush (sitting.profile));
  return sitting;
}

static void
check_merge_from (const char *name)
{
  g_auto (Sitting) sitting = start_with_a_hand_made ();
  g_autofree char *full = read_fixture (1);

  write_file (name, full);
  g_assert_true (sitting_move (&sitting));
  assert_told_once (&sitting, "added to yours, and the file is kept as “" FIRST_KEPT "”");
  assert_text (read_file (FIRST_KEPT), full);
  sitting_end (&sitting);

  sitting = sitting_start ();
  g_assert_cmpuint (sitting.notices->len, ==, 0);
  assert_made (sitting.profile, "2 4 4 8");
  assert_made (sitting.profile, "1 2 3 4");
  assert_text (result_of_day (m24_profile_lookup (sitting.profile, M24_DAILY_MODE_ID)),
               "2026-03-14 made 2 hints 1 streak 3");
  assert_text (result_of_run (m24_profile_lookup (sitting.profile, M24_RUN_MODE_ID)),
               "score 2 best 2");
  assert_scorepad (m24_mode_get_round (m24_profile_lookup (sitting.profile, "full-deck-puzzler")),
                   "1 + 1 = 2");
  assert_scorepad (m24_mode_get_round (m24_profile_lookup (sitting.profile, "lesson")),
                   "5 + 7 = 12");
  assert_file_has (SAVE, "\"match\"");

  assert_not_made (sitting.profile, "4 4 7 7");
  m24_profile_restore_progress (sitting.profile);
  assert_made (sitting.profile, "4 4 7 7");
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
test_same_size_and_time (void)
{
  g_auto (Sitting) sitting = start_with_a_hand_made ();
  g_autofree char *path = path_of (SAVE);
  g_autofree char *saved = read_file (SAVE);
  g_autoptr (GString) text = g_string_new (saved);
  struct stat before;

  g_assert_no_errno (stat (path, &before));
  g_assert_cmpuint (g_string_replace (text, "\"best\" : 0", "\"best\" : 9", 1), ==, 1);
  g_assert_true (
      g_file_set_contents_full (path, text->str, -1, G_FILE_SET_CONTENTS_NONE, 0600, NULL));
  g_assert_no_errno (
      utimensat (AT_FDCWD, path, (struct timespec[]){ before.st_atim, before.st_mtim }, 0));

  g_assert_true (sitting_move (&sitting));
  g_assert_cmpuint (m24_run_mode_get_best (m24_profile_lookup (sitting.profile, M24_RUN_MODE_ID)),
                    ==, 9);
}

static void
test_nothing_changed (void)
{
  g_auto (Sitting) sitting = start_with_a_hand_made ();
  g_autofree char *saved = read_file (SAVE);

  write_file (SAVE, saved);
  remove_file (COPY);
  g_assert_true (sitting_move (&sitting));
  g_assert_cmpuint (sitting.notices->len, ==, 0);
  assert_file_has (COPY, "2 4 4 8");
}

static void
test_quit_without_a_move (void)
{
  g_auto (Sitting) sitting = start_with_a_hand_made ();
  g_autofree char *other = print_game_with ("3 3 8 8");

  write_file (SAVE, other);
  write_file (COPY, other);
  sitting_end (&sitting);
  assert_clean_start_with ("2 4 4 8");
  assert_clean_start_with ("3 3 8 8");
  g_assert_cmpuint (count_files ("save.merged"), ==, 1);
}

static void
test_on_coming_back (void)
{
  g_auto (Sitting) sitting = start_with_a_hand_made ();
  g_autofree char *other = print_game_with ("3 3 8 8");

  write_file (SAVE, other);
  m24_clock_ring (m24_profile_get_clock (sitting.profile));
  while (sitting.notices->len == 0)
    g_main_context_iteration (NULL, TRUE);
  assert_made (sitting.profile, "3 3 8 8");
}

static void
test_after_a_reset (void)
{
  g_auto (Sitting) sitting = start_with_a_hand_made ();
  g_autofree char *full = read_fixture (1);

  m24_profile_erase_progress (sitting.profile);
  write_file (SAVE, full);
  sitting_end (&sitting);

  sitting = sitting_start ();
  assert_made (sitting.profile, "1 2 3 4");
  assert_not_made (sitting.profile, "2 4 4 8");
  m24_profile_restore_progress (sitting.profile);
  assert_made (sitting.profile, "2 4 4 8");
  assert_made (sitting.profile, "4 4 7 7");
}

static void
test_hand_on_show_stays (void)
{
  g_auto (Sitting) sitting = sitting_start ();
  g_autofree char *full = read_fixture (1);
  gpointer mode = m24_profile_lookup (sitting.profile, M24_OWN_HAND_MODE_ID);
  const M24Hand hand = hand_of ("3 3 8 8");

  m24_own_hand_mode_play (mode, &hand, M24_STANDARD_RULES);
  m24_profile_set_screen (sitting.profile, "play/" M24_OWN_HAND_MODE_ID);
  write_file (SAVE, full);
  g_assert_true (m24_profile_flush (sitting.profile));

  press (m24_mode_get_round (mode), "3/1");
  assert_scorepad (m24_mode_get_round (mode), "8 ÷ 3 = 8/3");
}

static void
test_run_under_way_stays (void)
{
  g_auto (Sitting) sitting = sitting_start ();
  g_autofree char *full = read_fixture (1);
  gpointer run = m24_profile_lookup (sitting.profile, M24_RUN_MODE_ID);

  m24_mode_enter (run);
  press (m24_mode_get_round (run), "1+2");
  write_file (SAVE, full);
  g_assert_true (m24_profile_flush (sitting.profile));
  assert_text (result_of_run (run), "score 0 best 2");
  g_assert_true (m24_round_can_undo (m24_mode_get_round (run)));
}

static void
test_run_on_show_stays (void)
{
  g_auto (Sitting) sitting = sitting_start ();
  g_autofree char *full = read_fixture (1);
  gpointer run = m24_profile_lookup (sitting.profile, M24_RUN_MODE_ID);

  m24_mode_enter (run);
  m24_profile_set_screen (sitting.profile, "play/" M24_RUN_MODE_ID);
  write_file (SAVE, full);
  g_assert_true (m24_profile_flush (sitting.profile));
  assert_text (result_of_run (run), "score 0 best 2");
}

static void
test_ended_run_gives_way (void)
{
  g_auto (Sitting) sitting = sitting_start ();
  g_autofree char *full = read_fixture (1);
  gpointer run = m24_profile_lookup (sitting.profile, M24_RUN_MODE_ID);

  m24_mode_enter (run);
  while (m24_mode_get_next (run) != M24_NEXT_NEW_RUN)
    {
      if (m24_mode_get_next (run) == M24_NEXT_HAND)
        m24_mode_next (run);
      press (m24_mode_get_round (run), "1+2 n");
    }

  write_file (SAVE, full);
  g_assert_true (m24_profile_flush (sitting.profile));
  g_assert_cmpint (m24_mode_get_next (run), ==, M24_NEXT_HAND);
  assert_text (result_of_run (run), "score 2 best 2");
}

static void
test_daily_hand_in_play_stays (void)
{
  g_auto (Sitting) sitting = sitting_start ();
  g_autofree char *full = read_fixture (1);
  gpointer daily = m24_profile_lookup (sitting.profile, M24_DAILY_MODE_ID);

  press (m24_mode_get_round (daily), "2+");
  write_file (SAVE, full);
  g_assert_true (m24_profile_flush (sitting.profile));

  press (m24_mode_get_round (daily), "3");
  assert_scorepad (m24_mode_get_round (daily), "7 + 8 = 15");
  g_assert_cmpuint (m24_day_sheet_count_made (m24_daily_mode_get_sheet (daily)), ==, 2);
}

static void
test_yesterday_in_play_stays (void)
{
  g_auto (Sitting) sitting = sitting_start_on ("2026-03-13");
  TestClock *clock = TEST_CLOCK (m24_profile_get_clock (sitting.profile));
  gpointer daily = m24_profile_lookup (sitting.profile, M24_DAILY_MODE_ID);
  g_autoptr (M24Profile) other = new_game ();
  g_autofree char *text = NULL;

  make_daily_hands (m24_profile_lookup (other, M24_DAILY_MODE_ID), 1);
  text = print_game (other);
  test_clock_pass_to (clock, "2026-03-13T23:59:00");
  make_daily_hands (daily, 2);
  test_clock_pass_to (clock, "2026-03-14T00:01:00");

  write_file (SAVE, text);
  g_assert_true (m24_profile_flush (sitting.profile));
  g_assert_cmpuint (m24_daily_mode_get_sheet (daily)->day, ==,
                    m24_daily_mode_get_today (daily) - 1);
  m24_daily_mode_switch_day (daily);
  g_assert_cmpuint (m24_day_sheet_count_made (m24_daily_mode_get_sheet (daily)), ==, 1);
}

static void
test_newer_version_turns_up (void)
{
  const char *newer = newer_save ("");
  g_auto (Sitting) sitting = start_with_a_hand_made ();

  write_file (COPY, newer);
  g_assert_true (sitting_move (&sitting));
  assert_told_once (&sitting, "“save.last-good.json” was saved by a newer version");
  assert_text (read_file (COPY), newer);

  write_file (SAVE, newer);
  g_assert_false (sitting_move (&sitting));
  g_assert_false (sitting_move (&sitting));
  assert_told_once (&sitting, "“save.json” was saved by a newer version");
  sitting_end (&sitting);
  assert_text (read_file (SAVE), newer);
  assert_text (read_file (COPY), newer);
}

static void
test_damage_turns_up (void)
{
  g_auto (Sitting) sitting = start_with_a_hand_made ();

  write_file (SAVE, "rubbish");
  g_assert_true (sitting_move (&sitting));
  assert_told_once (&sitting, "set aside");
  assert_text (read_file ("save.damaged-1.json"), "rubbish");
  assert_file_has (SAVE, "2 4 4 8");
}

static M24WriteOutcome
write_new_game (M24SaveFolder *save_folder)
{
  g_autoptr (M24Profile) profile = new_game ();
  g_autoptr (JsonNode) root = m24_save_to_json (m24_profile_get_save (profile));
  g_autoptr (GDateTime) now = m24_clock_now (m24_profile_get_clock (profile));
  g_autoptr (M24SaveReport) report = m24_save_report_new ();

  m24_save_folder_write (save_folder, root, now, report);
  return report->outcome;
}

static void
test_slow_copy (void)
{
  g_autoptr (M24SaveFolder) save_folder = m24_save_folder_open (folder ());

  write_file (SAVE, "");
  g_assert_cmpint (write_new_game (save_folder), ==, M24_WRITE_TOO_SOON);
  write_file (SAVE, "{\"vers");
  g_assert_cmpint (write_new_game (save_folder), ==, M24_WRITE_TOO_SOON);
  write_file (SAVE, "{\"version\": 1}");
  g_assert_cmpint (write_new_game (save_folder), ==, M24_WRITE_OVERTAKEN);
  g_assert_cmpint (write_new_game (save_folder), ==, M24_WRITE_DONE);
  g_assert_cmpuint (count_files ("save.damaged"), ==, 0);
}

static void
test_change_after_the_look (void)
{
  g_autoptr (GBytes) seen = g_bytes_new_static ("seen", strlen ("seen"));
  g_autoptr (GBytes) ours = g_bytes_new_static ("ours", strlen ("ours"));
  GBytes *const expectations[] = { NULL, seen };
  g_autofree char *path = path_of (SAVE);

  write_file (SAVE, "theirs");
  for (guint i = 0; i < G_N_ELEMENTS (expectations); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_false (m24_save_file_replace (path, expectations[i], ours, &error));
      g_assert_error (error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG);
      assert_text (read_file (SAVE), "theirs");
      g_assert_cmpuint (count_files (""), ==, 1);
    }
}

static void
test_kept_files_are_few (void)
{
  g_auto (Sitting) sitting = sitting_start ();

  for (guint i = 0; i < M24_N_BACKUPS + 2; i++)
    {
      g_autofree char *text = g_strdup_printf ("{\"version\": 1, \"screen\": \"%u\"}", i);
      g_autofree char *time = g_strdup_printf ("2026-03-14T13:%02u:00", i);

      test_clock_pass_to (TEST_CLOCK (m24_profile_get_clock (sitting.profile)), time);
      write_file (SAVE, text);
      g_assert_true (sitting_move (&sitting));
    }
  g_assert_cmpuint (count_files ("save.merged"), ==, M24_N_BACKUPS);
  assert_file_has ("save.merged-2026-03-14-130600.json", "\"6\"");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/save-merge/save-replaced", test_save_replaced);
  g_test_add_func ("/save-merge/copy-replaced", test_copy_replaced);
  g_test_add_func ("/save-merge/same-size-and-time", test_same_size_and_time);
  g_test_add_func ("/save-merge/nothing-changed", test_nothing_changed);
  g_test_add_func ("/save-merge/quit-without-a-move", test_quit_without_a_move);
  g_test_add_func ("/save-merge/on-coming-back", test_on_coming_back);
  g_test_add_func ("/save-merge/after-a-reset", test_after_a_reset);
  g_test_add_func ("/save-merge/hand-on-show-stays", test_hand_on_show_stays);
  g_test_add_func ("/save-merge/run-under-way-stays", test_run_under_way_stays);
  g_test_add_func ("/save-merge/run-on-show-stays", test_run_on_show_stays);
  g_test_add_func ("/save-merge/ended-run-gives-way", test_ended_run_gives_way);
  g_test_add_func ("/save-merge/daily-hand-in-play-stays", test_daily_hand_in_play_stays);
  g_test_add_func ("/save-merge/yesterday-in-play-stays", test_yesterday_in_play_stays);
  g_test_add_func ("/save-merge/newer-version-turns-up", test_newer_version_turns_up);
  g_test_add_func ("/save-merge/damage-turns-up", test_damage_turns_up);
  g_test_add_func ("/save-merge/slow-copy", test_slow_copy);
  g_test_add_func ("/save-merge/change-after-the-look", test_change_after_the_look);
  g_test_add_func ("/save-merge/kept-files-are-few", test_kept_files_are_few);
  return run_tests_in_folders ();
}
