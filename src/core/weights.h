/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* What the model player notices about a merge. */
typedef enum
{
  M24_TRAIT_ADD,
  M24_TRAIT_SUBTRACT,
  M24_TRAIT_MULTIPLY,
  M24_TRAIT_DIVIDE,
  M24_N_TRAITS,
} M24Trait;

typedef enum
{
  M24_STAGE_FIRST,
  M24_STAGE_SECOND,
  M24_STAGE_LAST,
  M24_N_STAGES,
} M24Stage;

/* What the difficulty score measures of a hand. */
typedef enum
{
  M24_TERM_CONSTANT,
  M24_TERM_PLAYER_FAILS,
  M24_TERM_FEW_ANSWERS,
  M24_TERM_DEAD_ENDS,
  M24_TERM_NEEDS_DIVISION,
  M24_TERM_GOES_OVER,
  M24_N_TERMS,
} M24Term;

/* Weights are whole thousandths, so that hints do not depend on a processor's rounding. */
#define M24_WEIGHT_UNIT 1000.0

extern const int m24_trait_weights[M24_N_TRAITS][M24_N_STAGES];
extern const int m24_term_weights[M24_N_TERMS];
