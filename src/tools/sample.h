/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/grade/difficulty-weights.h"
#include "tools/times.h"

#define M24_N_TRAIT_WEIGHTS (M24_N_TRAITS * M24_N_STAGES)
#define M24_N_WEIGHTS (M24_N_TRAIT_WEIGHTS + M24_N_SCORE_TERMS)

/* Trait by trait and stage by stage, and then the terms. In whole units, not thousandths. */
typedef struct
{
  double at[M24_N_WEIGHTS];
} M24Weights;

/* A timed hand, with its merges worked out once. */
typedef struct _M24Sample M24Sample;

/* NULL unless it is a hand of four cards that can make 24. */
M24Sample *m24_sample_new (const M24Time *time);
void m24_sample_free (M24Sample *self);
double m24_sample_get_log_seconds (const M24Sample *self);

/* The estimate of that logarithm by these weights. @slopes, its gradient, may be NULL. */
double m24_sample_estimate (const M24Sample *self, const M24Weights *weights, M24Weights *slopes);
