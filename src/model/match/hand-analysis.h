/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/math/expr.h"
#include "core/math/hand.h"

/* What the solver knows about a hand. */
typedef struct
{
  gboolean can_be_made;
  M24Expr *way;   /* the likeliest way to the target, or else the nearest miss */
  double seconds; /* what people take to find it, where it can be made */
} M24HandAnalysis;

/* A deck deals the same few thousand hands again and again, so each is studied once and kept. */
const M24HandAnalysis *m24_hand_analyze (const M24Hand *hand, M24Rules rules);
