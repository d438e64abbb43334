/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/deal/hand-set.h"
#include "model/record/record.h"

/* How the player has done with each hand of each set: the best result there. */

typedef enum
{
  M24_MARK_OPEN,
  M24_MARK_SKIPPED,
  M24_MARK_HINTED,
  M24_MARK_NUDGED,
  M24_MARK_UNAIDED,
  M24_N_MARKS,
} M24SetMark;

typedef struct
{
  guint8 marks[M24_MAX_SET_SIZE]; /* M24SetMark */
  guint counts[M24_N_MARKS];
  guint n_made;
} M24SetMarks;

void m24_set_marks_get (M24Record *record, const M24HandSet *set, M24SetMarks *marks);

/* M24_RESULT_NOT_MADE stands for a hand that was skipped. */
void m24_set_marks_add (M24Record *record, const M24HandSet *set, guint index, M24Result result);
