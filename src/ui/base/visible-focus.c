/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/base/visible-focus.h"

#include <math.h>

#define SCROLL_MARGIN 24

static void
on_focus_moved (GtkWindow *window, GtkDirectionType direction, gboolean *keeps_ring)
{
  *keeps_ring = TRUE;
  gtk_window_set_focus_visible (window, TRUE);
}

static void
on_ring_changed (GtkWindow *window, GParamSpec *pspec, const gboolean *keeps_ring)
{
  if (*keeps_ring && !gtk_window_get_focus_visible (window))
    gtk_window_set_focus_visible (window, TRUE);
}

static gboolean
on_event (GtkEventController *controller, GdkEvent *event, gboolean *keeps_ring)
{
  const GdkEventType type = gdk_event_get_event_type (event);

  if (type == GDK_BUTTON_PRESS || type == GDK_TOUCH_BEGIN)
    {
      *keeps_ring = FALSE;
      gtk_window_set_focus_visible (GTK_WINDOW (gtk_event_controller_get_widget (controller)),
                                    FALSE);
    }
  return GDK_EVENT_PROPAGATE;
}

static void
keep_focus_ring (GtkWindow *window)
{
  GtkEventController *controller = gtk_event_controller_legacy_new ();
  gboolean *keeps_ring = g_new0 (gboolean, 1);

  g_object_set_data_full (G_OBJECT (window), "m24-focus-ring", keeps_ring, g_free);
  g_signal_connect (window, "move-focus", G_CALLBACK (on_focus_moved), keeps_ring);
  g_signal_connect (window, "notify::focus-visible", G_CALLBACK (on_ring_changed), keeps_ring);

  g_signal_connect (controller, "event", G_CALLBACK (on_event), keeps_ring);
  gtk_event_controller_set_propagation_phase (controller, GTK_PHASE_CAPTURE);
  gtk_widget_add_controller (GTK_WIDGET (window), controller);
}

/* Stops any scrolling that is under way. FALSE if the top of @widget is in view already, both as
 * it was last laid out and as it will be next. */
static gboolean
scroll_to (GtkWidget *widget)
{
  GtkWidget *viewport = gtk_widget_get_ancestor (widget, GTK_TYPE_VIEWPORT);
  GtkAdjustment *adjustment;
  graphene_rect_t in_view;
  graphene_rect_t in_page;
  gboolean is_shown;
  double top;
  double height;

  if (viewport == NULL || !gtk_widget_compute_bounds (widget, viewport, &in_view) ||
      !gtk_widget_compute_bounds (widget, gtk_viewport_get_child (GTK_VIEWPORT (viewport)),
                                  &in_page))
    return FALSE;

  adjustment = gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (viewport));
  top = gtk_adjustment_get_value (adjustment);
  height = gtk_widget_get_height (viewport);
  is_shown = in_view.origin.y >= 0 && in_view.origin.y < height &&
             in_page.origin.y >= floor (top) && in_page.origin.y < top + height;
  gtk_adjustment_set_value (adjustment, is_shown ? top : in_page.origin.y - SCROLL_MARGIN);
  return !is_shown;
}

typedef struct
{
  M24OpenFunc open;
  guint n_ticks;
} Opening;

/* The first tick comes before the scrolling is laid out. */
static gboolean
open_once_scrolled (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  Opening *opening = data;

  if (++opening->n_ticks < 2)
    return G_SOURCE_CONTINUE;

  /* A scroll that was still coasting may have carried it off again. */
  if (gtk_widget_get_mapped (widget) && !scroll_to (widget))
    opening->open (widget);
  return G_SOURCE_REMOVE;
}

gboolean
m24_widget_scroll_to_open (GtkWidget *widget, M24OpenFunc open)
{
  const Opening opening = { .open = open };

  if (!scroll_to (widget))
    return FALSE;

  gtk_widget_add_tick_callback (widget, open_once_scrolled, g_memdup2 (&opening, sizeof opening),
                                g_free);
  return TRUE;
}

static void
open_menu (GtkWidget *widget)
{
  if (gtk_widget_has_focus (widget))
    gtk_widget_activate_action (widget, "menu.popup", NULL);
}

static gboolean
on_menu_key (GtkWidget *window, GVariant *arguments, gpointer data)
{
  GtkWidget *focus = gtk_window_get_focus (GTK_WINDOW (window));

  return focus != NULL && m24_widget_scroll_to_open (focus, open_menu);
}

/* The open popover that has the focus, if it points at something on a page that can scroll. */
static GtkWidget *
find_menu (GtkWindow *window)
{
  GtkWidget *focus = gtk_window_get_focus (window);
  GtkWidget *menu = focus != NULL ? gtk_widget_get_ancestor (focus, GTK_TYPE_POPOVER) : NULL;

  return menu != NULL && gtk_widget_get_mapped (menu) &&
                 gtk_widget_get_ancestor (menu, GTK_TYPE_VIEWPORT) != NULL
             ? menu
             : NULL;
}

static void
release_page (GtkWidget *menu, GtkViewport *viewport)
{
  gtk_viewport_set_scroll_to_focus (viewport, TRUE);
  g_signal_handlers_disconnect_by_func (menu, release_page, viewport);
}

/* The page would scroll to the focus in a popover, and carry what that points at out of view. */
static void
hold_page (GtkWindow *window)
{
  GtkWidget *menu = find_menu (window);
  gpointer viewport = menu != NULL ? gtk_widget_get_ancestor (menu, GTK_TYPE_VIEWPORT) : NULL;

  if (viewport == NULL || !gtk_viewport_get_scroll_to_focus (viewport))
    return;

  gtk_viewport_set_scroll_to_focus (viewport, FALSE);
  g_signal_connect_object (menu, "unmap", G_CALLBACK (release_page), viewport, G_CONNECT_DEFAULT);
}

/* The new layout may take the field out of view. */
static void
close_menu (GtkWindow *window)
{
  if (find_menu (window) != NULL)
    gtk_popover_popdown (GTK_POPOVER (find_menu (window)));
}

/* GTK scrolls only to the control, which may leave the words beside it cut off. */
static void
show_whole_row (GtkWindow *window)
{
  GtkWidget *focus = gtk_window_get_focus (window);
  GtkWidget *row = focus != NULL ? gtk_widget_get_ancestor (focus, GTK_TYPE_LIST_BOX_ROW) : NULL;
  GtkWidget *viewport = row != NULL ? gtk_widget_get_ancestor (row, GTK_TYPE_VIEWPORT) : NULL;
  GtkAdjustment *adjustment;
  graphene_rect_t bounds;
  double spare;

  if (viewport == NULL || !gtk_window_get_focus_visible (window) || find_menu (window) != NULL ||
      gtk_widget_get_height (row) == 0 ||
      !gtk_widget_compute_bounds (row, gtk_viewport_get_child (GTK_VIEWPORT (viewport)), &bounds))
    return;

  adjustment = gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (viewport));
  spare = gtk_adjustment_get_page_size (adjustment) - bounds.size.height;
  if (spare >= 0)
    gtk_adjustment_set_value (adjustment, CLAMP (gtk_adjustment_get_value (adjustment),
                                                 bounds.origin.y - spare, bounds.origin.y));
}

static void
on_realized (GtkWindow *window)
{
  g_signal_connect_object (gtk_native_get_surface (GTK_NATIVE (window)), "notify::height",
                           G_CALLBACK (close_menu), window, G_CONNECT_SWAPPED);
}

void
m24_visible_focus_install (GtkWindow *window)
{
  GtkEventController *controller = gtk_shortcut_controller_new ();

  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (controller),
      gtk_shortcut_new (gtk_shortcut_trigger_parse_string ("Menu|<Shift>F10"),
                        gtk_callback_action_new (on_menu_key, NULL, NULL)));
  gtk_event_controller_set_propagation_phase (controller, GTK_PHASE_CAPTURE);
  gtk_widget_add_controller (GTK_WIDGET (window), controller);
  g_signal_connect (window, "realize", G_CALLBACK (on_realized), NULL);
  g_signal_connect (window, "notify::focus-widget", G_CALLBACK (hold_page), NULL);
  g_signal_connect_after (window, "notify::focus-widget", G_CALLBACK (show_whole_row), NULL);
  keep_focus_ring (window);
}

static gboolean
scroll_once_laid_out (GtkWidget *widget, GdkFrameClock *clock, gpointer n_ticks)
{
  GtkWidget *viewport = gtk_widget_get_ancestor (widget, GTK_TYPE_VIEWPORT);
  GtkAdjustment *adjustment;
  graphene_rect_t bounds;

  if (++*(guint *) n_ticks < 2)
    return G_SOURCE_CONTINUE;
  if (viewport == NULL || !gtk_widget_compute_bounds (
                              widget, gtk_viewport_get_child (GTK_VIEWPORT (viewport)), &bounds))
    return G_SOURCE_REMOVE;

  adjustment = gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (viewport));
  gtk_adjustment_clamp_page (adjustment, bounds.origin.y,
                             bounds.origin.y + bounds.size.height + SCROLL_MARGIN);
  return G_SOURCE_REMOVE;
}

void
m24_widget_reveal (GtkWidget *widget)
{
  gtk_widget_set_visible (widget, TRUE);
  gtk_widget_add_tick_callback (widget, scroll_once_laid_out, g_new0 (guint, 1), g_free);
}
