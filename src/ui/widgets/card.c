/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/widgets/card.h"

#include <string.h>

#include "ui/base/compat.h"
#include "ui/widgets/art.h"
#include "ui/widgets/suit.h"
#include "ui/widgets/util.h"

/* Everything is drawn on a card of this size, and scaled. */
#define WIDTH 100.0
#define HEIGHT (WIDTH * M24_CARD_ASPECT)

typedef enum
{
  SHOWS_BACK,
  SHOWS_CARD,
  SHOWS_VALUE,
} Shows;

struct _M24CardView
{
  GtkWidget parent_instance;

  GtkWidget *picture;
  Shows shows;
  M24Card card;
  M24Rational value;
};

G_DEFINE_FINAL_TYPE (M24CardView, m24_card_view, GTK_TYPE_WIDGET)

typedef struct
{
  double x; /* of the centre */
  double y;
  double max_width;
  double height;
} TextBox;

/* Sizes and centres by the ink of a digit, so that any font sits right. Returns the width. */
static double
draw_text (cairo_t *cr, PangoLayout *layout, const char *text, TextBox box)
{
  PangoRectangle digit;
  PangoRectangle ink;
  double scale;

  pango_layout_set_text (layout, "8", -1);
  pango_layout_get_extents (layout, &digit, NULL);
  pango_layout_set_text (layout, text, -1);
  pango_layout_get_extents (layout, &ink, NULL);
  scale = MIN (box.height / MAX (digit.height, 1), box.max_width / MAX (ink.width, 1));

  cairo_save (cr);
  cairo_translate (cr, box.x - (ink.x + ink.width / 2.0) * scale,
                   box.y - (digit.y + digit.height / 2.0) * scale);
  cairo_scale (cr, scale * PANGO_SCALE, scale * PANGO_SCALE);
  cairo_move_to (cr, 0, 0);
  pango_cairo_layout_path (cr, layout);
  cairo_restore (cr);
  cairo_fill (cr);
  return ink.width * scale;
}

static void
draw_index (cairo_t *cr, PangoLayout *layout, const M24Card *card, const char *number)
{
  static const char *const letters[] = { NULL, "A", "J", "Q", "K", NULL };

  draw_text (cr, layout, letters[card->face] != NULL ? letters[card->face] : number,
             (TextBox){ 13.5, 14, 17, 11 });
  if (card->face != M24_FACE_JOKER)
    m24_suit_trace (cr, card->suit, 13.5, 29, 11);
  cairo_fill (cr);
}

static gboolean
has_picture (const M24Card *card)
{
  return card->face != M24_FACE_NUMBER && card->face != M24_FACE_ACE;
}

static void
draw_card (cairo_t *cr, PangoLayout *layout, const M24Card *card)
{
  g_autofree char *number = g_strdup_printf ("%u", card->value);

  if (has_picture (card))
    draw_text (cr, layout, number, (TextBox){ WIDTH / 2, 93, 48, 34 });
  else
    {
      draw_text (cr, layout, number, (TextBox){ WIDTH / 2, 60, 66, 44 });
      m24_suit_trace (cr, card->suit, WIDTH / 2, 104, 24);
      cairo_fill (cr);
    }

  draw_index (cr, layout, card, number);
  cairo_translate (cr, WIDTH, HEIGHT);
  cairo_rotate (cr, G_PI);
  draw_index (cr, layout, card, number);
}

static void
draw_fraction (cairo_t *cr, PangoLayout *layout, M24Rational value)
{
  g_autofree char *top = g_strdup_printf ("%" G_GINT64_FORMAT, value.numerator);
  g_autofree char *bottom = g_strdup_printf ("%" G_GINT64_FORMAT, value.denominator);
  const gboolean negative = value.numerator < 0;
  const double sign_room = negative ? 20 : 0;
  const double x = (WIDTH + sign_room) / 2;
  const double n_digits = (double) MAX (strlen (top + negative), strlen (bottom));
  const double height = CLAMP (1.15 * (66 - sign_room) / n_digits, 16, 31);
  const double top_width =
      draw_text (cr, layout, top + negative,
                 (TextBox){ x, HEIGHT / 2 - 9 - height / 2, 66 - sign_room, height });
  const double bottom_width = draw_text (
      cr, layout, bottom, (TextBox){ x, HEIGHT / 2 + 9 + height / 2, 66 - sign_room, height });
  const double half_bar = MAX (top_width, bottom_width) / 2 + 4;

  cairo_set_line_width (cr, 4);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_move_to (cr, x - half_bar, HEIGHT / 2);
  cairo_line_to (cr, x + half_bar, HEIGHT / 2);
  if (negative)
    {
      cairo_move_to (cr, x - half_bar - sign_room, HEIGHT / 2);
      cairo_rel_line_to (cr, 10, 0);
    }
  cairo_stroke (cr);
}

static void
draw_value (cairo_t *cr, PangoLayout *layout, M24Rational value)
{
  g_autofree char *text = m24_rational_to_string (value);

  if (m24_rational_is_whole (value))
    draw_text (cr, layout, text, (TextBox){ WIDTH / 2, HEIGHT / 2, 74, 46 });
  else
    draw_fraction (cr, layout, value);
}

static void
draw_frame (cairo_t *cr, const GdkRGBA *ink)
{
  const double inset = 10;
  const double radius = 4.5;

  cairo_arc (cr, WIDTH - inset, inset, radius, -G_PI_2, 0);
  cairo_arc (cr, WIDTH - inset, HEIGHT - inset, radius, 0, G_PI_2);
  cairo_arc (cr, inset, HEIGHT - inset, radius, G_PI_2, G_PI);
  cairo_arc (cr, inset, inset, radius, G_PI, 3 * G_PI_2);
  cairo_close_path (cr);
  cairo_set_source_rgba (cr, ink->red, ink->green, ink->blue, 0.4);
  cairo_set_line_width (cr, 0.9);
  cairo_stroke (cr);
}

/* Unhinted and large, since the outlines are scaled. */
static PangoLayout *
create_layout (GtkWidget *widget)
{
  PangoContext *context = pango_font_map_create_context (pango_cairo_font_map_get_default ());
  g_autoptr (PangoFontDescription) font = pango_font_description_copy (
      pango_context_get_font_description (gtk_widget_get_pango_context (widget)));
  PangoLayout *layout = pango_layout_new (context);

  pango_font_description_set_absolute_size (font, 200 * PANGO_SCALE);
  pango_layout_set_font_description (layout, font);
  g_object_unref (context);
  return layout;
}

static void
m24_card_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  M24CardView *self = M24_CARD_VIEW (widget);
  const float width = (float) gtk_widget_get_width (widget);
  const float height = (float) gtk_widget_get_height (widget);
  const GdkRGBA ink = m24_compat_get_color (widget);
  g_autoptr (PangoLayout) layout = NULL;
  cairo_t *cr;

  if (width < 1 || height < 1)
    return;

  layout = create_layout (widget);
  cr = gtk_snapshot_append_cairo (snapshot, &GRAPHENE_RECT_INIT (0, 0, width, height));
  cairo_scale (cr, width / WIDTH, height / HEIGHT);

  if (self->shows != SHOWS_CARD)
    draw_frame (cr, &ink);
  gdk_cairo_set_source_rgba (cr, &ink);
  if (self->shows == SHOWS_CARD)
    draw_card (cr, layout, &self->card);
  else if (self->shows == SHOWS_VALUE)
    draw_value (cr, layout, self->value);

  cairo_destroy (cr);
  gtk_widget_snapshot_child (widget, self->picture, snapshot);
}

static void
m24_card_view_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  M24CardView *self = M24_CARD_VIEW (widget);
  const int size = width * (self->shows == SHOWS_BACK ? 70 : 56) / 100;
  const int top = self->shows == SHOWS_BACK ? (height - size) / 2 : height / 10;

  gtk_widget_measure (self->picture, GTK_ORIENTATION_HORIZONTAL, -1, NULL, NULL, NULL, NULL);
  gtk_widget_size_allocate (self->picture, &(GtkAllocation){ (width - size) / 2, top, size, size },
                            -1);
}

static void
m24_card_view_dispose (GObject *object)
{
  m24_widget_unparent_children (object);

  G_OBJECT_CLASS (m24_card_view_parent_class)->dispose (object);
}

static void
m24_card_view_class_init (M24CardViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = m24_card_view_dispose;
  widget_class->snapshot = m24_card_view_snapshot;
  widget_class->size_allocate = m24_card_view_size_allocate;

  gtk_widget_class_set_css_name (widget_class, "card");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
show (M24CardView *self, Shows shows, const char *picture)
{
  const gboolean is_red =
      self->card.suit == M24_SUIT_HEARTS || self->card.suit == M24_SUIT_DIAMONDS;

  self->shows = shows;
  m24_art_set_icon_name (M24_ART (self->picture), picture);
  m24_widget_set_css_class (self, "back", shows == SHOWS_BACK);
  m24_widget_set_css_class (self, "merged", shows == SHOWS_VALUE);
  m24_widget_set_css_class (self, "red", shows == SHOWS_CARD && is_red);
  gtk_widget_queue_allocate (GTK_WIDGET (self));
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
m24_card_view_init (M24CardView *self)
{
  self->picture = m24_art_new (NULL);
  gtk_widget_set_parent (self->picture, GTK_WIDGET (self));
  gtk_accessible_update_state (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_STATE_HIDDEN, TRUE, -1);
  show (self, SHOWS_BACK, "m24-card-back");
}

GtkWidget *
m24_card_view_new (void)
{
  return g_object_new (M24_TYPE_CARD_VIEW, NULL);
}

void
m24_card_view_show_card (M24CardView *self, const M24Card *card)
{
  static const char *const pictures[] = {
    NULL, NULL, "m24-face-jack", "m24-face-queen", "m24-face-king", "m24-face-joker"
  };

  if (self->shows == SHOWS_CARD && memcmp (&self->card, card, sizeof *card) == 0)
    return;

  self->card = *card;
  show (self, SHOWS_CARD, pictures[card->face]);
}

void
m24_card_view_show_value (M24CardView *self, M24Rational value)
{
  if (self->shows == SHOWS_VALUE && m24_rational_equal (self->value, value))
    return;

  self->value = value;
  show (self, SHOWS_VALUE, NULL);
}

void
m24_card_view_show_back (M24CardView *self)
{
  if (self->shows != SHOWS_BACK)
    show (self, SHOWS_BACK, "m24-card-back");
}
