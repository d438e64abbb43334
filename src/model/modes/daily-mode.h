/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

#include "model/modes/mode.h"
#include "model/record/days.h"

/* The rounds of one date's four hands. Which of them are made is in the record. */
typedef struct
{
  M24Day day;
  guint current;
  guint last_played; /* Unix time, or 0 */
  gboolean was_begun_in_time;
  M24Round *rounds[M24_HANDS_PER_DAY];
  guint n_hints[M24_HANDS_PER_DAY]; /* until the hand was made */
} M24DailyHands;

guint m24_daily_hands_count_hints (const M24DailyHands *self);

/* The four hands of each date. The active day is the one that counts for the streak. It is today,
 * except that a day which is being played at midnight stays active until it has been left alone for
 * an hour. A past day can be played instead, and never joins a streak.
 *
 * Properties: "today", "streak" and "best-streak"; "other-day"; and of the active day, "day",
 * "n-made", "begun" and "finished". */

#define M24_TYPE_DAILY_MODE (m24_daily_mode_get_type ())
G_DECLARE_FINAL_TYPE (M24DailyMode, m24_daily_mode, M24, DAILY_MODE, M24Mode)

#define M24_DAILY_MODE_ID "daily"

M24DailyMode *m24_daily_mode_new (M24Record *record);

M24Day m24_daily_mode_get_today (M24DailyMode *self);
guint m24_daily_mode_count_streak (M24DailyMode *self);

/* These are of the active day. The list has an M24HandItem for each of its hands. */
const M24DailyHands *m24_daily_mode_get_current (M24DailyMode *self);
M24DayResults m24_daily_mode_get_results (M24DailyMode *self);
gboolean m24_daily_mode_is_finished (M24DailyMode *self);
GListModel *m24_daily_mode_get_hands (M24DailyMode *self);

/* How much help a hand of the active day took. */
typedef enum
{
  M24_DAILY_NOT_MADE,
  M24_DAILY_WHOLE_WAY, /* or more than one hint, or the answers were seen */
  M24_DAILY_ONE_HINT,
  M24_DAILY_NUDGED,
  M24_DAILY_UNAIDED,
} M24DailyMark;

M24DailyMark m24_daily_mode_get_mark (M24DailyMode *self, guint index);

/* The past day that is on the table, or NULL. */
const M24DailyHands *m24_daily_mode_get_past (M24DailyMode *self);

/* These two put the active day on the table. The second moves on from a finished yesterday, and
 * then does as m24_mode_resume(). */
void m24_daily_mode_choose (M24DailyMode *self, guint index);
void m24_daily_mode_resume (M24DailyMode *self);

/* The other day that can be made active: today while yesterday is active, or a yesterday that was
 * begun and not finished. Otherwise M24_NO_DAY. */
M24Day m24_daily_mode_get_other_day (M24DailyMode *self);
void m24_daily_mode_switch_day (M24DailyMode *self);

/* Puts that date on the table, and makes it active if it can still count for a streak. FALSE for a
 * future date. */
gboolean m24_daily_mode_turn_to (M24DailyMode *self, M24Day day);
