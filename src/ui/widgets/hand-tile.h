/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "model/record/progress.h"

/* A small button that shows a hand's cards and how the player has done with it. */

#define M24_TYPE_HAND_TILE (m24_hand_tile_get_type ())
G_DECLARE_FINAL_TYPE (M24HandTile, m24_hand_tile, M24, HAND_TILE, GtkButton)

GtkWidget *m24_hand_tile_new (void);

/* @caption goes under the cards, and @spoken_caption into the tile's name. Both may be NULL. */
void m24_hand_tile_show (M24HandTile *self,
                         const M24Hand *hand,
                         M24Mark mark,
                         const char *caption,
                         const char *spoken_caption);
