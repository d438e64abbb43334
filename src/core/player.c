/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/player.h"

#include <math.h>

#define POWER_EFFORT (1 << 18)
#define FRACTION_EFFORT (1 << 21)
#define NEGATIVE_EFFORT (1 << 24)

G_STATIC_ASSERT (M24_N_TRAITS <= 32);

M24Stage
m24_player_get_stage (const M24Position *position)
{
  return M24_N_PLACES - MIN (position->n_values, M24_N_PLACES);
}

guint32
m24_player_describe_merge (const M24Position *position, const M24Merge *merge, guint target)
{
  return 1U << MIN (merge->op, M24_OP_DIVIDE);
}

/* The logarithm of how much the player likes the merge, in the unit of the weights. */
static int
get_appeal (const M24Position *position, const M24Merge *merge, guint target)
{
  const M24Stage stage = m24_player_get_stage (position);
  int appeal = 0;

  for (guint32 traits = m24_player_describe_merge (position, merge, target); traits != 0;
       traits &= traits - 1)
    appeal += m24_trait_weights[__builtin_ctz (traits)][stage];
  return appeal;
}

guint
m24_player_list_merges (const M24Position *position,
                        gboolean powers,
                        M24Merge merges[M24_MAX_MERGES])
{
  const guint n_merges = m24_position_list_merges (position, powers, merges);
  guint n_kept = 0;

  for (guint i = 0; i < n_merges; i++)
    if (merges[i].result.numerator >= 0)
      merges[n_kept++] = merges[i];
  return n_kept;
}

double
m24_player_get_chance (const M24Position *position, M24Rules rules)
{
  M24Merge merges[M24_MAX_MERGES];
  const guint n_merges = m24_player_list_merges (position, rules.powers, merges);
  double chances[M24_MAX_MERGES];
  gboolean has_chance = FALSE;
  double all = 0;
  double winning = 0;

  for (guint i = 0; i < n_merges; i++)
    {
      const M24Position after = m24_position_after (position, &merges[i]);

      chances[i] = m24_player_get_chance (&after, rules);
      has_chance |= chances[i] > 0;
    }
  if (!has_chance)
    return m24_position_is_made (position, rules.target) ? 1 : 0;

  for (guint i = 0; i < n_merges; i++)
    {
      const double liking = exp (get_appeal (position, &merges[i], rules.target) / M24_WEIGHT_UNIT);

      all += liking;
      winning += liking * chances[i];
    }
  return winning / all;
}

int
m24_player_rate_merge (const M24Position *position, const M24Merge *merge, guint target)
{
  return (merge->result.numerator < 0 ? NEGATIVE_EFFORT : 0) +
         (m24_rational_is_whole (merge->result) ? 0 : FRACTION_EFFORT) +
         (merge->op == M24_OP_POWER ? POWER_EFFORT : 0) - get_appeal (position, merge, target);
}

static guint
find_value (const M24Position *position, M24Rational value, guint taken)
{
  guint index = 0;

  while (index == taken || !m24_rational_equal (position->values[index], value))
    index++;
  return index;
}

static int
play_way (const M24Expr *way, M24Position *position, guint target)
{
  M24Merge merge = { .op = way->op, .result = way->value };
  int effort;

  if (m24_expr_is_card (way))
    return 0;

  effort = play_way (way->left, position, target);
  effort += play_way (way->right, position, target);
  merge.left = find_value (position, way->left->value, G_MAXUINT);
  merge.right = find_value (position, way->right->value, merge.left);
  effort += m24_player_rate_merge (position, &merge, target);
  *position = m24_position_after (position, &merge);
  return effort;
}

int
m24_player_rate_way (const M24Expr *way, const M24Hand *hand, guint target)
{
  M24Position position = m24_position_from_hand (hand);

  return play_way (way, &position, target);
}
