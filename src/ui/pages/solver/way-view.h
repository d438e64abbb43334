/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "model/record/progress.h"
#include "model/solver/way-list.h"

/* A scrolling list of ways. It is one Tab stop: the arrow keys move among the rows, and Enter or
 * Ctrl+C copies one. */

#define M24_TYPE_WAY_VIEW (m24_way_view_get_type ())
G_DECLARE_FINAL_TYPE (M24WayView, m24_way_view, M24, WAY_VIEW, AdwBin)

/* @list may be NULL. */
void m24_way_view_show (M24WayView *self, M24WayList *list);

/* In the lists shown from now on, ticks the answers of @hand that the player has found. */
void m24_way_view_tick_found (M24WayView *self, M24Progress *progress, const M24Hand *hand);
