/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* Ada's jar of hazelnuts. It is decoration, sized by CSS. */
#define M24_TYPE_NUT_STORE (m24_nut_store_get_type ())
G_DECLARE_FINAL_TYPE (M24NutStore, m24_nut_store, M24, NUT_STORE, GtkWidget)

void m24_nut_store_set_count (M24NutStore *self, guint n_hazelnuts);
