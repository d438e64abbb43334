/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/answer.h"

#include "core/random.h"

/* A way is read as a sum of signed terms, each a card, a power or a product of factors, which are
 * sums again. The fingerprint of a list is the total of its items' scrambled fingerprints, so
 * neither order nor nesting matters, and nothing has to be sorted or stored. Each item is scrambled
 * together with its role, so that + 5 and − 5 do not cancel. Two different answers share a
 * fingerprint about once in 2⁶⁴ pairs. */

typedef enum
{
  ROLE_ADDED = 1, /* 0 would scramble to 0, and so add nothing */
  ROLE_SUBTRACTED,
  ROLE_MULTIPLIER,
  ROLE_DIVISOR,
  ROLE_BASE,
  ROLE_EXPONENT,
} Role;

typedef struct
{
  guint64 fingerprint;
  guint n_factors;
  const M24Expr *multiplier; /* the latest factor that multiplies */
} Product;

static guint64 fingerprint_terms (const M24Expr *expr, gboolean negated);

static guint64
scramble (Role role, guint64 fingerprint)
{
  return m24_random_scramble (fingerprint ^ ((guint64) role << 56));
}

static gboolean
is_negative (const M24Expr *expr)
{
  return expr->value.numerator < 0;
}

/* A bracket or a whole sum. Worth 0, it has no sign: the lesser fingerprint stands for both. */
static inline guint64
fingerprint_sum (const M24Expr *expr, gboolean negated)
{
  guint64 one_way, other_way;

  if (m24_expr_is_card (expr))
    return scramble (ROLE_ADDED, (guint64) expr->value.numerator);
  if (expr->value.numerator != 0)
    return fingerprint_terms (expr, negated);

  one_way = fingerprint_terms (expr, FALSE);
  other_way = fingerprint_terms (expr, TRUE);
  return MIN (one_way, other_way);
}

static void
gather_factors (const M24Expr *expr, gboolean divides, Product *product)
{
  if (!m24_expr_is_card (expr) && m24_op_is_product (expr->op))
    {
      gather_factors (expr->left, divides, product);
      gather_factors (expr->right, divides != (expr->op == M24_OP_DIVIDE), product);
    }
  else if (ABS (expr->value.numerator) != expr->value.denominator)
    {
      product->fingerprint += scramble (divides ? ROLE_DIVISOR : ROLE_MULTIPLIER,
                                        fingerprint_sum (expr, is_negative (expr)));
      product->n_factors++;
      if (!divides)
        product->multiplier = expr;
    }
}

static guint64
fingerprint_terms (const M24Expr *expr, gboolean negated)
{
  const gboolean subtracted = negated != is_negative (expr);
  const Role sign = subtracted && expr->value.numerator != 0 ? ROLE_SUBTRACTED : ROLE_ADDED;
  Product product = { 0 };

  if (m24_expr_is_card (expr))
    return scramble (sign, (guint64) expr->value.numerator);

  if (m24_op_is_sum (expr->op))
    return fingerprint_terms (expr->left, negated) +
           fingerprint_terms (expr->right, negated != (expr->op == M24_OP_SUBTRACT));

  if (expr->op == M24_OP_POWER)
    return scramble (sign, scramble (ROLE_BASE, fingerprint_sum (expr->left, FALSE)) +
                               scramble (ROLE_EXPONENT, fingerprint_sum (expr->right, FALSE)));

  gather_factors (expr, FALSE, &product);
  if (product.n_factors == 0)
    return scramble (sign, 1);
  if (product.n_factors == 1 && product.multiplier != NULL)
    return fingerprint_terms (product.multiplier, subtracted != is_negative (product.multiplier));
  return scramble (sign, product.fingerprint);
}

guint64
m24_answer_fingerprint (const M24Expr *way)
{
  return fingerprint_sum (way, FALSE);
}

gboolean
m24_answer_equal (const M24Expr *a, const M24Expr *b)
{
  return m24_answer_fingerprint (a) == m24_answer_fingerprint (b);
}
