/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/solve/tactic.h"

#include <glib/gi18n.h>

/* clang-format off */
static const struct
{
  const char *id;
  const char *name;
  const char *summary;
} tactics[] = {
  /* Translators: the names of the tactics are short titles, and each has a sentence for a child. */
  [M24_TACTIC_FRACTION] = { "fraction", NC_("tactic", "Fraction"), N_("A fraction gets there when whole numbers cannot.") },
  [M24_TACTIC_CANCEL] = { "cancel", NC_("tactic", "Cancel Out"), N_("Two cards do it, and the other two make 1 or 0.") },
  [M24_TACTIC_ADD_UP] = { "add-up", NC_("tactic", "Add Up"), N_("Plus and minus do the work.") },
  [M24_TACTIC_COME_BACK] = { "come-back", NC_("tactic", "Come Back"), N_("Multiply past the target, and come back down.") },
  [M24_TACTIC_TOP_UP] = { "top-up", NC_("tactic", "Top Up"), N_("Multiply or divide first, and top up with the rest.") },
  [M24_TACTIC_PARTNER] = { "partner", NC_("tactic", "Partner"), N_("Keep one card, and make the number to multiply it by.") },
  [M24_TACTIC_PAIRS] = { "pairs", NC_("tactic", "Pairs"), N_("Make a number from each pair, and multiply the two.") },
  [M24_TACTIC_DIVIDE_DOWN] = { "divide-down", NC_("tactic", "Divide Down"), N_("Make a big number, and divide it.") },
  [M24_TACTIC_NONE] = { "", NULL, NULL },
};
/* clang-format on */

const M24Tactic m24_teaching_order[M24_N_TACTICS] = { M24_TACTIC_ADD_UP,      M24_TACTIC_CANCEL,
                                                      M24_TACTIC_PARTNER,     M24_TACTIC_PAIRS,
                                                      M24_TACTIC_TOP_UP,      M24_TACTIC_COME_BACK,
                                                      M24_TACTIC_DIVIDE_DOWN, M24_TACTIC_FRACTION };

static gboolean
is_power (const M24Expr *step)
{
  return step->op == M24_OP_POWER;
}

static gboolean
is_fraction (const M24Expr *step)
{
  return !m24_rational_is_whole (step->value);
}

static gboolean
is_real_product (const M24Expr *step)
{
  return m24_op_is_product (step->op) && !m24_expr_is_by_one (step);
}

static gboolean
cancels (const M24Expr *way, const M24Expr *kept, const M24Expr *other)
{
  return m24_rational_equal (kept->value, way->value) &&
         (other->value.numerator == 0 || other->value.numerator == 1);
}

static gboolean
has_product_over (const M24Expr *sum, M24Rational target)
{
  if (m24_expr_is_card (sum))
    return FALSE;
  if (m24_op_is_sum (sum->op))
    return has_product_over (sum->left, target) || has_product_over (sum->right, target);
  return m24_rational_compare (sum->value, target) > 0;
}

M24Tactic
m24_tactic_of_way (const M24Expr *way)
{
  const M24Hand hand = m24_expr_get_hand (way);
  gboolean has_pairs;

  if (hand.n_cards != M24_CLASSIC_CARDS || m24_hand_count_fractions (&hand) > 0 ||
      m24_expr_has_merge (way, is_power))
    return M24_TACTIC_NONE;
  if (m24_expr_has_merge (way, is_fraction))
    return M24_TACTIC_FRACTION;

  has_pairs = m24_expr_is_pair (way->left) && m24_expr_is_pair (way->right);
  if (has_pairs && (cancels (way, way->left, way->right) || cancels (way, way->right, way->left)))
    return M24_TACTIC_CANCEL;
  if (m24_op_is_sum (way->op) && !m24_expr_has_merge (way, is_real_product))
    return M24_TACTIC_ADD_UP;
  if (m24_op_is_sum (way->op))
    return has_product_over (way, way->value) ? M24_TACTIC_COME_BACK : M24_TACTIC_TOP_UP;
  if (way->op == M24_OP_MULTIPLY)
    return has_pairs ? M24_TACTIC_PAIRS : M24_TACTIC_PARTNER;
  return M24_TACTIC_DIVIDE_DOWN;
}

const char *
m24_tactic_get_id (M24Tactic tactic)
{
  return tactics[tactic].id;
}

const char *
m24_tactic_get_name (M24Tactic tactic)
{
  g_return_val_if_fail (tactic < M24_N_TACTICS, "");

  return g_dpgettext2 (NULL, "tactic", tactics[tactic].name);
}

const char *
m24_tactic_get_summary (M24Tactic tactic)
{
  g_return_val_if_fail (tactic < M24_N_TACTICS, "");

  return _ (tactics[tactic].summary);
}
