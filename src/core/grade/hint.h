/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/math/cancel-flag.h"
#include "core/math/expr.h"
#include "core/math/hand.h"

/* A way to the likeliest answer that is still in reach from up to four cards, dealt or
 * merged, with a negative number or a fraction only where the position needs one. The trees in
 * @cards are themselves (by pointer) subtrees of the result. NULL at a dead end. With more cards,
 * or spare ones, it is the simplest way. */
M24Expr *m24_hint_find_way (M24Expr *const *cards, guint n_cards, M24Rules rules);

M24Expr *m24_hint_find_way_for_hand (const M24Hand *hand, M24Rules rules);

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
