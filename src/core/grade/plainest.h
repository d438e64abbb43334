/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/math/cancel-flag.h"
#include "core/math/expr.h"
#include "core/math/hand.h"

/* As m24_hint_find_way(), for up to six cards: the way with the fewest cards, then negative
 * numbers, then fractions, then powers, and then the smallest sums. It can take seconds with
 * powers. The result means nothing if it is cancelled. @cancel may be NULL. */
M24Expr *m24_hint_find_simplest_way (M24Expr *const *cards,
                                     guint n_cards,
                                     M24Rules rules,
                                     const M24CancelFlag *cancel);

/* What remains of @way after one merge, which turned the cards @before into @cards. NULL if that
 * merge was not part of @way. */
M24Expr *m24_hint_follow_way (M24Expr *way,
                              M24Expr *const *before,
                              M24Expr *const *cards,
                              guint n_cards);
