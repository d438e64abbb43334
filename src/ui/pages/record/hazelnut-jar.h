/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* Has @area draw a glass jar, which fills as the player earns hazelnuts. */
void m24_hazelnut_jar_show (GtkDrawingArea *area, guint n_hazelnuts);
