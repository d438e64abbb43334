/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/base/focus-ring.h"

static void
on_focus_moved (GtkWindow *window, GtkDirectionType direction, gboolean *is_kept)
{
  *is_kept = TRUE;
}

static void
on_ring_changed (GtkWindow *window, GParamSpec *pspec, const gboolean *is_kept)
{
  if (*is_kept && !gtk_window_get_focus_visible (window))
    gtk_window_set_focus_visible (window, TRUE);
}

static gboolean
on_event (GtkEventController *controller, GdkEvent *event, gboolean *is_kept)
{
  const GdkEventType type = gdk_event_get_event_type (event);

  if (type == GDK_BUTTON_PRESS || type == GDK_TOUCH_BEGIN)
    {
      *is_kept = FALSE;
      gtk_window_set_focus_visible (GTK_WINDOW (gtk_event_controller_get_widget (controller)),
                                    FALSE);
    }
  return GDK_EVENT_PROPAGATE;
}

void
m24_focus_ring_keep (GtkWindow *window)
{
  GtkEventController *controller = gtk_event_controller_legacy_new ();
  gboolean *is_kept = g_new0 (gboolean, 1);

  g_object_set_data_full (G_OBJECT (window), "m24-focus-ring", is_kept, g_free);
  g_signal_connect (window, "move-focus", G_CALLBACK (on_focus_moved), is_kept);
  g_signal_connect (window, "notify::focus-visible", G_CALLBACK (on_ring_changed), is_kept);

  g_signal_connect (controller, "event", G_CALLBACK (on_event), is_kept);
  gtk_event_controller_set_propagation_phase (controller, GTK_PHASE_CAPTURE);
  gtk_widget_add_controller (GTK_WIDGET (window), controller);
}
