/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "driver/portal.h"

#include "driver/tool.h"

#define PORTAL "org.freedesktop.portal."
#define PORTAL_PATH "/org/freedesktop/portal/desktop"

struct E2ePortal
{
  GDBusConnection *bus;
  guint filter_id;
  GStrv paths;
  char *offered;
};

static void
send_and_free (GDBusConnection *bus, GDBusMessage *message)
{
  g_dbus_connection_send_message (bus, message, G_DBUS_SEND_MESSAGE_FLAGS_NONE, NULL, NULL);
  g_object_unref (message);
}

static void
choose_files (E2ePortal *self, GDBusMessage *call)
{
  GDBusMessage *reply = g_dbus_message_new_method_reply (call);
  g_autoptr (GVariant) options = g_variant_get_child_value (g_dbus_message_get_body (call), 2);
  g_autofree char *sender =
      g_strdelimit (g_strdup (g_dbus_message_get_sender (call) + 1), ".", '_');
  g_autoptr (GPtrArray) uris = g_ptr_array_new_null_terminated (1, g_free, TRUE);
  g_autofree char *request = NULL;
  const char *token = NULL;
  const char *name = "";
  gboolean allows_several = FALSE;

  g_assert_true (g_variant_lookup (options, "handle_token", "&s", &token));
  g_variant_lookup (options, "current_name", "&s", &name);
  g_variant_lookup (options, "multiple", "b", &allows_several);
  for (guint i = 0; self->paths[i] != NULL && (i == 0 || allows_several); i++)
    g_ptr_array_add (uris, g_filename_to_uri (self->paths[i], NULL, NULL));

  request = g_build_filename (PORTAL_PATH, "request", sender, token, NULL);
  g_dbus_message_set_body (reply, g_variant_new ("(o)", request));
  send_and_free (self->bus, reply);
  g_dbus_connection_emit_signal (
      self->bus, g_dbus_message_get_sender (call), request, PORTAL "Request", "Response",
      g_variant_new_parsed ("(@u 0, {'uris': <%^as>})", uris->pdata), NULL);
  g_atomic_pointer_set (&self->offered, g_strdup (name));
}

/* On the connection's own thread. */
static GDBusMessage *
answer (GDBusConnection *bus, GDBusMessage *message, gboolean is_incoming, gpointer data)
{
  E2ePortal *self = data;
  const char *interface = g_dbus_message_get_interface (message);
  const gboolean is_print = g_strcmp0 (interface, PORTAL "Print") == 0;

  if (!is_incoming || (!is_print && g_strcmp0 (interface, PORTAL "FileChooser") != 0))
    return message;

  if (self->paths[0] != NULL)
    choose_files (self, message);
  else
    send_and_free (bus, g_dbus_message_new_method_error_literal (
                            message, PORTAL "Error.NotAllowed",
                            is_print ? "Printing disabled" : "File saving disabled"));
  g_object_unref (message);
  return NULL;
}

void
e2e_game_use_portal (E2eGame *game)
{
  g_autofree char *debug = g_strjoin (",", "portals", g_getenv ("GDK_DEBUG"), NULL);

  e2e_game_setenv (game, "GDK_DEBUG", debug);
}

E2ePortal *
e2e_portal_new (const char *const *paths)
{
  E2ePortal *self = g_new0 (E2ePortal, 1);

  self->paths = g_strdupv ((char **) paths);
  self->bus = g_bus_get_sync (G_BUS_TYPE_SESSION, NULL, NULL);
  self->filter_id = g_dbus_connection_add_filter (self->bus, answer, self, NULL);
  e2e_call_bus ("RequestName", g_variant_new ("(su)", PORTAL "Desktop", 0));
  return self;
}

void
e2e_portal_free (E2ePortal *self)
{
  /* The filter may run until a later message has been read. */
  g_dbus_connection_remove_filter (self->bus, self->filter_id);
  e2e_call_bus ("ReleaseName", g_variant_new ("(s)", PORTAL "Desktop"));
  g_object_unref (self->bus);
  g_strfreev (self->paths);
  g_free (self->offered);
  g_free (self);
}

static gboolean
was_asked (gpointer self)
{
  return g_atomic_pointer_get (&((E2ePortal *) self)->offered) != NULL;
}

const char *
e2e_portal_wait (E2ePortal *self, E2eGame *game)
{
  e2e_poll (game, was_asked, self, "the file chooser");
  return self->offered;
}
