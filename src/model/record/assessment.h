/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/grade/skills.h"
#include "model/record/attempts.h"

/* How a player stands on the ladder. It follows from their attempts and from where they chose to
 * begin, and is not saved. */

typedef enum
{
  M24_START_ADDING,
  M24_START_TIMES_TABLES,
  M24_START_24,
  M24_START_NOT_CHOSEN,
} M24Start;

void m24_start_choose (M24Record *record, M24Start start);

/* The latest choice. Its @time, which may be NULL, is 0 if there is none. */
M24Start m24_start_get (M24Record *record, guint *time);

#define M24_LIKELY_WEAK 0.4

typedef struct
{
  double height;
  guint level;
  M24Rung rung;
  guint best_level;

  guint n_results; /* since the player chose where to begin, as are the next two */
  guint n_misses;
  guint run;           /* of hands made unaided */
  double recent_share; /* made unaided */
  int footing;         /* hands made unaided at this height, less those played far below it */

  double weakness[M24_N_SKILLS]; /* the chance that each is weak */
  guint n_tried[M24_N_SKILLS];
} M24Assessment;

M24Assessment m24_assess (M24Record *record);

/* The level at the end of each of the ascending @days. */
void m24_trace_level (M24Record *record, const M24Day *days, guint n_days, guint *levels);
