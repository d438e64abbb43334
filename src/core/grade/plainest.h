/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/math/cancel-flag.h"
#include "core/math/expr.h"
#include "core/math/hand.h"

/* As m24_hint_find_way(), for up to six cards: the way with the fewest cards, then negative
 * numbers, then fractions, then powers, and then the smallest sums. It can take seconds with
 * powers. The result means nothing once @cancel, which may be NULL, has said to stop. */
M24Expr *m24_hint_find_simplest_way (M24Expr *const *cards,
                                     guint n_cards,
                                     M24Rules rules,
                                     const M24CancelFlag *cancel);

/* The rest of @way, built on the @cards that now lie on the table, or NULL if the last merge has
 * left it. Those before that merge were @before, and were one more. */
M24Expr *m24_hint_follow_way (M24Expr *way,
                              M24Expr *const *before,
                              M24Expr *const *cards,
                              guint n_cards);
