/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Printing and files by way of the desktop's portal, as in the Flatpak. */

#include <fcntl.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/stat.h>
#include <unistd.h>

#include "driver/driver.h"
#include "driver/tool.h"

#define PORTAL "org.freedesktop.portal."
#define PORTAL_PATH "/org/freedesktop/portal/desktop"

typedef struct
{
  E2eGame *game;
  GDBusConnection *bus;
  guint filter_id;
  char *path; /* that the player chooses, or NULL under lockdown */
} Desktop;

static void
send_and_free (GDBusConnection *bus, GDBusMessage *message)
{
  g_dbus_connection_send_message (bus, message, G_DBUS_SEND_MESSAGE_FLAGS_NONE, NULL, NULL);
  g_object_unref (message);
}

static void
choose_file (Desktop *self, GDBusMessage *call)
{
  g_autofree char *uri = g_filename_to_uri (self->path, NULL, NULL);
  GDBusMessage *reply = g_dbus_message_new_method_reply (call);
  g_autoptr (GVariant) options = g_variant_get_child_value (g_dbus_message_get_body (call), 2);
  g_autofree char *sender =
      g_strdelimit (g_strdup (g_dbus_message_get_sender (call) + 1), ".", '_');
  g_autofree char *request = NULL;
  const char *token = NULL;

  g_assert_true (g_variant_lookup (options, "handle_token", "&s", &token));
  request = g_build_filename (PORTAL_PATH, "request", sender, token, NULL);
  g_dbus_message_set_body (reply, g_variant_new ("(o)", request));
  send_and_free (self->bus, reply);
  g_dbus_connection_emit_signal (self->bus, g_dbus_message_get_sender (call), request,
                                 PORTAL "Request", "Response",
                                 g_variant_new_parsed ("(@u 0, {'uris': <[%s]>})", uri), NULL);
}

/* Stands in for the portal, on the connection's own thread. */
static GDBusMessage *
answer (GDBusConnection *bus, GDBusMessage *message, gboolean is_incoming, gpointer data)
{
  Desktop *self = data;
  const char *interface = g_dbus_message_get_interface (message);
  const gboolean is_print = g_strcmp0 (interface, PORTAL "Print") == 0;

  if (!is_incoming || (!is_print && g_strcmp0 (interface, PORTAL "FileChooser") != 0))
    return message;

  if (g_atomic_pointer_get (&self->path) != NULL)
    choose_file (self, message);
  else
    send_and_free (bus, g_dbus_message_new_method_error_literal (
                            message, PORTAL "Error.NotAllowed",
                            is_print ? "Printing disabled" : "File saving disabled"));
  g_object_unref (message);
  return NULL;
}

static void
set_up (Desktop *self, gconstpointer screen)
{
  g_autofree char *debug = g_strjoin (",", "portals", g_getenv ("GDK_DEBUG"), NULL);
  g_autoptr (M24HandSet) set = deal_set ("classic", 7, 1000);

  self->game = e2e_game_new ();
  self->bus = g_bus_get_sync (G_BUS_TYPE_SESSION, NULL, NULL);
  self->filter_id = g_dbus_connection_add_filter (self->bus, answer, self, NULL);
  e2e_game_setenv (self->game, "GDK_DEBUG", debug);
  e2e_game_start_with_set (self->game, screen, set);
  e2e_call_bus ("RequestName", g_variant_new ("(su)", PORTAL "Desktop", 0));
}

static void
tear_down (Desktop *self, gconstpointer screen)
{
  e2e_game_free (self->game);
  e2e_call_bus ("ReleaseName", g_variant_new ("(s)", PORTAL "Desktop"));
  g_dbus_connection_remove_filter (self->bus, self->filter_id);
  g_object_unref (self->bus);
  g_free (self->path);
}

static void
test_printing_refused (Desktop *self, gconstpointer screen)
{
  e2e_press ("ctrl+p");
  e2e_wait (self->game, .text = "The desktop would not do that: Printing disabled");
}

static void
save (Desktop *self, const char *screen)
{
  e2e_activate (self->game, .role = ATSPI_ROLE_PUSH_BUTTON,
                .prefix = g_str_equal (screen, "players") ? "Export" : "Save");
}

static void
test_saving_refused (Desktop *self, gconstpointer screen)
{
  save (self, screen);
  e2e_wait (self->game, .text = "The desktop would not do that: File saving disabled");
}

static void
test_failure_is_told (Desktop *self, gconstpointer screen)
{
  g_atomic_pointer_set (&self->path,
                        g_strconcat (e2e_game_get_save_path (self->game), ".no/file", NULL));
  save (self, screen);
  e2e_wait (self->game, .text = "The file could not be written: No such file or directory");
}

static gboolean
has_bytes (gpointer pipe)
{
  int n_bytes = 0;

  return ioctl (GPOINTER_TO_INT (pipe), FIONREAD, &n_bytes) == 0 && n_bytes > 0;
}

/* The pipe holds less than the PDF, so the game cannot finish before the test reads it. */
static void
test_quitting_waits (Desktop *self, gconstpointer screen)
{
  g_autoptr (GString) pdf = g_string_new (NULL);
  char block[4096];
  gssize n_read;
  int pipe;

  g_atomic_pointer_set (&self->path,
                        g_strconcat (e2e_game_get_save_path (self->game), ".pipe", NULL));
  g_assert_no_errno (mkfifo (self->path, 0600));
  pipe = open (self->path, O_RDONLY | O_NONBLOCK);
  g_assert_cmpint (pipe, >=, 0);

  save (self, screen);
  e2e_poll (self->game, has_bytes, GINT_TO_POINTER (pipe), "the PDF to begin");
  e2e_press ("ctrl+q");
  e2e_wait_gone (self->game, .role = ATSPI_ROLE_FRAME);

  g_assert_no_errno (fcntl (pipe, F_SETFL, 0));
  while ((n_read = read (pipe, block, sizeof block)) > 0)
    g_string_append_len (pdf, block, n_read);
  close (pipe);
  g_assert_cmpstr (pdf->str + pdf->len - strlen ("%%EOF\n"), ==, "%%EOF\n");
  e2e_game_await_exit (self->game);
}

int
main (int argc, char **argv)
{
  static const char *const sheet = "worksheet/@";

  e2e_init (&argc, &argv);
  g_test_add ("/portal/refused/print", Desktop, sheet, set_up, test_printing_refused, tear_down);
  g_test_add ("/portal/refused/pdf", Desktop, sheet, set_up, test_saving_refused, tear_down);
  g_test_add ("/portal/refused/export", Desktop, "players", set_up, test_saving_refused, tear_down);
  g_test_add ("/portal/failure/pdf", Desktop, sheet, set_up, test_failure_is_told, tear_down);
  g_test_add ("/portal/failure/set", Desktop, "set/@", set_up, test_failure_is_told, tear_down);
  g_test_add ("/portal/failure/export", Desktop, "players", set_up, test_failure_is_told,
              tear_down);
  g_test_add ("/portal/quitting-waits", Desktop, sheet, set_up, test_quitting_waits, tear_down);
  return g_test_run ();
}
