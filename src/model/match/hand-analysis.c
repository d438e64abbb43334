/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/match/hand-analysis.h"

#include <math.h>

#include "core/grade/difficulty.h"
#include "core/grade/hint.h"
#include "core/solve/solver.h"

/* People's times are known only for four cards and every token. For the rest, this is a guess. */
static double
estimate_seconds (const M24Hand *hand, M24Rules rules)
{
  static const double by_size[M24_MAX_CARDS + 1] = {
    [2] = 3, [3] = 5, [4] = 9, [5] = 16, [6] = 24
  };

  if (hand->n_cards != M24_CLASSIC_CARDS || rules.missing_ops != 0 || rules.whole || rules.spare)
    return by_size[hand->n_cards];
  return exp (m24_grade_hand (hand, rules).score);
}

static M24HandAnalysis *
analyze_hand (const M24Hand *hand, M24Rules rules)
{
  M24HandAnalysis *analysis = g_new0 (M24HandAnalysis, 1);

  analysis->way = m24_hint_find_way_for_hand (hand, rules);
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
  M24Hand sorted = *hand;
  g_autofree char *cards = NULL;
  g_autofree char *key = NULL;
  M24HandAnalysis *analysis;

  m24_hand_sort (&sorted);
  cards = m24_hand_to_string (&sorted);
  key = g_strdup_printf ("%s: %u %d %u %d %d", cards, rules.target, rules.powers, rules.missing_ops,
                         rules.whole, rules.spare);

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
