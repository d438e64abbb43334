/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/modes/mode.h"
#include "model/record/coach.h"
#include "model/record/set-marks.h"

/* Hands that the coach chooses to suit the player, five at a time. */

#define M24_TYPE_PRACTICE_MODE (m24_practice_mode_get_type ())
G_DECLARE_FINAL_TYPE (M24PracticeMode, m24_practice_mode, M24, PRACTICE_MODE, M24Mode)

#define M24_PRACTICE_MODE_ID "practice"
#define M24_PRACTICE_HANDS 5

/* Those five, which the player knows as a round. */
typedef struct
{
  guint8 marks[M24_PRACTICE_HANDS]; /* M24SetMark */
  M24Reason reasons[M24_PRACTICE_HANDS];
  M24Skill skills[M24_PRACTICE_HANDS]; /* the weak one that each was chosen for */
  guint n_hazelnuts;

  /* As they were when it began. */
  guint level;
  guint best_level;
  guint start_time;
  guint old_milestones; /* a bit for each that its ending is not to show */

  gboolean has_ended;
  guint milestones;
} M24PracticeSession;

const M24PracticeSession *m24_practice_mode_get_session (M24PracticeMode *self);

/* The ending has been shown, with those @milestones earned, so entering the mode begins another
 * round. FALSE while a hand is still to be played. */
gboolean m24_practice_mode_end_session (M24PracticeMode *self, guint milestones);
