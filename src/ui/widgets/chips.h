/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

/* One choice among more options than fit in a row, under a heading. It emits ::chosen. Its
 * writable property is "title". */
#define M24_TYPE_CHIPS (m24_chips_get_type ())
G_DECLARE_FINAL_TYPE (M24Chips, m24_chips, M24, CHIPS, GtkBox)

void m24_chips_append (M24Chips *self, const char *text);
void m24_chips_remove_all (M24Chips *self);

guint m24_chips_get_choice (M24Chips *self);
void m24_chips_set_choice (M24Chips *self, guint index);
