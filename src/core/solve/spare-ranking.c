/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/solve/spare-ranking.h"

#include <string.h>

static gboolean
is_multiple (const M24Expr *part, gint64 number)
{
  return m24_rational_is_whole (part->value) && part->value.numerator % number == 0;
}

static gboolean
has_large_card_as_factor (const M24Expr *part)
{
  if (m24_expr_is_card (part))
    return part->value.numerator > M24_HIGHEST_RANK;
  return part->op == M24_OP_MULTIPLY &&
         (has_large_card_as_factor (part->left) || has_large_card_as_factor (part->right));
}

static void
describe_step (const M24Expr *step, gboolean is_factor, int traits[M24_N_SPARE_TRAITS])
{
  if (m24_expr_is_card (step))
    {
      traits[M24_SPARE_CARDS]++;
      return;
    }

  traits[M24_SPARE_PRODUCTS] += step->op == M24_OP_MULTIPLY;
  traits[M24_SPARE_DIVISIONS] += step->op == M24_OP_DIVIDE;
  traits[M24_SPARE_SUBTRACTIONS] += step->op == M24_OP_SUBTRACT;
  traits[M24_SPARE_OVER_1000] += step->value.numerator > 1000;
  if (is_factor && m24_expr_is_sum (step))
    {
      traits[M24_SPARE_BRACKETS]++;
      traits[M24_SPARE_LONG_BRACKETS] += !m24_expr_is_pair (step);
      traits[M24_SPARE_LARGE_BRACKETS] += step->value.numerator > M24_HIGHEST_RANK;
      traits[M24_SPARE_BRACKETS_OF_25] += is_multiple (step, 25);
    }

  describe_step (step->left, m24_op_is_product (step->op), traits);
  describe_step (step->right, m24_op_is_product (step->op), traits);
}

void
m24_spare_ranking_count_traits (const M24Expr *way, int traits[M24_N_SPARE_TRAITS])
{
  const M24Expr *lead = way;

  memset (traits, 0, M24_N_SPARE_TRAITS * sizeof *traits);
  describe_step (way, FALSE, traits);
  for (; m24_expr_is_sum (lead); lead = lead->left)
    traits[M24_SPARE_OTHER_PRODUCTS] += !m24_expr_is_card (lead->right);

  traits[M24_SPARE_LEAD_HAS_LARGE_CARD] = has_large_card_as_factor (lead);
  if (lead == way)
    return;

  traits[M24_SPARE_LEAD_OF_10] = is_multiple (lead, 10);
  traits[M24_SPARE_LEAD_OF_25] = is_multiple (lead, 25);
  traits[M24_SPARE_LEAD_OF_100] = is_multiple (lead, 100);
  traits[M24_SPARE_LEAD_IS_OVER] = m24_rational_compare (lead->value, way->value) > 0;
  traits[M24_SPARE_LEAD_DISTANCE] = (int) g_bit_storage (
      ABS (lead->value.numerator / lead->value.denominator - way->value.numerator));
}

int
m24_spare_ranking_measure_appeal (const M24Expr *way)
{
  int traits[M24_N_SPARE_TRAITS];
  int appeal = 0;

  m24_spare_ranking_count_traits (way, traits);
  for (M24SpareTrait trait = 0; trait < M24_N_SPARE_TRAITS; trait++)
    appeal += traits[trait] * m24_spare_weights[trait];
  return appeal;
}
