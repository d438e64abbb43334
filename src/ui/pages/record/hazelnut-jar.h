/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* Has @area draw a glass jar, which fills as the player earns hazelnuts. If it is on screen, the
 * last @n_new are seen to fall in. */
void m24_hazelnut_jar_show (GtkDrawingArea *area, guint n_hazelnuts, guint n_new);
