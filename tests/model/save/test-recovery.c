/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What a start makes of a folder in which something is wrong, or has been replaced. */

#include <glib/gstdio.h>
#include <utime.h>

#include "game-run.h"

#define BACKUP "save.backup-2026-03-14.json"

static void
test_damaged_file (void)
{
  g_auto (GameRun) game = { 0 };

  save_screen ("first");
  write_file ("save.damaged-1.json", "older damage");
  write_file (SAVE, "{\"version\": 1, \"scr");

  game = game_run_start ();
  g_assert_cmpstr (m24_profile_get_screen (game.profile), ==, "first");
  assert_told (&game, "“save.json” was damaged, and is kept as “save.damaged-2.json”");
  game_run_end (&game);

  assert_text (read_file ("save.damaged-1.json"), "older damage");
  assert_text (read_file ("save.damaged-2.json"), "{\"version\": 1, \"scr");
  assert_clean_start_on ("first");
}

static void
test_partly_damaged (void)
{
  static const char *const changes[][2] = {
    { "\"record\"", "\"recorb\"" },
    { "\"unaided\" : 1", "\"unaided\" : -1" },
    { "\"unaided\" : 1773489600", "\"unaided\" : \"n/a\"" },
    { "\"own-hand\" : {", "\"own-hand\" : 7, \"lesson\" : {" },
  };

  save_made_hand ("3 3 8 8");
  for (guint i = 0; i < G_N_ELEMENTS (changes); i++)
    {
      g_autofree char *saved = read_file (SAVE);
      g_autoptr (GString) text = g_string_new (saved);
      g_auto (GameRun) game = { 0 };

      g_assert_cmpuint (g_string_replace (text, changes[i][0], changes[i][1], 1), ==, 1);
      write_file (SAVE, text->str);
      game = game_run_start ();
      assert_told (&game, "was damaged");
      game_run_end (&game);

      assert_text (read_file ("save.damaged-1.json"), text->str);
      remove_file ("save.damaged-1.json");
      assert_clean_start_with ("3 3 8 8");
    }
}

static void
test_what_is_not_ours_is_left_alone (void)
{
  const char *const cases[][2] = {
    { newer_save (", \"screen\": {}"), "It is from a newer version" },
    { "{\"version\": 7, \"name\": \"left-pad\"}", "It is not a Make 24 file." },
    { "\xff\xfe{", "It is UTF-16 text." },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_auto (GameRun) game = { 0 };

      write_file (SAVE, cases[i][0]);
      game = game_run_start ();
      earn (game.profile, "3 3 8 8");
      assert_told (&game, cases[i][1]);
      assert_failure (&game, NULL);
      assert_text (read_file (SAVE), cases[i][0]);
      assert_file_has (COPY, "3 3 8 8");
    }
}

static void
test_anothers_damaged_copy (void)
{
  g_auto (GameRun) game = { 0 };

  write_file ("save.computer-0000000b.json", "{\"version\": 3, \"application\": \"make24\", ");
  game = game_run_start ();
  assert_told (&game, "“save.computer-0000000b.json” was left as it is");
  g_assert_cmpuint (count_files ("save.damaged"), ==, 0);
}

/* The own copy is enough against a tool that keeps the newer file, and the spare against any. */
static void
test_replaced_while_closed (void)
{
  g_autofree char *other = print_game_with ("1 5 5 5");

  save_made_hand ("3 3 8 8");
  forget_spares ();
  write_file (SAVE, other);
  assert_clean_start_with ("3 3 8 8");

  write_file (SAVE, other);
  write_file (COPY, other);
  assert_clean_start_with ("3 3 8 8");
  assert_clean_start_with ("1 5 5 5");
}

static void
test_replaced_by_one_of_the_same_size (void)
{
  g_autofree char *saved = NULL;
  g_autoptr (GString) text = NULL;

  save_made_hand ("2 4 4 8");
  saved = read_file (SAVE);
  text = g_string_new (saved);
  g_assert_cmpuint (g_string_replace (text, "\"2 4 4 8\"", "\"3 3 8 8\"", 1), ==, 1);
  write_file (SAVE, text->str);

  assert_clean_start_with ("2 4 4 8");
  assert_clean_start_with ("3 3 8 8");
}

static void
test_a_backup_copied_over_keeps_a_deck (void)
{
  g_auto (GameRun) game = { 0 };
  g_autofree char *backup = NULL;

  save_made_hand ("3 3 8 8");
  backup = read_file (BACKUP);
  game = game_run_start_on ("2026-03-15");
  keep_deck (game.profile, 17, "Seventeen");
  game_run_end (&game);

  write_file (SAVE, backup);
  assert_clean_start_with ("3 3 8 8");
  assert_file_has (SAVE, "Seventeen");
}

static void
test_reset_holds (void)
{
  g_auto (GameRun) game = game_run_start ();
  g_autofree char *before = NULL;
  g_autofree char *old_format = read_fixture (2);

  earn (game.profile, "3 3 8 8");
  before = print_game (game.profile);
  m24_profile_erase_progress (game.profile);
  game_run_end (&game);

  write_file (SAVE, before);
  write_file (COPY, before);
  write_file ("save.sync-conflict-20260314.json", old_format);
  game = game_run_start ();
  g_assert_cmpuint (totals_of (game.profile).n_hands, ==, 0);
  g_assert_null (m24_mode_get_round (m24_profile_lookup (game.profile, "own-hand")));

  m24_profile_restore_progress (game.profile);
  assert_made (game.profile, "3 3 8 8");
  assert_made (game.profile, "1 2 3 4");
  assert_scorepad (m24_mode_get_round (m24_profile_lookup (game.profile, "own-hand")),
                   "8 ÷ (3 − 8 ÷ 3) = 24");
}

static void
play_on (const char *date, const char *cards)
{
  g_auto (GameRun) game = game_run_start_on (date);

  earn (game.profile, cards);
}

static void
test_backups_are_few (void)
{
  play_on ("2036-01-01", "1 5 5 5");
  for (guint day = 1; day <= 7; day++)
    {
      g_autofree char *date = g_strdup_printf ("2026-03-%02u", day);

      play_on (date, "3 3 8 8");
    }

  g_assert_cmpuint (count_files ("save.backup-2026"), ==, 5);
  assert_file_has ("save.backup-2026-03-03.json", "3 3 8 8");
}

static void
test_every_copy_damaged (void)
{
  g_auto (GameRun) game = { 0 };

  play_on ("2026-03-11", "1 5 5 5");
  play_on ("2026-03-12", "3 3 8 8");
  write_file ("save.backup-2026-03-13.json", "rubbish");
  write_file (SAVE, "");
  write_file (COPY, "rubbish");
  forget_spares ();

  game = game_run_start ();
  assert_told (&game, "from the backup “save.backup-2026-03-12.json”");
  game_run_end (&game);
  assert_clean_start_with ("3 3 8 8");
}

static void
test_deleting_the_saves_starts_afresh (void)
{
  g_auto (GameRun) game = { 0 };

  save_made_hand ("3 3 8 8");
  remove_file (SAVE);
  remove_file (COPY);
  game = game_run_start ();
  assert_not_made (game.profile, "3 3 8 8");
  g_assert_true (game_run_move (&game));
  assert_file_has (BACKUP, "3 3 8 8");
}

static void
test_restored_from_before_the_upgrade (void)
{
  g_autofree char *old = read_fixture (2);

  write_file (SAVE, old);
  save_made_hand ("2 3 4 5");
  remove_tree (folder ());
  write_file (SAVE, old);
  assert_clean_start_with ("2 3 4 5");
}

static void
test_an_unused_copy_is_removed (void)
{
  static const char *const names[] = { "save.computer-0000000b.json", "save.computer-0000000c.json",
                                       "my save.json" };
  static const char *const hands[] = { "3 3 8 8", "1 5 5 5", "4 4 7 7" };

  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_autofree char *text = print_game_with (hands[i]);
      g_autofree char *path = path_of (names[i]);
      const time_t time = 1773489600 - (i == 1 ? 29 : 31) * 86400;

      write_file (path, text);
      g_assert_no_errno (g_utime (path, &(struct utimbuf){ time, time }));
    }

  assert_clean_start_on (NULL);
  g_assert_null (read_file (names[0]));
  assert_file_has (SAVE, hands[0]);
  assert_file_has (names[1], hands[1]);
  assert_file_has (names[2], hands[2]);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/save-recovery/damaged-file", test_damaged_file);
  g_test_add_func ("/save-recovery/partly-damaged", test_partly_damaged);
  g_test_add_func ("/save-recovery/what-is-not-ours-is-left-alone",
                   test_what_is_not_ours_is_left_alone);
  g_test_add_func ("/save-recovery/anothers-damaged-copy", test_anothers_damaged_copy);
  g_test_add_func ("/save-recovery/replaced-while-closed", test_replaced_while_closed);
  g_test_add_func ("/save-recovery/replaced-by-one-of-the-same-size",
                   test_replaced_by_one_of_the_same_size);
  g_test_add_func ("/save-recovery/a-backup-copied-over-keeps-a-deck",
                   test_a_backup_copied_over_keeps_a_deck);
  g_test_add_func ("/save-recovery/reset-holds", test_reset_holds);
  g_test_add_func ("/save-recovery/backups-are-few", test_backups_are_few);
  g_test_add_func ("/save-recovery/every-copy-damaged", test_every_copy_damaged);
  g_test_add_func ("/save-recovery/deleting-the-saves-starts-afresh",
                   test_deleting_the_saves_starts_afresh);
  g_test_add_func ("/save-recovery/restored-from-before-the-upgrade",
                   test_restored_from_before_the_upgrade);
  g_test_add_func ("/save-recovery/an-unused-copy-is-removed", test_an_unused_copy_is_removed);
  return run_tests_in_folders ();
}
