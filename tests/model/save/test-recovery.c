/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What a start makes of a folder in which something is wrong. */

#include "model/save/save-backups.h"
#include "sitting.h"

#define NEWER newer_save (", \"screen\": {}")

static void
test_damaged_file (void)
{
  g_auto (Sitting) sitting = { 0 };

  save_screen ("first");
  write_file ("save.damaged-1.json", "older damage");
  write_file ("save.json", "{\"version\": 1, \"scr");

  sitting = sitting_start ();
  g_assert_cmpstr (m24_profile_get_screen (sitting.profile), ==, "first");
  assert_told_once (&sitting, "“save.damaged-2.json”. Your progress was restored");
  sitting_end (&sitting);

  assert_text (read_file ("save.damaged-1.json"), "older damage");
  assert_text (read_file ("save.damaged-2.json"), "{\"version\": 1, \"scr");
  assert_clean_start_on ("first");
}

static void
test_both_damaged (void)
{
  g_auto (Sitting) sitting = { 0 };

  write_file ("save.json", "");
  write_file ("save.last-good.json", "rubbish");
  sitting = sitting_start ();
  assert_told_once (&sitting, "set aside");
  g_assert_true (m24_profile_flush (sitting.profile));
  assert_text (read_file ("save.damaged-2.json"), "rubbish");
}

static void
test_partly_damaged (void)
{
  static const char text[] = "{\"version\": 1, \"screen\": \"kept\", \"run\": 7}";
  g_auto (Sitting) sitting = { 0 };

  write_file ("save.json", text);
  sitting = sitting_start ();
  assert_told_once (&sitting, "The rest was loaded");
  sitting_end (&sitting);

  assert_text (read_file ("save.damaged-1.json"), text);
  assert_clean_start_on ("kept");
}

static void
test_mended_from_the_copy (void)
{
  g_auto (Sitting) sitting = sitting_start ();
  g_autofree char *saved = NULL;
  g_autoptr (GString) text = NULL;

  make_daily_hands (m24_profile_lookup (sitting.profile, M24_DAILY_MODE_ID), 4);
  sitting_end (&sitting);
  saved = read_file ("save.json");
  text = g_string_new (saved);
  g_assert_cmpuint (g_string_replace (text, "\"hands\"", "\"hends\"", 1), ==, 1);
  write_file ("save.json", text->str);

  sitting = sitting_start ();
  assert_told_once (&sitting, "Part of the save file was damaged");
  sitting_end (&sitting);
  assert_text (read_file ("save.json"), saved);
}

static void
test_newer_version (void)
{
  g_auto (Sitting) sitting = { 0 };

  write_file ("save.json", NEWER);
  sitting = sitting_start ();
  make_daily_hands (m24_profile_lookup (sitting.profile, M24_DAILY_MODE_ID), 4);
  g_assert_false (m24_profile_flush (sitting.profile));
  assert_told_once (&sitting, "newer version");
  assert_text (read_file ("save.json"), NEWER);
}

static void
test_newer_copy (void)
{
  g_auto (Sitting) sitting = { 0 };

  save_made_hand ("3 3 8 8");
  write_file (COPY, NEWER);
  sitting = sitting_start ();
  earn (sitting.profile, "1 5 5 5");
  g_assert_true (m24_profile_flush (sitting.profile));
  assert_told_once (&sitting, "“save.last-good.json” was saved by a newer version");
  sitting_end (&sitting);
  assert_file_has (SAVE, "1 5 5 5");

  remove_file (SAVE);
  sitting = sitting_start ();
  g_assert_false (sitting_move (&sitting));
  assert_told_once (&sitting, "nothing will be saved");
  g_assert_null (read_file (SAVE));
  assert_text (read_file (COPY), NEWER);

  remove_file (COPY);
  g_assert_true (sitting_move (&sitting));
}

static void
test_parts_missing (void)
{
  static const char *const texts[] = { "{\"version\": 1}", "{\"version\": 1, \"hands\": {}}",
                                       "{\"version\": 1, \"erased\": {}}" };

  save_made_hand ("3 3 8 8");

  for (guint i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      g_auto (Sitting) sitting = { 0 };

      write_file (SAVE, texts[i]);
      sitting = sitting_start ();
      assert_told_once (&sitting, "added from the last good copy");
      assert_scorepad (m24_mode_get_round (m24_profile_lookup (sitting.profile, "own-hand")),
                       "8 ÷ (3 − 8 ÷ 3) = 24");
      sitting_end (&sitting);
      assert_clean_start_with ("3 3 8 8");
    }
  assert_text (read_file ("save.damaged-1.json"), texts[0]);
}

static void
test_parts_left_out (void)
{
  write_file (SAVE, "{\"version\": 1, \"screen\": \"home\"}");
  assert_clean_start_on ("home");
  g_assert_cmpuint (count_files ("save.damaged"), ==, 0);
}

static void
test_replaced_while_closed (void)
{
  g_autofree char *other = print_game_with ("1 5 5 5");
  g_auto (Sitting) sitting = { 0 };

  save_made_hand ("3 3 8 8");
  write_file (SAVE, other);
  sitting = sitting_start ();
  assert_told_once (&sitting, "added from the last good copy");
  sitting_end (&sitting);
  assert_clean_start_with ("3 3 8 8");
  assert_clean_start_with ("1 5 5 5");
}

/* A player of long standing has every answer already, so the day's sheet is all that is new. */
static void
test_only_daily_hands_are_lacking (void)
{
  g_auto (Sitting) sitting = sitting_start ();
  g_autoptr (M24Profile) other = new_game ();
  g_autofree char *text = NULL;

  make_daily_hands (m24_profile_lookup (sitting.profile, M24_DAILY_MODE_ID), 3);
  m24_saveable_load (m24_profile_lookup (other, "hands"),
                     m24_saveable_get_json (m24_profile_lookup (sitting.profile, "hands")));
  text = print_game (other);
  sitting_end (&sitting);

  write_file (SAVE, text);
  sitting = sitting_start ();
  assert_told_once (&sitting, "added from the last good copy");
  g_assert_cmpuint (m24_day_sheet_count_made (m24_daily_mode_get_sheet (
                        m24_profile_lookup (sitting.profile, M24_DAILY_MODE_ID))),
                    ==, 3);
}

static void
test_crash_between_the_writes (void)
{
  for (guint i = 0; i < M24_HANDS_PER_DAY; i++)
    {
      g_auto (Sitting) sitting = sitting_start ();
      g_autofree char *before = print_game (sitting.profile);

      make_daily_hands (m24_profile_lookup (sitting.profile, M24_DAILY_MODE_ID), 1);
      sitting_end (&sitting);
      write_file (COPY, before);
      assert_clean_start_on (NULL);
    }
}

/* Returns the save as it was before the reset. */
static char *
earn_and_reset (void)
{
  g_auto (Sitting) sitting = sitting_start ();
  char *before;

  earn (sitting.profile, "3 3 8 8");
  g_assert_true (m24_profile_flush (sitting.profile));
  before = read_file (SAVE);
  m24_profile_erase_progress (sitting.profile);
  return before;
}

static void
assert_reset_holds (guint n_notices)
{
  g_auto (Sitting) sitting = sitting_start ();

  assert_not_made (sitting.profile, "3 3 8 8");
  g_assert_null (m24_mode_get_round (m24_profile_lookup (sitting.profile, "own-hand")));
  g_assert_cmpuint (sitting.notices->len, ==, n_notices);
}

static void
test_reset_sticks (void)
{
  g_autofree char *before = earn_and_reset ();
  g_autofree char *after = read_file (SAVE);
  g_autoptr (GString) damaged = g_string_new (after);
  g_auto (Sitting) sitting = { 0 };

  assert_reset_holds (0);

  /* As after a crash between the two writes. */
  write_file (COPY, before);
  assert_reset_holds (0);

  g_assert_cmpuint (g_string_replace (damaged, "\"days\"", "\"daze\"", 1), ==, 1);
  write_file (SAVE, damaged->str);
  write_file (COPY, before);
  assert_reset_holds (1);

  write_file (SAVE, "{\"version\": 1}");
  assert_reset_holds (1);

  sitting = sitting_start ();
  m24_profile_restore_progress (sitting.profile);
  assert_made (sitting.profile, "3 3 8 8");
}

static void
play_on (const char *date, const char *cards)
{
  g_auto (Sitting) sitting = sitting_start_on (date);

  g_assert_true (sitting_move (&sitting));
  earn (sitting.profile, cards);
}

static void
test_backups_are_few (void)
{
  write_file ("save.backup-2020-01-01.json", NEWER);
  write_file ("save.backup-mine.json", "not the game's");
  play_on ("2036-01-01", "1 5 5 5");

  for (guint day = 1; day <= M24_N_BACKUPS + 2; day++)
    {
      g_autofree char *date = g_strdup_printf ("2026-03-%02u", day);

      play_on (date, "3 3 8 8");
    }

  g_assert_cmpuint (count_files ("save.backup-2026"), ==, M24_N_BACKUPS);
  g_assert_cmpuint (count_files ("save.backup-"), ==, M24_N_BACKUPS + 2);
  assert_file_has ("save.backup-2026-03-03.json", "3 3 8 8");
  assert_text (read_file ("save.backup-2020-01-01.json"), NEWER);
}

static void
test_both_bad (void)
{
  static const char *const texts[] = { "rubbish", "{\"version\": 1}",
                                       "{\"version\": 1, \"hands\": 7}" };

  play_on ("2026-03-11", "1 5 5 5");
  play_on ("2026-03-12", "3 3 8 8");
  write_file ("save.backup-2026-03-13.json", "rubbish");

  for (guint i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      g_auto (Sitting) sitting = { 0 };

      write_file (SAVE, texts[i]);
      write_file (COPY, texts[i]);
      sitting = sitting_start ();
      assert_told_once (&sitting, "from the backup “save.backup-2026-03-12.json”");
      sitting_end (&sitting);
      assert_clean_start_with ("3 3 8 8");
      remove_file ("save.backup-2026-03-14.json");
    }
}

static void
test_fresh_start_spares_the_backup (void)
{
  g_auto (Sitting) sitting = { 0 };

  save_made_hand ("3 3 8 8");
  remove_file (SAVE);
  remove_file (COPY);
  sitting = sitting_start ();
  assert_not_made (sitting.profile, "3 3 8 8");
  sitting_end (&sitting);
  assert_file_has ("save.backup-2026-03-14.json", "3 3 8 8");
}

static void
test_larger_save_spares_the_backup (void)
{
  g_autoptr (M24Profile) other = new_game ();
  g_autofree char *text = NULL;

  earn (other, "1 5 5 5");
  earn (other, "4 4 7 7");
  text = print_game (other);

  save_made_hand ("3 3 8 8");
  write_file (SAVE, text);
  write_file (COPY, text);
  assert_clean_start_with ("1 5 5 5");
  assert_file_has ("save.backup-2026-03-14.json", "3 3 8 8");
}

static void
test_smaller_save_renews_the_backup (void)
{
  save_screen ("play/full-deck-puzzler");
  save_screen ("home");
  assert_file_has ("save.backup-2026-03-14.json", "\"home\"");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/save-recovery/damaged-file", test_damaged_file);
  g_test_add_func ("/save-recovery/both-damaged", test_both_damaged);
  g_test_add_func ("/save-recovery/partly-damaged", test_partly_damaged);
  g_test_add_func ("/save-recovery/mended-from-the-copy", test_mended_from_the_copy);
  g_test_add_func ("/save-recovery/newer-version", test_newer_version);
  g_test_add_func ("/save-recovery/newer-copy", test_newer_copy);
  g_test_add_func ("/save-recovery/parts-missing", test_parts_missing);
  g_test_add_func ("/save-recovery/parts-left-out", test_parts_left_out);
  g_test_add_func ("/save-recovery/replaced-while-closed", test_replaced_while_closed);
  g_test_add_func ("/save-recovery/only-daily-hands-are-lacking",
                   test_only_daily_hands_are_lacking);
  g_test_add_func ("/save-recovery/crash-between-the-writes", test_crash_between_the_writes);
  g_test_add_func ("/save-recovery/reset-sticks", test_reset_sticks);
  g_test_add_func ("/save-recovery/backups-are-few", test_backups_are_few);
  g_test_add_func ("/save-recovery/both-bad", test_both_bad);
  g_test_add_func ("/save-recovery/fresh-start-spares-the-backup",
                   test_fresh_start_spares_the_backup);
  g_test_add_func ("/save-recovery/larger-save-spares-the-backup",
                   test_larger_save_spares_the_backup);
  g_test_add_func ("/save-recovery/smaller-save-renews-the-backup",
                   test_smaller_save_renews_the_backup);
  return run_tests_in_folders ();
}
