/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* One choice among more options than fit in a row, under a heading. It emits ::chosen. Its
 * writable property is "title". */
#define M24_TYPE_CHIP_GROUP (m24_chip_group_get_type ())
G_DECLARE_FINAL_TYPE (M24ChipGroup, m24_chip_group, M24, CHIP_GROUP, GtkBox)

void m24_chip_group_append (M24ChipGroup *self, const char *text);
void m24_chip_group_remove_all (M24ChipGroup *self);

guint m24_chip_group_get_choice (M24ChipGroup *self);
void m24_chip_group_set_choice (M24ChipGroup *self, guint index);

/* Makes the options that are appended from now on check boxes. There is a bit for each. */
void m24_chip_group_allow_several (M24ChipGroup *self);
guint m24_chip_group_get_choices (M24ChipGroup *self);
void m24_chip_group_set_choices (M24ChipGroup *self, guint bits);
