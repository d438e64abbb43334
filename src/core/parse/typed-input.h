/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/math/card.h"
#include "core/math/expr.h"
#include "core/math/hand.h"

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

typedef struct
{
  M24Rational rank;    /* J, Q and K are 11, 12 and 13 */
  gboolean is_picture; /* written as one, and not as its number */
  gboolean has_suit;
  M24Suit suit;
} M24TypedCard;

static inline M24Rational
m24_typed_card_get_value (const M24TypedCard *self, gboolean faces_ten)
{
  return faces_ten && self->is_picture ? m24_rational_from_int (10) : self->rank;
}

/* The M24TypedCard that @text begins with, however many. @error says why the rest is unreadable. */
GArray *m24_typed_list_cards (const char *text, GError **error);

/* Whether @text is one number alone, as in a spreadsheet's cell, where 1,5 and 1 1/2 are 3/2. It
 * need not be within the limit for cards. */
gboolean m24_typed_read_lone_number (const char *text, M24Rational *value);

typedef enum
{
  M24_TYPED_PLAIN = 0,
  M24_TYPED_FACES_TEN = 1 << 0,
  M24_TYPED_AS_BEGUN = 1 << 1, /* no beginning is passed over, as “4 × 6 = ” or “- ” may be */
} M24TypedFlags;

/* The tree of a sum, whole or in steps, that makes the target by the rules; otherwise
 * NULL. A minus that stands alone is moved into the tree, so that it can be played as merges. */
M24Expr *m24_typed_check_sum (
    const char *text, const M24Hand *hand, M24Rules rules, M24TypedFlags flags, GError **error);

/* How many merges the sum makes before it ends or goes wrong. */
guint m24_typed_count_merges (const char *text,
                              const M24Hand *hand,
                              M24Rules rules,
                              M24TypedFlags flags);
