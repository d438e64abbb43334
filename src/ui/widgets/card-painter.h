/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <pango/pangocairo.h>

#include "core/math/card.h"
#include "core/math/expr.h"

/* Draws what is printed on a card, with no widget and no display. */

/* Everything is drawn on a card of this size. */
#define M24_CARD_ASPECT 1.4
#define M24_CARD_WIDTH 100.0
#define M24_CARD_HEIGHT (M24_CARD_WIDTH * M24_CARD_ASPECT)

typedef enum
{
  M24_PICTURE_BACK,
  M24_PICTURE_CARD,
  M24_PICTURE_VALUE, /* a merged card, which has no suit */
  M24_PICTURE_TARGET,
} M24CardPictureKind;

typedef struct
{
  M24CardPictureKind kind;
  M24Card card;
  M24Rational value;
  gboolean with_pips; /* to count */
  M24Op op;           /* the merge that made a value, which its pips show */
  guint right;        /* the second card of that merge, or 0 */
  gboolean is_small;  /* and so has nothing in its corners */
} M24CardPicture;

/* For what lies in a place, where @card was dealt. */
M24CardPicture m24_card_picture_of (const M24Expr *expr, const M24Card *card, gboolean with_pips);

gboolean m24_card_picture_is_red (const M24CardPicture *picture);

/* For the painter, in the family and weight of @font. */
PangoLayout *m24_card_painter_new_layout (const PangoFontDescription *font);

/* In the colour of @cr's source. The card itself and a face's picture are left to the caller. */
void m24_card_paint (cairo_t *cr, PangoLayout *layout, const M24CardPicture *picture);

/* The indices in two corners, which a small card leaves out. */
void m24_card_paint_corners (cairo_t *cr, PangoLayout *layout, const M24Card *card);
