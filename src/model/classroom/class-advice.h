/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/grade/skills.h"
#include "model/classroom/class-results.h"

/* What a class's results say to do next. A hand is missed if it was finished with any help, or
 * skipped. */

/* Nobody is named on fewer hands than this. */
#define M24_LEAST_TRIED 6U

typedef struct
{
  guint n_tried;
  guint n_missed;
} M24MissCount;

typedef struct
{
  guint row;
  M24Skill skill;
  M24MissCount count; /* of the hands that need it */
} M24Need;

/* It never changes, so threads may share it. */
typedef struct
{
  M24ClassResults *results;
  M24MissCount *counts; /* of the pupils, for each hand */
  GArray *hardest;      /* guint: the few hands that most missed, the worst first */
  GArray *needs;        /* M24Need, by skill and then by row; at most one for a pupil */
  guint n_judged;       /* the pupils who have tried enough hands */
} M24ClassAdvice;

/* It can take seconds. The result means nothing if it is cancelled. @cancel may be NULL. */
M24ClassAdvice *m24_class_advice_new (M24ClassResults *results, const M24CancelFlag *cancel);
void m24_class_advice_free (M24ClassAdvice *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (M24ClassAdvice, m24_class_advice_free)
