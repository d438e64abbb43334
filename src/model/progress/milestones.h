/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/progress/statistics.h"

/* They follow from the record, so they are never lost. Only the end of a round of Practice tells of
 * them. */
typedef enum
{
  M24_MILESTONE_FIRST_HAND,
  M24_MILESTONE_HUNDRED_NUTS,
  M24_MILESTONE_THOUSAND_NUTS,
  M24_MILESTONE_EVERY_TACTIC,
  M24_MILESTONE_EVERY_COURSE,
  M24_MILESTONE_FRACTIONS,
  M24_MILESTONE_PACK,
  M24_MILESTONE_WEEK_STREAK,
  M24_MILESTONE_MONTH_STREAK,
  M24_MILESTONE_RUN,
  M24_MILESTONE_DECK_HANDS,
  M24_MILESTONE_EXPERT,
} M24Milestone;

#define M24_N_MILESTONES (M24_MILESTONE_EXPERT + 1)

typedef struct
{
  guint done; /* never more than the goal */
  guint goal;
} M24MilestoneProgress;

M24MilestoneProgress m24_milestone_measure (M24Milestone milestone,
                                            M24Save *save,
                                            const M24Totals *totals);
