/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/modes/mode.h"

/* One hand on the real table, with advice for every move, whatever the player does. */

#define M24_TYPE_LESSON_MODE (m24_lesson_mode_get_type ())
G_DECLARE_FINAL_TYPE (M24LessonMode, m24_lesson_mode, M24, LESSON_MODE, M24Mode)

#define M24_LESSON_MODE_ID "lesson"

/* Its hand follows from where @record says that the player begins. It records nothing. */
M24LessonMode *m24_lesson_mode_new (M24Record *record);

/* FALSE until the first press, so that Ada says hello only once. */
gboolean m24_lesson_mode_has_started (M24LessonMode *self);
