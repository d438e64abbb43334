/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/math/hand.h"

/* A position is the hand that is left part of the way through one of up to four cards. */

typedef struct
{
  guint left; /* an index into the position's cards */
  guint right;
  M24Op op;
  M24Rational result;
} M24ValueMerge;

#define M24_MAX_MERGES (M24_CLASSIC_CARDS * (M24_CLASSIC_CARDS - 1) * M24_N_OPS)

/* Every merge that the rules allow, counting a + b and b + a as one. Returns how many. */
guint m24_position_list_merges (const M24Hand *self,
                                M24Rules rules,
                                M24ValueMerge merges[M24_MAX_MERGES]);

/* The values that the merge leaves alone, in their order, and then its result. */
M24Hand m24_position_after (const M24Hand *self, const M24ValueMerge *merge);

gboolean m24_position_is_made (const M24Hand *self, guint target);
