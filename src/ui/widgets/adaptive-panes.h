/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* Two children from a template: side by side where there is room, and otherwise one at a time.
 * Properties: "shows-second", for which of them a narrow window shows, and "stacks", for it to show
 * both, one above the other. */

#define M24_TYPE_ADAPTIVE_PANES (m24_adaptive_panes_get_type ())
G_DECLARE_FINAL_TYPE (M24AdaptivePanes, m24_adaptive_panes, M24, ADAPTIVE_PANES, GtkWidget)

void m24_adaptive_panes_set_shows_second (M24AdaptivePanes *self, gboolean shows_second);
