/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/table/card-grid.h"

#include "ui/widgets/card-painter.h"

#define MAX_CARD_WIDTH 170
#define MAX_STAGED_WIDTH 190
#define NARROW 480
#define LONGEST_NARROW_ROW 3

/* Room for a card to lift, and for the number under it. */
#define ROOM_ABOVE 10
#define ROOM_BELOW 14

int
m24_card_grid_measure_row (int card_width)
{
  return ROOM_ABOVE + (int) (card_width * M24_CARD_ASPECT) + ROOM_BELOW;
}

static M24CardGrid
fit_rows (int n_cells, int n_rows, int width, int height)
{
  const int n_columns = (n_cells + n_rows - 1) / n_rows;
  const int pitch = width / n_columns;
  const int by_width = MAX (pitch * 87 / 100, MIN (pitch - 2, M24_MIN_CARD_WIDTH));
  const int card_height = height / n_rows - ROOM_ABOVE - ROOM_BELOW;
  const int by_height = (int) (card_height / M24_CARD_ASPECT);

  return (M24CardGrid){ width,     height, n_cells,
                        n_columns, n_rows, CLAMP (MIN (by_width, by_height), 1, MAX_CARD_WIDTH) };
}

M24CardGrid
m24_card_grid_fit (int n_cells, int width, int height)
{
  const M24CardGrid one_row = fit_rows (n_cells, 1, width, height);
  const M24CardGrid two_rows = fit_rows (n_cells, 2, width, height);

  return n_cells > LONGEST_NARROW_ROW && width < NARROW &&
                 two_rows.card_width >= one_row.card_width * 9 / 10
             ? two_rows
             : one_row;
}

GtkAllocation
m24_card_grid_get_cell (const M24CardGrid *self, int index)
{
  const int row_height = m24_card_grid_measure_row (self->card_width);
  const int pitch =
      MIN (self->card_width * (self->n_rows > 1 ? 136 : 122) / 100, self->width / self->n_columns);
  const int row = index / self->n_columns;
  const int n_in_row = MIN (self->n_cells - row * self->n_columns, self->n_columns);
  const int left = (self->width - n_in_row * pitch + pitch - self->card_width) / 2;
  const int top = (self->height - self->n_rows * row_height) / 2 + ROOM_ABOVE;

  return (GtkAllocation){ left + index % self->n_columns * pitch, top + row * row_height,
                          self->card_width, (int) (self->card_width * M24_CARD_ASPECT) };
}

float
m24_card_grid_get_winner_scale (const M24CardGrid *self)
{
  const double width =
      MIN ((self->height - ROOM_ABOVE - ROOM_BELOW) / M24_CARD_ASPECT, MAX_STAGED_WIDTH);

  return (float) MAX (width / self->card_width, 1);
}
