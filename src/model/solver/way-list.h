/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

#include "core/expr.h"

/* A fixed list of ways, as a GListModel. There can be hundreds of thousands, so an item is made
 * only when it is asked for. It merely stands for its position. */

#define M24_TYPE_WAY_LIST (m24_way_list_get_type ())
G_DECLARE_FINAL_TYPE (M24WayList, m24_way_list, M24, WAY_LIST, GObject)

typedef enum
{
  M24_LISTING_ANSWERS,
  M24_LISTING_WAYS,
  M24_LISTING_NEAREST,
} M24Listing;

/* Takes a new reference to @ways, an array of M24Expr. */
M24WayList *m24_way_list_new (GPtrArray *ways, M24Listing listing);

M24Listing m24_way_list_get_listing (M24WayList *self);
M24Expr *m24_way_list_get_way (M24WayList *self, guint position);

/* The sum and its value. Ways that are one answer differ only in their brackets, so a list of
 * every way writes them all. */
char *m24_way_list_dup_equation (M24WayList *self, guint position);

/* "4 answers", "96 ways" */
char *m24_way_list_dup_title (M24WayList *self);
