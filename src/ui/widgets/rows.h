/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* A row whose child takes the focus, and is named by the row's title. It stands in for the switch,
 * spin and button rows that libadwaita 1.2 lacks, and for its entry row, which Orca 43 cannot read.
 *
 * The row is visible while that child is. Enter in a field activates "page.submit". An M24WrapBox
 * of several controls goes under the title. A child of the type "destructive" is red, and only
 * a press on it counts, not one on the row. */
#define M24_TYPE_CONTROL_ROW (m24_control_row_get_type ())
G_DECLARE_FINAL_TYPE (M24ControlRow, m24_control_row, M24, CONTROL_ROW, AdwActionRow)

/* A combo row of strings that tells a screen reader its choice, and opens on it. Space chooses as
 * Enter does. For a switch it has no list, and each press takes the next choice. */
#define M24_TYPE_COMBO_ROW (m24_combo_row_get_type ())
G_DECLARE_FINAL_TYPE (M24ComboRow, m24_combo_row, M24, COMBO_ROW, AdwComboRow)

/* For one whose template gives it a GtkStringList. */
void m24_combo_row_append (AdwComboRow *row, const char *text);

/* Appends a small button that stays down to @parent. There is a bit for each in the two below. */
GtkWidget *m24_toggles_append (GtkWidget *parent, const char *text, const char *name);
guint m24_toggles_get (GtkWidget *const *toggles, guint n_toggles);
void m24_toggles_set (GtkWidget *const *toggles, guint n_toggles, guint bits);

G_END_DECLS
