/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Whatever the versions of GTK and Orca, messages are heard once. */

#include <signal.h>
#include <string.h>

#include "config.h"
#include "driver/driver.h"
#include "driver/tool.h"

static void
test_merge (void)
{
  g_autoptr (E2eGame) game = e2e_game_new ();
  g_autoptr (E2eListener) orca = e2e_listener_new (game);

  e2e_game_start (game, "3 3 8 8");
  e2e_listener_wait (orca, "Cards: 3, 3, 8, 8");
  e2e_press ("3");
  e2e_listener_wait (orca, "Holding 8.");
  e2e_press ("l");
  e2e_listener_wait (orca, "Holding 8.");
  e2e_press ("/");
  e2e_listener_wait (orca, "8 divided by.");
  e2e_press ("1");
  e2e_listener_wait (orca, "makes 8 thirds. Held");
  e2e_press ("u");
  e2e_listener_wait (orca, "Undone.");

  g_assert_cmpuint (e2e_listener_count (orca, "Holding 8."), ==, 2);
  g_assert_cmpuint (e2e_listener_count (orca, "makes 8 thirds. Held"), ==, 1);
}

static void
test_orca_started_later (void)
{
  g_autoptr (E2eGame) game = e2e_game_new ();
  g_autoptr (E2eListener) orca = NULL;

  e2e_game_start (game, "3 3 8 8");
  e2e_wait (game, .prefix = "Cards: ", .state = ATSPI_STATE_FOCUSED);
  orca = e2e_listener_new (game);
  e2e_listener_wait (orca, "Screen reader on");
  e2e_press ("Tab");
  e2e_listener_wait (orca, "Card 1: 3");
  e2e_press ("/");
  e2e_listener_wait (orca, "Pick a card first");
}

static void
test_toast (void)
{
  g_autoptr (E2eGame) game = e2e_game_new ();
  g_autoptr (E2eListener) orca = e2e_listener_new (game);

  e2e_game_start (game, "--solver 5 5 5 1");
  e2e_listener_wait (orca, "Yes, 24 can be made.");
  e2e_activate (game, .name = "Show Answers");
  e2e_listener_wait (orca, "Answer 1.");
  e2e_press ("Return");
  e2e_listener_wait (orca, "Sum copied");
  e2e_press ("Escape");
  e2e_listener_wait (orca, "Show Answers");
  g_assert_cmpuint (e2e_listener_count (orca, "Sum copied"), ==, 1);
}

static void
test_hand_dealt_over_another (void)
{
  g_autoptr (E2eGame) game = e2e_game_new ();
  g_autoptr (E2eListener) orca = e2e_listener_new (game);
  const char *message;

  e2e_game_start (game, "3 3 8 8");
  e2e_listener_wait (orca, "Cards: 3, 3, 8, 8");

  /* Quicker than a second start, and so while the new window still holds its messages back. */
  e2e_tool_run ("gapplication", "action", APPLICATION_ID, "play-hand",
                "('1 2 3 4', uint32 24, false)", NULL);
  message = e2e_listener_wait (orca, "Cards: 1, 2, 3, 4.");
  e2e_press ("s");
  e2e_listener_wait (orca, "Nothing is written yet.");
  g_assert_cmpuint (e2e_listener_count (orca, "1, 2, 3, 4"), ==, 1);
  g_assert_true (strstr (message, "Cards:") == g_strrstr (message, "Cards:"));
}

/* That of this test's own desktop. */
static pid_t
find_registry (void)
{
  g_autoptr (GDBusConnection) session = g_bus_get_sync (G_BUS_TYPE_SESSION, NULL, NULL);
  g_autoptr (GVariant) found = g_dbus_connection_call_sync (
      session, "org.a11y.Bus", "/org/a11y/bus", "org.a11y.Bus", "GetAddress", NULL, NULL,
      G_DBUS_CALL_FLAGS_NONE, -1, NULL, NULL);
  g_autofree char *address = NULL;
  g_autofree char *answer = NULL;

  g_variant_get (found, "(s)", &address);
  answer = e2e_tool_read ("gdbus", "call", "--address", address, "--dest", "org.freedesktop.DBus",
                          "--object-path", "/", "--method",
                          "org.freedesktop.DBus.GetConnectionUnixProcessID",
                          "org.a11y.atspi.Registry", NULL);
  g_assert_true (g_str_has_prefix (answer, "(uint32 "));
  return (pid_t) g_ascii_strtoll (answer + strlen ("(uint32 "), NULL, 10);
}

static gpointer
continue_later (gpointer registry)
{
  g_usleep (2 * G_TIME_SPAN_SECOND);
  g_assert_no_errno (kill (*(pid_t *) registry, SIGCONT));
  return NULL;
}

/* As on a busy machine, Orca is quicker to ask about the game than the registry is to answer it. */
static void
test_slow_registry (void)
{
  g_autoptr (E2eGame) game = e2e_game_new ();
  g_autoptr (E2eListener) orca = e2e_listener_new (game);
  pid_t registry = find_registry ();
  GThread *thread;

  g_assert_cmpint (registry, >, 1);
  g_assert_no_errno (kill (registry, SIGSTOP));
  thread = g_thread_new ("registry", continue_later, &registry);
  e2e_game_start (game, "3 3 8 8");
  g_thread_join (thread);

  e2e_listener_wait (orca, "Cards: 3, 3, 8, 8");
  e2e_listener_hear (orca, "3", "Holding 8.");
}

int
main (int argc, char **argv)
{
  e2e_init (&argc, &argv);
  g_test_add_func ("/never-mute/merge", test_merge);
  g_test_add_func ("/never-mute/orca-started-later", test_orca_started_later);
  g_test_add_func ("/never-mute/toast", test_toast);
  g_test_add_func ("/never-mute/hand-dealt-over-another", test_hand_dealt_over_another);
  g_test_add_func ("/never-mute/slow-registry", test_slow_registry);
  return g_test_run ();
}
