/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/math/hand.h"

/* A calendar date, as GDate's Julian day number, so that tomorrow is one more. */
typedef guint32 M24Day;

#define M24_NO_DAY 0
#define M24_HANDS_PER_DAY 4

/* The date on the wall at that time, in its own time zone. */
M24Day m24_day_from_date_time (GDateTime *time);

/* Exactly YYYY-MM-DD, in years 1 to 9999; otherwise M24_NO_DAY. */
M24Day m24_day_parse (const char *text);
char *m24_day_to_string (M24Day day);

/* As g_date_time_format() has it. */
char *m24_day_format (M24Day day, const char *format);

/* One of that date's four hands, ascending. These never change. */
M24Hand m24_day_get_hand (M24Day day, guint index);
