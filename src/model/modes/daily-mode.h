/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

#include "model/base/clock.h"
#include "model/modes/day-sheet.h"
#include "model/modes/mode.h"
#include "model/record/streak.h"

/* Today's four. It shows today's sheet, except that a sheet which is being played at midnight
 * stays on the table until it has been left for an hour.
 *
 * Properties: "today", "streak" and "best-streak"; "other-day"; and of the sheet on show, "day",
 * "n-made", "begun" and "finished". */

#define M24_TYPE_DAILY_MODE (m24_daily_mode_get_type ())
G_DECLARE_FINAL_TYPE (M24DailyMode, m24_daily_mode, M24, DAILY_MODE, M24Mode)

#define M24_DAILY_MODE_ID "daily"

M24DailyMode *m24_daily_mode_new (M24Progress *progress,
                                  M24Streak *streak,
                                  M24DayBook *book,
                                  M24Clock *clock);

M24Day m24_daily_mode_get_today (M24DailyMode *self);
M24Streak *m24_daily_mode_get_streak (M24DailyMode *self);
guint m24_daily_mode_count_streak (M24DailyMode *self);

/* The sheet on show. */
const M24DaySheet *m24_daily_mode_get_sheet (M24DailyMode *self);

/* NULL unless it still holds one for @day. */
const M24DaySheet *m24_daily_mode_find_sheet (M24DailyMode *self, M24Day day);
/* An M24HandEntry for each of its hands. */
GListModel *m24_daily_mode_get_hands (M24DailyMode *self);
M24Mark m24_daily_mode_get_mark (M24DailyMode *self, guint index);
void m24_daily_mode_choose (M24DailyMode *self, guint index);

/* As m24_mode_resume(), and also moves on from a finished yesterday. */
void m24_daily_mode_resume (M24DailyMode *self);

/* The other day that can be played now: today while yesterday is on show, or a yesterday that
 * was begun and not finished. Otherwise M24_NO_DAY. */
M24Day m24_daily_mode_get_other_day (M24DailyMode *self);
void m24_daily_mode_switch_day (M24DailyMode *self);

/* Puts that date on the table if it can still count for a streak, and says whether it did. */
gboolean m24_daily_mode_turn_to (M24DailyMode *self, M24Day day);
