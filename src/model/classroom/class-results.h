/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/classroom/hand-in.h"

/* One row of a class's results: the best of all that the pupil has handed in. */
typedef struct
{
  char *name;          /* one that no other pupil has */
  GPtrArray *hand_ins; /* M24HandIn */
  gboolean has_files;  /* among those */
  GPtrArray *facts;    /* borrowed from those, the oldest first */
  M24SetMarks marks;
  const char **sums; /* for each hand, that of its mark, or NULL */
} M24Pupil;

/* How a class has done with one set. It never changes, so threads may share it. */
typedef struct
{
  M24HandSet *set;
  GPtrArray *pupils; /* M24Pupil, by name */
  guint time;        /* of the latest result */
  gboolean has_files;
} M24ClassResults;

static inline const M24Pupil *
m24_class_results_get (const M24ClassResults *self, guint row)
{
  return g_ptr_array_index (self->pupils, row);
}

/* The M24ClassResults of each set in @hand_ins, the latest first, or unless @set_id is NULL only of
 * that one. */
GPtrArray *m24_class_results_gather (const GPtrArray *hand_ins, const char *set_id);

M24ClassResults *m24_class_results_ref (M24ClassResults *self);
void m24_class_results_unref (M24ClassResults *self);

/* The part-sums that the pupil took back or gave up on in that hand, borrowed and the oldest first.
 */
GPtrArray *m24_class_results_list_tries (const M24ClassResults *self, guint row, guint index);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (M24ClassResults, m24_class_results_unref)
