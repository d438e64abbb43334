/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/deal/hand-set.h"
#include "model/record/record.h"

/* How the player has done with each hand of each set. A set's facts are such as
 *
 *   3 tried 8 + 8 + 3 + 3 = 22
 *   3 nudged 8 ÷ (3 − 8 ÷ 3)
 *   4 skipped
 *   pupil IDENTITY Sam
 *
 * The last is a signature. It tells whose results these are, whatever file they come in. */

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

/* M24_RESULT_NOT_MADE stands for a hand that was skipped. @way is NULL unless it was made. */
void m24_set_marks_add (
    M24Record *record, const M24HandSet *set, guint index, M24Result result, const M24Expr *way);

/* Notes a part-sum that was taken back or given up, unless the hand has very many. */
void m24_set_marks_add_try (M24Record *record,
                            const M24HandSet *set,
                            guint index,
                            const M24Expr *sum);

/* Adds the signature for the player's present name, unless it is there. */
void m24_set_marks_sign (M24Record *record, const M24HandSet *set);

/* "open", "skipped", "hinted", "nudged" or "unaided" */
const char *m24_set_mark_get_id (M24SetMark mark);

typedef struct
{
  guint index;
  M24SetMark mark; /* open for a try */
  const char *sum; /* "" for none */
} M24HandFact;

/* FALSE unless @fact is about one of the set's hands. The sum is borrowed from it. */
gboolean m24_set_fact_read (const char *fact, const M24HandSet *set, M24HandFact *read);

/* The name in a signature, which may be "". NULL for any other fact. */
const char *m24_set_fact_get_name (const char *fact);

/* The best result of each hand in @facts, which are strings. */
void m24_set_marks_read (const GPtrArray *facts, const M24HandSet *set, M24SetMarks *marks);
