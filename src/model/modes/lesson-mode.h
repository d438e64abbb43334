/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/modes/mode.h"

/* One hand on the real table, with advice for every move, wherever the player wanders. */

#define M24_TYPE_LESSON_MODE (m24_lesson_mode_get_type ())
G_DECLARE_FINAL_TYPE (M24LessonMode, m24_lesson_mode, M24, LESSON_MODE, M24Mode)

#define M24_LESSON_MODE_ID "lesson"

M24LessonMode *m24_lesson_mode_new (void);
