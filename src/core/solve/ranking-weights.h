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

/* The same where cards may be spare. A bracket is a sum inside a product, and the lead is the
 * largest term of the whole sum. */
typedef enum
{
  M24_SPARE_CARDS,
  M24_SPARE_PRODUCTS,
  M24_SPARE_DIVISIONS,
  M24_SPARE_SUBTRACTIONS,
  M24_SPARE_OVER_1000,
  M24_SPARE_BRACKETS,
  M24_SPARE_LONG_BRACKETS,  /* of three cards or more */
  M24_SPARE_LARGE_BRACKETS, /* worth over 13 */
  M24_SPARE_BRACKETS_OF_25, /* worth a multiple of it */
  M24_SPARE_OTHER_PRODUCTS, /* than the lead */
  M24_SPARE_LEAD_OF_10,     /* a multiple of it, which is not yet the target */
  M24_SPARE_LEAD_OF_25,
  M24_SPARE_LEAD_OF_100,
  M24_SPARE_LEAD_HAS_LARGE_CARD, /* as a factor */
  M24_SPARE_LEAD_IS_OVER,
  M24_SPARE_LEAD_DISTANCE, /* from the target, in binary digits */
  M24_N_SPARE_TRAITS,
} M24SpareTrait;

/* Weights are whole thousandths, so that hints do not depend on a processor's rounding. */
#define M24_WEIGHT_UNIT 1000.0

extern const int m24_way_weights[M24_N_WAY_TRAITS];
extern const int m24_spare_weights[M24_N_SPARE_TRAITS];
