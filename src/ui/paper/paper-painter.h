/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/widgets/card-painter.h"

/* Text, lines and cards in black and white, as vectors with real text. */

typedef struct
{
  cairo_t *cr;
  PangoLayout *text;
  PangoLayout *cards;
  double least_text_size;
} M24Painter;

typedef struct
{
  double x;
  double y;
  double width;
  double height;
} M24Area;

typedef struct
{
  double size;
  gboolean is_bold;
  double align; /* from 0 for the left to 1 for the right */
  double grey;  /* 0 is black */
} M24TextStyle;

M24Painter m24_painter_new (cairo_t *cr, double least_text_size);
void m24_painter_clear (M24Painter *self);

/* One line of plain text, midway down @area, and smaller if it must be. Returns its width. */
double m24_paint_text (M24Painter *self, const char *text, M24Area area, M24TextStyle style);

/* The same, wrapped into at most @n_lines that share @area. */
void m24_paint_paragraph (
    M24Painter *self, const char *text, M24Area area, guint n_lines, M24TextStyle style);

/* Strokes the current path. */
void m24_paint_stroke (M24Painter *self, double thickness, double grey);

/* A faint line to write on. */
void m24_paint_rule (M24Painter *self, double x, double y, double width);

void m24_paint_frame (M24Painter *self, M24Area area, double radius, double thickness, double grey);

/* With its edge, and as wide as @area. */
void m24_paint_card (M24Painter *self, const M24CardPicture *picture, M24Area area);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (M24Painter, m24_painter_clear)
