/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* Makes up, throughout @window, for two faults of GTK 4.8's controls: a spin button does not tell
 * the screen reader of a new value, and an arrow key toggles a check box instead of leaving it. */
void m24_old_controls_install (GtkWindow *window);
