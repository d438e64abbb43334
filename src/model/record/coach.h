/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/deal/catalog.h"
#include "core/math/random.h"
#include "model/record/attempts.h"
#include "model/record/marks.h"

/* What the record shows of a player, and which hand would do them good. Nothing here is saved: it
 * all follows from the attempts, and from the marks of hands that were made before any were kept.
 */

#define M24_TOP_LEVEL 20

typedef struct
{
  guint n_results;
  double skill;                    /* in log-odds of making the easiest hand */
  double strengths[M24_N_TACTICS]; /* added to that, for hands of each tactic */
  double recent_share;             /* made unaided */
} M24Assessment;

typedef enum
{
  M24_REASON_FINDING_LEVEL,
  M24_REASON_FITS,
  M24_REASON_WEAK_TACTIC,
  M24_REASON_REVIEW,
} M24Reason;

typedef struct
{
  const M24CatalogEntry *hand;
  M24Reason reason;
  guint level; /* the player's */
} M24CoachChoice;

M24Assessment m24_coach_assess (M24Record *record);

/* From 1 to M24_TOP_LEVEL. */
guint m24_coach_get_level (const M24Assessment *assessment);

M24CoachChoice m24_coach_choose (M24Record *record, M24Random *random);

/* The level at the end of each of the ascending @days. */
void m24_coach_trace_level (M24Record *record, const M24Day *days, guint n_days, guint *levels);
