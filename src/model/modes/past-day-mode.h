/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/modes/day-sheet.h"
#include "model/modes/mode.h"

/* The four hands of a date that is over. They never join a streak. */
#define M24_TYPE_PAST_DAY_MODE (m24_past_day_mode_get_type ())
G_DECLARE_FINAL_TYPE (M24PastDayMode, m24_past_day_mode, M24, PAST_DAY_MODE, M24Mode)

#define M24_PAST_DAY_MODE_ID "past-day"

M24PastDayMode *m24_past_day_mode_new (M24Progress *progress, M24DayBook *book);

/* @begun, which may be NULL, is what was played of it on the day. */
void m24_past_day_mode_turn_to (M24PastDayMode *self, M24Day day, const M24DaySheet *begun);

/* The sheet on show. NULL before any date has been turned to. */
const M24DaySheet *m24_past_day_mode_get_sheet (M24PastDayMode *self);
