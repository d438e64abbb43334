/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* What makes people more or less likely to find a way. The first four are counts, and neither
 * products nor divisions include those by 1. */
typedef enum
{
  M24_WAY_SUBTRACTIONS,
  M24_WAY_PRODUCTS,
  M24_WAY_DIVISIONS,
  M24_WAY_BY_ONES,
  M24_WAY_ONLY_ADDS,
  M24_WAY_ENDS_IN_PRODUCT,
  M24_WAY_JOINS_PAIRS,
  M24_WAY_GOES_OVER,
  M24_WAY_GOES_FAR_OVER, /* twice the target */
  M24_WAY_PAIR_MAKES_TARGET,
  M24_WAY_MAKES_ZERO,
  M24_WAY_MULTIPLIES_CARDS,
  M24_N_WAY_TRAITS,
} M24WayTrait;

/* Weights are whole thousandths, so that hints do not depend on a processor's rounding. */
#define M24_WEIGHT_UNIT 1000.0

extern const int m24_way_weights[M24_N_WAY_TRAITS];
