/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/record/journal.h"

/* The last few hands played alone, under any rules, each with the way that it was made. */
#define M24_RECENT_ID "recent"
#define M24_MAX_RECENT 8

#define M24_TYPE_RECENT (m24_recent_get_type ())
G_DECLARE_FINAL_TYPE (M24Recent, m24_recent, M24, RECENT, M24Saveable)

typedef struct
{
  guint time; /* Unix time, made later where that keeps them apart */
  M24Hand hand;
  M24Rules rules;
  M24Result result;
  M24Expr *way; /* NULL unless it was made */
} M24RecentHand;

M24Recent *m24_recent_new (M24Clock *clock);

void m24_recent_take_attempt (M24Recent *self, const M24Attempt *attempt);

/* M24RecentHand, the latest first. */
const GArray *m24_recent_get_hands (M24Recent *self);
