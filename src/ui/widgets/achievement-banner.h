/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "model/modes/mode.h"

/* A banner for something finished: what it was, and one thing to play next. It starts hidden. */
#define M24_TYPE_ACHIEVEMENT_BANNER (m24_achievement_banner_get_type ())
G_DECLARE_FINAL_TYPE (M24AchievementBanner, m24_achievement_banner, M24, ACHIEVEMENT_BANNER, GtkBox)

/* Returns a sentence to speak, on how to reach the button. */
char *m24_achievement_banner_present (M24AchievementBanner *self,
                                      const char *achievement,
                                      M24Mode *next);
