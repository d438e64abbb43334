/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/catalog.h"
#include "core/day.h"
#include "model/base/clock.h"
#include "model/record/attempt.h"
#include "model/record/progress.h"
#include "model/save/saveable.h"

/* The player's attempts at the packs' hands in the solo modes, the oldest first. */

#define M24_JOURNAL_ID "attempts"

/* Over thirteen years at twenty hands a day. Beyond that, the oldest month goes. */
#define M24_JOURNAL_LIMIT 100000

#define M24_TYPE_JOURNAL (m24_journal_get_type ())
G_DECLARE_FINAL_TYPE (M24Journal, m24_journal, M24, JOURNAL, M24Saveable)

typedef enum
{
  M24_RESULT_UNAIDED,
  M24_RESULT_NUDGED,
  M24_RESULT_HINTED,
  M24_RESULT_SKIPPED, /* or wrongly called */
} M24Result;

typedef struct
{
  M24Day day;
  guint32 second; /* of that day: it keeps attempts in order, and apart when records merge */
  guint16 hand;   /* its index in the catalog */
  guint8 result;
  guint8 tactic; /* by which it was made, or else its likeliest */
} M24JournalEntry;

M24Journal *m24_journal_new (M24Clock *clock);

/* Keeps the attempt, unless it is a repeat or of another kind of hand. @mark is the hand's after
 * it. */
void m24_journal_take_attempt (M24Journal *self, const M24Attempt *attempt, M24Mark mark);

/* M24JournalEntry */
const GArray *m24_journal_get_entries (M24Journal *self);

typedef struct
{
  const M24JournalEntry *entries;
  guint len;
} M24JournalSpan;

/* Those up to today, without any from a clock that was once ahead. Valid until the next change. */
M24JournalSpan m24_journal_get_past (M24Journal *self);

M24Day m24_journal_get_today (M24Journal *self);
