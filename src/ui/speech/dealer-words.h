/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/round/round.h"

/* What Ada says in her bubble. */

typedef enum
{
  M24_POSE_WAITING,
  M24_POSE_DEALING,
  M24_POSE_HINTING,
  M24_POSE_THINKING,
  M24_POSE_PLEASED,
} M24Pose;

typedef struct
{
  char *text; /* NULL where she has nothing to say */
  M24Pose pose;
} M24Remark;

/* @turn chooses among equivalent lines. Without @small_talk she says only what matters. */
M24Remark m24_remark_on_round (M24Round *round, guint turn, gboolean small_talk);

/* These are heard as well as seen. The first is NULL unless it applies. */
const char *m24_remark_on_early_target (M24Round *round);
char *m24_remark_on_dead_end (M24Round *round, gboolean aloud);
char *m24_remark_on_aim (M24Round *round, char *(*word) (M24Rational number));
char *m24_remark_on_right_call (M24Round *round);

const char *m24_remark_on_refusal (M24Round *round, const M24RoundEvent *event);

/* Where cards may be spare, how near the merges have come. Otherwise NULL. */
char *m24_remark_on_nearness (M24Round *round);

/* On a last card that is not the target. */
char *m24_remark_on_miss (M24Round *round, guint turn);
