/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/widgets/small-hand.h"

#include "ui/widgets/cached-image.h"
#include "ui/widgets/card-view.h"

#define CACHE_KEY "m24-small-cards"
#define CORNER 4
#define PITCH 1.08F /* in cards' widths */

struct _M24SmallHand
{
  GtkWidget parent_instance;

  M24Card cards[M24_MAX_CARDS];
  guint n_cards;
};

G_DEFINE_FINAL_TYPE (M24SmallHand, m24_small_hand, GTK_TYPE_WIDGET)

static const GdkRGBA paper = { 1, 0.99F, 0.96F, 1 };
static const GdkRGBA edge = { 0.55F, 0.5F, 0.4F, 1 };
static const GdkRGBA black = { 0.14F, 0.16F, 0.2F, 1 };
static const GdkRGBA red = { 0.65F, 0.08F, 0.14F, 1 };

static void
print_free (gpointer print)
{
  m24_cached_image_clear (print);
  g_free (print);
}

/* A page of hands has over a thousand cards, of only 52 kinds. The window keeps their prints. */
static M24CachedImage *
find_print (GtkWidget *widget, const M24Card *card)
{
  GObject *window = G_OBJECT (gtk_widget_get_root (widget));
  GHashTable *prints = g_object_get_data (window, CACHE_KEY);
  gpointer key = GUINT_TO_POINTER (card->value << 8 | card->suit);

  if (prints == NULL)
    {
      prints = g_hash_table_new_full (NULL, NULL, NULL, print_free);
      g_object_set_data_full (window, CACHE_KEY, prints, (GDestroyNotify) g_hash_table_unref);
    }
  if (!g_hash_table_contains (prints, key))
    g_hash_table_insert (prints, key, g_new0 (M24CachedImage, 1));
  return g_hash_table_lookup (prints, key);
}

static void
snapshot_card (GtkWidget *widget,
               GtkSnapshot *snapshot,
               const M24Card *card,
               const graphene_rect_t *bounds)
{
  const gboolean is_red = card->suit == M24_SUIT_HEARTS || card->suit == M24_SUIT_DIAMONDS;
  GskRoundedRect outline;

  gsk_rounded_rect_init_from_rect (&outline, bounds, CORNER);
  gtk_snapshot_push_rounded_clip (snapshot, &outline);
  gtk_snapshot_append_color (snapshot, &paper, bounds);
  gtk_snapshot_pop (snapshot);
  gtk_snapshot_append_border (snapshot, &outline, (const float[]){ 1, 1, 1, 1 },
                              (const GdkRGBA[]){ edge, edge, edge, edge });
  m24_cached_image_snapshot (find_print (widget, card), snapshot, widget, bounds,
                             is_red ? &red : &black, m24_card_draw_image,
                             &(M24CardPicture){ M24_PICTURE_CARD, *card, .is_small = TRUE });
}

static void
m24_small_hand_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  M24SmallHand *self = M24_SMALL_HAND (widget);
  const int height = gtk_widget_get_height (widget);
  const int width = (int) (height / M24_CARD_ASPECT);
  const int pitch = MIN ((int) ((float) width * PITCH),
                         gtk_widget_get_width (widget) / (int) MAX (self->n_cards, 1));
  const int left = (gtk_widget_get_width (widget) - pitch * ((int) self->n_cards - 1) - width) / 2;

  for (int i = 0; i < (int) self->n_cards; i++)
    snapshot_card (widget, snapshot, &self->cards[i],
                   &GRAPHENE_RECT_INIT (left + i * pitch, 0, width, height));
}

static void
m24_small_hand_class_init (M24SmallHandClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->snapshot = m24_small_hand_snapshot;

  gtk_widget_class_set_css_name (widget_class, "smallhand");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
m24_small_hand_init (M24SmallHand *self)
{
  gtk_accessible_update_state (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_STATE_HIDDEN, TRUE, -1);
}

void
m24_small_hand_show (M24SmallHand *self, const M24Hand *hand)
{
  m24_cards_from_hand (hand, self->cards);
  self->n_cards = hand->n_cards;

  /* There is no room for a picture. */
  for (guint i = 0; i < self->n_cards; i++)
    self->cards[i].face = M24_FACE_NUMBER;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}
