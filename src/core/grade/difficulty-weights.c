/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Printed by src/tools/fit-difficulty.c; docs/development/solver.md credits the data. */

#include "core/grade/difficulty-weights.h"

/* clang-format off */
const int m24_trait_weights[M24_N_TRAITS][M24_N_STAGES] = {
  [M24_TRAIT_ADD] = { -682, 137, 2128 },
  [M24_TRAIT_SUBTRACT] = { 142, 131, -431 },
  [M24_TRAIT_MULTIPLY] = { 456, 461, -167 },
  [M24_TRAIT_DIVIDE] = { 84, -729, -1529 },
  [M24_TRAIT_EQUAL_OPERANDS] = { 1348, 1095, 940 },
  [M24_TRAIT_SQUARE] = { -538, -1589, -837 },
  [M24_TRAIT_BY_ONE] = { -553, -2690, -572 },
  [M24_TRAIT_LONG_PRODUCT] = { 372, 656, -155 },
  [M24_TRAIT_ELEVEN_OR_THIRTEEN] = { 242, 750, 381 },
  [M24_TRAIT_TAKES_LARGEST] = { 38, -1056, -391 },
  [M24_TRAIT_MAKES_FRACTION] = { -1691, 2298, 2257 },
  [M24_TRAIT_MAKES_ZERO] = { -2926, -2501, -2090 },
  [M24_TRAIT_MAKES_ONE] = { 634, 406, 353 },
  [M24_TRAIT_MAKES_TARGET] = { 895, -236, -824 },
  [M24_TRAIT_NEARS_TARGET] = { -1394, 366, -731 },
  [M24_TRAIT_PASSES_TARGET] = { -1787, 2099, -943 },
  [M24_TRAIT_SUMS_TO_FACTOR] = { 612, -192, 1879 },
  [M24_TRAIT_MATCHES_CARD] = { -312, -502, -313 },
  [M24_TRAIT_SETS_UP_PRODUCT] = { 393, 2132, 970 },
  [M24_TRAIT_SETS_UP_SUM] = { 168, -1453, -494 },
  [M24_TRAIT_LEAVES_PAIR] = { 825, 515, 515 },
  [M24_TRAIT_LEAVES_ONE] = { -334, -1209, -594 },
};

const int m24_term_weights[M24_N_SCORE_TERMS] = {
  [M24_SCORE_CONSTANT] = -2801,
  [M24_SCORE_PLAYER_FAILS] = 679,
  [M24_SCORE_FEW_ANSWERS] = 20,
  [M24_SCORE_DEAD_ENDS] = 20,
  [M24_SCORE_NEEDS_DIVISION] = 20,
  [M24_SCORE_GOES_OVER] = 20,
  [M24_SCORE_ACES] = -297,
  [M24_SCORE_FACTORS] = 81,
};
