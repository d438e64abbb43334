/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/pages/sets/list-input.h"

#include <glib/gi18n.h>
#include <string.h>

#include "core/parse/hand-list.h"
#include "ui/base/file-chooser.h"

gboolean
m24_list_input_check_size (GtkWidget *widget, gsize n_bytes)
{
  g_autoptr (GError) error = NULL;

  if (!m24_list_check_size (n_bytes, &error))
    gtk_widget_activate_action (widget, "win.notice", "s", error->message);
  return error == NULL;
}

/* The window may have closed while the text was on its way. */
static gboolean
is_open (GtkWidget *widget)
{
  return gtk_widget_get_realized (widget);
}

static void
open_text (GtkWidget *widget, const char *text, const char *path)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);

  if (m24_list_input_check_size (widget, strlen (valid)))
    gtk_widget_activate_action (widget, "win.open-list", "(ss)", valid, path);
}

static void
on_pasted (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autoptr (GtkWidget) widget = data;
  g_autofree char *text = gdk_clipboard_read_text_finish (GDK_CLIPBOARD (clipboard), result, NULL);

  if (is_open (widget) && text != NULL)
    open_text (widget, text, "");
  else if (is_open (widget))
    gtk_widget_activate_action (widget, "win.toast", "s", _ ("There is no text to paste."));
}

void
m24_list_input_paste (GtkWidget *widget)
{
  gdk_clipboard_read_text_async (gtk_widget_get_clipboard (widget), NULL, on_pasted,
                                 g_object_ref (widget));
}

static void
read_in_thread (GTask *task, gpointer file, gpointer data, GCancellable *cancellable)
{
  const char *path = g_file_peek_path (file);
  GError *error = NULL;
  char *text = m24_list_file_read (path != NULL ? path : "", &error);

  if (text != NULL)
    g_task_return_pointer (task, text, g_free);
  else
    g_task_return_error (task, error);
}

static void
on_read (GObject *file, GAsyncResult *result, gpointer data)
{
  g_autoptr (GtkWidget) widget = data;
  g_autoptr (GError) error = NULL;
  g_autofree char *text = g_task_propagate_pointer (G_TASK (result), &error);
  g_autofree char *path = g_file_get_parse_name (G_FILE (file));

  if (is_open (widget) && text != NULL)
    open_text (widget, text, path);
  else if (is_open (widget))
    gtk_widget_activate_action (widget, "win.notice", "s", error->message);
}

static void
open_file (gpointer widget, GFile *file)
{
  g_autoptr (GTask) task = g_task_new (file, NULL, on_read, g_object_ref (widget));

  g_task_run_in_thread (task, read_in_thread);
}

void
m24_list_input_choose_file (GtkWidget *widget)
{
  m24_choose_file (widget, _ ("Open a List of Hands"), NULL, open_file);
}

static gboolean
is_hand_in (GFile *file)
{
  g_autofree char *name = g_file_get_basename (file);

  return name != NULL && g_str_has_suffix (name, ".json");
}

static void
open_hand_ins (GtkWidget *widget, const GSList *files)
{
  GVariantBuilder uris;

  g_variant_builder_init (&uris, G_VARIANT_TYPE_STRING_ARRAY);
  for (; files != NULL; files = files->next)
    g_variant_builder_add_value (&uris, g_variant_new_take_string (g_file_get_uri (files->data)));
  gtk_widget_activate_action_variant (widget, "win.open-hand-ins", g_variant_builder_end (&uris));
}

static gboolean
on_drop (GtkWidget *widget, const GValue *value)
{
  const GSList *files = G_VALUE_HOLDS_STRING (value) ? NULL : g_value_get_boxed (value);

  if (G_VALUE_HOLDS_STRING (value) && g_value_get_string (value) != NULL)
    open_text (widget, g_value_get_string (value), "");
  else if (files != NULL && files->next == NULL && !is_hand_in (files->data))
    open_file (widget, files->data);
  else if (files != NULL)
    open_hand_ins (widget, files);
  return TRUE;
}

/* Text that is dragged within the game is being moved in a field. */
static gboolean
accepts (GtkDropTarget *target, GdkDrop *drop)
{
  return gdk_drop_get_drag (drop) == NULL &&
         gdk_content_formats_match_gtype (gtk_drop_target_get_formats (target),
                                          gdk_drop_get_formats (drop)) != G_TYPE_INVALID;
}

void
m24_list_input_accept_drops (GtkWidget *widget)
{
  GtkDropTarget *target = gtk_drop_target_new (G_TYPE_INVALID, GDK_ACTION_COPY);

  /* Before any text field, which would take a file's name for text. */
  gtk_event_controller_set_propagation_phase (GTK_EVENT_CONTROLLER (target), GTK_PHASE_CAPTURE);
  gtk_drop_target_set_gtypes (target, (GType[]){ GDK_TYPE_FILE_LIST, G_TYPE_STRING }, 2);
  g_signal_connect (target, "accept", G_CALLBACK (accepts), NULL);
  g_signal_connect_swapped (target, "drop", G_CALLBACK (on_drop), widget);
  gtk_widget_add_controller (widget, GTK_EVENT_CONTROLLER (target));
}
