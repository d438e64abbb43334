/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "model/modes/mode.h"
#include "model/record/set-marks.h"

/* A mark's shape, or NULL for a hand that is open. */
const char *m24_mark_get_art (M24SetMark mark);

/* Gives @widget the CSS class of the mark's colour. */
void m24_mark_set_style (M24SetMark mark, GtkWidget *widget);

/* Fills @strip with a mark for each hand of @row, or of the dozen that its current one is in. */
void m24_mark_strip_fill (GtkBox *strip, M24MarkRow row);

/* A mark as a class's results show it. */
GtkWidget *m24_mark_new_cell (M24SetMark mark);
