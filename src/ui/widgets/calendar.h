/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "model/record/days.h"

/* A month at a time. Each day shows how far it was played, and leads to its hands. */
#define M24_TYPE_CALENDAR (m24_calendar_get_type ())
G_DECLARE_FINAL_TYPE (M24Calendar, m24_calendar, M24, CALENDAR, GtkBox)

/* Turns to @today if that has changed. @record must outlive the calendar. */
void m24_calendar_show (M24Calendar *self, M24Record *record, M24Day today);
