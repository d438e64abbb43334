/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/solve/hint-plan.h"

#include <glib/gi18n.h>

#include "core/solve/tactic.h"

typedef struct
{
  M24Expr *const *cards;
  guint n_cards;
} Table;

/* The terms of a sum that are still to be multiplied or divided. */
typedef struct
{
  guint count;
  const M24Expr *last;
  gboolean is_subtracted;
} Products;

static gboolean
is_on (const Table *table, const M24Expr *tree)
{
  for (guint i = 0; i < table->n_cards; i++)
    if (table->cards[i] == tree)
      return TRUE;
  return m24_expr_is_card (tree);
}

/* The first from the left, unless that is idle and another is not. */
static const M24Expr *
find_first (const Table *table, const M24Expr *way)
{
  const M24Expr *left = is_on (table, way->left) ? NULL : find_first (table, way->left);
  const M24Expr *right = is_on (table, way->right) ? NULL : find_first (table, way->right);

  if (left == NULL || right == NULL)
    return left != NULL ? left : right != NULL ? right : way;
  return m24_expr_is_idle (left) && !m24_expr_is_idle (right) ? right : left;
}

const M24Expr *
m24_plan_find_first_merge (const M24Expr *way, M24Expr *const *cards, guint n_cards)
{
  return find_first (&(Table){ cards, n_cards }, way);
}

static guint
count_used (const Table *table, const M24Expr *way)
{
  return is_on (table, way) ? 1 : count_used (table, way->left) + count_used (table, way->right);
}

guint
m24_plan_count_cards (const M24Expr *way, M24Expr *const *cards, guint n_cards)
{
  return count_used (&(Table){ cards, n_cards }, way);
}

/* Within a quarter of it. */
static gboolean
is_near (M24Rational value, M24Rational target)
{
  return m24_rational_compare (value, m24_rational_from_int (target.numerator * 3 / 4)) >= 0 &&
         m24_rational_compare (value, m24_rational_from_int (target.numerator * 5 / 4)) <= 0;
}

/* The first term of a sum, past any step that changes nothing. */
static const M24Expr *
find_lead (const Table *table, const M24Expr *way)
{
  if (is_on (table, way) || !(m24_expr_is_sum (way) || m24_expr_is_idle (way)))
    return way;
  return find_lead (table,
                    m24_expr_is_sum (way) || m24_rational_equal (way->left->value, way->value)
                        ? way->left
                        : way->right);
}

static void
find_products (const Table *table, const M24Expr *sum, gboolean is_subtracted, Products *products)
{
  if (is_on (table, sum))
    return;

  if (!m24_op_is_sum (sum->op))
    *products = (Products){ products->count + 1, sum, is_subtracted };
  else
    {
      find_products (table, sum->left, is_subtracted, products);
      find_products (table, sum->right, is_subtracted != (sum->op == M24_OP_SUBTRACT), products);
    }
}

/* By the two sides of the last merge. */
static M24Plan
split (const Table *table, const M24Expr *way, M24PlanKind for_pairs)
{
  const gboolean goal_is_right =
      is_on (table, way->left) ||
      (for_pairs == M24_PLAN_CANCEL && !m24_rational_equal (way->left->value, way->value));
  const M24Expr *other = goal_is_right ? way->left : way->right;

  return (M24Plan){ is_on (table, other) ? M24_PLAN_KEEP : for_pairs,
                    goal_is_right ? way->right : way->left, other, find_first (table, way) };
}

M24Plan
m24_plan_find (const M24Expr *way, M24Expr *const *cards, guint n_cards)
{
  const Table table = { cards, n_cards };
  const guint n_dealt = m24_expr_get_hand (way).n_cards;
  const gboolean is_long = n_dealt > M24_CLASSIC_CARDS || n_cards > count_used (&table, way);
  const gboolean is_classic = !is_long && count_used (&table, way) == M24_CLASSIC_CARDS;
  const M24Tactic tactic = is_classic ? m24_tactic_of_way (way) : M24_TACTIC_NONE;
  M24Plan plan = { .first = find_first (&table, way) };
  const M24Expr *lead = find_lead (&table, way);
  Products products = { 0 };

  find_products (&table, way, FALSE, &products);

  if (plan.first == way)
    plan.kind = M24_PLAN_LAST_MERGE;
  else if (is_long && !m24_rational_equal (lead->value, way->value) &&
           is_near (lead->value, way->value))
    plan = (M24Plan){ is_on (&table, lead) ? M24_PLAN_FROM_CARD : M24_PLAN_GET_NEAR, lead,
                      .first = plan.first };
  else if (tactic == M24_TACTIC_CANCEL)
    plan = split (&table, way, M24_PLAN_CANCEL);
  else if (products.count == 0)
    plan.kind = M24_PLAN_ADD_UP;
  else if (tactic == M24_TACTIC_ADD_UP)
    plan.kind = M24_PLAN_SPARE_ONE;
  else if (products.count == 1 && is_classic && m24_expr_is_sum (way) &&
           tactic != M24_TACTIC_FRACTION)
    {
      plan.kind =
          m24_rational_compare (products.last->value, way->value) > 0 && !products.is_subtracted
              ? M24_PLAN_COME_BACK
              : M24_PLAN_TOP_UP;
      plan.goal = products.last;
    }
  else
    plan = split (&table, way, M24_PLAN_PAIRS);

  return plan;
}

M24Plan
m24_plan_split (const M24Expr *way, M24Expr *const *cards, guint n_cards)
{
  const M24Plan plan = m24_plan_find (way, cards, n_cards);

  return plan.kind != M24_PLAN_LAST_MERGE ? split (&(Table){ cards, n_cards }, way, M24_PLAN_PAIRS)
                                          : plan;
}

char *
m24_plan_explain (const M24Expr *way)
{
  const M24Plan plan = m24_plan_find (way, NULL, 0);
  g_autofree char *goal =
      plan.goal != NULL ? m24_rational_to_string (plan.goal->value) : g_strdup ("");
  g_autofree char *other =
      plan.other != NULL ? m24_rational_to_string (plan.other->value) : g_strdup ("");

  switch (plan.kind)
    {
    case M24_PLAN_KEEP:
      /* Translators: in these explanations each %s is a number. */
      return g_strdup_printf (_ ("Keep the %s, and make %s from the other cards."), other, goal);
    case M24_PLAN_PAIRS:
      return g_strdup_printf (_ ("Two cards make %s, and the other two make %s."), goal, other);
    case M24_PLAN_CANCEL:
      return g_strdup_printf (
          _ ("Two cards make %s, and the other two make %s, which changes nothing."), goal, other);
    case M24_PLAN_SPARE_ONE:
      return g_strdup (_ ("Times 1 changes nothing, and the rest is plus and minus."));
    case M24_PLAN_TOP_UP:
      return g_strdup_printf (_ ("Make %s first, and finish with plus and minus."), goal);
    case M24_PLAN_COME_BACK:
      return g_strdup_printf (_ ("Go up to %s first, and then come back down."), goal);
    default:
      return g_strdup (_ ("Plus and minus are all you need."));
    }
}
