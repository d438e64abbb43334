/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/grade/ideas.h"

#include "core/solve/all-ways.h"
#include "core/solve/answer-ranking.h"

/* These keep the arithmetic from being harder than the idea. */
#define LARGEST_EASY_NUMBER 36
#define LARGEST_NUMBER 48
#define LARGEST_DENOMINATOR 24

M24Idea
m24_idea_of_merge (const M24Expr *merge)
{
  const M24Rational left = merge->left->value;
  const M24Rational right = merge->right->value;
  const guint n_negatives = (left.numerator < 0) + (right.numerator < 0);
  const guint n_fractions = !m24_rational_is_whole (left) + !m24_rational_is_whole (right);

  if (merge->op == M24_OP_POWER)
    return m24_expr_is_true_power (merge) ? M24_IDEA_POWER : M24_IDEA_NONE;
  if (m24_op_is_product (merge->op) && merge->value.numerator == 0)
    return M24_IDEA_NONE;
  if (m24_op_is_product (merge->op) && n_negatives > 0)
    return n_negatives == 2 ? M24_IDEA_TWO_NEGATIVES : M24_IDEA_ONE_NEGATIVE;
  if (merge->op == M24_OP_SUBTRACT && right.numerator < 0)
    return M24_IDEA_SUBTRACT_NEGATIVE;
  if (merge->op == M24_OP_ADD && n_negatives > 0)
    return M24_IDEA_ADD_NEGATIVE;
  if (merge->op == M24_OP_MULTIPLY && n_fractions > 0)
    return M24_IDEA_FRACTION_OF;
  if (merge->op == M24_OP_DIVIDE && !m24_rational_is_whole (right))
    return M24_IDEA_DIVIDE_BY_FRACTION;
  return n_fractions == 2 && left.denominator != right.denominator && m24_expr_is_sum (merge)
             ? M24_IDEA_UNLIKE_FRACTIONS
             : M24_IDEA_NONE;
}

static guint
get_stage_of_merge (const M24Expr *merge)
{
  switch (m24_idea_of_merge (merge))
    {
    case M24_IDEA_NONE:
    case M24_IDEA_ADD_NEGATIVE:
    case M24_IDEA_FRACTION_OF:
      return 0;
    case M24_IDEA_SUBTRACT_NEGATIVE:
      return 1;
    case M24_IDEA_DIVIDE_BY_FRACTION:
      return merge->right->value.numerator == 1 ? 1 : 2;
    case M24_IDEA_POWER:
      return merge->value.numerator > LARGEST_EASY_NUMBER ? 2 : m24_expr_is_pair (merge) ? 0 : 1;
    default:
      return 2;
    }
}

static guint
get_stage (const M24Expr *way)
{
  guint left, right;

  if (m24_expr_is_card (way))
    return 0;

  left = get_stage (way->left);
  right = get_stage (way->right);
  return MAX (get_stage_of_merge (way), MAX (left, right));
}

/* The value to a pupil who ignores signs and reads fractions upside down. */
static gboolean
misread (const M24Expr *way, M24Rational *value)
{
  M24Rational left, right;

  if (!m24_expr_is_card (way))
    return misread (way->left, &left) && misread (way->right, &right) &&
           m24_rational_apply (left, way->op, right, value) == M24_ARITHMETIC_OK;

  *value = m24_rational_abs (way->value);
  if (!m24_rational_is_whole (*value))
    *value = (M24Rational){ value->denominator, value->numerator };
  return TRUE;
}

static gboolean
is_zero (const M24Expr *merge)
{
  return merge->value.numerator == 0;
}

static gboolean
is_power_with_one (const M24Expr *merge)
{
  return merge->op == M24_OP_POWER &&
         (m24_rational_is (merge->left->value, 1) || m24_rational_is (merge->right->value, 1) ||
          is_zero (merge->right));
}

/* Whether the cards that matter cancel, or the way would work as well if they were misread. With
 * powers, whether it passes for a way that has one. */
static gboolean
avoids_idea (const M24Expr *way, M24Rules rules)
{
  M24Rational value;

  if (rules.powers)
    return m24_expr_has_merge (way, is_power_with_one) &&
           !m24_expr_has_merge (way, m24_expr_is_true_power);
  return m24_expr_has_merge (way, is_zero) ||
         (misread (way, &value) && m24_rules_is_target (rules, value));
}

static gboolean
has_idea (const M24Expr *merge)
{
  return m24_idea_of_merge (merge) != M24_IDEA_NONE;
}

static gboolean
is_awkward (const M24Expr *merge)
{
  if (!m24_rational_is_whole (merge->value))
    return m24_idea_of_merge (merge) != M24_IDEA_UNLIKE_FRACTIONS ||
           merge->value.denominator > LARGEST_DENOMINATOR;
  return ABS (merge->value.numerator) > LARGEST_NUMBER &&
         !m24_expr_has_merge (merge, m24_expr_is_true_power);
}

static gboolean
is_awkward_at_first (const M24Expr *merge)
{
  return ABS (merge->value.numerator) > LARGEST_EASY_NUMBER ||
         merge->left->value.denominator == 7 || merge->right->value.denominator == 7;
}

static gboolean
is_fit (const M24Expr *way)
{
  return m24_expr_has_merge (way, has_idea) && !m24_expr_has_merge (way, is_awkward) &&
         !(get_stage (way) == 0 && m24_expr_has_merge (way, is_awkward_at_first));
}

gboolean
m24_ideas_find_stage (const M24Hand *hand, M24Rules rules, guint *stage)
{
  g_autoptr (GPtrArray) ways = m24_ways_list_for_hand (hand, rules);
  g_autoptr (GArray) answers = NULL;
  gboolean has_fit_way = FALSE;
  guint lowest = G_MAXUINT;
  const M24Expr *likeliest;

  for (guint i = 0; i < ways->len; i++)
    {
      if (avoids_idea (ways->pdata[i], rules))
        return FALSE;
      has_fit_way |= is_fit (ways->pdata[i]);
      lowest = MIN (lowest, get_stage (ways->pdata[i]));
    }
  if (!has_fit_way)
    return FALSE;

  answers = m24_ranking_list_answers (hand, rules);
  likeliest = g_array_index (answers, M24Answer, 0).way;
  *stage = get_stage (likeliest);
  /* Only 13 hands have no answer without a power, so those of Powers may have an easier one. */
  return is_fit (likeliest) && (rules.powers || *stage == lowest);
}
