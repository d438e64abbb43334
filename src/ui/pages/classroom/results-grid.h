/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "model/classroom/class-advice.h"

/* Pupils against hands, up to 24 hands at a time. It is one Tab stop: the arrow keys, Home, End,
 * Page Up and Page Down move among the cells and their headings, and a press opens one. A pupil's
 * heading offers "results.remove-pupil" with their row. */
#define M24_TYPE_RESULTS_GRID (m24_results_grid_get_type ())
G_DECLARE_FINAL_TYPE (M24ResultsGrid, m24_results_grid, M24, RESULTS_GRID, GtkWidget)

#define M24_GRID_COLUMNS 24

/* @advice must last until another is shown. It may be NULL. */
void m24_results_grid_show (M24ResultsGrid *self, const M24ClassAdvice *advice);

/* To the next hands or the last ones, wrapping round. */
void m24_results_grid_turn (M24ResultsGrid *self, gboolean forward);
