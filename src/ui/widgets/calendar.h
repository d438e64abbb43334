/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "model/record/streak.h"

/* A month at a time, with the finished days ticked. A screen reader hears them as one sentence. */

#define M24_TYPE_CALENDAR (m24_calendar_get_type ())
G_DECLARE_FINAL_TYPE (M24Calendar, m24_calendar, M24, CALENDAR, GtkBox)

/* Turns to the month of @today. @streak must outlive the calendar. */
void m24_calendar_show (M24Calendar *self, M24Streak *streak, M24Day today);
