/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* The button in @widget that has this action and, if that takes one, this number. NULL if none. */
GtkWidget *m24_guide_arrow_find (GtkWidget *widget, const char *action, guint number);

/* An arrow that points down at @target, in the coordinates of @ancestor. */
void m24_guide_arrow_snapshot (GtkSnapshot *snapshot, GtkWidget *ancestor, GtkWidget *target);
