/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "model/modes/daily-mode.h"

/* Today's four at a glance, on a patch of felt: the date, the hands made, the streak, and a button
 * to play. In a template, a child of type "button" joins it. */

#define M24_TYPE_DAY_BANNER (m24_day_banner_get_type ())
G_DECLARE_FINAL_TYPE (M24DayBanner, m24_day_banner, M24, DAY_BANNER, GtkBox)

/* It follows the mode from then on. */
void m24_day_banner_set_mode (M24DayBanner *self, M24DailyMode *mode);

/* All that it shows, as sentences. */
char *m24_day_banner_describe (M24DayBanner *self);
