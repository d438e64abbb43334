/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/pages/page.h"

/* A class's results in the set whose ID is its argument, or else in the latest, and what to do
 * next. Its action "results.read" opens the hand-ins at some URIs. */
#define M24_TYPE_RESULTS_PAGE (m24_results_page_get_type ())
G_DECLARE_FINAL_TYPE (M24ResultsPage, m24_results_page, M24, RESULTS_PAGE, M24Page)
