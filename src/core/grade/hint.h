/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/math/cancel-flag.h"
#include "core/math/expr.h"
#include "core/math/hand.h"

/* A way to the likeliest answer that is still in reach from these cards, dealt or merged. It has a
 * negative number or a fraction, or opens with an idle merge, only where it must. The trees in
 * @cards are themselves (by pointer) subtrees of the result. NULL at a dead end.
 *
 * With more than four cards it can take seconds, and means nothing if it is cancelled. @cancel may
 * be NULL. */
M24Expr *m24_hint_find_way (M24Expr *const *cards,
                            guint n_cards,
                            M24Rules rules,
                            const M24CancelFlag *cancel);
M24Expr *m24_hint_find_way_for_hand (const M24Hand *hand,
                                     M24Rules rules,
                                     const M24CancelFlag *cancel);

/* What remains of @way after one merge, which turned the cards @before into @cards. NULL if that
 * merge was not part of @way. */
M24Expr *m24_hint_follow_way (M24Expr *way,
                              M24Expr *const *before,
                              M24Expr *const *cards,
                              guint n_cards);
