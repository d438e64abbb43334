/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/solve/ranking-weights.h"

/* What the model player notices about a merge. */
typedef enum
{
  M24_TRAIT_ADD,
  M24_TRAIT_SUBTRACT,
  M24_TRAIT_MULTIPLY,
  M24_TRAIT_DIVIDE, /* or raise to a power */
  M24_TRAIT_EQUAL_OPERANDS,
  M24_TRAIT_SQUARE,             /* a × a */
  M24_TRAIT_BY_ONE,             /* a product or quotient with a 1 in it */
  M24_TRAIT_LONG_PRODUCT,       /* both are over 2, and one is over 9 */
  M24_TRAIT_ELEVEN_OR_THIRTEEN, /* as an operand */
  M24_TRAIT_TAKES_LARGEST,      /* and is not the last merge */
  M24_TRAIT_MAKES_FRACTION,
  M24_TRAIT_MAKES_ZERO,
  M24_TRAIT_MAKES_ONE,
  M24_TRAIT_MAKES_TARGET,
  M24_TRAIT_NEARS_TARGET, /* misses it by a quarter at most */
  M24_TRAIT_PASSES_TARGET,
  M24_TRAIT_SUMS_TO_FACTOR,  /* a sum or difference that divides the target */
  M24_TRAIT_MATCHES_CARD,    /* the result equals a card that is left */
  M24_TRAIT_SETS_UP_PRODUCT, /* the result times a card that is left is the target */
  M24_TRAIT_SETS_UP_SUM,     /* the result plus or minus such a card is the target */
  M24_TRAIT_LEAVES_PAIR,
  M24_TRAIT_LEAVES_ONE,
  M24_N_TRAITS,
} M24Trait;

/* A bit for each trait. */
typedef guint32 M24Traits;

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
  M24_SCORE_CONSTANT,
  M24_SCORE_PLAYER_FAILS, /* minus the logarithm of the model player's chance */
  M24_SCORE_FEW_ANSWERS,  /* one over their number */
  M24_SCORE_DEAD_ENDS,    /* the share of first merges that lead nowhere */
  M24_SCORE_NEEDS_DIVISION,
  M24_SCORE_GOES_OVER,
  M24_SCORE_ACES,    /* how many */
  M24_SCORE_FACTORS, /* how many cards divide the target */
  M24_N_SCORE_TERMS,
} M24ScoreTerm;

extern const int m24_trait_weights[M24_N_TRAITS][M24_N_STAGES];
extern const int m24_term_weights[M24_N_SCORE_TERMS];
