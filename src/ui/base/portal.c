/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/base/portal.h"

#include <glib/gi18n.h>

static const char *const interfaces[] = {
  "org.freedesktop.portal.FileChooser",
  "org.freedesktop.portal.Print",
  NULL,
};

static gboolean
report (gpointer data)
{
  GError *error = data;
  GApplication *application = g_application_get_default ();
  GtkWindow *window = application != NULL
                          ? gtk_application_get_active_window (GTK_APPLICATION (application))
                          : NULL;
  g_autofree char *text = NULL;

  g_dbus_error_strip_remote_error (error);
  /* Translators: %s is the system's reason, such as “Printing disabled”. */
  text = g_strdup_printf (_ ("The desktop would not do that: %s"), error->message);
  if (window != NULL)
    gtk_widget_activate_action (GTK_WIDGET (window), "win.notice", "s", text);
  return G_SOURCE_REMOVE;
}

/* Runs on the bus's own thread. */
static GDBusMessage *
watch (GDBusConnection *bus, GDBusMessage *message, gboolean is_incoming, gpointer data)
{
  const char *interface = g_dbus_message_get_interface (message);
  guint32 *last_call = data;
  GError *error = NULL;

  if (!is_incoming && interface != NULL && g_strv_contains (interfaces, interface))
    *last_call = g_dbus_message_get_serial (message);
  else if (is_incoming && g_dbus_message_get_reply_serial (message) == *last_call &&
           g_dbus_message_to_gerror (message, &error))
    g_idle_add_full (G_PRIORITY_DEFAULT, report, error, (GDestroyNotify) g_error_free);
  return message;
}

void
m24_portal_report_refusals (GtkApplication *application)
{
  GDBusConnection *bus = g_application_get_dbus_connection (G_APPLICATION (application));

  if (bus != NULL)
    g_dbus_connection_add_filter (bus, watch, g_new0 (guint32, 1), g_free);
}
