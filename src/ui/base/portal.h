/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* From now on, the active window gets a win.notice when the desktop's portal refuses to print or to
 * choose a file, as it does under GNOME's lockdown. GTK would never tell of it, or even answer. */
void m24_portal_report_refusals (GtkApplication *application);
