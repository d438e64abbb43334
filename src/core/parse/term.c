/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/parse/term.h"

#include <glib/gi18n.h>

const M24Term *
m24_term_new (M24Arena *arena, M24Term term)
{
  M24Term *self = m24_arena_alloc (arena, sizeof *self);

  *self = term;
  return self;
}

static const M24Term *
without_minus (const M24Term *self)
{
  return self->kind == M24_TERM_NEGATION ? self->left : self;
}

gboolean
m24_term_is_literal (const M24Term *self)
{
  self = without_minus (self);
  if (self->kind != M24_TERM_OP)
    return self->kind == M24_TERM_NUMBER;
  return self->op == M24_OP_DIVIDE && without_minus (self->left)->kind == M24_TERM_NUMBER &&
         self->right->kind == M24_TERM_NUMBER;
}

gboolean
m24_term_has_op (const M24Term *self)
{
  return self->kind == M24_TERM_NEGATION ? m24_term_has_op (self->left) : self->kind == M24_TERM_OP;
}

static gboolean
accept_arithmetic (M24Arithmetic arithmetic, GError **error)
{
  return arithmetic == M24_ARITHMETIC_OK ||
         m24_typed_set_wrong (error, "%s", m24_arithmetic_get_message (arithmetic));
}

gboolean
m24_term_evaluate (const M24Term *self, M24Rational *value, GError **error)
{
  M24Rational left, right;

  switch (self->kind)
    {
    case M24_TERM_NUMBER:
      *value = self->value;
      return value->numerator != M24_HUGE_NUMBER ||
             accept_arithmetic (M24_ARITHMETIC_OVERFLOW, error);
    case M24_TERM_NEGATION:
      if (!m24_term_evaluate (self->left, &left, error))
        return FALSE;
      *value = m24_rational_negate (left);
      return TRUE;
    case M24_TERM_OP:
      return m24_term_evaluate (self->left, &left, error) &&
             m24_term_evaluate (self->right, &right, error) &&
             accept_arithmetic (m24_rational_apply (left, self->op, right, value), error);
    case M24_TERM_PREVIOUS:
    default:
      return FALSE;
    }
}

/* The table has no token for a minus that stands alone. So it is carried beside the tree, outward,
 * until a sum absorbs it (−a + b is b − a) or a subtraction can be turned round for it. Likewise
 * the reciprocal that a minus in an exponent makes is carried until a product absorbs it. */
typedef struct
{
  M24Expr *tree; /* NULL after a failure */
  gboolean negated;
  gboolean inverted;
} Carried;

static gboolean
is_odd (M24Rational value)
{
  return m24_rational_is_whole (value) && value.numerator % 2 != 0;
}

/* A tree of the same cards with the opposite value, or NULL if no subtraction can be turned. */
static M24Expr *
negate (M24Expr *tree)
{
  g_autoptr (M24Expr) left = NULL;
  g_autoptr (M24Expr) right = NULL;

  if (tree->value.numerator == 0)
    return m24_expr_ref (tree);
  if (m24_expr_is_card (tree) || (tree->op == M24_OP_POWER && !is_odd (tree->right->value)))
    return NULL;
  if (tree->op == M24_OP_SUBTRACT)
    return m24_expr_new (tree->right, M24_OP_SUBTRACT, tree->left, NULL);

  left = negate (tree->left);
  if (left != NULL)
    return m24_expr_new (left, tree->op == M24_OP_ADD ? M24_OP_SUBTRACT : tree->op, tree->right,
                         NULL);

  right = tree->op == M24_OP_POWER ? NULL : negate (tree->right);
  if (right == NULL)
    return NULL;
  if (tree->op == M24_OP_ADD)
    return m24_expr_new (right, M24_OP_SUBTRACT, tree->left, NULL);
  return m24_expr_new (tree->left, tree->op, right, NULL);
}

/* A tree of the same cards with the reciprocal value, or NULL if no division can be turned. */
static M24Expr *
invert (M24Expr *tree)
{
  g_autoptr (M24Expr) left = NULL;
  g_autoptr (M24Expr) right = NULL;

  if (ABS (tree->value.numerator) == tree->value.denominator)
    return m24_expr_ref (tree);
  if (m24_expr_is_card (tree) || m24_op_is_sum (tree->op))
    return NULL;
  if (tree->op == M24_OP_DIVIDE)
    return m24_expr_new (tree->right, M24_OP_DIVIDE, tree->left, NULL);

  left = invert (tree->left);
  if (left != NULL)
    return m24_expr_new (left, tree->op == M24_OP_POWER ? M24_OP_POWER : M24_OP_DIVIDE, tree->right,
                         NULL);

  right = tree->op == M24_OP_POWER ? negate (tree->right) : invert (tree->right);
  if (right == NULL)
    return NULL;
  if (tree->op == M24_OP_POWER)
    return m24_expr_new (tree->left, M24_OP_POWER, right, NULL);
  return m24_expr_new (right, M24_OP_DIVIDE, tree->left, NULL);
}

/* Whether the tree could be replaced by its @opposite, which then need not be carried. */
static gboolean
absorb (Carried *self, gboolean *is_carried, M24Expr *(*opposite) (M24Expr *tree))
{
  M24Expr *tree = *is_carried ? opposite (self->tree) : NULL;

  if (tree != NULL)
    {
      m24_expr_unref (self->tree);
      self->tree = tree;
      *is_carried = FALSE;
    }
  return !*is_carried;
}

static gboolean
absorb_minus (Carried *self)
{
  return absorb (self, &self->negated, negate);
}

static gboolean
absorb_reciprocal (Carried *self)
{
  return absorb (self, &self->inverted, invert);
}

static Carried
merge (const Carried *left, M24Op op, const Carried *right, gboolean negated, gboolean inverted)
{
  return (Carried){ m24_expr_new (left->tree, op, right->tree, NULL), negated, inverted };
}

static Carried
merge_power (Carried *base, Carried *exponent)
{
  if (!absorb_reciprocal (exponent) ||
      (!m24_rational_is_whole (exponent->tree->value) && !absorb_minus (base)))
    return (Carried){ 0 };

  absorb_minus (exponent);
  return merge (base, M24_OP_POWER, exponent, base->negated && is_odd (exponent->tree->value),
                base->inverted != exponent->negated);
}

static Carried
merge_product (const Carried *a, M24Op op, const Carried *b)
{
  const gboolean divides_by_b = b->inverted != (op == M24_OP_DIVIDE);
  const gboolean negated = a->negated != b->negated;

  if (a->inverted == divides_by_b)
    return merge (a, M24_OP_MULTIPLY, b, negated, a->inverted);
  if (a->inverted)
    return merge (b, M24_OP_DIVIDE, a, negated, FALSE);
  return merge (a, M24_OP_DIVIDE, b, negated, FALSE);
}

static Carried
merge_sum (Carried *a, M24Op op, Carried *b)
{
  const gboolean subtracts_b = b->negated != (op == M24_OP_SUBTRACT);

  if (!absorb_reciprocal (a) || !absorb_reciprocal (b))
    return (Carried){ 0 };
  if (a->negated == subtracts_b)
    return merge (a, M24_OP_ADD, b, a->negated, FALSE);
  if (a->negated)
    return merge (b, M24_OP_SUBTRACT, a, FALSE, FALSE);
  return merge (a, M24_OP_SUBTRACT, b, FALSE, FALSE);
}

static Carried
carry (const M24Term *term)
{
  Carried left, right, result;

  if (term->kind == M24_TERM_NUMBER)
    return (Carried){ .tree = m24_expr_new_card (term->value) };

  left = carry (term->left);
  if (term->kind == M24_TERM_NEGATION || left.tree == NULL)
    return (Carried){ left.tree, !left.negated, left.inverted };

  right = carry (term->right);
  if (right.tree == NULL)
    result = right;
  else if (term->op == M24_OP_POWER)
    result = merge_power (&left, &right);
  else if (m24_op_is_product (term->op))
    result = merge_product (&left, term->op, &right);
  else
    result = merge_sum (&left, term->op, &right);

  m24_expr_unref (left.tree);
  g_clear_pointer (&right.tree, m24_expr_unref);
  return result;
}

M24Expr *
m24_term_to_merges (const M24Term *term, GError **error)
{
  Carried sum = carry (term);

  if (sum.tree != NULL && absorb_reciprocal (&sum) && absorb_minus (&sum))
    return sum.tree;

  g_clear_pointer (&sum.tree, m24_expr_unref);
  m24_typed_set_wrong (error, _ ("A negative number there must be made by subtracting cards."));
  return NULL;
}
