/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/math/hand.h"
#include "core/math/rational.h"

/* The values on the table part of the way through a hand of up to four cards. */
typedef struct
{
  guint n_values;
  M24Rational values[M24_CLASSIC_CARDS];
} M24Position;

typedef struct
{
  guint left; /* an index into the position's values */
  guint right;
  M24Op op;
  M24Rational result;
} M24ValueMerge;

#define M24_MAX_MERGES (M24_CLASSIC_CARDS * (M24_CLASSIC_CARDS - 1) * M24_N_OPS)

M24Position m24_position_from_hand (const M24Hand *hand);

/* Every merge that the rules allow, counting a + b and b + a as one. Returns how many. */
guint m24_position_list_merges (const M24Position *self,
                                M24Rules rules,
                                M24ValueMerge merges[M24_MAX_MERGES]);

/* The values that the merge leaves alone, in their order, and then its result. */
M24Position m24_position_after (const M24Position *self, const M24ValueMerge *merge);

gboolean m24_position_is_made (const M24Position *self, guint target);
