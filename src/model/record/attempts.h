/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/deal/ladder.h"
#include "model/record/record.h"

/* Every attempt at a hand that the player has finished alone. */

typedef enum
{
  M24_ATTEMPT_PLAIN,
  M24_ATTEMPT_REPEAT, /* the hand had not left the table since the last, so it is not counted */
  M24_ATTEMPT_CALL,   /* it was rightly said to have no answer */
} M24AttemptKind;

typedef struct
{
  M24Day day;
  M24Hand hand; /* in the order dealt */
  M24Rules rules;
  M24Result result;
  M24AttemptKind kind;
  M24Measure measure; /* kept, since it would be slow to work out for every attempt */
  M24Tactic tactic;   /* by which it was made, or else its likeliest */
  const char *origin; /* a mode's ID or a level key; "" where an old save did not say */
  const char *sum;    /* in the player's own order; "" for none */
} M24Attempt;

/* Dates it now and measures it, whatever its own day and measure. */
void m24_attempts_add (M24Record *record, const M24Attempt *attempt);

/* These give M24Attempts, the latest first, and none from a day still to come. The second has only
 * those that can be replayed or tried again. */
GArray *m24_attempts_list_since (M24Record *record, M24Day first);
GArray *m24_attempts_list_recent (M24Record *record, guint max);

guint m24_attempts_count (M24Record *record);

/* What the coach needs of an attempt. Its skills include the tactic by which it was made. */
typedef struct
{
  M24Grading hand;
  M24Result result;
  M24Day day; /* M24_NO_DAY for a mark from before attempts were kept */
  guint time;
} M24GradedAttempt;

typedef struct
{
  const M24GradedAttempt *entries;
  guint len;
} M24GradedAttempts;

/* The oldest first, up to today, without those at a hand that may have no answer. Valid until the
 * record changes. */
M24GradedAttempts m24_attempts_get_graded (M24Record *record);

/* The fact for an attempt at that @second of its day, with an @id that sets it apart. */
char *m24_attempt_to_fact (const M24Attempt *self, guint second, guint32 id);
