/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/grade/model-player.h"

#include <math.h>

G_STATIC_ASSERT (M24_N_TRAITS <= 32);

static M24Traits
trait_if (M24Trait trait, gboolean holds)
{
  return holds ? 1U << trait : 0;
}

static gboolean
makes (M24Rational left, M24Op op, M24Rational right, guint target)
{
  M24Rational result;

  return m24_rational_apply (left, op, right, &result) == M24_ARITHMETIC_OK &&
         m24_rational_is (result, target);
}

static M24Traits
describe_operation (M24Rational a, M24Op op, M24Rational b)
{
  static const M24Trait op_traits[M24_N_OPS] = {
    M24_TRAIT_ADD, M24_TRAIT_SUBTRACT, M24_TRAIT_MULTIPLY, M24_TRAIT_DIVIDE, M24_TRAIT_DIVIDE,
  };
  const gboolean multiplies = op == M24_OP_MULTIPLY;

  return trait_if (op_traits[op], TRUE) |
         trait_if (M24_TRAIT_EQUAL_OPERANDS, m24_rational_equal (a, b)) |
         trait_if (M24_TRAIT_SQUARE, multiplies && m24_rational_equal (a, b)) |
         trait_if (M24_TRAIT_BY_ONE,
                   !m24_op_is_sum (op) && (m24_rational_is (a, 1) || m24_rational_is (b, 1))) |
         trait_if (M24_TRAIT_LONG_PRODUCT,
                   multiplies && m24_rational_is_over (a, 2) && m24_rational_is_over (b, 2) &&
                       (m24_rational_is_over (a, 9) || m24_rational_is_over (b, 9))) |
         trait_if (M24_TRAIT_ELEVEN_OR_THIRTEEN,
                   m24_rational_is (a, 11) || m24_rational_is (b, 11) || m24_rational_is (a, 13) ||
                       m24_rational_is (b, 13));
}

static M24Traits
describe_result (const M24ValueMerge *merge, gint64 target)
{
  const gint64 result = merge->result.numerator;
  const M24Traits passes =
      trait_if (M24_TRAIT_PASSES_TARGET, m24_rational_is_over (merge->result, target));

  if (!m24_rational_is_whole (merge->result))
    return passes | trait_if (M24_TRAIT_MAKES_FRACTION, TRUE);
  if (result == target)
    return trait_if (M24_TRAIT_MAKES_TARGET, TRUE);

  return passes | trait_if (M24_TRAIT_MAKES_ZERO, result == 0) |
         trait_if (M24_TRAIT_MAKES_ONE, result == 1) |
         trait_if (M24_TRAIT_NEARS_TARGET,
                   result >= target - target / 4 && result <= target + target / 4) |
         trait_if (M24_TRAIT_SUMS_TO_FACTOR,
                   m24_op_is_sum (merge->op) && result > 1 && target % result == 0);
}

static M24Traits
describe_what_is_left (const M24Hand *position, const M24ValueMerge *merge, guint target)
{
  const M24Hand after = m24_position_after (position, merge);
  const guint n_left = after.n_cards - 1;
  gboolean takes_largest = n_left > 0;
  M24Traits traits = 0;

  for (guint i = 0; i < n_left; i++)
    {
      const M24Rational card = after.cards[i];

      takes_largest &= m24_rational_compare (card, position->cards[merge->left]) <= 0 ||
                       m24_rational_compare (card, position->cards[merge->right]) <= 0;
      traits |=
          trait_if (M24_TRAIT_MATCHES_CARD, m24_rational_equal (card, merge->result)) |
          trait_if (M24_TRAIT_SETS_UP_PRODUCT,
                    makes (merge->result, M24_OP_MULTIPLY, card, target)) |
          trait_if (M24_TRAIT_SETS_UP_SUM,
                    makes (merge->result, M24_OP_ADD, card, target) ||
                        makes (merge->result, M24_OP_SUBTRACT, card, target)) |
          trait_if (M24_TRAIT_LEAVES_PAIR, i > 0 && m24_rational_equal (card, after.cards[0])) |
          trait_if (M24_TRAIT_LEAVES_ONE, m24_rational_is (card, 1));
    }
  return traits | trait_if (M24_TRAIT_TAKES_LARGEST, takes_largest);
}

M24Traits
m24_model_player_describe_merge (const M24Hand *position, const M24ValueMerge *merge, guint target)
{
  return describe_operation (position->cards[merge->left], merge->op,
                             position->cards[merge->right]) |
         describe_result (merge, target) | describe_what_is_left (position, merge, target);
}

/* The logarithm of how much the player likes the merge, in the unit of the weights. */
static int
get_appeal (const M24Hand *position, const M24ValueMerge *merge, guint target)
{
  const M24Stage stage = M24_CLASSIC_CARDS - position->n_cards;
  int appeal = 0;

  for (M24Traits traits = m24_model_player_describe_merge (position, merge, target); traits != 0;
       traits &= traits - 1)
    appeal += m24_trait_weights[__builtin_ctz (traits)][stage];
  return appeal;
}

static double
get_liking (const M24Hand *position, const M24ValueMerge *merge, guint target)
{
  return exp (get_appeal (position, merge, target) / M24_WEIGHT_UNIT);
}

guint
m24_model_player_list_merges (const M24Hand *position,
                              M24Rules rules,
                              M24ValueMerge merges[M24_MAX_MERGES])
{
  const guint n_merges = m24_position_list_merges (position, rules, merges);
  guint n_kept = 0;

  for (guint i = 0; i < n_merges; i++)
    if (merges[i].result.numerator >= 0)
      merges[n_kept++] = merges[i];
  return n_kept;
}

double
m24_model_player_get_chance (const M24Hand *position, M24Rules rules)
{
  M24ValueMerge merges[M24_MAX_MERGES];
  const guint n_merges = m24_model_player_list_merges (position, rules, merges);
  double chances[M24_MAX_MERGES];
  gboolean has_chance = FALSE;
  double all = 0;
  double winning = 0;

  for (guint i = 0; i < n_merges; i++)
    {
      const M24Hand after = m24_position_after (position, &merges[i]);

      chances[i] = m24_model_player_get_chance (&after, rules);
      has_chance |= chances[i] > 0;
    }
  if (!has_chance)
    return m24_position_is_made (position, rules.target) ? 1 : 0;

  for (guint i = 0; i < n_merges; i++)
    {
      const double liking = get_liking (position, &merges[i], rules.target);

      all += liking;
      winning += liking * chances[i];
    }
  return winning / all;
}
