/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/solve/padding.h"

/* A sum's terms, or a product's factors. */
typedef struct
{
  M24Op op;
  M24Op opposite;
  guint n_items;
  M24Rational values[M24_MAX_CARDS];
  guint opposed; /* a bit for each that is subtracted, or that divides */
} List;

static void
flatten (List *list, const M24Expr *tree, gboolean is_opposed)
{
  if (!m24_expr_is_card (tree) && (tree->op == list->op || tree->op == list->opposite))
    {
      flatten (list, tree->left, is_opposed);
      flatten (list, tree->right, is_opposed != (tree->op == list->opposite));
      return;
    }

  list->opposed |= (guint) is_opposed << list->n_items;
  list->values[list->n_items++] = tree->value;
}

static gboolean
changes_nothing (const List *list, guint chosen)
{
  const M24Rational nothing = m24_rational_from_int (list->op == M24_OP_ADD ? 0 : 1);
  M24Rational total = nothing;

  for (guint i = 0; i < list->n_items; i++)
    if ((chosen & 1U << i) != 0 &&
        m24_rational_apply (total, (list->opposed & 1U << i) != 0 ? list->opposite : list->op,
                            list->values[i], &total) != M24_ARITHMETIC_OK)
      return FALSE;
  return m24_rational_equal (total, nothing);
}

/* With no token for plus, 8 − (0 − 3) needs its 0. */
static gboolean
can_stand_alone (const List *list, guint rest, M24Rules rules)
{
  const int n_unopposed = __builtin_popcount (rest & ~list->opposed);

  return n_unopposed == 1 || (n_unopposed > 1 && m24_rules_allow (rules, list->op));
}

gboolean
m24_answer_has_needless_parts (const M24Expr *way, M24Rules rules)
{
  List list = { .op = M24_OP_MULTIPLY, .opposite = M24_OP_DIVIDE };
  guint all;

  if (m24_expr_is_card (way))
    return FALSE;
  if (way->op == M24_OP_POWER)
    return m24_rational_equal (way->value, way->left->value);

  if (m24_op_is_sum (way->op))
    list = (List){ .op = M24_OP_ADD, .opposite = M24_OP_SUBTRACT };
  flatten (&list, way, FALSE);

  if (list.op == M24_OP_MULTIPLY && way->value.numerator == 0)
    return TRUE;

  all = (1U << list.n_items) - 1;
  for (guint chosen = 1; chosen < all; chosen++)
    if (can_stand_alone (&list, all - chosen, rules) && changes_nothing (&list, chosen))
      return TRUE;
  return FALSE;
}
