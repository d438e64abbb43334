/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/classroom/class-advice.h"
#include "model/players/players.h"

/* What is known of a class: the results of this login's players, and the hand-ins that have been
 * opened. Those are kept in a folder of their own, and change nobody's record. */
typedef struct
{
  M24ClassAdvice *advice; /* on the chosen set; NULL if it has no results */
  GPtrArray *other_sets;  /* M24HandSet, the latest first */
  GPtrArray *absent;      /* the names of the players who have none in the chosen set */
  guint n_opened;         /* files */
  GPtrArray *problems;    /* a sentence for each file that was not opened or kept */
} M24ClassReport;

/* Any member may be NULL. */
typedef struct
{
  const char
      *set_id; /* by default the latest; but hand-ins that are added choose their commonest */
  GListModel *to_open;  /* GFile */
  GPtrArray *to_remove; /* M24HandIn */
  GPtrArray *to_keep;   /* M24HandIn that was removed */
} M24ClassRequest;

/* Does all of @request on a thread, even if it is cancelled. Requests are done in order. */
void m24_class_report_load_async (M24Players *players,
                                  M24ClassRequest request,
                                  GCancellable *cancellable,
                                  GAsyncReadyCallback callback,
                                  gpointer data);

/* NULL if it was cancelled. */
M24ClassReport *m24_class_report_load_finish (GAsyncResult *result);

void m24_class_report_free (M24ClassReport *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (M24ClassReport, m24_class_report_free)
