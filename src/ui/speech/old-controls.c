/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/speech/old-controls.h"

#include "ui/speech/narrator.h"

static void
say_value (GtkWidget *spin_button)
{
  m24_narrator_say_first (spin_button, gtk_editable_get_text (GTK_EDITABLE (spin_button)));
}

static void
on_focus_moved (GtkWindow *window)
{
  GtkWidget *focus = gtk_window_get_focus (window);
  GtkWidget *spin_button =
      focus != NULL ? gtk_widget_get_ancestor (focus, GTK_TYPE_SPIN_BUTTON) : NULL;

  if (spin_button == NULL)
    return;

  g_signal_handlers_disconnect_by_func (spin_button, say_value, NULL);
  g_signal_connect_after (spin_button, "change-value", G_CALLBACK (say_value), NULL);
}

static void
on_move_focus (GtkWindow *window, GtkDirectionType direction)
{
  gpointer focus = gtk_window_get_focus (window);
  const GtkDirectionType back = gtk_widget_get_direction (GTK_WIDGET (window)) == GTK_TEXT_DIR_RTL
                                    ? GTK_DIR_RIGHT
                                    : GTK_DIR_LEFT;

  if (direction == GTK_DIR_TAB_FORWARD || direction == GTK_DIR_TAB_BACKWARD ||
      !GTK_IS_CHECK_BUTTON (focus) ||
      gtk_accessible_get_accessible_role (focus) != GTK_ACCESSIBLE_ROLE_CHECKBOX)
    return;

  g_signal_stop_emission_by_name (window, "move-focus");
  g_signal_emit_by_name (window, "move-focus",
                         direction == GTK_DIR_UP || direction == back ? GTK_DIR_TAB_BACKWARD
                                                                      : GTK_DIR_TAB_FORWARD);
}

void
m24_old_controls_install (GtkWindow *window)
{
  if (gtk_get_minor_version () > 8)
    return;

  g_signal_connect (window, "notify::focus-widget", G_CALLBACK (on_focus_moved), NULL);
  g_signal_connect (window, "move-focus", G_CALLBACK (on_move_focus), NULL);
}
