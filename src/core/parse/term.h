/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/math/arena.h"
#include "core/parse/token.h"

/* A sum as it was written. Unlike an M24Expr it may have a minus that stands alone, and it need not
 * have a value. Terms live in an arena. */

typedef enum
{
  M24_TERM_NUMBER,
  M24_TERM_OP,
  M24_TERM_NEGATION, /* of the left operand */
  M24_TERM_PREVIOUS, /* the unwritten start of a step such as “× 6 = 12” */
} M24TermKind;

typedef struct _M24Term M24Term;

struct _M24Term
{
  M24TermKind kind;
  M24Op op;
  M24Rational value;     /* of a number */
  const M24Token *token; /* of a number */
  const M24Term *left;
  const M24Term *right;
};

const M24Term *m24_term_new (M24Arena *arena, M24Term term);

/* Whether it only writes a number: 8, −8 or −8/3. */
gboolean m24_term_is_literal (const M24Term *self);

gboolean m24_term_has_op (const M24Term *self);

/* Sets M24_TYPED_ERROR_WRONG where there is no exact value. M24_TERM_PREVIOUS has none either, but
 * that is nobody’s mistake, so it sets no error. */
gboolean m24_term_evaluate (const M24Term *self, M24Rational *value, GError **error);

/* Merges of the same cards with the same value as @term, which must have a value and whose numbers
 * must be cards. NULL, with M24_TYPED_ERROR_WRONG, if a minus in it can be made by no merge. */
M24Expr *m24_term_to_merges (const M24Term *term, GError **error);
