/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "driver/game.h"

#include "driver/input.h"
#include "driver/tree.h"
#include "model/sets/set-json.h"

#include <locale.h>

#define POLL_INTERVAL (25 * G_TIME_SPAN_MILLISECOND)

struct E2eGame
{
  char *home;
  char *save_path;
  char *log_path;
  GStrv environment;
  GSubprocess *process;
};

/* libatspi warns when the program that it reads is still starting or has just gone. */
#define ATSPI_LOG_DOMAIN "dbind"

/* Enough for a busy machine. Someone who is fixing a test can ask for less. */
static gint64
get_patience (void)
{
  const char *seconds = g_getenv ("MAKE24_PATIENCE");

  return (seconds != NULL ? g_ascii_strtoll (seconds, NULL, 10) : 60) * G_TIME_SPAN_SECOND;
}

static void
drop_message (const char *domain, GLogLevelFlags level, const char *message, gpointer data)
{
}

static gboolean
is_fatal (const char *domain, GLogLevelFlags level, const char *message, gpointer data)
{
  return g_strcmp0 (domain, ATSPI_LOG_DOMAIN) != 0;
}

/* libatspi loses a name that changes while it is being read. The game's own leaks still count. */
int __lsan_is_turned_off (void); /* NOLINT: LeakSanitizer looks for this name */

int
__lsan_is_turned_off (void) /* NOLINT */
{
  return 1;
}

void
e2e_init (int *argc, char ***argv)
{
  setlocale (LC_ALL, "");
  g_test_init (argc, argv, NULL);
  if (g_getenv ("MAKE24_PROGRAM") == NULL || g_getenv ("MAKE24_DESKTOP") == NULL)
    g_error ("This test presses real keys: run it with `meson test`, which gives it a desktop");
  g_log_set_handler (ATSPI_LOG_DOMAIN, G_LOG_LEVEL_WARNING | G_LOG_FLAG_FATAL, drop_message, NULL);
  atspi_init ();
}

void
e2e_game_setenv (E2eGame *self, const char *variable, const char *value)
{
  self->environment = g_environ_setenv (self->environment, variable, value, TRUE);
}

E2eGame *
e2e_game_new (void)
{
  E2eGame *self = g_new0 (E2eGame, 1);
  g_autofree char *save_folder = NULL;

  g_test_log_set_fatal_handler (is_fatal, NULL);

  /* Out of the way: a menu that opens under the last test's pointer keeps its focus there. */
  e2e_move_to ((AtspiPoint){ G_MAXINT16 / 2, G_MAXINT16 / 2 });

  self->home = g_mkdtemp (g_build_filename (g_get_home_dir (), "player-XXXXXX", NULL));
  g_assert_nonnull (self->home);
  save_folder = g_build_filename (self->home, ".local", "share", "make24", NULL);
  g_assert_no_errno (g_mkdir_with_parents (save_folder, 0700));
  self->save_path = g_build_filename (save_folder, "save.json", NULL);
  self->log_path = g_build_filename (self->home, "stderr", NULL);

  self->environment = g_get_environ ();
  e2e_game_setenv (self, "HOME", self->home);
  e2e_game_setenv (self, "TZ", "UTC");
  /* With Orca, one warning is to be expected: see has_warning (). */
  if (g_getenv ("ORCA_LOG") != NULL)
    e2e_game_setenv (self, "G_DEBUG", "fatal-criticals,gc-friendly");
  /* Font caches are slow to build and hold nothing of the player's. */
  e2e_game_setenv (self, "XDG_CACHE_HOME", g_get_user_cache_dir ());
  return self;
}

void
e2e_game_free (E2eGame *self)
{
  if (self->process != NULL)
    e2e_game_quit (self);
  e2e_reset_keyboard ();

  g_strfreev (self->environment);
  g_free (self->log_path);
  g_free (self->save_path);
  g_free (self->home);
  g_free (self);
}

void
e2e_game_set_settings (E2eGame *self, const char *lines)
{
  g_autofree char *folder = g_build_filename (self->home, ".config", "glib-2.0", "settings", NULL);
  g_autofree char *path = g_build_filename (folder, "keyfile", NULL);
  g_autofree char *settings = g_strdup_printf ("[%s]\n%s\n", &RESOURCE_PATH[1], lines);

  g_assert_no_errno (g_mkdir_with_parents (folder, 0700));
  g_assert_true (g_file_set_contents (path, settings, -1, NULL));
}

void
e2e_game_set_clock (E2eGame *self, const char *local_time)
{
  g_autoptr (GTimeZone) zone =
      g_time_zone_new_identifier (g_environ_getenv (self->environment, "TZ"));
  g_autoptr (GDateTime) wanted = g_date_time_new_from_iso8601 (local_time, zone);
  g_autofree char *path = g_build_filename (self->home, "clock-shift", NULL);
  g_autofree char *seconds = NULL;

  g_assert_nonnull (wanted);
  g_assert_nonnull (g_getenv ("MAKE24_CLOCK_LIBRARY"));
  g_assert_true (self->process == NULL || g_file_test (path, G_FILE_TEST_EXISTS));

  seconds = g_strdup_printf ("%" G_GINT64_FORMAT,
                             g_date_time_to_unix (wanted) - g_get_real_time () / G_USEC_PER_SEC);
  g_assert_true (g_file_set_contents (path, seconds, -1, NULL));
  e2e_game_setenv (self, "MAKE24_CLOCK_SHIFT", path);
  e2e_game_setenv (self, "LD_PRELOAD", g_getenv ("MAKE24_CLOCK_LIBRARY"));
}

const char *
e2e_game_get_save_path (E2eGame *self)
{
  return self->save_path;
}

static char *
read_log (E2eGame *self)
{
  char *log = NULL;

  return g_file_get_contents (self->log_path, &log, NULL, NULL) ? log : g_strdup ("");
}

void
e2e_fail (E2eGame *self, const char *format, ...)
{
  g_autofree char *tree = e2e_tree_describe ();
  g_autofree char *log = read_log (self);
  g_autofree char *message = NULL;
  va_list arguments;

  va_start (arguments, format);
  message = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  g_printerr ("The game shows:\n%s\nThe game printed:\n%s\n", tree, log);
  if (self->process != NULL)
    {
      /* The signal is sent from another thread, which would not outlive the error. */
      g_subprocess_force_exit (self->process);
      g_subprocess_wait (self->process, NULL, NULL);
    }
  g_error ("%s", message);
}

static gboolean
has_ended (gpointer process)
{
  return g_subprocess_get_identifier (process) == NULL;
}

void
e2e_poll (E2eGame *self, gboolean (*is_done) (gpointer data), gpointer data, const char *what)
{
  gint64 deadline = g_get_monotonic_time () + get_patience ();

  for (;;)
    {
      gboolean ended = self->process != NULL && has_ended (self->process);

      if (is_done (data))
        return;
      if (ended)
        e2e_fail (self, "The game ended while the test waited for %s", what);
      if (g_get_monotonic_time () > deadline)
        e2e_fail (self, "Waited in vain for %s", what);
      g_usleep (POLL_INTERVAL);
    }
}

static GSubprocess *
spawn (E2eGame *self, GSubprocessLauncher *launcher, const char *arguments)
{
  g_autofree char *program = g_shell_quote (g_getenv ("MAKE24_PROGRAM"));
  g_autofree char *command = g_strjoin (" ", program, arguments, NULL);
  g_autoptr (GError) error = NULL;
  g_auto (GStrv) argv = NULL;
  GSubprocess *process;

  g_shell_parse_argv (command, NULL, &argv, &error);
  g_assert_no_error (error);
  g_subprocess_launcher_set_environ (launcher, self->environment);
  process = g_subprocess_launcher_spawnv (launcher, (const char *const *) argv, &error);
  g_assert_no_error (error);
  return process;
}

void
e2e_game_start (E2eGame *self, const char *arguments)
{
  g_autoptr (GSubprocessLauncher) launcher =
      g_subprocess_launcher_new (G_SUBPROCESS_FLAGS_STDOUT_SILENCE);

  g_assert_null (self->process);
  g_assert_true (g_file_set_contents (self->log_path, "", 0, NULL));
  g_subprocess_launcher_set_stderr_file_path (launcher, self->log_path);
  self->process = spawn (self, launcher, arguments);
  e2e_wait (self, .role = ATSPI_ROLE_FRAME, .state = ATSPI_STATE_ACTIVE);
}

static void
start_on_save (E2eGame *self, const char *save)
{
  g_assert_true (g_file_set_contents (self->save_path, save, -1, NULL));
  e2e_game_start (self, "");
  e2e_wait (self, .state = ATSPI_STATE_FOCUSED);
}

void
e2e_game_start_with_set (E2eGame *self, const char *screen, const M24HandSet *set)
{
  g_autoptr (JsonObject) object = m24_hand_set_to_json (set);
  g_autoptr (JsonNode) node = json_node_init_object (json_node_alloc (), object);
  g_autofree char *json = json_to_string (node, FALSE);
  g_autoptr (GString) save = g_string_new (NULL);

  g_string_printf (
      save,
      "{\"version\": 3, \"application\": \"make24\", \"screen\": \"%s\", \"own-sets\": {\"@\": %s}}",
      screen, json);
  g_string_replace (save, "@", set->id, 0);
  start_on_save (self, save->str);
}

void
e2e_game_start_on (E2eGame *self, const char *screen)
{
  g_autofree char *save = g_strdup_printf ("{\"version\": 2, \"screen\": \"%s\"}", screen);
  g_autoptr (M24HandSet) set = deal_set ("classic", 7, M24_USUAL_SET_SIZE);

  if (strchr (screen, '@') != NULL)
    e2e_game_start_with_set (self, screen, set);
  else
    start_on_save (self, save);
}

int
e2e_game_run (E2eGame *self, const char *arguments, char **output, char **errors)
{
  g_autoptr (GSubprocessLauncher) launcher =
      g_subprocess_launcher_new (G_SUBPROCESS_FLAGS_STDOUT_PIPE | G_SUBPROCESS_FLAGS_STDERR_PIPE);
  g_autoptr (GSubprocess) process = spawn (self, launcher, arguments);
  g_autoptr (GError) error = NULL;
  g_autofree char *printed = NULL;
  g_autofree char *complaint = NULL;

  g_subprocess_communicate_utf8 (process, NULL, NULL, &printed, &complaint, &error);
  g_assert_no_error (error);
  if (!g_subprocess_get_if_exited (process))
    e2e_fail (self, "“make24 %s” crashed: %s", arguments, complaint);

  if (output != NULL)
    *output = g_steal_pointer (&printed);
  if (errors != NULL)
    *errors = g_steal_pointer (&complaint);
  return g_subprocess_get_exit_status (process);
}

static GVariant *
call (const char *name,
      const char *path,
      const char *interface,
      const char *method,
      GVariant *parameters)
{
  g_autoptr (GDBusConnection) bus = g_bus_get_sync (G_BUS_TYPE_SESSION, NULL, NULL);

  g_assert_nonnull (bus);
  return g_dbus_connection_call_sync (bus, name, path, interface, method, parameters, NULL,
                                      G_DBUS_CALL_FLAGS_NO_AUTO_START, -1, NULL, NULL);
}

/* While the bus still lists the old game, a new one would hand over to it and exit. */
static gboolean
has_left_the_bus (gpointer unused)
{
  g_autoptr (GVariant) owner =
      call ("org.freedesktop.DBus", "/org/freedesktop/DBus", "org.freedesktop.DBus", "GetNameOwner",
            g_variant_new ("(s)", APPLICATION_ID));

  return owner == NULL;
}

/* Orca 43 asks where things are on the screen, and GTK 4.8 warns whenever anyone does. */
static gboolean
has_warning (const char *log)
{
  return g_regex_match_simple (
      "WARNING(?!.*Screen coordinates not supported)|CRITICAL|ERROR|runtime error", log, 0, 0);
}

static gboolean
await_end (E2eGame *self)
{
  g_autofree char *log = NULL;
  gboolean succeeded;

  e2e_poll (self, has_ended, self->process, "the game to end");
  succeeded = g_subprocess_get_successful (self->process);
  g_clear_object (&self->process);
  e2e_poll (self, has_left_the_bus, NULL, "the game to leave the session bus");

  log = read_log (self);
  if (has_warning (log))
    e2e_fail (self, "The game printed a warning");
  return succeeded;
}

void
e2e_game_await_exit (E2eGame *self)
{
  if (!await_end (self))
    e2e_fail (self, "The game did not exit with status 0");
}

void
e2e_game_quit (E2eGame *self)
{
  /* The game may be gone before it can reply. */
  G_GNUC_UNUSED g_autoptr (GVariant) reply =
      call (APPLICATION_ID, RESOURCE_PATH, "org.freedesktop.Application", "ActivateAction",
            g_variant_new_parsed ("('quit', @av [], @a{sv} {})"));

  e2e_game_await_exit (self);
}

void
e2e_game_restart (E2eGame *self)
{
  e2e_game_quit (self);
  e2e_game_start (self, "");
}

void
e2e_game_kill (E2eGame *self, int signal_number)
{
  if (has_ended (self->process))
    e2e_fail (self, "The game ended before it could be sent a signal");
  g_subprocess_send_signal (self->process, signal_number);
  await_end (self);
}
