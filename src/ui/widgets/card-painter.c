/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/widgets/card-painter.h"

#include <glib/gi18n.h>
#include <string.h>

#define WIDTH M24_CARD_WIDTH
#define HEIGHT M24_CARD_HEIGHT

#define INDEX_HEIGHT 11
#define PIPS_IN_ROW 5
#define MAX_PIPS 40
#define MAX_FACTOR 12

typedef struct
{
  double x; /* of the centre */
  double y;
  double max_width;
  double height;
} TextBox;

/* Each suit is symmetrical, so these trace its right half, from the top down, in a square that
 * runs from −1 to 1. */

static void
trace_stem (cairo_t *cr)
{
  cairo_curve_to (cr, 0.10, 0.68, 0.22, 0.90, 0.38, 1);
  cairo_line_to (cr, 0, 1);
}

static void
trace_half_spade (cairo_t *cr)
{
  cairo_move_to (cr, 0, -1);
  cairo_curve_to (cr, 0.28, -0.52, 0.90, -0.28, 0.90, 0.22);
  cairo_curve_to (cr, 0.90, 0.72, 0.30, 0.80, 0.08, 0.38);
  trace_stem (cr);
}

static void
trace_half_heart (cairo_t *cr)
{
  cairo_move_to (cr, 0, -0.48);
  cairo_curve_to (cr, 0.16, -1.10, 0.96, -1.06, 0.96, -0.36);
  cairo_curve_to (cr, 0.96, 0.16, 0.30, 0.48, 0, 1);
}

static void
trace_half_club (cairo_t *cr)
{
  cairo_arc (cr, 0, -0.56, 0.44, -G_PI_2, 0.95);
  cairo_arc (cr, 0.52, 0.20, 0.44, -2.05, 2.75);
  trace_stem (cr);
}

static void
trace_half_diamond (cairo_t *cr)
{
  cairo_move_to (cr, 0, -1);
  cairo_curve_to (cr, 0.22, -0.62, 0.48, -0.28, 0.78, 0);
  cairo_curve_to (cr, 0.48, 0.28, 0.22, 0.62, 0, 1);
}

/* Adds a suit's outline, @size high and centred on (@x, @y), to the current path. */
static void
trace_suit (cairo_t *cr, M24Suit suit, double x, double y, double size)
{
  static void (*const trace_half[M24_N_SUITS]) (
      cairo_t * cr) = { trace_half_spade, trace_half_heart, trace_half_club, trace_half_diamond };

  for (int side = -1; side <= 1; side += 2)
    {
      cairo_save (cr);
      cairo_translate (cr, x, y);
      cairo_scale (cr, side * size / 2, size / 2);
      cairo_new_sub_path (cr);
      trace_half[suit](cr);
      cairo_close_path (cr);
      cairo_restore (cr);
    }
}

static gboolean
is_on_paper (cairo_t *cr)
{
  const cairo_surface_type_t type = cairo_surface_get_type (cairo_get_target (cr));

  return type == CAIRO_SURFACE_TYPE_PDF || type == CAIRO_SURFACE_TYPE_PS;
}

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

  /* Paper gets real text, which can be read aloud. A screen gets outlines, to avoid hinting. */
  if (is_on_paper (cr))
    pango_cairo_show_layout (cr, layout);
  else
    pango_cairo_layout_path (cr, layout);
  cairo_restore (cr);
  cairo_fill (cr);
  return ink.width * scale;
}

static void
trace_rounded (cairo_t *cr, TextBox box, double radius)
{
  const double across = box.max_width / 2 - radius;
  const double down = box.height / 2 - radius;

  cairo_new_sub_path (cr);
  cairo_arc (cr, box.x + across, box.y - down, radius, -G_PI_2, 0);
  cairo_arc (cr, box.x + across, box.y + down, radius, 0, G_PI_2);
  cairo_arc (cr, box.x - across, box.y + down, radius, G_PI_2, G_PI);
  cairo_arc (cr, box.x - across, box.y - down, radius, G_PI, 3 * G_PI_2);
  cairo_close_path (cr);
}

static void
draw_index (cairo_t *cr, PangoLayout *layout, const M24Card *card, const char *number)
{
  static const char *const letters[] = { NULL, "A", "J", "Q", "K", NULL };

  draw_text (cr, layout, letters[card->face] != NULL ? letters[card->face] : number,
             (TextBox){ 13.5, 14, 17, INDEX_HEIGHT });
  if (card->face != M24_FACE_JOKER)
    trace_suit (cr, card->suit, 13.5, 29, 11);
  cairo_fill (cr);
}

void
m24_card_paint_corners (cairo_t *cr, PangoLayout *layout, const M24Card *card)
{
  g_autofree char *number = m24_rational_to_string (card->value);

  cairo_save (cr);
  draw_index (cr, layout, card, number);
  cairo_translate (cr, WIDTH, HEIGHT);
  cairo_rotate (cr, G_PI);

  /* Upside down, 5/8 would look like 8/5, and −3 like 3 and a minus. */
  if (m24_rational_is_natural (card->value))
    draw_index (cr, layout, card, number);
  cairo_restore (cr);
}

static gboolean
has_picture (const M24Card *card)
{
  return card->face != M24_FACE_NUMBER && card->face != M24_FACE_ACE;
}

/* With its bar at the middle of @box, and any sign before that. */
static void
draw_fraction (cairo_t *cr, PangoLayout *layout, M24Rational value, TextBox box)
{
  g_autofree char *top = g_strdup_printf ("%" G_GINT64_FORMAT, ABS (value.numerator));
  g_autofree char *bottom = g_strdup_printf ("%" G_GINT64_FORMAT, value.denominator);
  const double sign_room = value.numerator < 0 ? 26 : 0;
  const double width = box.max_width - MAX (sign_room + 2, 8);
  const double x = box.x + sign_room / 2;
  const double height =
      CLAMP (1.15 * width / (double) MAX (strlen (top), strlen (bottom)), 16, box.height / 2 - 9);
  const double top_width =
      draw_text (cr, layout, top, (TextBox){ x, box.y - 9 - height / 2, width, height });
  double half_bar;

  /* The bar covers this slash, which is for a PDF that is read aloud. */
  draw_text (cr, layout, "/", (TextBox){ x, box.y, width, 2 });
  half_bar = draw_text (cr, layout, bottom, (TextBox){ x, box.y + 9 + height / 2, width, height });
  half_bar = MAX (half_bar, top_width) / 2 + 4;

  cairo_set_line_width (cr, 4);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_move_to (cr, x - half_bar, box.y);
  cairo_line_to (cr, x + half_bar, box.y);
  if (value.numerator < 0)
    {
      cairo_move_to (cr, x - half_bar - sign_room + 2, box.y);
      cairo_rel_line_to (cr, 13, 0);
    }
  cairo_stroke (cr);
}

/* A negative number is white on a block of ink, which no size or copier can hide, and which binds
 * the sign to it. */
static void
draw_value (cairo_t *cr, PangoLayout *layout, M24Rational value, TextBox box)
{
  g_autofree char *text = m24_rational_to_string (value);

  cairo_save (cr);
  if (value.numerator < 0)
    {
      trace_rounded (cr, (TextBox){ box.x, box.y, box.max_width + 6, box.height + 10 }, 8);
      cairo_fill (cr);
      cairo_set_source_rgb (cr, 1, 1, 1);
      box = (TextBox){ box.x, box.y, box.max_width - 6, box.height - 6 };
    }

  if (m24_rational_is_whole (value))
    draw_text (cr, layout, text, box);
  else
    draw_fraction (cr, layout, value, box);
  cairo_restore (cr);
}

static void
draw_card (cairo_t *cr, PangoLayout *layout, const M24Card *card, gboolean is_small)
{
  const gboolean is_negative = card->value.numerator < 0;

  if (has_picture (card))
    draw_value (cr, layout, card->value, (TextBox){ WIDTH / 2, 93, 48, 34 });
  else if (!m24_rational_is_whole (card->value))
    draw_value (cr, layout, card->value,
                (TextBox){ WIDTH / 2, HEIGHT / 2, is_negative ? 70 : 58, is_negative ? 56 : 84 });
  else if (is_negative)
    draw_value (cr, layout, card->value, (TextBox){ WIDTH / 2, HEIGHT / 2, 76, 48 });
  else
    {
      draw_value (cr, layout, card->value, (TextBox){ WIDTH / 2, 60, 66, 44 });
      trace_suit (cr, card->suit, WIDTH / 2, 104, 24);
      cairo_fill (cr);
    }

  if (!is_small)
    m24_card_paint_corners (cr, layout, card);
}

static void
draw_frame (cairo_t *cr)
{
  trace_rounded (cr, (TextBox){ WIDTH / 2, HEIGHT / 2, WIDTH - 11, HEIGHT - 11 }, 4.5);
  cairo_set_line_width (cr, 0.4);
  cairo_stroke (cr);
}

typedef enum
{
  PIP_PLAIN,
  PIP_ADDED,
  PIP_TAKEN,
} PipKind;

/* The first pips are plain, and the rest are of another kind. */
typedef struct
{
  int n_plain;
  int n_all;
  PipKind rest;
  int n_columns;
} Pips;

/* In rows of five, as on a school's counting frame. */
static Pips
count_out (int n_plain, int n_all, PipKind rest)
{
  return (Pips){ n_plain, n_all, rest,
                 n_all > 4 * PIPS_IN_ROW ? 2 * PIPS_IN_ROW : MIN (n_all, PIPS_IN_ROW) };
}

/* A product is so many rows, and a quotient is the first of so many. */
static Pips
plan_pips (const M24CardPicture *picture, int value)
{
  const int right = (int) MIN (picture->right, MAX_PIPS + 1);
  const gboolean is_in_table = right > 0 && right <= MAX_FACTOR;

  if (picture->op == M24_OP_SUBTRACT && value + right <= MAX_PIPS)
    return count_out (value, value + right, PIP_TAKEN);
  if (picture->op == M24_OP_MULTIPLY && is_in_table && value / right <= MAX_FACTOR)
    return (Pips){ value, value, PIP_PLAIN, MAX (right, value / right) };
  if (picture->op == M24_OP_DIVIDE && is_in_table && value <= MAX_FACTOR)
    return (Pips){ value, value * right, PIP_TAKEN, value };
  if (value > MAX_PIPS)
    return (Pips){ 0 };
  return count_out (picture->op == M24_OP_ADD ? value - right : value, value, PIP_ADDED);
}

static void
draw_pip (cairo_t *cr, PipKind kind, double x, double y, double radius)
{
  if (kind == PIP_ADDED)
    cairo_rectangle (cr, x - 0.9 * radius, y - 0.9 * radius, 1.8 * radius, 1.8 * radius);
  else
    cairo_arc (cr, x, y, radius, 0, 2 * G_PI);

  if (kind != PIP_TAKEN)
    {
      cairo_fill (cr);
      return;
    }

  cairo_move_to (cr, x - 1.1 * radius, y + 1.1 * radius);
  cairo_rel_line_to (cr, 2.2 * radius, -2.2 * radius);
  cairo_set_line_width (cr, radius / 5);
  cairo_stroke (cr);
}

/* The last row is begun from the left. */
static void
draw_pips (cairo_t *cr, const M24CardPicture *picture, M24Rational value, double top, double bottom)
{
  const gboolean has_suit = picture->kind == M24_PICTURE_CARD;
  const Pips pips = plan_pips (picture, (int) CLAMP (value.numerator, 0, M24_MAX_TARGET));
  const int n_columns = MAX (pips.n_columns, 1);
  const int n_rows = (pips.n_all + n_columns - 1) / n_columns;
  const double pitch = MIN ((has_suit ? 85.0 : 76.0) / MAX (n_columns, PIPS_IN_ROW),
                            (bottom - top) / MAX (n_rows, 1));

  for (int i = 0; i < pips.n_all; i++)
    {
      const int row = i / n_columns;
      const double x = WIDTH / 2 + (i % n_columns - (n_columns - 1) / 2.0) * pitch;
      const double y =
          (top + bottom) / 2 + (row - (n_rows - 1) / 2.0) * pitch * (n_rows < 3 ? 1.25 : 1);

      if (has_suit)
        trace_suit (cr, picture->card.suit, x, y, pitch * 0.9);
      else
        draw_pip (cr, i < pips.n_plain ? PIP_PLAIN : pips.rest, x, y, pitch * 0.37);
    }
  cairo_fill (cr);
}

static void
draw_target (cairo_t *cr, PangoLayout *layout, const M24CardPicture *self)
{
  g_autofree char *number = m24_rational_to_string (self->value);

  draw_text (cr, layout, _ ("Target"), (TextBox){ WIDTH / 2, 24, 78, 15 });
  draw_text (cr, layout, number,
             (TextBox){ WIDTH / 2, self->with_pips ? 62 : 78, 80, self->with_pips ? 38 : 48 });
  if (self->with_pips)
    draw_pips (cr, self, self->value, 90, 128);
}

/* With no suits in the corners, which would be counted too. */
static void
draw_for_counting (cairo_t *cr,
                   PangoLayout *layout,
                   const M24CardPicture *picture,
                   M24Rational value)
{
  g_autofree char *number = m24_rational_to_string (value);

  draw_text (cr, layout, number, (TextBox){ WIDTH / 2, 42, 70, 42 });
  draw_pips (cr, picture, value, 70, 128);
}

M24CardPicture
m24_card_picture_of (const M24Expr *expr, const M24Card *card, gboolean with_pips)
{
  if (m24_expr_is_card (expr))
    return (M24CardPicture){ M24_PICTURE_CARD, *card, .with_pips = with_pips };
  return (M24CardPicture){ M24_PICTURE_VALUE, .value = expr->value, .with_pips = with_pips,
                           .op = expr->op, .right = (guint) expr->right->value.numerator };
}

void
m24_card_paint (cairo_t *cr, PangoLayout *layout, const M24CardPicture *picture)
{
  const M24Card *card = picture->kind == M24_PICTURE_CARD ? &picture->card : NULL;
  const M24Rational value = card != NULL ? card->value : picture->value;

  cairo_save (cr);
  cairo_new_path (cr);
  if (picture->kind == M24_PICTURE_BACK || picture->kind == M24_PICTURE_VALUE)
    draw_frame (cr);

  if (picture->kind == M24_PICTURE_TARGET)
    draw_target (cr, layout, picture);
  else if (picture->with_pips && m24_rational_is_natural (value))
    draw_for_counting (cr, layout, picture, value);
  else if (card != NULL)
    draw_card (cr, layout, card, picture->is_small);
  else if (picture->kind == M24_PICTURE_VALUE)
    draw_value (cr, layout, value,
                (TextBox){ WIDTH / 2, HEIGHT / 2, 74, m24_rational_is_whole (value) ? 46 : 80 });
  cairo_restore (cr);
}

/* Unhinted and large, since the outlines are scaled. */
PangoLayout *
m24_card_painter_new_layout (const PangoFontDescription *font)
{
  PangoContext *context = pango_font_map_create_context (pango_cairo_font_map_get_default ());
  g_autoptr (PangoFontDescription) large = pango_font_description_copy (font);
  PangoLayout *layout = pango_layout_new (context);

  pango_font_description_set_absolute_size (large, 200 * PANGO_SCALE);
  pango_layout_set_font_description (layout, large);
  g_object_unref (context);
  return layout;
}

gboolean
m24_card_picture_is_red (const M24CardPicture *picture)
{
  if (picture->kind == M24_PICTURE_VALUE)
    return picture->value.numerator < 0;
  return picture->kind == M24_PICTURE_CARD &&
         (picture->card.suit == M24_SUIT_HEARTS || picture->card.suit == M24_SUIT_DIAMONDS);
}
