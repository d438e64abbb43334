/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/speech/screen-reader-probe.h"

/* A screen reader tells the bus's registry which events it wants, and even a sandbox may ask for
 * that list. GTK keeps its own connection to itself. Any failure means that nobody is listening. */

#define REGISTRY "org.a11y.atspi.Registry"
#define REGISTRY_PATH "/org/a11y/atspi/registry"
#define PATIENCE_MS 5000
#define ANNOUNCEMENTS "Object:Announcement"
#define OLD_FOCUS "Focus"
#define DESCRIPTIONS "Object:PropertyChange:AccessibleDescription"

static GDBusConnection *accessibility_bus;
static gboolean has_tried_to_connect;
static gboolean is_listening;
static gboolean hears_announcements;
static gboolean knows_groups;
static guint n_answers;
static guint deadline_id;
static GtkWindow *waiting_window; /* weak */

/* The first question may overtake GTK's own, which goes by another connection. A second cannot. */
static gboolean
is_registered (void)
{
  return n_answers >= (is_listening ? 2 : 1);
}

static void
present_waiting_window (gpointer unused)
{
  g_clear_handle_id (&deadline_id, g_source_remove);
  n_answers = MAX (n_answers, 2);
  if (waiting_window != NULL)
    gtk_window_present (waiting_window);
  g_clear_weak_pointer (&waiting_window);
}

static void
note_answer (void)
{
  n_answers++;
  if (waiting_window != NULL && is_registered ())
    g_idle_add_once (present_waiting_window, NULL);
  else if (waiting_window != NULL)
    m24_screen_reader_probe ();
}

static gboolean
listens_for (GVariant *listeners, const char *name, const char *event)
{
  const char *other_name = NULL;
  const char *other_event = NULL;
  GVariantIter iter;

  g_variant_iter_init (&iter, listeners);
  while (g_variant_iter_next (&iter, "(&s&s)", &other_name, &other_event))
    if (g_str_equal (other_name, name) && g_str_has_prefix (other_event, event))
      return TRUE;
  return FALSE;
}

static void
read_listeners (GVariant *listeners)
{
  const char *name = NULL;
  const char *event = NULL;
  GVariantIter iter;

  g_variant_iter_init (&iter, listeners);
  while (g_variant_iter_next (&iter, "(&s&s)", &name, &event))
    if (g_str_has_prefix (event, DESCRIPTIONS))
      {
        hears_announcements =
            (hears_announcements || !is_listening) && listens_for (listeners, name, ANNOUNCEMENTS);
        knows_groups = !listens_for (listeners, name, OLD_FOCUS);
        is_listening = TRUE;
      }
}

static void
on_listeners (GObject *bus, GAsyncResult *result, gpointer data)
{
  g_autoptr (GVariant) reply =
      g_dbus_connection_call_finish (G_DBUS_CONNECTION (bus), result, NULL);
  g_autoptr (GVariant) listeners = reply != NULL ? g_variant_get_child_value (reply, 0) : NULL;

  is_listening = hears_announcements = FALSE;
  if (listeners != NULL)
    read_listeners (listeners);
  note_answer ();
}

static void
on_registry_signal (GDBusConnection *bus,
                    const char *sender,
                    const char *path,
                    const char *interface,
                    const char *signal,
                    GVariant *parameters,
                    gpointer data)
{
  m24_screen_reader_probe ();
}

static void
on_connected (GObject *source, GAsyncResult *result, gpointer data)
{
  accessibility_bus = g_dbus_connection_new_for_address_finish (result, NULL);
  if (accessibility_bus == NULL)
    {
      note_answer ();
      return;
    }

  g_dbus_connection_signal_subscribe (accessibility_bus, NULL, REGISTRY, NULL, REGISTRY_PATH, NULL,
                                      G_DBUS_SIGNAL_FLAGS_NONE, on_registry_signal, NULL, NULL);
  m24_screen_reader_probe ();
}

static void
connect_to (const char *address)
{
  g_dbus_connection_new_for_address (address,
                                     G_DBUS_CONNECTION_FLAGS_AUTHENTICATION_CLIENT |
                                         G_DBUS_CONNECTION_FLAGS_MESSAGE_BUS_CONNECTION,
                                     NULL, NULL, on_connected, NULL);
}

static void
on_address (GObject *bus, GAsyncResult *result, gpointer data)
{
  g_autoptr (GVariant) reply =
      g_dbus_connection_call_finish (G_DBUS_CONNECTION (bus), result, NULL);
  const char *address = NULL;

  if (reply == NULL)
    {
      note_answer ();
      return;
    }

  g_variant_get (reply, "(&s)", &address);
  connect_to (address);
}

static void
find_accessibility_bus (void)
{
  const char *address = g_getenv ("AT_SPI_BUS_ADDRESS");
  GApplication *application = g_application_get_default ();
  GDBusConnection *session =
      application != NULL ? g_application_get_dbus_connection (application) : NULL;

  if (address != NULL && *address != '\0')
    connect_to (address);
  else if (session != NULL)
    g_dbus_connection_call (session, "org.a11y.Bus", "/org/a11y/bus", "org.a11y.Bus", "GetAddress",
                            NULL, G_VARIANT_TYPE ("(s)"), G_DBUS_CALL_FLAGS_NO_AUTO_START, -1, NULL,
                            on_address, NULL);
  else
    note_answer ();
}

void
m24_screen_reader_probe (void)
{
  if (accessibility_bus != NULL)
    g_dbus_connection_call (accessibility_bus, REGISTRY, REGISTRY_PATH, REGISTRY,
                            "GetRegisteredEvents", NULL, G_VARIANT_TYPE ("(a(ss))"),
                            G_DBUS_CALL_FLAGS_NO_AUTO_START, -1, NULL, on_listeners, NULL);
  else if (!has_tried_to_connect)
    {
      has_tried_to_connect = TRUE;
      find_accessibility_bus ();
    }
}

gboolean
m24_screen_reader_hears_announcements (void)
{
  return hears_announcements;
}

gboolean
m24_screen_reader_knows_groups (void)
{
  return knows_groups;
}

gboolean
m24_screen_reader_is_running (void)
{
  return is_listening;
}

void
m24_screen_reader_present_window (GtkWindow *window)
{
  GtkWidget *content = gtk_window_get_child (window);

  if (waiting_window == window)
    return;
  if (is_registered ())
    {
      gtk_window_present (window);
      return;
    }

  /* GTK joins the registry once it has something to report, and no screen reader heeds this change.
   * GTK 4.8 would not have given the window its role by then. */
  g_object_set (window, "accessible-role",
                gtk_widget_class_get_accessible_role (GTK_WIDGET_GET_CLASS (window)), NULL);
  gtk_widget_realize (content);
  gtk_widget_set_focusable (content, TRUE);
  gtk_widget_set_focusable (content, FALSE);
  g_set_weak_pointer (&waiting_window, window);
  deadline_id = g_timeout_add_once (PATIENCE_MS, present_waiting_window, NULL);
  m24_screen_reader_probe ();
}
