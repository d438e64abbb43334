/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

/* A title and one choice among a few options, side by side where there is room. It emits ::chosen.
 *
 * Properties: "title", and "options", a GtkStringList that is set once. In a template, a child of
 * type "option" joins the options, and one of type "heading" is shown in place of the title.
 *
 * An AdwActionRow cannot move its suffix under its title, which these options need at 360 px. */

#define M24_TYPE_CHOICE_ROW (m24_choice_row_get_type ())
G_DECLARE_FINAL_TYPE (M24ChoiceRow, m24_choice_row, M24, CHOICE_ROW, AdwBin)

guint m24_choice_row_get_choice (M24ChoiceRow *self);
void m24_choice_row_set_choice (M24ChoiceRow *self, guint index);

/* Leaves no option chosen, for a question that must be answered. */
void m24_choice_row_clear_choice (M24ChoiceRow *self);
