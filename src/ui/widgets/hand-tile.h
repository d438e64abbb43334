/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "model/record/hand-item.h"
#include "model/record/set-marks.h"

/* A small button that shows a hand's cards and how the player has done with it. */

#define M24_TYPE_HAND_TILE (m24_hand_tile_get_type ())
G_DECLARE_FINAL_TYPE (M24HandTile, m24_hand_tile, M24, HAND_TILE, GtkButton)

/* Returns what goes under the cards, and sets @spoken to what ends the tile's name, if anything. */
typedef char *(*M24CaptionFunc) (M24HandItem *item, guint position, char **spoken);

/* It follows @item, and activates @action with @position. */
GtkWidget *m24_hand_tile_new (M24HandItem *item,
                              guint position,
                              const char *action,
                              M24CaptionFunc caption);

/* One that never changes. */
GtkWidget *m24_hand_tile_new_marked (
    const M24Hand *hand, guint position, const char *action, M24SetMark mark, const char *caption);
