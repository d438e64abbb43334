/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/grade/difficulty.h"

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

static double
get_liking (const M24Hand *position, const M24ValueMerge *merge, guint target)
{
  const M24Stage stage = M24_CLASSIC_CARDS - position->n_cards;
  int appeal = 0;

  for (M24Traits traits = m24_model_player_describe_merge (position, merge, target); traits != 0;
       traits &= traits - 1)
    appeal += m24_trait_weights[__builtin_ctz (traits)][stage];
  return exp (appeal / M24_WEIGHT_UNIT);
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

static gboolean
can_make (const M24Hand *position, M24Rules rules)
{
  M24ValueMerge merges[M24_MAX_MERGES];
  const guint n_merges = m24_position_list_merges (position, rules, merges);

  for (guint i = 0; i < n_merges; i++)
    {
      const M24Hand after = m24_position_after (position, &merges[i]);

      if (can_make (&after, rules))
        return TRUE;
    }
  return m24_position_is_made (position, rules.target);
}

static double
get_share_of_dead_ends (const M24Hand *position, M24Rules rules)
{
  M24ValueMerge merges[M24_MAX_MERGES];
  const guint n_merges = m24_model_player_list_merges (position, rules, merges);
  guint n_dead_ends = 0;

  for (guint i = 0; i < n_merges; i++)
    {
      const M24Hand after = m24_position_after (position, &merges[i]);

      n_dead_ends += !can_make (&after, rules);
    }
  return (double) n_dead_ends / n_merges;
}

void
m24_grade_measure (const M24Hand *hand,
                   M24Rules rules,
                   const M24Summary *summary,
                   double terms[M24_N_SCORE_TERMS])
{
  M24Hand sorted = *hand;

  /* The order of the cards must not reach even the last digit of the score. */
  m24_hand_sort (&sorted);

  terms[M24_SCORE_CONSTANT] = 1;
  terms[M24_SCORE_PLAYER_FAILS] =
      -log (M24_LEAST_CHANCE + m24_model_player_get_chance (&sorted, rules));
  terms[M24_SCORE_FEW_ANSWERS] = 1.0 / MAX (summary->n_answers, 1);
  terms[M24_SCORE_DEAD_ENDS] = get_share_of_dead_ends (&sorted, rules);
  terms[M24_SCORE_NEEDS_DIVISION] = summary->needs_division;
  terms[M24_SCORE_GOES_OVER] = summary->goes_over;

  terms[M24_SCORE_ACES] = terms[M24_SCORE_FACTORS] = 0;
  for (guint i = 0; i < hand->n_cards; i++)
    {
      const gint64 card = hand->cards[i].numerator;

      terms[M24_SCORE_ACES] += card == 1;
      terms[M24_SCORE_FACTORS] += card != 0 && rules.target % card == 0;
    }
}

double
m24_grade_add_up (const double terms[M24_N_SCORE_TERMS])
{
  double log_thinking = 0;

  for (M24ScoreTerm term = 0; term < M24_N_SCORE_TERMS; term++)
    log_thinking += terms[term] * m24_term_weights[term] / M24_WEIGHT_UNIT;
  return log (M24_ENTRY_SECONDS + exp (log_thinking));
}

M24Grade
m24_grade_hand (const M24Hand *hand, M24Rules rules)
{
  g_autoptr (M24Solver) solver = m24_solver_new (rules, NULL);
  M24Summary summary = { 0 };
  double terms[M24_N_SCORE_TERMS];

  g_return_val_if_fail (hand->n_cards <= M24_CLASSIC_CARDS && m24_hand_is_natural (hand),
                        (M24Grade){ 0 });

  m24_solver_summarize (solver, hand, &summary, NULL);
  m24_grade_measure (hand, rules, &summary, terms);
  return (M24Grade){
    .n_answers = summary.n_answers,
    .needs_fraction = summary.needs_fraction,
    .needs_division = summary.needs_division,
    .goes_over = summary.goes_over,
    .score = m24_grade_add_up (terms),
  };
}
