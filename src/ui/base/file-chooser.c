/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/base/file-chooser.h"

#include <glib/gi18n.h>

typedef struct
{
  GtkWidget *widget;
  M24FileFunc on_chosen;
  gboolean saves;
} Question;

/* Takes both. */
static void
answer (Question *self, GFile *file)
{
  if (file != NULL && gtk_widget_get_root (self->widget) != NULL)
    self->on_chosen (self->widget, file);

  g_clear_object (&file);
  g_object_unref (self->widget);
  g_free (self);
}

#if GTK_CHECK_VERSION(4, 10, 0)

static void
on_response (GObject *dialog, GAsyncResult *result, gpointer data)
{
  Question *self = data;

  answer (self, self->saves ? gtk_file_dialog_save_finish (GTK_FILE_DIALOG (dialog), result, NULL)
                            : gtk_file_dialog_open_finish (GTK_FILE_DIALOG (dialog), result, NULL));
}

static void
ask (Question *self, GtkWindow *window, const char *title, const char *name)
{
  g_autoptr (GtkFileDialog) dialog =
      g_object_new (GTK_TYPE_FILE_DIALOG, "title", title, "initial-name", name, NULL);

  (self->saves ? gtk_file_dialog_save : gtk_file_dialog_open) (dialog, window, NULL, on_response,
                                                               self);
}

#else

static void
on_response (GtkNativeDialog *dialog, int response, Question *self)
{
  answer (self, response == GTK_RESPONSE_ACCEPT
                    ? gtk_file_chooser_get_file (GTK_FILE_CHOOSER (dialog))
                    : NULL);
  g_object_unref (dialog);
}

static void
ask (Question *self, GtkWindow *window, const char *title, const char *name)
{
  GtkFileChooserNative *dialog = gtk_file_chooser_native_new (
      title, window, self->saves ? GTK_FILE_CHOOSER_ACTION_SAVE : GTK_FILE_CHOOSER_ACTION_OPEN,
      NULL, NULL);

  if (self->saves)
    gtk_file_chooser_set_current_name (GTK_FILE_CHOOSER (dialog), name);
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (dialog), TRUE);
  g_signal_connect (dialog, "response", G_CALLBACK (on_response), self);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (dialog));
}

#endif

void
m24_choose_file (GtkWidget *widget, const char *title, const char *name, M24FileFunc on_chosen)
{
  const Question question = { g_object_ref (widget), on_chosen, name != NULL };

  ask (g_memdup2 (&question, sizeof question), GTK_WINDOW (gtk_widget_get_root (widget)), title,
       name);
}

void
m24_file_begin_writing (void)
{
  g_application_hold (g_application_get_default ());
}

void
m24_file_end_writing (const char *success, const GError *error)
{
  GtkWindow *window =
      gtk_application_get_active_window (GTK_APPLICATION (g_application_get_default ()));
  g_autofree char *text =
      error == NULL ? g_strdup (success)
                    /* Translators: %s is the system's reason. */
                    : g_strdup_printf (_ ("The file could not be written: %s"), error->message);

  if (window != NULL)
    gtk_widget_activate_action (GTK_WIDGET (window), error == NULL ? "win.toast" : "win.notice",
                                "s", text);
  else if (error != NULL)
    g_printerr ("%s: %s\n", g_get_prgname (), text);
  g_application_release (g_application_get_default ());
}
