/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/base/click-guard.h"

/* The taps of a double tap land further apart than two clicks do. This is still too near for a tap
 * that was meant for the next button. */
#define TOUCH_DISTANCE 16

typedef struct
{
  guint32 time;
  graphene_point_t point;
  GtkWidget *control; /* only to compare; NULL for none */
  char *words;        /* on the control */
} Press;

static void
press_free (gpointer data)
{
  g_free (((Press *) data)->words);
  g_free (data);
}

static void
collect_words (GtkWidget *widget, GString *words)
{
  if (GTK_IS_LABEL (widget))
    g_string_append (words, gtk_label_get_text (GTK_LABEL (widget)));

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    collect_words (child, words);
}

static Press
read_press (GtkWidget *window, GdkEvent *event)
{
  GString *words = g_string_new (NULL);
  double x = 0;
  double y = 0;
  double left = 0;
  double top = 0;
  GtkWidget *control;

  gdk_event_get_position (event, &x, &y);
  gtk_native_get_surface_transform (GTK_NATIVE (window), &left, &top);
  control = gtk_widget_pick (window, x - left, y - top, GTK_PICK_DEFAULT);
  while (control != NULL && !GTK_IS_ACTIONABLE (control))
    control = gtk_widget_get_parent (control);
  if (control != NULL)
    collect_words (control, words);

  return (Press){ gdk_event_get_time (event), GRAPHENE_POINT_INIT ((float) x, (float) y), control,
                  g_string_free (words, FALSE) };
}

static gboolean
is_double (GtkWidget *window, const Press *first, const Press *second, gboolean is_touch)
{
  int time = 0;
  int distance = 0;

  g_object_get (gtk_widget_get_settings (window), "gtk-double-click-time", &time,
                "gtk-double-click-distance", &distance, NULL);
  return second->time - first->time <= (guint) time &&
         graphene_point_distance (&first->point, &second->point, NULL, NULL) <=
             (float) (is_touch ? MAX (distance, TOUCH_DISTANCE) : distance);
}

/* After a layout GTK makes up a motion, with the buttons as they are by then. If that overtakes the
 * release of a quick click, it cancels the click. */
static gboolean
is_made_up_motion (GdkEvent *event)
{
  return gdk_event_get_event_type (event) == GDK_MOTION_NOTIFY &&
         gdk_event_get_time (event) == GDK_CURRENT_TIME &&
         (gdk_event_get_modifier_state (event) & GDK_BUTTON1_MASK) == 0;
}

static gboolean
on_event (GtkEventController *controller, GdkEvent *event, Press *last)
{
  GtkWidget *window = gtk_event_controller_get_widget (controller);
  const GdkEventType type = gdk_event_get_event_type (event);
  gboolean is_accidental;
  Press press;

  if (is_made_up_motion (event))
    return GDK_EVENT_STOP;
  if ((type != GDK_BUTTON_PRESS && type != GDK_TOUCH_BEGIN) ||
      gdk_event_get_surface (event) != gtk_native_get_surface (GTK_NATIVE (window)))
    return GDK_EVENT_PROPAGATE;

  press = read_press (window, event);
  is_accidental = press.control != NULL && last->control != NULL &&
                  is_double (window, last, &press, type == GDK_TOUCH_BEGIN) &&
                  (press.control != last->control || !g_str_equal (press.words, last->words));

  g_free (last->words);
  *last = press;
  return is_accidental;
}

void
m24_click_guard_install (GtkWindow *window)
{
  GtkEventController *controller = gtk_event_controller_legacy_new ();
  Press *last = g_new0 (Press, 1);

  g_object_set_data_full (G_OBJECT (controller), "m24-last-press", last, press_free);
  g_signal_connect (controller, "event", G_CALLBACK (on_event), last);
  gtk_event_controller_set_propagation_phase (controller, GTK_PHASE_CAPTURE);
  gtk_widget_add_controller (GTK_WIDGET (window), controller);
}
