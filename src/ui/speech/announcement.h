/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* Hands finished words to the screen reader, in whichever way it and GTK understand. The rest of
 * the game speaks through the narrator. */

/* @is_toast if libadwaita may have announced the same words itself. */
void m24_announce (GtkWindow *window, const char *words, gboolean is_toast);

/* Holds announcements back until they are released, or for a moment at most. */
void m24_announcements_hold (void);
void m24_announcements_release (void);
