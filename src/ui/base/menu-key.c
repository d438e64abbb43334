/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/base/menu-key.h"

/* FALSE if all of @widget is in view already. */
static gboolean
scroll_to (GtkWidget *widget)
{
  GtkWidget *viewport = gtk_widget_get_ancestor (widget, GTK_TYPE_VIEWPORT);
  GtkAdjustment *adjustment;
  graphene_rect_t bounds;
  double before;

  if (viewport == NULL || !gtk_widget_compute_bounds (widget, viewport, &bounds))
    return FALSE;

  adjustment = gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (viewport));
  before = gtk_adjustment_get_value (adjustment);
  gtk_adjustment_clamp_page (adjustment, before + bounds.origin.y,
                             before + bounds.origin.y + bounds.size.height);
  return gtk_adjustment_get_value (adjustment) != before;
}

static void
open_menu (GtkWidget *focus, GdkFrameClock *clock)
{
  g_signal_handlers_disconnect_by_func (clock, open_menu, focus);
  if (gtk_widget_has_focus (focus))
    gtk_widget_activate_action (focus, "menu.popup", NULL);
}

static gboolean
on_menu_key (GtkWidget *window, GVariant *arguments, gpointer data)
{
  GtkWidget *focus = gtk_window_get_focus (GTK_WINDOW (window));

  if (focus == NULL || !scroll_to (focus))
    return FALSE;

  g_signal_connect_object (gtk_widget_get_frame_clock (window), "after-paint",
                           G_CALLBACK (open_menu), focus, G_CONNECT_SWAPPED);
  return TRUE;
}

void
m24_menu_key_install (GtkWindow *window)
{
  GtkEventController *controller = gtk_shortcut_controller_new ();

  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (controller),
      gtk_shortcut_new (gtk_shortcut_trigger_parse_string ("Menu|<Shift>F10"),
                        gtk_callback_action_new (on_menu_key, NULL, NULL)));
  gtk_event_controller_set_propagation_phase (controller, GTK_PHASE_CAPTURE);
  gtk_widget_add_controller (GTK_WIDGET (window), controller);
}
