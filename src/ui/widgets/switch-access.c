/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/widgets/switch-access.h"

#include "ui/base/compat.h"
#include "ui/base/settings.h"
#include "ui/speech/narrator.h"

#define SCANNER_KEY "m24-switch-access"
#define LINGER_MS 10000

typedef struct
{
  GtkWindow *window;
  GtkWidget *start; /* weak */
  gpointer rest;    /* where the focus waits while there is nothing to press */
  guint start_id;
  guint advance_id;
} Scanner;

/* The widgets that Tab stops at, in order, and how many of them come before @origin. */
typedef struct
{
  GPtrArray *widgets;
  GtkWidget *origin;
  guint n_before;
} Stops;

static guint
get_seconds (void)
{
  return m24_switch_access_is_on () ? g_settings_get_uint (m24_settings (), "switch-seconds") : 0;
}

static gboolean
is_lit (GtkWidget *widget)
{
  return gtk_widget_has_css_class (widget, "lit");
}

/* One switch cannot type, nor leave a dialog of the system's. */
static gboolean
needs_more_keys (GtkWidget *widget)
{
  return GTK_IS_EDITABLE (widget) || GTK_IS_TEXT_VIEW (widget) ||
         gtk_widget_has_css_class (widget, "needs-tab");
}

/* Returns whether anything there takes the focus. A group that does is no stop itself. */
static gboolean
collect (Stops *stops, GtkWidget *widget, gboolean is_wanted)
{
  gboolean is_group = FALSE;

  if (widget == stops->origin)
    stops->n_before = stops->widgets->len;
  if (!gtk_widget_get_mapped (widget) || !gtk_widget_is_sensitive (widget) ||
      !gtk_widget_get_can_focus (widget))
    return FALSE;

  is_wanted = is_wanted && !gtk_widget_has_css_class (widget, "for-keys");
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    is_group |= collect (stops, child, is_wanted);

  if (is_wanted && !is_group && gtk_widget_get_focusable (widget) &&
      (is_lit (widget) || !gtk_widget_has_css_class (widget, "idle")) &&
      !(get_seconds () > 0 && needs_more_keys (widget)))
    g_ptr_array_add (stops->widgets, widget);
  return is_group || gtk_widget_get_focusable (widget);
}

static Stops
list_stops (GtkWidget *origin)
{
  Stops stops = { g_ptr_array_new (), origin, 0 };

  collect (&stops, GTK_WIDGET (gtk_widget_get_native (origin)), TRUE);
  return stops;
}

static void
on_move_focus (GtkWindow *window, GtkDirectionType direction)
{
  GtkWidget *focus = gtk_window_get_focus (window);
  GtkWidget *menu = focus != NULL ? gtk_widget_get_ancestor (focus, GTK_TYPE_POPOVER) : NULL;
  gboolean is_past_end;
  Stops stops;
  guint next;

  if (!m24_switch_access_is_on () ||
      (direction != GTK_DIR_TAB_FORWARD && direction != GTK_DIR_TAB_BACKWARD))
    return;

  g_signal_stop_emission_by_name (window, "move-focus");
  stops = list_stops (focus != NULL ? focus : GTK_WIDGET (window));
  next = direction == GTK_DIR_TAB_FORWARD
             ? stops.n_before + g_ptr_array_find (stops.widgets, focus, NULL)
             : stops.n_before + stops.widgets->len - 1;

  /* There is no Escape to close a menu or a dialog with. */
  is_past_end = direction == GTK_DIR_TAB_FORWARD && next == stops.widgets->len;
  if (is_past_end && menu != NULL)
    gtk_popover_popdown (GTK_POPOVER (menu));
  else if (is_past_end && (m24_compat_has_dialog (window) || gtk_window_get_transient_for (window)))
    m24_compat_close_dialog (window);
  else if (stops.widgets->len > 0)
    gtk_widget_grab_focus (stops.widgets->pdata[next % stops.widgets->len]);
  g_ptr_array_unref (stops.widgets);
}

static void advance (gpointer data);

static void
restart_timer (Scanner *self)
{
  GtkWidget *focus = gtk_window_get_focus (self->window);
  const gboolean lingers =
      focus != NULL && (focus == self->rest || gtk_widget_has_css_class (focus, "awaited"));

  g_clear_handle_id (&self->advance_id, g_source_remove);
  if (get_seconds () > 0 && gtk_window_is_active (self->window))
    self->advance_id = g_timeout_add_once (get_seconds () * 1000 + m24_narrator_time_name (focus) +
                                               (lingers ? LINGER_MS : 0),
                                           advance, self);
}

/* GTK shows the focus only after a key has moved it. */
static void
show_focus (GtkWindow *window)
{
  if (m24_switch_access_is_on () && !gtk_window_get_focus_visible (window))
    gtk_window_set_focus_visible (window, TRUE);
}

static void
advance (gpointer data)
{
  Scanner *self = data;

  self->advance_id = 0;
  restart_timer (self);

  /* A move of the focus would cut a message short. It may also close the window, and free @self. */
  if (m24_narrator_get_backlog (GTK_WIDGET (self->window)) == 0)
    g_signal_emit_by_name (self->window, "move-focus", GTK_DIR_TAB_FORWARD);
}

/* A button acts only as its key is let go, and the focus must still be there. */
static gboolean
on_key_pressed (Scanner *self)
{
  restart_timer (self);
  return GDK_EVENT_PROPAGATE;
}

static GtkWidget *
choose_start (const Stops *stops)
{
  for (guint i = stops->n_before; i < stops->widgets->len; i++)
    if (is_lit (stops->widgets->pdata[i]))
      return stops->widgets->pdata[i];
  return stops->n_before < stops->widgets->len ? stops->widgets->pdata[stops->n_before] : NULL;
}

static gboolean
start_step (gpointer data)
{
  Scanner *self = data;
  GtkWidget *focus = gtk_window_get_focus (self->window);
  GtkWidget *first;
  Stops stops;

  self->start_id = 0;
  if (self->start == NULL || !gtk_widget_get_mapped (self->start) ||
      (focus != NULL && gtk_widget_get_native (focus) != GTK_NATIVE (self->window)))
    return G_SOURCE_REMOVE;

  /* With nothing to press, a press that comes late must not land on Back. */
  stops = list_stops (self->start);
  first = choose_start (&stops);
  self->rest = first == NULL ? self->start : NULL;
  if (first != NULL || !g_ptr_array_find (stops.widgets, focus, NULL))
    gtk_widget_grab_focus (first != NULL ? first : self->start);
  g_ptr_array_unref (stops.widgets);
  restart_timer (self);
  return G_SOURCE_REMOVE;
}

static void
scanner_free (gpointer data)
{
  Scanner *self = data;

  g_signal_handlers_disconnect_by_data (m24_settings (), self);
  g_clear_handle_id (&self->start_id, g_source_remove);
  g_clear_handle_id (&self->advance_id, g_source_remove);
  g_clear_weak_pointer (&self->start);
  g_free (self);
}

void
m24_switch_access_install (GtkWindow *window)
{
  Scanner *self = g_new0 (Scanner, 1);
  GtkEventController *keys = gtk_event_controller_key_new ();

  self->window = window;
  g_object_set_data_full (G_OBJECT (window), SCANNER_KEY, self, scanner_free);
  g_signal_connect (window, "move-focus", G_CALLBACK (on_move_focus), NULL);
  g_signal_connect (window, "notify::focus-widget", G_CALLBACK (show_focus), NULL);
  g_signal_connect (window, "notify::focus-visible", G_CALLBACK (show_focus), NULL);
  g_signal_connect_swapped (window, "notify::focus-widget", G_CALLBACK (restart_timer), self);
  g_signal_connect_swapped (window, "notify::is-active", G_CALLBACK (restart_timer), self);
  g_signal_connect_swapped (m24_settings (), "changed", G_CALLBACK (restart_timer), self);

  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key_pressed), self);
  gtk_widget_add_controller (GTK_WIDGET (window), keys);
}

gboolean
m24_switch_access_is_on (void)
{
  return g_settings_get_boolean (m24_settings (), "switch-access");
}

void
m24_switch_access_start_at (GtkWidget *widget)
{
  GtkRoot *root = gtk_widget_get_root (widget);
  Scanner *self = root != NULL ? g_object_get_data (G_OBJECT (root), SCANNER_KEY) : NULL;

  if (self == NULL || !m24_switch_access_is_on ())
    return;

  /* Before the narrator speaks, which a move of the focus would interrupt. */
  g_set_weak_pointer (&self->start, widget);
  if (self->start_id == 0)
    self->start_id = g_idle_add_full (G_PRIORITY_HIGH - 1, start_step, self, NULL);
}
