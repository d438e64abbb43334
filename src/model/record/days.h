/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/record/record.h"

/* How far each date's four hands have got. Both streaks follow from the dates whose hands were all
 * made in time, so no clock can count a date twice or take one away. */

typedef enum
{
  M24_DAY_UNTOUCHED,
  M24_DAY_PARTLY_PLAYED,
  M24_DAY_FINISHED_LATE, /* finished too late to join a streak */
  M24_DAY_FINISHED,
} M24DayState;

typedef struct
{
  M24DayState state;
  guint n_made;
  gboolean made[M24_HANDS_PER_DAY];
  gboolean in_time[M24_HANDS_PER_DAY];
  M24Result results[M24_HANDS_PER_DAY]; /* an old save may not say, though the hand is made */
} M24DayResults;

M24DayResults m24_days_get (M24Record *record, M24Day day);

void m24_days_note_begun (M24Record *record, M24Day day);
void m24_days_add (M24Record *record, M24Day day, guint index, M24Result result, gboolean in_time);

/* The fact that m24_days_add() adds. M24_RESULT_NOT_MADE stands for a result that is not known. */
char *m24_days_make_fact (guint index, M24Result result, gboolean in_time);

guint m24_days_get_streak (M24Record *record);
guint m24_days_get_best_streak (M24Record *record);

/* In time or later. */
guint m24_days_count_finished (M24Record *record);
