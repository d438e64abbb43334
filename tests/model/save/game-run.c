/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "game-run.h"

#include <glib/gstdio.h>
#include <signal.h>
#include <string.h>
#include <sys/resource.h>

#include "model/modes/lesson-mode.h"

static char *scratch;

void
remove_tree (const char *path)
{
  g_autoptr (GDir) dir =
      g_file_test (path, G_FILE_TEST_IS_SYMLINK) ? NULL : g_dir_open (path, 0, NULL);

  for (const char *name; dir != NULL && (name = g_dir_read_name (dir)) != NULL;)
    {
      g_autofree char *child = g_build_filename (path, name, NULL);

      remove_tree (child);
    }
  g_assert_no_errno (g_remove (path));
}

/* G_TEST_OPTION_ISOLATE_DIRS would do, but it leaks on purpose. */
int
run_tests_in_folders (void)
{
  int status;

  scratch = g_dir_make_tmp ("make24-test.XXXXXX", NULL);
  status = g_test_run ();
  remove_tree (scratch);
  return status;
}

const char *
folder (void)
{
  g_autofree char *path = g_build_filename (scratch, g_test_get_path (), NULL);

  return g_intern_string (path);
}

GameRun
game_run_start_with (const char *path, TestClock *clock, guint64 seed)
{
  g_autofree char *state = g_strconcat (path, ".state", NULL);
  g_autofree char *id_path = g_build_filename (state, "computer-1", NULL);
  g_autofree char *name = g_path_get_basename (path);
  g_autofree char *id =
      g_strdup_printf ("%08x", g_str_equal (path, folder ()) ? 10 : g_str_hash (name));
  M24Players *players;

  if (!g_file_test (id_path, G_FILE_TEST_EXISTS))
    write_file (id_path, id);
  players = m24_players_new (path, state, M24_CLOCK (clock), seed);
  return (GameRun){ players, m24_players_get_profile (players) };
}

GameRun
game_run_start_in (const char *path)
{
  static guint64 seed;
  g_autoptr (TestClock) clock = test_clock_new ("2026-03-14T12:00:00", "UTC");

  return game_run_start_with (path, clock, seed++);
}

GameRun
game_run_start (void)
{
  return game_run_start_in (folder ());
}

GameRun
game_run_start_on (const char *date)
{
  g_autofree char *noon = g_strconcat (date, "T12:00:00", NULL);
  g_autoptr (TestClock) clock = test_clock_new (noon, "UTC");

  return game_run_start_with (folder (), clock, m24_day_parse (date));
}

void
game_run_kill (GameRun *game)
{
  g_assert_finalize_object (g_steal_pointer (&game->players));
}

void
game_run_end (GameRun *game)
{
  if (game->players == NULL)
    return;

  m24_players_flush (game->players);
  game_run_kill (game);
}

M24Profile *
become (const GameRun *game, const char *name)
{
  M24Player *player = m24_players_find (game->players, name);

  m24_players_switch_to (game->players,
                         player != NULL ? player : m24_players_add (game->players, name, NULL));
  return m24_players_get_profile (game->players);
}

gboolean
game_run_move (const GameRun *game)
{
  M24Mode *lesson = m24_profile_lookup (game->profile, M24_LESSON_MODE_ID);

  m24_mode_enter (lesson);
  press (m24_mode_get_round (lesson),
         m24_round_can_reset (m24_mode_get_round (lesson)) ? "r" : "1+2");
  return m24_players_flush (game->players);
}

char *
path_of (const char *name)
{
  return g_path_is_absolute (name) ? g_strdup (name) : g_build_filename (folder (), name, NULL);
}

char *
read_file (const char *name)
{
  g_autofree char *path = path_of (name);
  char *text = NULL;

  g_file_get_contents (path, &text, NULL, NULL);
  return text;
}

void
write_file (const char *name, const char *text)
{
  g_autofree char *path = path_of (name);
  g_autofree char *parent = g_path_get_dirname (path);

  g_mkdir_with_parents (parent, 0700);
  g_assert_true (
      g_file_set_contents_full (path, text, -1, G_FILE_SET_CONTENTS_CONSISTENT, 0600, NULL));
}

void
remove_file (const char *name)
{
  g_autofree char *path = path_of (name);

  g_assert_no_errno (g_remove (path));
}

guint
count_files (const char *prefix)
{
  g_autoptr (GDir) dir = g_dir_open (folder (), 0, NULL);
  guint count = 0;

  for (const char *name = g_dir_read_name (dir); name != NULL; name = g_dir_read_name (dir))
    count += g_str_has_prefix (name, prefix);
  return count;
}

void
forget_spares (void)
{
  g_autofree char *state = g_strconcat (folder (), ".state", NULL);

  remove_tree (state);
}

void
fill_disk (gboolean full)
{
  struct rlimit limit;

  g_assert_no_errno (getrlimit (RLIMIT_FSIZE, &limit));
  limit.rlim_cur = full ? 50 : limit.rlim_max;
  g_assert_true (signal (SIGXFSZ, SIG_IGN) != SIG_ERR);
  g_assert_no_errno (setrlimit (RLIMIT_FSIZE, &limit));
}

char *
print_game_with (const char *cards)
{
  g_autoptr (M24Profile) profile = new_game ();

  earn (profile, cards);
  return print_game (profile);
}

void
save_screen (const char *screen)
{
  g_auto (GameRun) game = game_run_start ();

  m24_profile_set_screen (game.profile, screen);
  g_assert_true (m24_players_flush (game.players));
}

void
save_made_hand (const char *cards)
{
  g_auto (GameRun) game = game_run_start ();

  earn (game.profile, cards);
  g_assert_true (m24_players_flush (game.players));
}

void
assert_clean_start_on (const char *screen)
{
  g_auto (GameRun) game = game_run_start ();

  g_assert_cmpstr (m24_profile_get_screen (game.profile), ==, screen);
  assert_not_told (&game);
}

void
assert_clean_start_with (const char *cards)
{
  g_auto (GameRun) game = game_run_start ();

  assert_made (game.profile, cards);
  assert_not_told (&game);
}

static void
assert_has (const char *text, const char *words)
{
  if (text == NULL || strstr (text, words) == NULL)
    g_error ("“%s” is not in “%s”", words, text != NULL ? text : "");
}

void
assert_told (const GameRun *game, const char *words)
{
  g_autofree char *notice = NULL;

  m24_players_flush (game->players);
  notice = m24_players_take_notice (game->players);
  assert_has (notice, words);
}

void
assert_not_told (const GameRun *game)
{
  m24_players_flush (game->players);
  assert_text (m24_players_take_notice (game->players), NULL);
}

void
assert_failure (const GameRun *game, const char *words)
{
  g_autofree char *failure = NULL;

  g_object_get (game->players, "failure", &failure, NULL);
  if (words != NULL)
    assert_has (failure, words);
  else
    g_assert_cmpstr (failure, ==, NULL);
}

void
assert_file_has (const char *name, const char *words)
{
  g_autofree char *text = read_file (name);

  assert_has (text, words);
}
