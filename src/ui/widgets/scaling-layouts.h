/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* Asks for no room, and shrinks the one child until it fits the room that it is given. With a
 * least size from CSS, text can come and go inside without anything else moving. */

#define M24_TYPE_FIT_LAYOUT (m24_fit_layout_get_type ())
G_DECLARE_FINAL_TYPE (M24FitLayout, m24_fit_layout, M24, FIT_LAYOUT, GtkLayoutManager)

/* Enlarges the one child in a large window, so that the game fills it in proportion. */

#define M24_TYPE_ZOOM_LAYOUT (m24_zoom_layout_get_type ())
G_DECLARE_FINAL_TYPE (M24ZoomLayout, m24_zoom_layout, M24, ZOOM_LAYOUT, GtkLayoutManager)
