/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/math/expr.h"

M24Expr *
m24_expr_new_card (M24Rational value)
{
  return m24_expr_new_unchecked (&(M24Expr){ .value = value });
}

GPtrArray *
m24_expr_list_cards (const M24Hand *hand)
{
  GPtrArray *cards = g_ptr_array_new_with_free_func ((GDestroyNotify) m24_expr_unref);

  for (guint i = 0; i < hand->n_cards; i++)
    g_ptr_array_add (cards, m24_expr_new_card (hand->cards[i]));
  return cards;
}

M24Expr *
m24_expr_new (M24Expr *left, M24Op op, M24Expr *right, M24Arithmetic *why)
{
  M24Rational value;
  const M24Arithmetic arithmetic = m24_rational_apply (left->value, op, right->value, &value);

  if (why != NULL)
    *why = arithmetic;
  if (arithmetic != M24_ARITHMETIC_OK)
    return NULL;

  return m24_expr_new_unchecked (&(M24Expr){ value, op, left, right });
}

M24Expr *
m24_expr_new_unchecked (const M24Expr *draft)
{
  if (!m24_expr_is_card (draft))
    {
      m24_expr_ref (draft->left);
      m24_expr_ref (draft->right);
    }
  return g_atomic_rc_box_dup (sizeof *draft, (M24Expr *) draft);
}

M24Expr *
m24_expr_ref (M24Expr *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
release_operands (gpointer data)
{
  M24Expr *self = data;

  g_clear_pointer (&self->left, m24_expr_unref);
  g_clear_pointer (&self->right, m24_expr_unref);
}

void
m24_expr_unref (M24Expr *self)
{
  g_atomic_rc_box_release_full (self, release_operands);
}

static int
precedence (M24Op op)
{
  return m24_op_is_sum (op) ? 1 : m24_op_is_product (op) ? 2 : 3;
}

/* Whether @operand, on that side of @op, must be written in brackets. */
static gboolean
needs_brackets (const M24Expr *operand, M24Op op, gboolean on_right)
{
  if (m24_expr_is_card (operand))
    return FALSE;
  if (precedence (operand->op) != precedence (op))
    return precedence (operand->op) < precedence (op);

  /* Powers group from the right, and everything else from the left. */
  if (op == M24_OP_POWER)
    return !on_right;
  return on_right && !m24_op_is_commutative (op);
}

/* A chain comes first so that it reads in the order that it is worked out (7 − 3 + 20), and a
 * bracket last (5 × (5 − 1 ÷ 5)), as does a negative card that is added. */
static int
reading_rank (const M24Expr *operand, M24Op op)
{
  if (m24_expr_is_card (operand))
    return op == M24_OP_ADD && operand->value.numerator < 0 ? 3 : 2;
  if (precedence (operand->op) == precedence (op))
    return 0;
  return precedence (operand->op) > precedence (op) ? 1 : 3;
}

/* The smaller value first; beyond that any order will do that is always the same. */
static int
compare_trees (const M24Expr *a, const M24Expr *b)
{
  const int order = m24_rational_compare (a->value, b->value);

  if (order != 0 || m24_expr_is_card (a) || m24_expr_is_card (b))
    return order;
  return a->op != b->op ? (int) a->op - (int) b->op : compare_trees (a->left, b->left);
}

gboolean
m24_expr_reads_better_swapped (const M24Expr *a, M24Op op, const M24Expr *b)
{
  if (!m24_op_is_commutative (op))
    return FALSE;
  if (reading_rank (a, op) != reading_rank (b, op))
    return reading_rank (a, op) > reading_rank (b, op);

  return compare_trees (a, b) > 0;
}

gboolean
m24_expr_is_by_one (const M24Expr *self)
{
  return !m24_expr_is_card (self) && m24_op_is_product (self->op) &&
         (m24_rational_is (self->right->value, 1) ||
          (self->op == M24_OP_MULTIPLY && m24_rational_is (self->left->value, 1)));
}

gboolean
m24_expr_is_idle (const M24Expr *self)
{
  if (!m24_expr_is_sum (self))
    return m24_expr_is_by_one (self);
  return self->right->value.numerator == 0 ||
         (self->op == M24_OP_ADD && self->left->value.numerator == 0);
}

gboolean
m24_expr_is_true_power (const M24Expr *self)
{
  return !m24_expr_is_card (self) && self->op == M24_OP_POWER &&
         m24_rational_is_whole (self->left->value) && m24_rational_is_whole (self->right->value) &&
         self->left->value.numerator > 1 && self->right->value.numerator > 1 &&
         self->value.numerator != 4;
}

gboolean
m24_expr_has_merge (const M24Expr *self, gboolean (*test) (const M24Expr *merge))
{
  return !m24_expr_is_card (self) && (test (self) || m24_expr_has_merge (self->left, test) ||
                                      m24_expr_has_merge (self->right, test));
}

int
m24_expr_measure_clutter (const M24Expr *self)
{
  const int n_brackets =
      needs_brackets (self->left, self->op, FALSE) + needs_brackets (self->right, self->op, TRUE);

  return (self->value.numerator < 0) * (1 << 24) + (self->value.denominator > 1) * (1 << 20) +
         (self->op == M24_OP_POWER) * (1 << 16) + n_brackets * (1 << 12) +
         (self->op == M24_OP_DIVIDE) * (1 << 9) + (int) MIN (ABS (self->value.numerator), 99);
}

gboolean
m24_expr_contains (const M24Expr *self, const M24Expr *part)
{
  return self == part || (!m24_expr_is_card (self) && (m24_expr_contains (self->left, part) ||
                                                       m24_expr_contains (self->right, part)));
}

static void
add_cards (const M24Expr *self, M24Hand *hand)
{
  if (m24_expr_is_card (self))
    {
      g_assert (hand->n_cards < M24_MAX_CARDS);
      hand->cards[hand->n_cards++] = self->value;
      return;
    }

  add_cards (self->left, hand);
  add_cards (self->right, hand);
}

M24Hand
m24_expr_get_hand (const M24Expr *self)
{
  M24Hand hand = { 0 };

  add_cards (self, &hand);
  return hand;
}

static void
add_steps (const M24Expr *self, GPtrArray *steps)
{
  if (m24_expr_is_card (self))
    return;

  add_steps (self->left, steps);
  add_steps (self->right, steps);
  g_ptr_array_add (steps, (gpointer) self);
}

GPtrArray *
m24_expr_list_steps (const M24Expr *self)
{
  GPtrArray *steps = g_ptr_array_new ();

  add_steps (self, steps);
  return steps;
}

guint
m24_expr_count_steps (const M24Expr *self)
{
  return m24_expr_is_card (self)
             ? 0
             : 1 + m24_expr_count_steps (self->left) + m24_expr_count_steps (self->right);
}

typedef enum
{
  BRACKETS_NEEDED,
  BRACKETS_ALL,
} Brackets;

static void
append_symbol (GString *text, const char *symbol)
{
  g_string_append_c (text, ' ');
  g_string_append (text, symbol);
  g_string_append_c (text, ' ');
}

static void
append_expr (GString *text, const M24Expr *expr, gboolean is_bracketed, Brackets brackets)
{
  const gboolean all = brackets == BRACKETS_ALL;

  if (m24_expr_is_card (expr))
    {
      m24_rational_append (expr->value, M24_NOTATION_OPERAND, text);
      return;
    }

  if (is_bracketed)
    g_string_append_c (text, '(');
  append_expr (text, expr->left, all || needs_brackets (expr->left, expr->op, FALSE), brackets);
  append_symbol (text, m24_op_get_symbol (expr->op));
  append_expr (text, expr->right, all || needs_brackets (expr->right, expr->op, TRUE), brackets);
  if (is_bracketed)
    g_string_append_c (text, ')');
}

static GString *
format (const M24Expr *expr, Brackets brackets)
{
  GString *text = g_string_new (NULL);

  append_expr (text, expr, FALSE, brackets);
  return text;
}

char *
m24_expr_format (const M24Expr *expr)
{
  return g_string_free (format (expr, BRACKETS_NEEDED), FALSE);
}

char *
m24_expr_format_bracketed (const M24Expr *expr)
{
  return g_string_free (format (expr, BRACKETS_ALL), FALSE);
}

char *
m24_expr_format_equation (const M24Expr *expr)
{
  GString *text = format (expr, BRACKETS_NEEDED);

  append_symbol (text, "=");
  m24_rational_append (expr->value, M24_NOTATION_PLAIN, text);
  return g_string_free (text, FALSE);
}

char *
m24_expr_format_step (const M24Expr *expr)
{
  M24Expr step = *expr;

  g_return_val_if_fail (!m24_expr_is_card (expr), NULL);

  step.left = &(M24Expr){ .value = expr->left->value };
  step.right = &(M24Expr){ .value = expr->right->value };
  return m24_expr_format_equation (&step);
}
