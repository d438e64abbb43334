/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

#include "core/deal/hand-generator.h"
#include "core/math/expr.h"

#define M24_MIN_HANDS_PER_PAGE 6
#define M24_USUAL_HANDS_PER_PAGE 12
#define M24_MAX_HANDS_PER_PAGE 24
#define M24_MAX_WORKSHEET_HANDS 1000
#define M24_MAX_WORKSHEET_TITLE 80 /* characters */

/* All that is chosen for a worksheet. It holds nothing to free. */
typedef struct
{
  M24DealRequest request; /* with a count */
  guint hands_per_page;
  gboolean is_for_cutting;
  char deck_name[(M24_MAX_WORKSHEET_TITLE * 4) + 1];
  char title[(M24_MAX_WORKSHEET_TITLE * 4) + 1]; /* empty for the deck's name */
} M24WorksheetPlan;

/* Takes any text, and keeps as much of each as makes one line. */
void m24_worksheet_plan_set_names (M24WorksheetPlan *self,
                                   const char *deck_name,
                                   const char *title);

/* The hands that were dealt for a plan. It never changes, so threads may share it. */
typedef struct
{
  M24WorksheetPlan plan;
  GArray *deals;   /* M24Deal */
  GPtrArray *ways; /* M24Expr: the answer to each */
  guint n_different;
} M24Worksheet;

/* It can take seconds. NULL only if @cancellable, which may be NULL, was cancelled. */
M24Worksheet *m24_worksheet_new (const M24WorksheetPlan *plan, GCancellable *cancellable);

void m24_worksheet_new_async (const M24WorksheetPlan *plan,
                              GCancellable *cancellable,
                              GAsyncReadyCallback callback,
                              gpointer data);
M24Worksheet *m24_worksheet_new_finish (GAsyncResult *result);

/* The same hands under another plan, whose deal request must be the same. */
M24Worksheet *m24_worksheet_new_from (const M24Worksheet *other, const M24WorksheetPlan *plan);

M24Worksheet *m24_worksheet_ref (M24Worksheet *self);
void m24_worksheet_unref (M24Worksheet *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (M24Worksheet, m24_worksheet_unref)
