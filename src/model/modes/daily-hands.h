/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/deal/day.h"
#include "model/base/json-util.h"
#include "model/round/round.h"

/* One date's four hands as they lie. Which of them are made is in the record. */
typedef struct
{
  M24Day day;
  guint current;
  guint last_played; /* Unix time, or 0 */
  gboolean was_begun_in_time;
  M24Round *rounds[M24_HANDS_PER_DAY];
  guint n_hints[M24_HANDS_PER_DAY]; /* until the hand was made */
} M24DailyHands;

M24DailyHands *m24_daily_hands_new (M24Day day);
void m24_daily_hands_free (M24DailyHands *self);

guint m24_daily_hands_count_hints (const M24DailyHands *self);

JsonObject *m24_daily_hands_to_json (const M24DailyHands *self);

/* Takes each hand that is untouched here, and if @may_replace, each that was played later there.
 * Returns FALSE if anything was bad. */
gboolean m24_daily_hands_load (M24DailyHands *self, JsonObject *object, gboolean may_replace);
