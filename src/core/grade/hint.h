/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/math/expr.h"
#include "core/math/hand.h"

/* A way to the likeliest answer that is still in reach from up to four cards, dealt or
 * merged, with a negative number or a fraction only where the position needs one. The trees in
 * @cards are themselves (by pointer) subtrees of the result. NULL at a dead end. With more cards,
 * or spare ones, it is the plainest way. */
M24Expr *m24_hint_find_way (M24Expr *const *cards, guint n_cards, M24Rules rules);

M24Expr *m24_hint_find_way_for_hand (const M24Hand *hand, M24Rules rules);
