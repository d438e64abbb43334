/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/math/expr.h"
#include "core/math/rules.h"

/* Tells whether two ways are the same answer, as docs/development/solver.md defines it. */
gboolean m24_answer_equal (const M24Expr *a, const M24Expr *b);

/* Equal for ways that are the same answer. Not to be saved: it may change between releases. */
guint64 m24_answer_hash (const M24Expr *way);

/* All that the fingerprint of a larger tree needs to know of a part. */
typedef struct
{
  guint64 terms[2];   /* of the part as a sum: added, and subtracted */
  guint64 factors[2]; /* of the part as a product: multiplying, and dividing */
  guint64 lone[2];    /* the terms of its only factor, made positive, if it has just one */
  guint16 n_factors;
  guint16 lone_divides;
  guint16 is_zero;
} M24Fingerprint;

void m24_fingerprint_init_card (M24Fingerprint *self, M24Rational value);

/* @value is that of @left @op @right. */
void m24_fingerprint_init_step (M24Fingerprint *self,
                                M24Rational value,
                                const M24Fingerprint *left,
                                M24Op op,
                                const M24Fingerprint *right);

/* A whole sum worth 0 has no sign, so the lesser of its two fingerprints stands for both. */
static inline guint64
m24_fingerprint_get_hash (const M24Fingerprint *self)
{
  return self->is_zero ? MIN (self->terms[0], self->terms[1]) : self->terms[0];
}

/* Whether the topmost sum, product or power of @way has parts that change nothing and could be left
 * out under @rules, as in 3 × 8 × 1, 0 × 5 or 3 × 8 + 5 − 5. It does not look into lower ones. */
gboolean m24_answer_has_needless_parts (const M24Expr *way, M24Rules rules);
