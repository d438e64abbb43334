/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/match/computer-strategy.h"

#include <math.h>

#include "core/grade/difficulty.h"
#include "core/grade/hint.h"
#include "core/solve/solver.h"
#include "model/record/record.h"

/* A computer player takes a time that grows with the time people take over the same hand, and is
 * spread as people's times are, on a logarithmic scale. If that is longer than its patience, it is
 * stumped. So it is quick on easy hands, and cannot tell a hard hand from an impossible one. */

typedef struct
{
  double slowness;  /* on the easiest hands */
  double steepness; /* how much of a hand's difficulty it feels, as an exponent */
  double patience;  /* seconds */
  double slip_chance;
  double bluff_chance;
} Strength;

static const Strength strengths[] = {
  [M24_OCCUPANT_BEGINNER] = { 3.4, 0.85, 50, 0.14, 0.20 },
  [M24_OCCUPANT_REGULAR] = { 1.8, 0.7, 38, 0.07, 0.25 },
  [M24_OCCUPANT_EXPERT] = { 0.9, 0.5, 22, 0.02, 0.30 },
};

#define EASIEST_SECONDS 5
#define THINKING_SPREAD 2.2
#define PATIENCE_SPREAD 1.25

/* The chance of slapping with no answer, as a share of the chance of getting an answer wrong. */
#define FALSE_ALARM_SHARE 0.5

/* An unhurried player first waits for the cards to be read aloud, twice if need be. */
#define UNHURRIED_HEAD_START 12
#define UNHURRIED_SLOWNESS 1.5

/* People's times are known only for four plain cards and every token. For the rest, this is a
 * guess. */
static double
estimate_seconds (const M24Hand *hand, M24Rules rules)
{
  static const double by_size[M24_MAX_CARDS + 1] = {
    [2] = 3, [3] = 5, [4] = 9, [5] = 16, [6] = 24
  };

  if (!m24_hand_is_natural (hand))
    return 2 * by_size[hand->n_cards];
  if (hand->n_cards != M24_CLASSIC_CARDS || rules.missing_ops != 0 || rules.whole || rules.spare)
    return by_size[hand->n_cards];
  return exp (m24_grade_hand (hand, rules).score);
}

static M24HandAnalysis *
analyze_hand (const M24Hand *hand, M24Rules rules)
{
  M24HandAnalysis *analysis = g_new0 (M24HandAnalysis, 1);

  analysis->way = m24_hint_find_way_for_hand (hand, rules, NULL);
  analysis->can_be_made = analysis->way != NULL;
  if (analysis->can_be_made)
    analysis->seconds = estimate_seconds (hand, rules);
  else
    analysis->way = m24_solver_find_nearest (hand, rules, NULL, NULL);
  return analysis;
}

const M24HandAnalysis *
m24_hand_analyze (const M24Hand *hand, M24Rules rules)
{
  static GHashTable *analyses;
  static GMutex mutex; /* an import loads its match on a thread */
  g_autofree char *cards = m24_hand_to_key (hand);
  g_autofree char *rules_key = m24_rules_to_key (rules);
  g_autofree char *key = g_strjoin (": ", cards, rules_key, NULL);
  M24Hand sorted = *hand;
  M24HandAnalysis *analysis;

  m24_hand_sort (&sorted);

  g_mutex_lock (&mutex);
  if (analyses == NULL)
    analyses = g_hash_table_new (g_str_hash, g_str_equal);
  analysis = g_hash_table_lookup (analyses, key);
  if (analysis == NULL)
    {
      analysis = analyze_hand (&sorted, rules);
      g_hash_table_insert (analyses, g_steal_pointer (&key), analysis);
    }
  g_mutex_unlock (&mutex);
  return analysis;
}

/* A factor between 1 ÷ @widest and @widest, most often near 1. */
static double
draw_factor (double widest, M24Random *random)
{
  const double up = m24_random_fraction (random);
  const double down = m24_random_fraction (random);

  return pow (widest, up - down);
}

static gboolean
happens (double chance, M24Random *random)
{
  return m24_random_fraction (random) < chance;
}

static M24Intent
decide_when_stumped (const Strength *strength, gboolean may_bluff, M24Random *random)
{
  if (may_bluff && happens (strength->bluff_chance, random))
    return M24_INTENT_BLUFF;
  return happens (strength->slip_chance * FALSE_ALARM_SHARE, random) ? M24_INTENT_SLIP
                                                                     : M24_INTENT_PASS;
}

M24ComputerPlan
m24_computer_make_plan (const M24Setup *setup,
                        guint seat,
                        const M24HandAnalysis *analysis,
                        M24Random *random)
{
  const Strength *strength = &strengths[setup->occupants[seat]];
  const double patience = strength->patience * draw_factor (PATIENCE_SPREAD, random);
  const double effort = pow (analysis->seconds / EASIEST_SECONDS, strength->steepness);
  double seconds =
      EASIEST_SECONDS * effort * strength->slowness * draw_factor (THINKING_SPREAD, random);
  M24Intent intent;

  if (analysis->can_be_made && seconds < patience)
    intent = happens (strength->slip_chance, random) ? M24_INTENT_SLIP : M24_INTENT_ANSWER;
  else
    {
      intent = decide_when_stumped (strength, setup->variant->has_bluffs, random);

      /* A slap without an answer comes when a true one might, or it would fool nobody. */
      seconds = intent == M24_INTENT_PASS ? patience
                                          : patience * 0.4 * draw_factor (THINKING_SPREAD, random);
    }

  if (setup->unhurried)
    seconds = UNHURRIED_HEAD_START + (seconds * UNHURRIED_SLOWNESS);
  return (M24ComputerPlan){ intent, m24_setup_get_wait (setup, seat) + (gint64) (seconds * 1000) };
}

/* Changes the token of @merge, so that its two cards miss @goal. */
static gboolean
spoil_merge (const M24History *history, M24Rational goal, M24Merge *merge)
{
  const M24Expr *left = history->places[merge->from];
  const M24Expr *right = history->places[merge->to];

  for (M24Op op = M24_OP_ADD; left != NULL && right != NULL && op <= M24_OP_DIVIDE; op++)
    {
      M24Rational result;

      if (m24_rational_apply (left->value, op, right->value, &result) == M24_ARITHMETIC_OK &&
          !m24_rational_equal (result, goal))
        {
          merge->op = op;
          return TRUE;
        }
    }
  return FALSE;
}

gboolean
m24_computer_find_merge (M24Intent intent,
                         const M24HandAnalysis *analysis,
                         const M24History *history,
                         M24Merge *merge)
{
  const guint n_made = m24_history_count_merges (history);
  const guint n_merges = m24_expr_count_steps (analysis->way);
  M24Merge merges[M24_MAX_CARDS - 1];

  if ((intent != M24_INTENT_ANSWER && intent != M24_INTENT_SLIP) || n_made >= n_merges ||
      !m24_history_plan (history, analysis->way, merges))
    return FALSE;

  *merge = merges[n_made];
  if (intent == M24_INTENT_SLIP && analysis->can_be_made && n_made == n_merges - 1)
    return spoil_merge (history, analysis->way->value, merge);
  return TRUE;
}

guint
m24_computer_choose (guint choices, M24Random *random)
{
  guint indices[sizeof choices * 8] = { 0 };
  guint n_indices = 0;

  for (guint i = 0; i < G_N_ELEMENTS (indices); i++)
    if (choices & (1U << i))
      indices[n_indices++] = i;
  return indices[m24_random_below (random, n_indices)];
}
