/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* Has the Menu key scroll the focus into view first, and a resize close that menu. GTK would put it
 * off the screen. */
void m24_menu_key_install (GtkWindow *window);
