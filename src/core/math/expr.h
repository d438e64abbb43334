/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/math/hand.h"

/* An immutable, reference-counted expression tree: a card, or an operation on two trees. */
typedef struct _M24Expr M24Expr;

struct _M24Expr
{
  M24Rational value;
  M24Op op;
  M24Expr *left; /* NULL for a card */
  M24Expr *right;
};

M24Expr *m24_expr_new_card (M24Rational value);

/* A new M24Expr for each card of the hand. */
GPtrArray *m24_expr_list_cards (const M24Hand *hand);

/* Takes new references to the operands. NULL where there is no exact result; @why may be NULL. */
M24Expr *m24_expr_new (M24Expr *left, M24Op op, M24Expr *right, M24Arithmetic *why);

/* The same from a plain struct, whose value is taken on trust. */
M24Expr *m24_expr_new_unchecked (const M24Expr *draft);

M24Expr *m24_expr_ref (M24Expr *self);
void m24_expr_unref (M24Expr *self);

static inline gboolean
m24_expr_is_card (const M24Expr *self)
{
  return self->left == NULL;
}

/* Whether people would rather write b @op a than a @op b, where both mean the same. */
gboolean m24_expr_reads_better_swapped (const M24Expr *a, M24Op op, const M24Expr *b);

/* An operation on two cards. */
static inline gboolean
m24_expr_is_pair (const M24Expr *self)
{
  return !m24_expr_is_card (self) && m24_expr_is_card (self->left) &&
         m24_expr_is_card (self->right);
}

/* Whether the topmost operation multiplies or divides by 1. */
gboolean m24_expr_is_by_one (const M24Expr *self);

/* Whether it does that, or adds or subtracts 0. */
gboolean m24_expr_is_idle (const M24Expr *self);

/* Whether it raises a whole number over 1 to another, and is not 2 ^ 2, which is 2 × 2 anyway. */
gboolean m24_expr_is_true_power (const M24Expr *self);

/* Whether any operation in the tree passes the @test. */
gboolean m24_expr_has_merge (const M24Expr *self, gboolean (*test) (const M24Expr *merge));

/* Whether the topmost operation adds or subtracts. */
static inline gboolean
m24_expr_is_sum (const M24Expr *self)
{
  return !m24_expr_is_card (self) && m24_op_is_sum (self->op);
}

/* How untidy the topmost operation is to read: a negative number, a fraction, a power, brackets, a
 * division and a large result, each outweighing all that follow. */
int m24_expr_measure_clutter (const M24Expr *self);

/* By pointer. A tree contains itself. */
gboolean m24_expr_contains (const M24Expr *self, const M24Expr *part);

/* The cards that the tree is made of, from the left. It may have no more than six. */
M24Hand m24_expr_get_hand (const M24Expr *self);

/* The operations of the tree (borrowed M24Expr), each after those that it needs. */
GPtrArray *m24_expr_list_steps (const M24Expr *self);

guint m24_expr_count_steps (const M24Expr *self);

/* In the tree's own order, with only the brackets that the value needs, and those of a negative or
 * fraction card: "8 ÷ (3 − 8 ÷ 3)", "(−6) ÷ (1/2)". */
char *m24_expr_format (const M24Expr *expr);

/* With every inner operation in brackets: "8 ÷ (3 − (8 ÷ 3))". */
char *m24_expr_format_bracketed (const M24Expr *expr);

/* The sum and its value: "8 ÷ (3 − 8 ÷ 3) = 24". */
char *m24_expr_format_equation (const M24Expr *expr);

/* The topmost operation alone, on its operands' values: "8 ÷ (1/3) = 24". */
char *m24_expr_format_step (const M24Expr *expr);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (M24Expr, m24_expr_unref)
