/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/grade/difficulty-weights.h"
#include "core/math/hand.h"

/* Fits the weights of the score to the logarithm of the seconds that people spend thinking. */

typedef struct
{
  M24Hand hand;
  double seconds;
} M24Time;

/* Reads a table whose header names a "hand" and a "seconds" column, as an array of M24Time. */
GArray *m24_times_read (const char *path, GError **error);

#define M24_N_TRAIT_WEIGHTS (M24_N_TRAITS * M24_N_STAGES)
#define M24_N_WEIGHTS (M24_N_TRAIT_WEIGHTS + M24_N_SCORE_TERMS)

/* Trait by trait and stage by stage, and then the terms. In whole units, not thousandths. */
typedef struct
{
  double at[M24_N_WEIGHTS];
} M24Weights;

/* A timed hand, with its merges worked out once. */
typedef struct _M24TimedHand M24TimedHand;

/* NULL unless it is a hand of four cards that can make 24. */
M24TimedHand *m24_timed_hand_new (const M24Time *time);
void m24_timed_hand_free (M24TimedHand *self);
double m24_timed_hand_get_log_seconds (const M24TimedHand *self);

/* The estimate of that logarithm by these weights. @slopes, its gradient, may be NULL. */
double m24_timed_hand_estimate (const M24TimedHand *self,
                                const M24Weights *weights,
                                M24Weights *slopes);

/* From an array of M24TimedHand. */
M24Weights m24_regression_fit (const GPtrArray *samples);
