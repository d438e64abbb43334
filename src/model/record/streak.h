/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/day.h"
#include "model/save/saveable.h"

/* The dates on which Today's four was finished. Both streaks follow from that set, so no clock
 * can count a date twice or take one away. */

#define M24_STREAK_ID "days"

#define M24_TYPE_STREAK (m24_streak_get_type ())
G_DECLARE_FINAL_TYPE (M24Streak, m24_streak, M24, STREAK, M24Saveable)

M24Streak *m24_streak_new (void);

void m24_streak_add (M24Streak *self, M24Day day);
gboolean m24_streak_contains (M24Streak *self, M24Day day);

guint m24_streak_get_current (M24Streak *self, M24Day today);
guint m24_streak_count_days (M24Streak *self);
guint m24_streak_get_best (M24Streak *self);
