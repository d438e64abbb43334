/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/modes/mode.h"

/* One hand on the real table, with advice for every move, whatever the player does. */

#define M24_TYPE_LESSON_MODE (m24_lesson_mode_get_type ())
G_DECLARE_FINAL_TYPE (M24LessonMode, m24_lesson_mode, M24, LESSON_MODE, M24Mode)

#define M24_LESSON_MODE_ID "lesson"

M24LessonMode *m24_lesson_mode_new (void);

typedef enum
{
  M24_STEP_BEGIN, /* by picking a card */
  M24_STEP_PICK_FIRST,
  M24_STEP_CHOOSE_TOKEN,
  M24_STEP_PICK_SECOND,
  M24_STEP_PUT_DOWN,
  M24_STEP_UNDO,
  M24_STEP_RESET,
  M24_STEP_DONE,
} M24StepKind;

typedef struct
{
  M24StepKind kind;
  guint place;
  M24Op op;
} M24LessonStep;

/* What the player should do now. */
M24LessonStep m24_lesson_mode_get_step (M24LessonMode *self);
