/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <pango/pangocairo.h>

#include "ui/widgets/card-painter.h"

/* What a sheet is drawn with. Lengths are in points. */
typedef struct
{
  cairo_t *cr;
  PangoLayout *text;
  PangoLayout *cards;
} M24Pen;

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
} M24Lettering;

M24Pen m24_pen_new (cairo_t *cr);
void m24_pen_clear (M24Pen *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (M24Pen, m24_pen_clear)

/* One line of plain text, midway down @area, and smaller if it must be. Returns its width. */
double m24_pen_write (M24Pen *self, const char *text, M24Area area, M24Lettering lettering);

/* A faint line to write on. */
void m24_pen_rule (M24Pen *self, double x, double y, double width);

void m24_pen_frame (M24Pen *self, M24Area area, double radius, double thickness, double grey);

/* With its edge, and as wide as @area. */
void m24_pen_draw_card (M24Pen *self, const M24Likeness *likeness, M24Area area);
