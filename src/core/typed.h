/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/expr.h"
#include "core/hand.h"

/* Reads cards and sums as people type them. Messages are translated and name the cause. */

#define M24_TYPED_ERROR (m24_typed_error_quark ())

typedef enum
{
  M24_TYPED_ERROR_UNREADABLE,
  M24_TYPED_ERROR_WRONG,
} M24TypedError;

#define M24_TYPED_MAX_LENGTH 1000

GQuark m24_typed_error_quark (void);

/* Two to six cards, in the order typed. With @faces_ten, J, Q and K are 10. */
gboolean m24_typed_parse_cards (const char *text,
                                gboolean faces_ten,
                                M24Hand *hand,
                                GError **error);

/* The tree of a sum that uses each card once and makes the target; otherwise NULL. A leading
 * minus is moved into the tree, so that the result can be played as merges. */
M24Expr *m24_typed_check_sum (
    const char *text, const M24Hand *hand, M24Rules rules, gboolean faces_ten, GError **error);
