/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* Equal tiles in as many columns as fit. The arrow keys, Home and End move among them. Tab
 * does too while they are few; otherwise the grid is one Tab stop.
 *
 * In GTK 4.8 neither GtkGridView nor GtkFlowBox can be one Tab stop. The first also builds only
 * some of its tiles under a banner that scrolls with it, and the arrows of the second do not start
 * from a button that was given the focus. */

#define M24_TYPE_TILE_GRID (m24_tile_grid_get_type ())
G_DECLARE_FINAL_TYPE (M24TileGrid, m24_tile_grid, M24, TILE_GRID, GtkWidget)

typedef GtkWidget *(*M24TileFunc) (gpointer item, guint position);

void m24_tile_grid_append (M24TileGrid *self, GtkWidget *tile);
void m24_tile_grid_truncate (M24TileGrid *self, guint n_tiles);

/* A tile for each item of @model, which may be NULL. Binding the same model again keeps the tiles,
 * and so the player's place. A long list is built over several frames. */
void m24_tile_grid_bind_model (M24TileGrid *self, GListModel *model, M24TileFunc create_tile);

/* Puts a heading before every @size tiles of a model that is bound afterwards. @create_heading is
 * given the part of the model that the section holds, and the position of its first item. */
void m24_tile_grid_set_sections (M24TileGrid *self, guint size, M24TileFunc create_heading);

/* The tile that takes the focus when the grid does. */
void m24_tile_grid_set_cursor (M24TileGrid *self, guint index);
