/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/math/random.h"
#include "model/record/assessment.h"

/* Which hand would do a player good. */

typedef enum
{
  M24_REASON_NONE,
  M24_REASON_FINDING_LEVEL,
  M24_REASON_WEAK_SKILL,
  M24_REASON_REVIEW,
} M24Reason;

typedef struct
{
  M24Grading hand;
  M24Reason reason;
  M24Skill skill; /* the weak one */
} M24CoachChoice;

M24CoachChoice m24_coach_choose (M24Record *record, M24Random *random);
