/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/base/icon-loader.h"

#include "config.h"

/* What the table shows in a window of the usual size. A wrong guess only wastes a thread's time. */
static const struct
{
  const char *name;
  int size;
} first_icons[] = {
  { "m24-undo-symbolic", 20 },     { "m24-ada-dealing", 96 },        { "m24-redo-symbolic", 20 },
  { "m24-reset-symbolic", 20 },    { "m24-hint-symbolic", 20 },      { "m24-skip-symbolic", 20 },
  { "m24-keyboard-symbolic", 20 }, { "m24-no-answer-symbolic", 20 }, { "go-previous-symbolic", 16 },
  { "open-menu-symbolic", 16 },
};

static void
load_in_thread (GTask *task, gpointer theme, gpointer data, GCancellable *cancellable)
{
  for (guint i = 0; i < G_N_ELEMENTS (first_icons); i++)
    g_object_unref (gtk_icon_theme_lookup_icon (theme, first_icons[i].name, NULL,
                                                first_icons[i].size, 1, GTK_TEXT_DIR_LTR,
                                                GTK_ICON_LOOKUP_PRELOAD));
  g_task_return_boolean (task, TRUE);
}

/* Each new path makes the theme forget what it has read, and libadwaita's is the last. */
static void
on_path_added (GtkIconTheme *theme)
{
  g_auto (GStrv) paths = gtk_icon_theme_get_resource_path (theme);
  g_autoptr (GTask) task = NULL;

  if (!g_strv_contains ((const char *const *) paths, "/org/gnome/Adwaita/icons"))
    return;

  g_signal_handlers_disconnect_by_func (theme, on_path_added, NULL);
  task = g_task_new (theme, NULL, NULL, NULL);
  g_task_run_in_thread (task, load_in_thread);
}

void
m24_load_icons_ahead (void)
{
  /* Later versions must start GTK themselves, to tell the portals which application this is. */
  if (gtk_get_minor_version () >= 16)
    return;

  gtk_init ();
  g_signal_connect (gtk_icon_theme_get_for_display (gdk_display_get_default ()),
                    "notify::resource-path", G_CALLBACK (on_path_added), NULL);
}

static void
set_window_icon (gpointer unused)
{
  gtk_window_set_default_icon_name (APPLICATION_ID);
}

static gboolean
on_first_frame (GtkWidget *window, GdkFrameClock *clock, gpointer unused)
{
  g_idle_add_once (set_window_icon, NULL);
  return G_SOURCE_REMOVE;
}

void
m24_load_window_icon_later (GtkWindow *window)
{
  gtk_widget_add_tick_callback (GTK_WIDGET (window), on_first_frame, NULL, NULL);
}
