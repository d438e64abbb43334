/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/match/hand-study.h"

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

static M24HandStudy *
study_hand (const M24Hand *hand, M24Rules rules)
{
  M24HandStudy *study = g_new0 (M24HandStudy, 1);

  study->way = m24_hint_find_way_for_hand (hand, rules);
  study->can_be_made = study->way != NULL;
  if (study->can_be_made)
    study->seconds = estimate_seconds (hand, rules);
  else
    study->way = m24_solver_find_nearest (hand, rules, NULL, NULL);
  return study;
}

const M24HandStudy *
m24_hand_study (const M24Hand *hand, M24Rules rules)
{
  static GHashTable *studies;
  static GMutex mutex; /* an import loads its match on a thread */
  M24Hand sorted = *hand;
  g_autofree char *cards = NULL;
  g_autofree char *key = NULL;
  M24HandStudy *study;

  m24_hand_sort (&sorted);
  cards = m24_hand_to_string (&sorted);
  key = g_strdup_printf ("%s: %u %d %u %d %d", cards, rules.target, rules.powers, rules.missing_ops,
                         rules.whole, rules.spare);

  g_mutex_lock (&mutex);
  if (studies == NULL)
    studies = g_hash_table_new (g_str_hash, g_str_equal);
  study = g_hash_table_lookup (studies, key);
  if (study == NULL)
    {
      study = study_hand (&sorted, rules);
      g_hash_table_insert (studies, g_steal_pointer (&key), study);
    }
  g_mutex_unlock (&mutex);
  return study;
}
