/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A save that is reached through symbolic links. */

#include <glib/gstdio.h>
#include <unistd.h>

#include "game-run.h"

static void
make_link (const char *name, const char *target)
{
  g_autofree char *path = path_of (name);

  g_mkdir_with_parents (folder (), 0700);
  g_assert_no_errno (symlink (target, path));
}

static void
assert_links_to (const char *name, const char *target)
{
  g_autofree char *path = path_of (name);

  assert_text (g_file_read_link (path, NULL), target);
}

static void
test_written_through (void)
{
  g_autofree char *text = print_game_with ("1 5 5 5");
  g_autofree char *copy = path_of ("spare/copy.json");
  g_autofree char *real = path_of ("sync/real.json");
  GStatBuf info;

  write_file (real, text);
  write_file (copy, text);
  g_assert_no_errno (g_chmod (real, 0640));
  make_link ("sync/next", "real.json");
  make_link (SAVE, "sync/next");
  make_link (COPY, copy);

  save_made_hand ("3 3 8 8");
  assert_links_to (SAVE, "sync/next");
  assert_links_to ("sync/next", "real.json");
  assert_links_to (COPY, copy);
  assert_file_has (real, "3 3 8 8");
  assert_file_has (copy, "3 3 8 8");
  assert_clean_start_with ("1 5 5 5");

  g_assert_no_errno (g_stat (real, &info));
  g_assert_cmpuint (info.st_mode & 0777, ==, 0640);
}

static void
test_other_file_system (void)
{
  char far_folder[] = "/dev/shm/make24-test.XXXXXX";
  g_autofree char *far = g_build_filename (g_mkdtemp (far_folder), "far.json", NULL);

  write_file (far, "{\"version\": 1}");
  make_link (SAVE, far);
  save_made_hand ("3 3 8 8");
  assert_links_to (SAVE, far);
  assert_file_has (far, "3 3 8 8");

  /* No scratch file is left there. */
  remove_file (far);
  remove_file (far_folder);
}

static void
test_both_to_one_file (void)
{
  write_file (SAVE, "{\"version\": 1}");
  make_link (COPY, SAVE);
  save_made_hand ("3 3 8 8");
  assert_links_to (COPY, SAVE);
  assert_clean_start_with ("3 3 8 8");
}

static void
test_damaged_target (void)
{
  g_auto (GameRun) game = { 0 };

  save_made_hand ("3 3 8 8");
  remove_file (SAVE);
  write_file ("real.json", "rubbish");
  make_link (SAVE, "real.json");

  game = game_run_start ();
  assert_told (&game, "was damaged");
  game_run_end (&game);
  assert_links_to (SAVE, "real.json");
  assert_file_has ("real.json", "3 3 8 8");
  assert_text (read_file ("save.damaged-1.json"), "rubbish");
}

static void
test_dangling (void)
{
  g_autofree char *text = print_game_with ("1 5 5 5");
  g_auto (GameRun) game = { 0 };

  make_link (SAVE, "drive/real.json");
  game = game_run_start ();
  earn (game.profile, "3 3 8 8");
  g_assert_true (m24_players_flush (game.players));
  assert_told (&game, "“save.json” was left as it is. "
                      "“save.json” is a link to “drive/real.json”, which cannot be found.");
  game_run_end (&game);
  assert_links_to (SAVE, "drive/real.json");

  write_file ("drive/real.json", text);
  game = game_run_start ();
  game_run_end (&game);
  assert_file_has ("drive/real.json", "3 3 8 8");
  assert_file_has ("drive/real.json", "1 5 5 5");
}

static void
test_drive_comes_and_goes (void)
{
  g_autofree char *text = print_game_with ("1 5 5 5");
  g_auto (GameRun) game = { 0 };

  write_file ("drive/real.json", text);
  make_link (SAVE, "drive/real.json");
  game = game_run_start ();

  remove_file ("drive/real.json");
  remove_file ("drive");
  earn (game.profile, "3 3 8 8");
  g_assert_true (game_run_move (&game));
  assert_told (&game, "“save.json” was left as it is");

  write_file ("drive/real.json", text);
  g_assert_true (game_run_move (&game));
  assert_file_has ("drive/real.json", "3 3 8 8");
}

static void
test_to_no_file (void)
{
  static const char *const targets[] = { SAVE, "." };

  for (guint i = 0; i < G_N_ELEMENTS (targets); i++)
    {
      g_auto (GameRun) game = { 0 };

      make_link (SAVE, targets[i]);
      game = game_run_start ();
      assert_told (&game, "“save.json” was left as it is.");
      game_run_end (&game);
      assert_links_to (SAVE, targets[i]);
      remove_file (SAVE);
    }
}

static void
test_folder_on_a_late_drive (void)
{
  g_autofree char *link = g_strconcat (folder (), ".link", NULL);
  g_autofree char *away = g_strconcat (folder (), ".away", NULL);
  g_auto (GameRun) game = { 0 };

  save_made_hand ("3 3 8 8");
  g_assert_no_errno (symlink (folder (), link));
  g_assert_no_errno (g_rename (folder (), away));
  game = game_run_start_in (link);
  earn (game.profile, "1 5 5 5");
  g_assert_false (m24_players_flush (game.players));
  assert_failure (&game, "cannot be found");

  g_assert_no_errno (g_rename (away, folder ()));
  g_assert_true (m24_players_flush (game.players));
  assert_told (&game, "merged in");
  game_run_end (&game);
  assert_clean_start_with ("3 3 8 8");
  assert_clean_start_with ("1 5 5 5");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/save-links/written-through", test_written_through);
  g_test_add_func ("/save-links/other-file-system", test_other_file_system);
  g_test_add_func ("/save-links/both-to-one-file", test_both_to_one_file);
  g_test_add_func ("/save-links/damaged-target", test_damaged_target);
  g_test_add_func ("/save-links/dangling", test_dangling);
  g_test_add_func ("/save-links/drive-comes-and-goes", test_drive_comes_and_goes);
  g_test_add_func ("/save-links/to-no-file", test_to_no_file);
  g_test_add_func ("/save-links/folder-on-a-late-drive", test_folder_on_a_late_drive);
  return run_tests_in_folders ();
}
