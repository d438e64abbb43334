/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/table/card-drag.h"

#include "ui/table/card-place.h"
#include "ui/table/operator-bar.h"
#include "ui/table/token-button.h"

typedef enum
{
  IDLE,
  PRESSED, /* it may yet be a click */
  MOVING,  /* the card follows, but has not left its place */
  LIFTED,  /* the round holds the card */
} State;

struct _M24CardDrag
{
  GtkWidget *table;
  M24CardArea *card_area;
  GtkGestureDrag *gesture;
  M24Round *round; /* weak */

  State state;
  guint place;
  graphene_point_t start;
};

static void
drag_free (gpointer data)
{
  g_clear_weak_pointer (&((M24CardDrag *) data)->round);
  g_free (data);
}

static gpointer
find_at (M24CardDrag *self, graphene_point_t point, GType type)
{
  GtkWidget *widget = gtk_widget_pick (self->table, point.x, point.y, GTK_PICK_DEFAULT);

  return widget != NULL ? gtk_widget_get_ancestor (widget, type) : NULL;
}

static guint
find_place (M24CardDrag *self, graphene_point_t point)
{
  M24CardPlace *place = find_at (self, point, M24_TYPE_CARD_PLACE);

  return place != NULL ? m24_card_place_get_index (place) : M24_NO_PLACE;
}

static graphene_point_t
locate (M24CardDrag *self, double dx, double dy)
{
  return GRAPHENE_POINT_INIT (self->start.x + (float) dx, self->start.y + (float) dy);
}

/* If the window is too short for the table, touch scrolling would take over the drag. */
static void
let_finger_scroll (M24CardDrag *self, gboolean may_scroll)
{
  GtkWidget *scrolled_window = gtk_widget_get_ancestor (self->table, GTK_TYPE_SCROLLED_WINDOW);

  if (scrolled_window != NULL)
    gtk_scrolled_window_set_kinetic_scrolling (GTK_SCROLLED_WINDOW (scrolled_window), may_scroll);
}

static void
stop (M24CardDrag *self)
{
  let_finger_scroll (self, TRUE);
  self->state = IDLE;
  m24_card_area_end_drag (self->card_area);
}

/* A second finger ends the gesture as it comes down, and begins it again as it goes up. */
static gboolean
is_handling (M24CardDrag *self, GdkEventType by_mouse, GdkEventType by_touch)
{
  GdkEvent *event = gtk_event_controller_get_current_event (GTK_EVENT_CONTROLLER (self->gesture));

  return event != NULL && (gdk_event_get_event_type (event) == by_mouse ||
                           gdk_event_get_event_type (event) == by_touch);
}

static void
claim (M24CardDrag *self)
{
  gtk_gesture_set_state (GTK_GESTURE (self->gesture), GTK_EVENT_SEQUENCE_CLAIMED);
}

static gboolean
is_on_background (M24CardDrag *self, graphene_point_t point)
{
  GtkWidget *operator_bar = find_at (self, point, M24_TYPE_OPERATOR_BAR);

  return find_at (self, point, GTK_TYPE_BUTTON) == NULL &&
         (operator_bar == NULL ||
          gtk_widget_get_parent (operator_bar) != GTK_WIDGET (self->card_area));
}

static void
on_begin (M24CardDrag *self, double x, double y)
{
  if (self->round == NULL || !is_handling (self, GDK_BUTTON_PRESS, GDK_TOUCH_BEGIN))
    return;

  self->start = GRAPHENE_POINT_INIT ((float) x, (float) y);
  self->place = find_place (self, self->start);
  self->state = self->place != M24_NO_PLACE ? PRESSED : IDLE;
  let_finger_scroll (self, !m24_round_can_lift (self->round, self->place));

  /* A press on the background dismisses the tokens that popped up on a card. */
  if (m24_round_get_drop_target (self->round) != M24_NO_PLACE &&
      is_on_background (self, self->start))
    m24_round_put_down (self->round);
}

static void
choose_token_at (M24CardDrag *self, graphene_point_t point)
{
  M24TokenButton *token = find_at (self, point, M24_TYPE_TOKEN_BUTTON);
  M24Op chosen;

  if (token != NULL &&
      (!m24_round_get_token (self->round, &chosen) || chosen != m24_token_button_get_op (token)))
    m24_round_choose_token (self->round, m24_token_button_get_op (token));
}

static void
on_update (M24CardDrag *self, double dx, double dy)
{
  const graphene_point_t point = locate (self, dx, dy);
  graphene_point_t in_card_area;

  if (self->state == PRESSED && !gtk_drag_check_threshold (self->table, 0, 0, (int) dx, (int) dy))
    return;

  if (self->state == PRESSED && m24_round_can_lift (self->round, self->place))
    {
      self->state = MOVING;
      claim (self);
    }

  /* If the card cannot be lifted, the round says why. */
  if ((self->state == PRESSED || self->state == MOVING) && find_place (self, point) != self->place)
    {
      self->state = self->state == MOVING ? LIFTED : IDLE;
      claim (self);
      m24_round_lift (self->round, self->place);
    }

  if (self->state == LIFTED)
    choose_token_at (self, point);
  if (self->state >= MOVING &&
      gtk_widget_compute_point (self->table, GTK_WIDGET (self->card_area), &point, &in_card_area))
    m24_card_area_drag_card (self->card_area, self->place, in_card_area, find_place (self, point));
}

void
m24_card_drag_cancel (M24CardDrag *self)
{
  const gboolean was_lifted = self->state == LIFTED;

  stop (self);
  if (was_lifted)
    m24_round_put_down (self->round);
}

static void
on_end (M24CardDrag *self, double dx, double dy)
{
  const graphene_point_t point = locate (self, dx, dy);
  const State state = self->state;

  if (!is_handling (self, GDK_BUTTON_RELEASE, GDK_TOUCH_END))
    {
      m24_card_drag_cancel (self);
      return;
    }

  /* A card that is dropped on a token stays held, for a tap to finish the merge. */
  self->state = IDLE;
  if (state == MOVING)
    gtk_widget_activate_action (self->table, "table.pick", "u", self->place);
  else if (state == LIFTED && find_at (self, point, M24_TYPE_TOKEN_BUTTON) == NULL)
    m24_round_drop_on (self->round, find_place (self, point));
  stop (self);
}

M24CardDrag *
m24_card_drag_install (GtkWidget *table, M24CardArea *card_area)
{
  M24CardDrag *self = g_new0 (M24CardDrag, 1);

  *self = (M24CardDrag){ table, card_area, .gesture = GTK_GESTURE_DRAG (gtk_gesture_drag_new ()) };
  g_object_set_data_full (G_OBJECT (table), "m24-drag", self, drag_free);
  g_signal_connect_swapped (self->gesture, "drag-begin", G_CALLBACK (on_begin), self);
  g_signal_connect_swapped (self->gesture, "drag-update", G_CALLBACK (on_update), self);
  g_signal_connect_swapped (self->gesture, "drag-end", G_CALLBACK (on_end), self);
  g_signal_connect_swapped (self->gesture, "cancel", G_CALLBACK (m24_card_drag_cancel), self);
  g_signal_connect_swapped (table, "unmap", G_CALLBACK (gtk_event_controller_reset), self->gesture);
  gtk_event_controller_set_propagation_phase (GTK_EVENT_CONTROLLER (self->gesture),
                                              GTK_PHASE_CAPTURE);
  gtk_widget_add_controller (table, GTK_EVENT_CONTROLLER (self->gesture));
  return self;
}

void
m24_card_drag_follow (M24CardDrag *self, M24Round *round)
{
  const gboolean is_another = g_set_weak_pointer (&self->round, round);

  if (self->state != IDLE && (is_another || round == NULL ||
                              (self->state >= MOVING && !m24_round_can_lift (round, self->place)) ||
                              (self->state == LIFTED && m24_round_get_held (round) != self->place)))
    stop (self);
}
