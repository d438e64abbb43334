/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/base/file-chooser.h"

#include <glib/gi18n.h>
#include <string.h>

#include "core/parse/typed-name.h"
#include "model/base/atomic-write.h"
#include "model/base/background.h"

/* In characters, of which a file system takes 255 bytes. */
#define MAX_NAME_LENGTH 60

static const char *const portal_interfaces[] = {
  "org.freedesktop.portal.FileChooser",
  "org.freedesktop.portal.Print",
  NULL,
};

typedef struct
{
  GtkWidget *widget;
  M24FileFunc on_chosen;
  gboolean saves;
  gboolean takes_several;
} Request;

/* Frees @self, and drops the reference to @choice: a GFile, a list of them, or NULL. */
static void
finish_request (Request *self, gpointer choice)
{
  if (choice != NULL && gtk_widget_get_root (self->widget) != NULL)
    self->on_chosen (self->widget, choice);

  g_clear_object (&choice);
  g_object_unref (self->widget);
  g_free (self);
}

#if GTK_CHECK_VERSION(4, 10, 0)

static void
on_response (GObject *dialog, GAsyncResult *result, gpointer data)
{
  Request *self = data;

  if (self->takes_several)
    finish_request (self,
                    gtk_file_dialog_open_multiple_finish (GTK_FILE_DIALOG (dialog), result, NULL));
  else
    finish_request (self,
                    (self->saves ? gtk_file_dialog_save_finish : gtk_file_dialog_open_finish) (
                        GTK_FILE_DIALOG (dialog), result, NULL));
}

static void
show_dialog (Request *self, GtkWindow *window, const char *title, const char *name)
{
  g_autoptr (GtkFileDialog) dialog =
      g_object_new (GTK_TYPE_FILE_DIALOG, "title", title, "initial-name", name, NULL);

  (self->saves           ? gtk_file_dialog_save
   : self->takes_several ? gtk_file_dialog_open_multiple
                         : gtk_file_dialog_open) (dialog, window, NULL, on_response, self);
}

#else

static void
on_response (GtkNativeDialog *dialog, int response, Request *self)
{
  if (response != GTK_RESPONSE_ACCEPT)
    finish_request (self, NULL);
  else if (self->takes_several)
    finish_request (self, gtk_file_chooser_get_files (GTK_FILE_CHOOSER (dialog)));
  else
    finish_request (self, gtk_file_chooser_get_file (GTK_FILE_CHOOSER (dialog)));
  g_object_unref (dialog);
}

static void
show_dialog (Request *self, GtkWindow *window, const char *title, const char *name)
{
  GtkFileChooserNative *dialog = gtk_file_chooser_native_new (
      title, window, self->saves ? GTK_FILE_CHOOSER_ACTION_SAVE : GTK_FILE_CHOOSER_ACTION_OPEN,
      NULL, NULL);

  if (self->saves)
    gtk_file_chooser_set_current_name (GTK_FILE_CHOOSER (dialog), name);
  gtk_file_chooser_set_select_multiple (GTK_FILE_CHOOSER (dialog), self->takes_several);
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (dialog), TRUE);
  g_signal_connect (dialog, "response", G_CALLBACK (on_response), self);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (dialog));
}

#endif

void
m24_choose_file (GtkWidget *widget, const char *title, const char *name, M24FileFunc on_chosen)
{
  const Request request = { g_object_ref (widget), on_chosen, .saves = name != NULL };

  show_dialog (g_memdup2 (&request, sizeof request), GTK_WINDOW (gtk_widget_get_root (widget)),
               title, name);
}

void
m24_choose_files (GtkWidget *widget, const char *title, M24FilesFunc on_chosen)
{
  const Request request = { g_object_ref (widget), (M24FileFunc) on_chosen, .takes_several = TRUE };

  show_dialog (g_memdup2 (&request, sizeof request), GTK_WINDOW (gtk_widget_get_root (widget)),
               title, NULL);
}

/* Without what a path, or a memory stick's file system, gives a meaning. */
char *
m24_file_name_from_title (const char *title, const char *suffix)
{
  g_autofree char *spaced = g_strdelimit (g_strdup (title), "/\\:*?\"<>|", ' ');
  g_autofree char *name = m24_name_clean (spaced + strspn (spaced, ".-~ "), MAX_NAME_LENGTH);

  return g_strconcat (*name != '\0' ? name : "make24", suffix, NULL);
}

/* FALSE if there is no window. */
static gboolean
show_message (const char *action, const char *text)
{
  GApplication *application = g_application_get_default ();
  GtkWindow *window = application != NULL
                          ? gtk_application_get_active_window (GTK_APPLICATION (application))
                          : NULL;

  if (window != NULL)
    gtk_widget_activate_action (GTK_WIDGET (window), action, "s", text);
  return window != NULL;
}

typedef struct
{
  GFile *file;
  M24BytesFunc make_bytes;
  gpointer source;
  GDestroyNotify free_source;
  GError *error;
} Writing;

static void
writing_free (gpointer data)
{
  Writing *self = data;

  self->free_source (self->source);
  g_object_unref (self->file);
  g_clear_error (&self->error);
  g_free (self);
}

static void
write_file (gpointer data, const M24CancelFlag *cancel)
{
  Writing *self = data;
  g_autoptr (GBytes) bytes = self->make_bytes (self->source, &self->error);

  if (bytes != NULL)
    m24_write_whole_file (self->file, bytes, &self->error);
}

static void
on_written (gpointer success, gpointer writing)
{
  const GError *error = ((Writing *) writing)->error;
  /* Translators: %s is the system's reason. */
  g_autofree char *failure =
      error != NULL ? g_strdup_printf (_ ("The file could not be written: %s"), error->message)
                    : NULL;

  if (failure == NULL)
    show_message ("win.toast", success);
  else if (!show_message ("win.notice", failure))
    g_printerr ("%s: %s\n", g_get_prgname (), failure);
  g_application_release (g_application_get_default ());
}

void
m24_file_write (GFile *file,
                M24BytesFunc make_bytes,
                gpointer source,
                GDestroyNotify free_source,
                const char *success)
{
  const Writing writing = { g_object_ref (file), make_bytes, source, free_source, NULL };

  g_application_hold (g_application_get_default ());
  m24_background_run (NULL, write_file, g_memdup2 (&writing, sizeof writing), writing_free,
                      on_written, (gpointer) success);
}

static gboolean
report_refusal (gpointer data)
{
  GError *error = data;
  g_autofree char *text = NULL;

  g_dbus_error_strip_remote_error (error);
  /* Translators: %s is the system's reason, such as “Printing disabled”. */
  text = g_strdup_printf (_ ("The desktop would not do that: %s"), error->message);
  show_message ("win.notice", text);
  return G_SOURCE_REMOVE;
}

/* Runs on the bus's own thread. */
static GDBusMessage *
filter_message (GDBusConnection *bus, GDBusMessage *message, gboolean is_incoming, gpointer data)
{
  const char *interface = g_dbus_message_get_interface (message);
  guint32 *last_call = data;
  GError *error = NULL;

  if (!is_incoming && interface != NULL && g_strv_contains (portal_interfaces, interface))
    *last_call = g_dbus_message_get_serial (message);
  else if (is_incoming && g_dbus_message_get_reply_serial (message) == *last_call &&
           g_dbus_message_to_gerror (message, &error))
    g_idle_add_full (G_PRIORITY_DEFAULT, report_refusal, error, (GDestroyNotify) g_error_free);
  return message;
}

void
m24_portal_report_refusals (GtkApplication *application)
{
  GDBusConnection *bus = g_application_get_dbus_connection (G_APPLICATION (application));

  if (bus != NULL)
    g_dbus_connection_add_filter (bus, filter_message, g_new0 (guint32, 1), g_free);
}
