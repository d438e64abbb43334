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
} M24SheetPainter;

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

M24SheetPainter m24_sheet_painter_new (cairo_t *cr);
void m24_sheet_painter_clear (M24SheetPainter *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (M24SheetPainter, m24_sheet_painter_clear)

/* One line of plain text, midway down @area, and smaller if it must be. Returns its width. */
double m24_sheet_painter_write (M24SheetPainter *self,
                                const char *text,
                                M24Area area,
                                M24TextStyle style);

/* A faint line to write on. */
void m24_sheet_painter_rule (M24SheetPainter *self, double x, double y, double width);

void m24_sheet_painter_frame (
    M24SheetPainter *self, M24Area area, double radius, double thickness, double grey);

/* With its edge, and as wide as @area. */
void m24_sheet_painter_draw_card (M24SheetPainter *self,
                                  const M24CardPicture *picture,
                                  M24Area area);
