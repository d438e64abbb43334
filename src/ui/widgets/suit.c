/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/widgets/suit.h"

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

void
m24_suit_trace (cairo_t *cr, M24Suit suit, double x, double y, double size)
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
