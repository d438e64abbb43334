/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* GTK hides the focus ring a few seconds after the last key, and a hand takes longer than that to
 * think about. This keeps the ring from the first Tab or arrow key until the next click. */
void m24_focus_ring_keep (GtkWindow *window);
