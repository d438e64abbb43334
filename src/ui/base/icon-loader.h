/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* Has the icon theme, the SVG library and the first icons loaded on threads while libadwaita reads
 * its style sheet. Otherwise the first frame waits for them. Call it just before libadwaita starts.
 */
void m24_load_icons_ahead (void);

/* Gives the windows the game's icon, which X11 wants in several sizes, once this one is on show. */
void m24_load_window_icon_later (GtkWindow *window);
