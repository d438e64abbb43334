/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* A button with a picture, a title and a line of detail. Properties: "art", "title", "detail". */

#define M24_TYPE_CHOICE_TILE (m24_choice_tile_get_type ())
G_DECLARE_FINAL_TYPE (M24ChoiceTile, m24_choice_tile, M24, CHOICE_TILE, GtkButton)

/* Adds a progress bar. */
void m24_choice_tile_set_fraction (M24ChoiceTile *self, double fraction);
