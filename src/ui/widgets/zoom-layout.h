/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* Enlarges the one child in a large window, so that the game fills it in proportion. */

#define M24_TYPE_ZOOM_LAYOUT (m24_zoom_layout_get_type ())
G_DECLARE_FINAL_TYPE (M24ZoomLayout, m24_zoom_layout, M24, ZOOM_LAYOUT, GtkLayoutManager)
