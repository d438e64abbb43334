/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

#include "model/record/marks.h"
#include "model/solver/way.h"

/* A fixed GListModel of M24Way. There can be hundreds of thousands, so an item lives only while
 * it is in use. */

#define M24_TYPE_WAY_LIST (m24_way_list_get_type ())
G_DECLARE_FINAL_TYPE (M24WayList, m24_way_list, M24, WAY_LIST, GObject)

/* Takes a new reference to @sums, an array of M24Expr. */
M24WayList *m24_way_list_new (GPtrArray *sums, M24Listing listing);

/* A pack hand's answers, marked where the player has found them; @record is told that they have
 * been seen. NULL for any other hand. */
M24WayList *m24_way_list_uncover (M24Record *record, const M24Hand *hand);

M24Listing m24_way_list_get_listing (M24WayList *self);
guint m24_way_list_count_found (M24WayList *self);
