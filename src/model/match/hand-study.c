/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/match/hand-study.h"

#include <math.h>

#include "core/grade.h"
#include "core/hint.h"
#include "core/solver.h"

static M24Expr *
find_way (const M24Hand *hand, M24Rules rules)
{
  g_autoptr (GPtrArray) cards = g_ptr_array_new_with_free_func ((GDestroyNotify) m24_expr_unref);

  for (guint i = 0; i < hand->n_cards; i++)
    g_ptr_array_add (cards, m24_expr_new_card (hand->cards[i]));
  return m24_hint_find_way ((M24Expr **) cards->pdata, cards->len, rules);
}

static M24HandStudy *
study_hand (const M24Hand *hand, M24Rules rules)
{
  M24HandStudy *study = g_new0 (M24HandStudy, 1);

  study->way = find_way (hand, rules);
  study->can_be_made = study->way != NULL;
  if (study->can_be_made)
    study->seconds = exp (m24_grade_hand (hand, rules).score);
  else
    study->way = m24_solver_find_nearest (hand, rules, NULL, NULL);
  return study;
}

const M24HandStudy *
m24_hand_study (const M24Hand *hand, M24Rules rules)
{
  static GHashTable *studies;
  M24Hand sorted = *hand;
  g_autofree char *key = NULL;
  M24HandStudy *study;

  if (studies == NULL)
    studies = g_hash_table_new (g_str_hash, g_str_equal);

  m24_hand_sort (&sorted);
  key = g_strdup_printf ("%u %u %u %u %u %d", sorted.cards[0], sorted.cards[1], sorted.cards[2],
                         sorted.cards[3], rules.target, rules.powers);
  study = g_hash_table_lookup (studies, key);
  if (study == NULL)
    {
      study = study_hand (&sorted, rules);
      g_hash_table_insert (studies, g_steal_pointer (&key), study);
    }
  return study;
}
