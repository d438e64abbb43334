/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "model/progress/statistics.h"

/* A button that holds one of the record's charts, with its title, its sentence, and what pressing
 * it leads to. Its name is the whole chart in words. */
#define M24_TYPE_CHART (m24_chart_get_type ())
G_DECLARE_FINAL_TYPE (M24Chart, m24_chart, M24, CHART, GtkButton)

void m24_chart_show_weeks (M24Chart *self, const M24Charts *charts, gboolean has_daily);
void m24_chart_show_level (M24Chart *self, const M24Charts *charts);
