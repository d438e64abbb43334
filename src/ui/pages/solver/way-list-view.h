/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "model/solver/way-list.h"

/* A scrolling list of ways. It is one Tab stop: the arrow keys move among the rows, and Enter or
 * Ctrl+C copies one. Its write-only property "list" may be NULL. */

#define M24_TYPE_WAY_LIST_VIEW (m24_way_list_view_get_type ())
G_DECLARE_FINAL_TYPE (M24WayListView, m24_way_list_view, M24, WAY_LIST_VIEW, AdwBin)

/* Tells a listener how to copy a row, since its button is hidden from them. */
void m24_way_list_view_announce (M24WayListView *self);
