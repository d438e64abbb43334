/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "frame.h"

/* Of the window's shadow and border. */
#define SLACK 12

static gboolean
give_up (gpointer unused)
{
  g_error ("The window paints no frame");
  return G_SOURCE_REMOVE;
}

void
await_frame (GtkWindow *window)
{
  g_autoptr (GMainLoop) loop = g_main_loop_new (NULL, FALSE);
  GdkFrameClock *clock = gtk_widget_get_frame_clock (GTK_WIDGET (window));
  const gulong handler =
      g_signal_connect_swapped (clock, "after-paint", G_CALLBACK (g_main_loop_quit), loop);
  const guint deadline = g_timeout_add_seconds (PATIENCE_SECONDS, give_up, NULL);

  gdk_frame_clock_request_phase (clock, GDK_FRAME_CLOCK_PHASE_AFTER_PAINT);
  g_main_loop_run (loop);
  g_source_remove (deadline);
  g_signal_handler_disconnect (clock, handler);
}

void
resize_window (GtkWindow *window, int width, int height)
{
  gtk_window_set_default_size (window, width, height);
  await_until (window, ABS (gtk_widget_get_width (GTK_WIDGET (window)) - width) <= SLACK &&
                           ABS (gtk_widget_get_height (GTK_WIDGET (window)) - height) <= SLACK);
}

static void
on_exit_of_tool (GObject *tool, GAsyncResult *result, gpointer loop)
{
  g_assert_true (g_subprocess_wait_check_finish (G_SUBPROCESS (tool), result, NULL));
  g_main_loop_quit (loop);
}

void
xdotool (GtkWindow *window, const char *commands)
{
  g_autofree char *line =
      g_strconcat ("xdotool search --onlyvisible --limit 1 --name Make.24 ", commands, NULL);
  g_auto (GStrv) words = g_strsplit (g_strstrip (line), " ", -1);
  g_autoptr (GSubprocess) tool =
      g_subprocess_newv ((const char *const *) words, G_SUBPROCESS_FLAGS_NONE, NULL);
  g_autoptr (GMainLoop) loop = g_main_loop_new (NULL, FALSE);

  g_assert_nonnull (tool);
  g_subprocess_wait_check_async (tool, NULL, on_exit_of_tool, loop);
  g_main_loop_run (loop);
  gdk_display_sync (gdk_display_get_default ());
  await_frame (window);
}
