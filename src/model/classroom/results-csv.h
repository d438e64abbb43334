/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/classroom/class-results.h"

/* A table with a row for each hand of each pupil of each of @results, from the last to the first.
 */
GBytes *m24_class_results_to_csv (const M24ClassResults *const *results, guint n_results);
