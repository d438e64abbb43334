/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* Has the screen reader say @words once, whatever its age and GTK's. The older way borrows the
 * focused widget's description, and a described-by relation on that widget would silence it. */
void m24_announce (GtkWindow *window, const char *words);

/* The same for a toast, which newer libadwaita announces by itself. */
void m24_announce_toast (GtkWindow *window, const char *words);
