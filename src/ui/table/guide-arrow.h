/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* Points the arrow, and *@target, at the button in @ancestor that has @action and, if that takes
 * one, @number. It becomes NULL if there is none. */
void m24_guide_arrow_move (GtkWidget *ancestor,
                           GtkWidget **target,
                           const char *action,
                           guint number);

/* An arrow that points down at @target, in the coordinates of @ancestor. */
void m24_guide_arrow_snapshot (GtkSnapshot *snapshot, GtkWidget *ancestor, GtkWidget *target);
