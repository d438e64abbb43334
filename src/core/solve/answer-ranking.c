/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/solve/answer-ranking.h"

#include <math.h>
#include <string.h>

#include "core/math/expr.h"
#include "core/solve/all-ways.h"
#include "core/solve/answer-equality.h"
#include "core/solve/hint-plan.h"

static int
add_up_penalty (const M24Expr *way, int for_negative)
{
  if (m24_expr_is_card (way))
    return 0;
  return add_up_penalty (way->left, for_negative) + add_up_penalty (way->right, for_negative) +
         (way->value.numerator < 0) * for_negative + !m24_rational_is_whole (way->value) * 8 +
         (way->op == M24_OP_POWER && !m24_expr_is_true_power (way));
}

static gboolean
has_negative_card (const M24Expr *way)
{
  return m24_expr_is_card (way) ? way->value.numerator < 0
                                : has_negative_card (way->left) || has_negative_card (way->right);
}

int
m24_ranking_measure_penalty (const M24Expr *way)
{
  return 2 * add_up_penalty (way, has_negative_card (way) ? 0 : 64) -
         m24_expr_has_merge (way, m24_expr_is_true_power);
}

static void
describe_step (const M24Expr *step, M24Rational target, int traits[M24_N_WAY_TRAITS])
{
  gboolean is_product;

  if (m24_expr_is_card (step))
    return;

  is_product = step->op == M24_OP_MULTIPLY && !m24_expr_is_by_one (step);
  traits[M24_WAY_SUBTRACTIONS] += step->op == M24_OP_SUBTRACT;
  traits[M24_WAY_PRODUCTS] += is_product;
  traits[M24_WAY_DIVISIONS] += step->op == M24_OP_DIVIDE && !m24_expr_is_by_one (step);
  traits[M24_WAY_BY_ONES] += m24_expr_is_by_one (step);
  traits[M24_WAY_ONLY_ADDS] &= step->op == M24_OP_ADD;
  traits[M24_WAY_GOES_OVER] |=
      m24_rational_is_over (m24_rational_abs (step->value), target.numerator);
  traits[M24_WAY_GOES_FAR_OVER] |=
      m24_rational_is_over (m24_rational_abs (step->value), 2 * target.numerator);
  traits[M24_WAY_PAIR_MAKES_TARGET] |=
      m24_expr_is_pair (step) && m24_rational_equal (step->value, target);
  traits[M24_WAY_MAKES_ZERO] |= step->value.numerator == 0;
  traits[M24_WAY_MULTIPLIES_CARDS] |= is_product && m24_expr_is_pair (step);

  describe_step (step->left, target, traits);
  describe_step (step->right, target, traits);
}

void
m24_ranking_count_traits (const M24Expr *way, int traits[M24_N_WAY_TRAITS])
{
  memset (traits, 0, M24_N_WAY_TRAITS * sizeof *traits);
  traits[M24_WAY_ONLY_ADDS] = TRUE;
  traits[M24_WAY_ENDS_IN_PRODUCT] = way->op == M24_OP_MULTIPLY && !m24_expr_is_by_one (way);
  traits[M24_WAY_JOINS_PAIRS] = m24_expr_is_pair (way->left) && m24_expr_is_pair (way->right);
  describe_step (way, way->value, traits);
}

static int
weigh (const int *traits, const int *weights, guint n_traits)
{
  int sum = 0;

  for (guint i = 0; i < n_traits; i++)
    sum += traits[i] * weights[i];
  return sum;
}

static double
measure_appeal (const M24Expr *way)
{
  int traits[M24_N_WAY_TRAITS];

  m24_ranking_count_traits (way, traits);
  return exp (weigh (traits, m24_way_weights, M24_N_WAY_TRAITS) / M24_WEIGHT_UNIT);
}

static int
add_up_clutter (const M24Expr *way)
{
  if (m24_expr_is_card (way))
    return 0;
  return m24_expr_measure_clutter (way) + add_up_clutter (way->left) + add_up_clutter (way->right);
}

/* Where the plan is to make a product first, so should the merges. */
static gboolean
begins_elsewhere (const M24Expr *way)
{
  const M24Plan plan = m24_plan_find (way, NULL, 0);

  return (plan.kind == M24_PLAN_TOP_UP || plan.kind == M24_PLAN_COME_BACK) &&
         !m24_expr_contains (plan.goal, plan.first);
}

int
m24_ranking_compare_ways (const M24Expr *a, const M24Expr *b)
{
  int order = m24_ranking_measure_penalty (a) - m24_ranking_measure_penalty (b);
  g_autofree char *text_a = NULL;
  g_autofree char *text_b = NULL;

  if (order == 0)
    order = (int) m24_tactic_of_way (a) - (int) m24_tactic_of_way (b);
  if (order == 0)
    order = begins_elsewhere (a) - begins_elsewhere (b);
  if (order == 0)
    order = add_up_clutter (a) - add_up_clutter (b);
  if (order != 0)
    return order;

  /* Any order will do that does not depend on where the cards lie. */
  text_a = m24_expr_format_bracketed (a);
  text_b = m24_expr_format_bracketed (b);
  return strcmp (text_a, text_b);
}

static void
clear_answer (gpointer answer)
{
  m24_expr_unref (((M24Answer *) answer)->way);
}

static int
compare_answers (gconstpointer a, gconstpointer b)
{
  const M24Answer *first = a;
  const M24Answer *second = b;

  if (first->penalty != second->penalty)
    return first->penalty - second->penalty;
  return first->appeal != second->appeal ? second->appeal - first->appeal
                                         : m24_ranking_compare_ways (first->way, second->way);
}

/* Takes all the ways of one answer out of @ways. */
static M24Answer
take_answer (GPtrArray *ways)
{
  M24Answer answer = { .hash = m24_answer_hash (g_ptr_array_index (ways, 0)) };
  g_autoptr (GPtrArray) own = g_ptr_array_new_with_free_func ((GDestroyNotify) m24_expr_unref);
  M24Expr *best = g_ptr_array_index (ways, 0);
  double appeal = 0;

  for (guint i = ways->len; i > 0; i--)
    if (m24_answer_hash (g_ptr_array_index (ways, i - 1)) == answer.hash)
      g_ptr_array_add (own, g_ptr_array_steal_index_fast (ways, i - 1));

  for (guint i = 0; i < own->len; i++)
    if (m24_ranking_compare_ways (g_ptr_array_index (own, i), best) < 0)
      best = g_ptr_array_index (own, i);

  answer.way = m24_expr_ref (best);
  answer.tactic = m24_tactic_of_way (best);
  answer.penalty = m24_ranking_measure_penalty (best);
  for (guint i = 0; i < own->len; i++)
    if (m24_ranking_measure_penalty (g_ptr_array_index (own, i)) == answer.penalty)
      appeal += measure_appeal (g_ptr_array_index (own, i));

  /* Rounded, so that a processor's last digits cannot reorder answers that tie. */
  answer.appeal = (int) lround (log (appeal) * M24_WEIGHT_UNIT);
  return answer;
}

GArray *
m24_ranking_list_answers (const M24Hand *hand, M24Rules rules)
{
  g_autoptr (GPtrArray) ways = m24_ways_list_for_hand (hand, rules);
  GArray *answers = g_array_new (FALSE, FALSE, sizeof (M24Answer));

  g_array_set_clear_func (answers, clear_answer);
  while (ways->len > 0)
    {
      const M24Answer answer = take_answer (ways);

      g_array_append_val (answers, answer);
    }
  g_array_sort (answers, compare_answers);
  return answers;
}

guint
m24_ranking_find_rank (const GArray *answers, const M24Expr *way)
{
  const guint64 hash = m24_answer_hash (way);
  guint rank = 0;

  while (rank < answers->len && g_array_index (answers, M24Answer, rank).hash != hash)
    rank++;
  return rank;
}

M24Tactic
m24_ranking_get_tactic (const M24Expr *way)
{
  const M24Hand hand = m24_expr_get_hand (way);
  g_autoptr (GArray) answers = NULL;
  guint rank;

  if (m24_tactic_of_way (way) == M24_TACTIC_NONE)
    return M24_TACTIC_NONE;

  answers = m24_ranking_list_answers (&hand, (M24Rules){ .target = (guint) way->value.numerator });
  rank = m24_ranking_find_rank (answers, way);
  return rank < answers->len ? g_array_index (answers, M24Answer, rank).tactic : M24_TACTIC_NONE;
}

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
describe_spare_step (const M24Expr *step, gboolean is_factor, int traits[M24_N_SPARE_TRAITS])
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

  describe_spare_step (step->left, m24_op_is_product (step->op), traits);
  describe_spare_step (step->right, m24_op_is_product (step->op), traits);
}

void
m24_spare_ranking_count_traits (const M24Expr *way, int traits[M24_N_SPARE_TRAITS])
{
  const M24Expr *lead = way;

  memset (traits, 0, M24_N_SPARE_TRAITS * sizeof *traits);
  describe_spare_step (way, FALSE, traits);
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

  m24_spare_ranking_count_traits (way, traits);
  return weigh (traits, m24_spare_weights, M24_N_SPARE_TRAITS);
}
