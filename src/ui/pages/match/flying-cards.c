/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/pages/match/flying-cards.h"

#include <adwaita.h>
#include <math.h>

#include "ui/widgets/card-view.h"
#include "ui/widgets/widget-util.h"

#define TRAVEL_TIME 480
#define TILT 14 /* degrees, half way */
#define DECK_HEIGHT 30

typedef struct
{
  GtkWidget *card;
  AdwAnimation *animation;
  GtkWidget *place;
  GtkWidget *pile;
  gboolean is_dealt;
  float progress;
} Flight;

struct _M24FlyingCards
{
  GtkWidget parent_instance;

  /* At most, four cards are still leaving while four more arrive. */
  Flight leaving[M24_MAX_CARDS];
  Flight arriving[M24_MAX_CARDS];
};

G_DEFINE_FINAL_TYPE (M24FlyingCards, m24_flying_cards, GTK_TYPE_WIDGET)

/* The winning card's place is enlarged, but the card that leaves it is as large as the others. */
static gboolean
find_place (GtkWidget *layer, GtkWidget *place, graphene_rect_t *bounds)
{
  graphene_rect_t in_card_area;
  float excess;

  if (!gtk_widget_compute_bounds (place, layer, bounds) || bounds->size.height <= 0 ||
      !gtk_widget_compute_bounds (place, gtk_widget_get_parent (place), &in_card_area))
    return FALSE;

  excess = 1 - (float) gtk_widget_get_height (place) / in_card_area.size.height;
  graphene_rect_inset (bounds, bounds->size.width * excess / 2, bounds->size.height * excess / 2);
  return bounds->size.height > 0;
}

static void
allocate_flight (GtkWidget *layer, const Flight *flight)
{
  const float away = flight->is_dealt ? 1 - flight->progress : flight->progress;
  graphene_rect_t pile = GRAPHENE_RECT_INIT ((float) gtk_widget_get_width (layer) / 2,
                                             -2 * DECK_HEIGHT, 0, DECK_HEIGHT);
  graphene_rect_t place;
  graphene_rect_t now;
  graphene_point_t center;
  GskTransform *transform;

  if (!gtk_widget_should_layout (flight->card) || !find_place (layer, flight->place, &place) ||
      (flight->pile != NULL && !gtk_widget_compute_bounds (flight->pile, layer, &pile)))
    return;

  graphene_rect_interpolate (&place, &pile, away, &now);
  graphene_rect_get_center (&now, &center);
  transform = gsk_transform_translate (NULL, &center);
  transform = gsk_transform_rotate (transform, TILT * sinf (away * (float) G_PI));
  transform = gsk_transform_scale (transform, now.size.height / place.size.height,
                                   now.size.height / place.size.height);
  transform = gsk_transform_translate (
      transform, &GRAPHENE_POINT_INIT (-place.size.width / 2, -place.size.height / 2));

  gtk_widget_get_preferred_size (flight->card, NULL, NULL);
  gtk_widget_allocate (flight->card, (int) place.size.width, (int) place.size.height, -1,
                       transform);
}

static void
m24_flying_cards_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  M24FlyingCards *self = M24_FLYING_CARDS (widget);

  for (guint i = 0; i < M24_MAX_CARDS; i++)
    {
      allocate_flight (widget, &self->leaving[i]);
      allocate_flight (widget, &self->arriving[i]);
    }
}

/* @time is below 0 while the card waits to set off. */
static void
on_frame (double time, gpointer data)
{
  Flight *flight = data;

  flight->progress = (float) adw_easing_ease (ADW_EASE_IN_OUT_CUBIC, CLAMP (time, 0, 1));
  gtk_widget_set_visible (flight->card, time > 0 && time < 1);
  gtk_widget_queue_allocate (gtk_widget_get_parent (flight->card));
  if (flight->is_dealt && flight->place != NULL)
    m24_widget_set_css_class (flight->place, "awaiting", time < 1);
}

static void
m24_flying_cards_dispose (GObject *object)
{
  M24FlyingCards *self = M24_FLYING_CARDS (object);

  for (guint i = 0; i < M24_MAX_CARDS; i++)
    {
      g_clear_object (&self->leaving[i].animation);
      g_clear_object (&self->arriving[i].animation);
    }
  m24_widget_unparent_children (self);

  G_OBJECT_CLASS (m24_flying_cards_parent_class)->dispose (object);
}

static void
m24_flying_cards_class_init (M24FlyingCardsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = m24_flying_cards_dispose;
  widget_class->size_allocate = m24_flying_cards_size_allocate;

  gtk_widget_class_set_css_name (widget_class, "flyingcards");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
init_flight (M24FlyingCards *self, Flight *flight, gboolean is_dealt)
{
  flight->is_dealt = is_dealt;
  flight->card = m24_card_view_new ();
  gtk_widget_set_visible (flight->card, FALSE);
  gtk_widget_set_parent (flight->card, GTK_WIDGET (self));

  flight->animation =
      adw_timed_animation_new (GTK_WIDGET (self), 0, 1, TRAVEL_TIME,
                               adw_callback_animation_target_new (on_frame, flight, NULL));
  adw_timed_animation_set_easing (ADW_TIMED_ANIMATION (flight->animation), ADW_LINEAR);
}

static void
m24_flying_cards_init (M24FlyingCards *self)
{
  gtk_widget_set_can_target (GTK_WIDGET (self), FALSE);
  for (guint i = 0; i < M24_MAX_CARDS; i++)
    {
      init_flight (self, &self->leaving[i], FALSE);
      init_flight (self, &self->arriving[i], TRUE);
    }
}

/* Reuses the flight that @place had before, or else takes a free one. */
static Flight *
start_flight (Flight flights[M24_MAX_CARDS], GtkWidget *place, GtkWidget *pile, guint delay)
{
  Flight *flight = flights;

  while (flight < flights + M24_MAX_CARDS - 1 && flight->place != NULL && flight->place != place)
    flight++;

  flight->place = place;
  flight->pile = pile;
  adw_timed_animation_set_value_from (ADW_TIMED_ANIMATION (flight->animation),
                                      -(double) delay / TRAVEL_TIME);
  adw_timed_animation_set_duration (ADW_TIMED_ANIMATION (flight->animation), delay + TRAVEL_TIME);
  adw_animation_reset (flight->animation);
  adw_animation_play (flight->animation);
  return flight;
}

void
m24_flying_cards_deal (M24FlyingCards *self, GtkWidget *pile, GtkWidget *place, guint delay)
{
  start_flight (self->arriving, place, pile, delay);
}

void
m24_flying_cards_take (
    M24FlyingCards *self, const M24Card *card, GtkWidget *place, GtkWidget *pile, guint delay)
{
  m24_card_view_show_card (M24_CARD_VIEW (start_flight (self->leaving, place, pile, delay)->card),
                           card);
}

void
m24_flying_cards_finish (M24FlyingCards *self)
{
  for (guint i = 0; i < M24_MAX_CARDS; i++)
    {
      adw_animation_skip (self->leaving[i].animation);
      adw_animation_skip (self->arriving[i].animation);
    }
}
