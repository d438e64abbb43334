/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* Equal tiles in as many columns as fit. The arrow keys, Home and End move among them. Tab
 * does too while they are few; otherwise the grid is one Tab stop. */

#define M24_TYPE_TILE_GRID (m24_tile_grid_get_type ())
G_DECLARE_FINAL_TYPE (M24TileGrid, m24_tile_grid, M24, TILE_GRID, GtkWidget)

void m24_tile_grid_append (M24TileGrid *self, GtkWidget *tile);

void m24_tile_grid_remove_all (M24TileGrid *self);

/* NULL past the end. */
GtkWidget *m24_tile_grid_get_tile (M24TileGrid *self, guint index);

/* The tile that takes the focus when the grid does. */
void m24_tile_grid_set_cursor (M24TileGrid *self, guint index);
