/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/widgets/hand-tile.h"

#include "config.h"
#include "ui/speech/narrator.h"
#include "ui/speech/set-words.h"
#include "ui/widgets/artwork.h"
#include "ui/widgets/cached-image.h"
#include "ui/widgets/card-view.h"
#include "ui/widgets/mark-strip.h"
#include "ui/widgets/widget-util.h"

/* A hand as a row of very small cards, for lists of hundreds. It is decoration, and takes its
 * height from CSS. */
#define M24_TYPE_SMALL_HAND (m24_small_hand_get_type ())
G_DECLARE_FINAL_TYPE (M24SmallHand, m24_small_hand, M24, SMALL_HAND, GtkWidget)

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
image_free (gpointer image)
{
  m24_cached_image_clear (image);
  g_free (image);
}

/* A page of hands has over a thousand cards, of only 52 kinds. The window keeps their images. */
static M24CachedImage *
get_cached_image (GtkWidget *widget, const M24Card *card)
{
  GObject *window = G_OBJECT (gtk_widget_get_root (widget));
  GHashTable *images = g_object_get_data (window, CACHE_KEY);
  g_autofree char *key = m24_card_to_code (card);

  if (images == NULL)
    {
      images = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, image_free);
      g_object_set_data_full (window, CACHE_KEY, images, (GDestroyNotify) g_hash_table_unref);
    }
  if (!g_hash_table_contains (images, key))
    g_hash_table_insert (images, g_strdup (key), g_new0 (M24CachedImage, 1));
  return g_hash_table_lookup (images, key);
}

static void
snapshot_card (GtkWidget *widget,
               GtkSnapshot *snapshot,
               const M24Card *card,
               const graphene_rect_t *bounds)
{
  const M24CardPicture picture = { M24_PICTURE_CARD, *card, .is_small = TRUE };
  GskRoundedRect outline;

  gsk_rounded_rect_init_from_rect (&outline, bounds, CORNER);
  gtk_snapshot_push_rounded_clip (snapshot, &outline);
  gtk_snapshot_append_color (snapshot, &paper, bounds);
  gtk_snapshot_pop (snapshot);
  gtk_snapshot_append_border (snapshot, &outline, (const float[]){ 1, 1, 1, 1 },
                              (const GdkRGBA[]){ edge, edge, edge, edge });
  m24_cached_image_snapshot (get_cached_image (widget, card), snapshot, widget, bounds,
                             m24_card_picture_is_red (&picture) ? &red : &black,
                             m24_card_draw_image, &picture);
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

static void
m24_small_hand_set_cards (M24SmallHand *self, const M24Hand *hand)
{
  m24_cards_from_hand (hand, self->cards);
  self->n_cards = hand->n_cards;

  /* There is no room for a picture. */
  for (guint i = 0; i < self->n_cards; i++)
    self->cards[i].face = M24_FACE_NUMBER;
}

struct _M24HandTile
{
  GtkButton parent_instance;

  M24SmallHand *cards;
  GtkLabel *caption;
  M24Artwork *badge;

  guint position;
  M24CaptionFunc word_caption;
};

G_DEFINE_FINAL_TYPE (M24HandTile, m24_hand_tile, GTK_TYPE_BUTTON)

static void
m24_hand_tile_class_init (M24HandTileClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (M24_TYPE_SMALL_HAND);
  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PATH "/widgets/hand-tile.ui");
  gtk_widget_class_bind_template_child (widget_class, M24HandTile, cards);
  gtk_widget_class_bind_template_child (widget_class, M24HandTile, caption);
  gtk_widget_class_bind_template_child (widget_class, M24HandTile, badge);
}

static void
m24_hand_tile_init (M24HandTile *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static void
show (M24HandTile *self,
      const M24Hand *hand,
      M24SetMark mark,
      const char *caption,
      const char *spoken_caption)
{
  g_autofree char *cards = m24_hand_to_list (hand);
  g_autoptr (GString) name = g_string_new (cards);

  if (mark != M24_MARK_OPEN)
    g_string_append_printf (name, ", %s", m24_words_for_mark (mark));
  if (spoken_caption != NULL)
    g_string_append_printf (name, ". %s", spoken_caption);

  gtk_label_set_label (self->caption, caption);
  gtk_widget_set_visible (GTK_WIDGET (self->badge), mark != M24_MARK_OPEN);
  m24_artwork_set_icon_name (self->badge, m24_mark_get_art (mark));
  m24_mark_set_style (mark, GTK_WIDGET (self));
  m24_narrator_name (self, name->str);
}

static void
show_item (M24HandTile *self, GParamSpec *pspec, M24HandItem *item)
{
  const M24Result result = m24_hand_item_get_mark (item);
  g_autofree char *spoken_caption = NULL;
  g_autofree char *caption = self->word_caption (item, self->position, &spoken_caption);

  show (self, m24_hand_item_get_hand (item),
        result != M24_RESULT_NOT_MADE ? M24_MARK_SKIPPED + result : M24_MARK_OPEN, caption,
        spoken_caption);
  m24_widget_set_css_class (self, "current", m24_hand_item_is_current (item));
}

static M24HandTile *
create_tile (const M24Hand *hand, guint position, const char *action)
{
  M24HandTile *self = g_object_new (M24_TYPE_HAND_TILE, "action-target",
                                    g_variant_new_uint32 (position), "action-name", action, NULL);

  m24_small_hand_set_cards (self->cards, hand);
  self->position = position;
  return self;
}

GtkWidget *
m24_hand_tile_new_marked (
    const M24Hand *hand, guint position, const char *action, M24SetMark mark, const char *caption)
{
  M24HandTile *self = create_tile (hand, position, action);

  show (self, hand, mark, caption, caption);
  return GTK_WIDGET (self);
}

GtkWidget *
m24_hand_tile_new (M24HandItem *item, guint position, const char *action, M24CaptionFunc caption)
{
  M24HandTile *self = create_tile (m24_hand_item_get_hand (item), position, action);

  self->word_caption = caption;
  g_signal_connect_object (item, "notify", G_CALLBACK (show_item), self, G_CONNECT_SWAPPED);
  show_item (self, NULL, item);
  return GTK_WIDGET (self);
}
