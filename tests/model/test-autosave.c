/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gstdio.h>
#include <signal.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

#include "model/autosave.h"
#include "model/lesson-mode.h"
#include "player.h"

#define NOBODY 65534

static char *scratch;

/* The running test's own. G_TEST_OPTION_ISOLATE_DIRS would do, but it leaks on purpose. */
static const char *
folder (void)
{
  g_autofree char *path = g_build_filename (scratch, g_test_get_path (), NULL);

  return g_intern_string (path);
}

/* One run of the game on a folder. */
typedef struct
{
  M24Game *game;
  M24Autosave *autosave;
  GPtrArray *notices;
} Session;

static void
session_end (Session *session)
{
  if (session->game == NULL)
    return;

  m24_autosave_stop (session->autosave);
  g_clear_object (&session->autosave);
  g_clear_object (&session->game);
  g_clear_pointer (&session->notices, g_ptr_array_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Session, session_end)

static Session
session_start_in (const char *path)
{
  Session session = { .game = new_game () };

  session.autosave = m24_autosave_new (session.game, path);
  session.notices = collect_sentences (session.autosave, "notice");
  m24_autosave_start (session.autosave);
  return session;
}

static Session
session_start (void)
{
  return session_start_in (folder ());
}

static char *
read_file (const char *name)
{
  g_autofree char *path = g_build_filename (folder (), name, NULL);
  char *text = NULL;

  g_file_get_contents (path, &text, NULL, NULL);
  return text;
}

static void
write_file (const char *name, const char *text)
{
  g_autofree char *path = g_build_filename (folder (), name, NULL);

  g_mkdir_with_parents (folder (), 0700);
  g_assert_true (g_file_set_contents (path, text, -1, NULL));
}

static void
save_screen (const char *screen)
{
  g_auto (Session) session = session_start ();

  m24_game_set_screen (session.game, screen);
  g_assert_true (m24_autosave_flush (session.autosave));
}

static void
assert_told_once (const Session *session, const char *words)
{
  g_assert_cmpuint (session->notices->len, ==, 1);
  g_assert_nonnull (strstr (g_ptr_array_index (session->notices, 0), words));
}

static void
assert_clean_start_on (const char *screen)
{
  g_auto (Session) session = session_start ();

  g_assert_cmpstr (m24_game_get_screen (session.game), ==, screen);
  g_assert_cmpuint (session.notices->len, ==, 0);
}

static void
test_round_trip (void)
{
  assert_clean_start_on (NULL);
  save_screen ("first");
  assert_clean_start_on ("first");
}

static void
test_damaged_file (void)
{
  g_auto (Session) session = { 0 };

  save_screen ("first");
  write_file ("save.damaged-1.json", "older damage");
  write_file ("save.json", "{\"version\": 1, \"scr");

  session = session_start ();
  g_assert_cmpstr (m24_game_get_screen (session.game), ==, "first");
  assert_told_once (&session, "“save.damaged-2.json”. Your progress was restored");
  session_end (&session);

  assert_text (read_file ("save.damaged-1.json"), "older damage");
  assert_text (read_file ("save.damaged-2.json"), "{\"version\": 1, \"scr");
  assert_clean_start_on ("first");
}

static void
test_both_damaged (void)
{
  g_auto (Session) session = { 0 };

  write_file ("save.json", "");
  write_file ("save.last-good.json", "rubbish");
  session = session_start ();
  assert_told_once (&session, "set aside");
  g_assert_true (m24_autosave_flush (session.autosave));
  assert_text (read_file ("save.damaged-2.json"), "rubbish");
}

static void
test_partly_damaged (void)
{
  static const char text[] = "{\"version\": 1, \"screen\": \"kept\", \"run\": 7}";
  g_auto (Session) session = { 0 };

  write_file ("save.json", text);
  session = session_start ();
  assert_told_once (&session, "The rest was loaded");
  session_end (&session);

  assert_text (read_file ("save.damaged-1.json"), text);
  assert_clean_start_on ("kept");
}

static void
test_mended_from_the_copy (void)
{
  g_auto (Session) session = session_start ();
  g_autofree char *saved = NULL;
  g_autoptr (GString) text = NULL;

  make_daily_hands (m24_game_lookup (session.game, M24_DAILY_MODE_ID), 4);
  session_end (&session);
  saved = read_file ("save.json");
  text = g_string_new (saved);
  g_assert_cmpuint (g_string_replace (text, "\"hands\"", "\"hends\"", 1), ==, 1);
  write_file ("save.json", text->str);

  session = session_start ();
  assert_told_once (&session, "Part of the save file was damaged");
  session_end (&session);
  assert_text (read_file ("save.json"), saved);
}

/* As when the folder is on a drive that is mounted late. */
static void
test_save_that_turns_up (void)
{
  g_autofree char *link = g_strconcat (folder (), ".link", NULL);
  g_autofree char *away = g_strconcat (folder (), ".away", NULL);
  g_auto (Session) session = { 0 };

  save_screen ("precious");
  g_assert_no_errno (symlink (folder (), link));
  g_assert_no_errno (g_rename (folder (), away));
  session = session_start_in (link);
  g_assert_no_errno (g_rename (away, folder ()));

  m24_game_set_screen (session.game, "blank");
  g_assert_false (m24_autosave_flush (session.autosave));
  assert_told_once (&session, "turned up");
  session_end (&session);
  assert_clean_start_on ("precious");
}

static void
test_newer_version (void)
{
  static const char text[] = "{\"version\": 2, \"screen\": {}}";
  g_auto (Session) session = { 0 };

  write_file ("save.json", text);
  session = session_start ();
  make_daily_hands (m24_game_lookup (session.game, M24_DAILY_MODE_ID), 4);
  g_assert_false (m24_autosave_flush (session.autosave));
  assert_told_once (&session, "newer version");
  assert_text (read_file ("save.json"), text);
}

static void
test_second_writer (void)
{
  g_auto (Session) first = session_start ();
  g_auto (Session) second = session_start ();

  m24_game_set_screen (first.game, "first");
  g_assert_true (m24_autosave_flush (first.autosave));
  m24_game_set_screen (second.game, "second");
  g_assert_false (m24_autosave_flush (second.autosave));
  assert_told_once (&second, "already running");

  session_end (&first);
  session_end (&second);
  assert_clean_start_on ("first");
}

static void
fill_disk (gboolean full)
{
  struct rlimit limit;

  g_assert_no_errno (getrlimit (RLIMIT_FSIZE, &limit));
  limit.rlim_cur = full ? 100 : limit.rlim_max;
  g_assert_true (signal (SIGXFSZ, SIG_IGN) != SIG_ERR);
  g_assert_no_errno (setrlimit (RLIMIT_FSIZE, &limit));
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
check_failed_writes (void (*set_failing) (gboolean failing))
{
  g_auto (Session) session = { 0 };
  g_autofree char *before = NULL;
  gboolean saved = FALSE;

  save_screen ("before");
  before = read_file ("save.json");
  session = session_start ();

  set_failing (TRUE);
  m24_game_set_screen (session.game, "meanwhile");
  saved |= m24_autosave_flush (session.autosave);
  m24_game_set_screen (session.game, "after");
  saved |= m24_autosave_flush (session.autosave);
  set_failing (FALSE);

  g_assert_false (saved);
  assert_told_once (&session, "could not be saved");
  assert_text (read_file ("save.json"), before);

  session_end (&session);
  assert_clean_start_on ("after");
}

static void
test_full_disk (void)
{
  check_failed_writes (fill_disk);
}

static void
test_read_only_folder (void)
{
  check_failed_writes (make_read_only);
}

static void
test_folder_removed (void)
{
  g_autofree char *elsewhere = g_strconcat (folder (), ".old", NULL);
  g_auto (Session) session = session_start ();

  g_assert_no_errno (g_rename (folder (), elsewhere));
  m24_game_set_screen (session.game, "kept");
  session_end (&session);
  assert_clean_start_on ("kept");
}

static M24Round *
lesson_round (const Session *session)
{
  M24Mode *lesson = m24_game_lookup (session->game, M24_LESSON_MODE_ID);

  m24_mode_enter (lesson);
  return m24_mode_get_round (lesson);
}

/* Plays for ever, and prints a byte as it makes each move. */
static void
play_until_killed (const char *path)
{
  Session session = session_start_in (path);
  M24Round *round = lesson_round (&session);

  do
    {
      g_assert_cmpint (write (STDOUT_FILENO, ".", 1), ==, 1);
      press (round, m24_round_can_reset (round) ? "r" : "1+2");
    }
  while (m24_autosave_flush (session.autosave));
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
test_killed_200_times (void)
{
  M24Random random = { 9 };
  gsize n_saved = 0;

  for (guint i = 0; i < 200; i++)
    {
      const gsize n_made = n_saved + kill_a_player (m24_random_below (&random, 20000));
      g_auto (Session) session = session_start ();

      n_saved = m24_round_get_history (lesson_round (&session))->moves->len;
      g_assert_cmpuint (session.notices->len, ==, 0);
      g_assert_cmpuint (n_saved, <=, n_made);
      g_assert_cmpuint (n_saved + 1, >=, n_made);
    }
}

int
main (int argc, char **argv)
{
  g_autoptr (GSubprocess) cleaner = NULL;
  int status;

  if (argc == 3 && g_str_equal (argv[1], "--play-in"))
    {
      play_until_killed (argv[2]);
      return 1;
    }

  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/autosave/round-trip", test_round_trip);
  g_test_add_func ("/autosave/damaged-file", test_damaged_file);
  g_test_add_func ("/autosave/both-damaged", test_both_damaged);
  g_test_add_func ("/autosave/partly-damaged", test_partly_damaged);
  g_test_add_func ("/autosave/mended-from-the-copy", test_mended_from_the_copy);
  g_test_add_func ("/autosave/save-that-turns-up", test_save_that_turns_up);
  g_test_add_func ("/autosave/newer-version", test_newer_version);
  g_test_add_func ("/autosave/second-writer", test_second_writer);
  g_test_add_func ("/autosave/full-disk", test_full_disk);
  g_test_add_func ("/autosave/read-only-folder", test_read_only_folder);
  g_test_add_func ("/autosave/folder-removed", test_folder_removed);
  g_test_add_func ("/autosave/killed-200-times", test_killed_200_times);

  scratch = g_dir_make_tmp ("make24-test.XXXXXX", NULL);
  status = g_test_run ();
  cleaner = g_subprocess_new (G_SUBPROCESS_FLAGS_NONE, NULL, "rm", "-r", scratch, NULL);
  g_assert_true (g_subprocess_wait_check (cleaner, NULL, NULL));
  return status;
}
