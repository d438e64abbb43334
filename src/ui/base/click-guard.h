/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* Drops the second half of a double click or tap when the first has put another control under the
 * pointer, or changed the words on the one that was there. It also keeps a very quick click from
 * being lost. */
void m24_click_guard_install (GtkWindow *window);
