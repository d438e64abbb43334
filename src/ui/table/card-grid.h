/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* Where cards lie in the room that they have: in one row or two, and as large as will fit. */
typedef struct
{
  int width;
  int height;
  int n_cells;
  int n_columns;
  int n_rows;
  int card_width;
} M24CardGrid;

#define M24_MIN_CARD_WIDTH 50

M24CardGrid m24_card_grid_fit (int n_cells, int width, int height);

/* For a row of cards so wide, with the room above and below them. */
int m24_card_grid_measure_row (int card_width);

GtkAllocation m24_card_grid_get_cell (const M24CardGrid *self, int index);

/* How much larger a card can be when it has the room to itself. */
float m24_card_grid_get_winner_scale (const M24CardGrid *self);
