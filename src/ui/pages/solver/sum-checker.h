/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "model/solver/solver-query.h"

/* A field for a sum, and under it whether the sum is right, or why not. It belongs in a
 * viewport. */

#define M24_TYPE_SUM_CHECKER (m24_sum_checker_get_type ())
G_DECLARE_FINAL_TYPE (M24SumChecker, m24_sum_checker, M24, SUM_CHECKER, GtkBox)

/* Sums are checked against this inquiry's cards. */
void m24_sum_checker_set_query (M24SumChecker *self, M24SolverQuery *query);

/* Takes the reply away, for when it no longer holds. */
void m24_sum_checker_forget (M24SumChecker *self);
