/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

#include "core/solve/tactic.h"
#include "model/record/marks.h"

/* One item of a list of ways. It never changes. */

#define M24_TYPE_WAY (m24_way_get_type ())
G_DECLARE_FINAL_TYPE (M24Way, m24_way, M24, WAY, GObject)

typedef enum
{
  M24_LISTING_ANSWERS,
  M24_LISTING_WAYS,
  M24_LISTING_NEAREST,
} M24Listing;

/* M24_TACTIC_NONE and FALSE, unless its list is grouped by tactic. */
M24Tactic m24_way_get_tactic (M24Way *self);
gboolean m24_way_opens_group (M24Way *self);

M24Expr *m24_way_get_sum (M24Way *self);
M24Listing m24_way_get_listing (M24Way *self);
guint m24_way_get_position (M24Way *self);
gboolean m24_way_is_found (M24Way *self);

/* The sum and its value. Ways that are one answer differ only in their brackets, so a list of
 * every way writes them all. */
char *m24_way_dup_equation (M24Way *self);

/* Each operation with its result, one to a line. */
char *m24_way_dup_steps (M24Way *self);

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
