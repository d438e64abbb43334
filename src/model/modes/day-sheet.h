/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/deal/day.h"
#include "model/base/json-read.h"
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
} M24DaySheet;

M24DaySheet *m24_day_sheet_new (M24Day day);
void m24_day_sheet_free (M24DaySheet *self);

guint m24_day_sheet_count_hints (const M24DaySheet *self);

JsonObject *m24_day_sheet_to_json (const M24DaySheet *self);

/* Takes each hand that is untouched here, and if @may_replace, each that was played later there.
 * Returns FALSE if anything was bad. */
gboolean m24_day_sheet_load (M24DaySheet *self, JsonObject *object, gboolean may_replace);
