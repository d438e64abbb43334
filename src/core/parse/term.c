/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/parse/term.h"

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
