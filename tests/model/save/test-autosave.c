/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gstdio.h>
#include <signal.h>
#include <string.h>
#include <unistd.h>

#include "game-run.h"
#include "model/modes/lesson-mode.h"

#define NOBODY 65534

static void
test_round_trip (void)
{
  assert_clean_start_on (NULL);
  save_screen ("first");
  assert_clean_start_on ("first");
}

/* With no flush to ask for it. */
static void
test_every_move_is_written (void)
{
  g_auto (GameRun) game = game_run_start ();
  g_autofree char *text = NULL;

  m24_profile_set_screen (game.profile, "first");
  g_main_context_iteration (NULL, FALSE);
  m24_profile_set_screen (game.profile, "during the write");

  while (text == NULL || strstr (text, "during the write") == NULL)
    {
      g_main_context_iteration (NULL, TRUE);
      g_free (text);
      text = read_file (SAVE);
    }
}

static void
test_two_running_copies (void)
{
  g_auto (GameRun) first = game_run_start ();
  g_auto (GameRun) second = game_run_start ();

  earn (first.profile, "3 3 8 8");
  earn (become (&second, "Ben"), "4 4 7 7");
  earn (become (&second, "Player 1"), "1 5 5 5");
  game_run_end (&first);
  g_assert_true (m24_players_flush (second.players));
  assert_made (second.profile, "3 3 8 8");
  game_run_end (&second);

  g_assert_cmpuint (count_files ("save.computer-"), ==, 2);
  first = game_run_start ();
  assert_made (first.profile, "3 3 8 8");
  assert_made (first.profile, "1 5 5 5");
  assert_made (become (&first, "Ben"), "4 4 7 7");
}

static void
make_read_only (gboolean read_only)
{
  /* Root may write anywhere. */
  if (getuid () == 0)
    g_assert_no_errno (seteuid (read_only ? NOBODY : 0));
  else
    g_assert_no_errno (g_chmod (folder (), read_only ? 0500 : 0700));
}

static void
check_failed_writes (void (*set_failing) (gboolean failing), const char *cause)
{
  g_auto (GameRun) game = { 0 };
  g_autofree char *before = NULL;
  gboolean saved = FALSE;

  save_screen ("before");
  game = game_run_start ();
  assert_not_told (&game);
  before = read_file (SAVE);

  set_failing (TRUE);
  m24_profile_set_screen (game.profile, "meanwhile");
  saved |= m24_players_flush (game.players);
  m24_profile_set_screen (game.profile, "after");
  saved |= m24_players_flush (game.players);
  set_failing (FALSE);

  g_assert_false (saved);
  assert_failure (&game, cause);
  assert_text (read_file ("save.json"), before);

  g_assert_true (m24_players_flush (game.players));
  assert_failure (&game, NULL);
  game_run_end (&game);
  assert_clean_start_on ("after");
}

static void
test_full_disk (void)
{
  check_failed_writes (fill_disk, "File too large");
}

static void
test_read_only_folder (void)
{
  check_failed_writes (make_read_only, "Permission denied");
}

static void
test_folder_removed (void)
{
  g_autofree char *elsewhere = g_strconcat (folder (), ".old", NULL);
  g_auto (GameRun) game = game_run_start ();

  g_assert_true (game_run_move (&game));
  g_assert_no_errno (g_rename (folder (), elsewhere));
  m24_profile_set_screen (game.profile, "kept");
  game_run_end (&game);
  assert_clean_start_on ("kept");
}

static M24Round *
lesson_round (const GameRun *game)
{
  M24Mode *lesson = m24_profile_lookup (game->profile, M24_LESSON_MODE_ID);

  m24_mode_enter (lesson);
  return m24_mode_get_round (lesson);
}

/* Plays for ever, and prints a byte as it makes each move. */
static void
play_until_killed (const char *path)
{
  GameRun game = game_run_start_in (path);
  M24Round *round = lesson_round (&game);

  do
    {
      g_assert_cmpint (write (STDOUT_FILENO, ".", 1), ==, 1);
      press (round, m24_round_can_reset (round) ? "r" : "1+2");
    }
  while (m24_players_flush (game.players));
}

/* Returns how many moves the player made. */
static gsize
kill_a_player (gulong microseconds)
{
  g_autoptr (GSubprocess) player = g_subprocess_new (
      G_SUBPROCESS_FLAGS_STDOUT_PIPE, NULL, "/proc/self/exe", "--play-in", folder (), NULL);
  GInputStream *output = g_subprocess_get_stdout_pipe (player);
  char moves[4096];
  gsize n_moves = 0;

  g_assert_cmpint (g_input_stream_read (output, moves, 1, NULL, NULL), ==, 1);
  g_usleep (microseconds);
  g_subprocess_force_exit (player);
  g_assert_true (g_input_stream_read_all (output, moves, sizeof moves, &n_moves, NULL, NULL));
  g_assert_true (g_subprocess_wait (player, NULL, NULL));
  g_assert_cmpint (g_subprocess_get_term_sig (player), ==, SIGKILL);
  return 1 + n_moves;
}

static void
test_killed (void)
{
  M24Random random = { 9 };
  gsize n_saved = 0;

  for (guint i = 0; i < (g_test_thorough () ? 200 : 15); i++)
    {
      const gsize n_made = n_saved + kill_a_player (m24_random_below (&random, 20000));
      g_auto (GameRun) game = game_run_start ();

      n_saved = m24_round_get_history (lesson_round (&game))->moves->len;
      assert_not_told (&game);
      g_assert_cmpuint (n_saved, <=, n_made);
      g_assert_cmpuint (n_saved + 1, >=, n_made);
    }

  /* No scratch file piles up. */
  g_assert_cmpuint (count_files (""), <=, 5);
}

int
main (int argc, char **argv)
{
  if (argc == 3 && g_str_equal (argv[1], "--play-in"))
    {
      play_until_killed (argv[2]);
      return 1;
    }

  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/autosave/round-trip", test_round_trip);
  g_test_add_func ("/autosave/every-move-is-written", test_every_move_is_written);
  g_test_add_func ("/autosave/two-running-copies", test_two_running_copies);
  g_test_add_func ("/autosave/full-disk", test_full_disk);
  g_test_add_func ("/autosave/read-only-folder", test_read_only_folder);
  g_test_add_func ("/autosave/folder-removed", test_folder_removed);
  g_test_add_func ("/autosave/killed", test_killed);
  return run_tests_in_folders ();
}
