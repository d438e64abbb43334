/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* Ada's jar of hazelnuts. It is decoration, sized by CSS. */
#define M24_TYPE_HAZELNUT_JAR (m24_hazelnut_jar_get_type ())
G_DECLARE_FINAL_TYPE (M24HazelnutJar, m24_hazelnut_jar, M24, HAZELNUT_JAR, GtkWidget)

void m24_hazelnut_jar_set_count (M24HazelnutJar *self, guint n_hazelnuts);
