/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "model/solver/census-job.h"

/* A bar chart of hands by their number of answers. It takes the focus, which a GtkBox cannot, and a
 * screen reader hears it bar by bar. */

#define M24_TYPE_ANSWER_CHART (m24_answer_chart_get_type ())
G_DECLARE_FINAL_TYPE (M24AnswerChart, m24_answer_chart, M24, ANSWER_CHART, GtkWidget)

void m24_answer_chart_show (M24AnswerChart *self, const M24CensusResult *result);
