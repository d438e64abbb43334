/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/modes/mode.h"
#include "model/record/coach.h"

/* Hand after hand with no end, each chosen by the coach to suit the player. */

#define M24_TYPE_PRACTICE_MODE (m24_practice_mode_get_type ())
G_DECLARE_FINAL_TYPE (M24PracticeMode, m24_practice_mode, M24, PRACTICE_MODE, M24Mode)

#define M24_PRACTICE_MODE_ID "practice"

M24PracticeMode *m24_practice_mode_new (M24Record *record, guint64 seed);

/* Both are as they were when the hand on the table was dealt. */
M24Reason m24_practice_mode_get_reason (M24PracticeMode *self);
guint m24_practice_mode_get_level (M24PracticeMode *self);
