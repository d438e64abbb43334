/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/math/expr.h"
#include "core/math/hand.h"

/* Every way (M24Expr) from up to four cards, dealt or merged, to the target. Swapping equal cards,
 * or the sides of a sum or product, does not give another. The trees in @cards are themselves (by
 * pointer) subtrees of each way. */
GPtrArray *m24_ways_list (M24Expr *const *cards, guint n_cards, M24Rules rules);

GPtrArray *m24_ways_list_for_hand (const M24Hand *hand, M24Rules rules);
