/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/grade/hint.h"

#include "core/grade/plainest.h"
#include "core/solve/all-ways.h"
#include "core/solve/answer-ranking.h"
#include "core/solve/answer.h"

/* Answers are ranked once for the whole hand, and ways within an answer by a fixed order. So the
 * best way from here is still the best after each of its merges, and the next hint keeps to it. */

static guint
find_rank (const GArray *answers, const M24Expr *way)
{
  const guint64 hash = m24_answer_hash (way);
  guint rank = 0;

  while (rank < answers->len && g_array_index (answers, M24Answer, rank).hash != hash)
    rank++;
  return rank;
}

static gboolean
is_better (const GArray *answers, const M24Expr *a, const M24Expr *b)
{
  int order = m24_ranking_measure_penalty (a) - m24_ranking_measure_penalty (b);

  if (order == 0)
    order = (int) find_rank (answers, a) - (int) find_rank (answers, b);
  return (order != 0 ? order : m24_ranking_compare_ways (a, b)) < 0;
}

M24Expr *
m24_hint_find_way (M24Expr *const *cards, guint n_cards, M24Rules rules)
{
  g_autoptr (GPtrArray) ways = NULL;
  g_autoptr (GArray) answers = NULL;
  M24Expr *best;
  M24Hand hand;

  if (!m24_ranking_applies (n_cards, rules))
    return m24_hint_find_simplest_way (cards, n_cards, rules, NULL);

  ways = m24_ways_list (cards, n_cards, rules);
  if (ways->len == 0)
    return NULL;

  best = g_ptr_array_index (ways, 0);
  hand = m24_expr_get_hand (best);
  if (ways->len == 1)
    return m24_expr_ref (best);
  if (hand.n_cards > M24_CLASSIC_CARDS)
    return m24_hint_find_simplest_way (cards, n_cards, rules, NULL);

  answers = m24_ranking_list_answers (&hand, rules);
  for (guint i = 1; i < ways->len; i++)
    if (is_better (answers, g_ptr_array_index (ways, i), best))
      best = g_ptr_array_index (ways, i);
  return m24_expr_ref (best);
}

M24Expr *
m24_hint_find_way_for_hand (const M24Hand *hand, M24Rules rules)
{
  g_autoptr (GPtrArray) cards = m24_expr_list_cards (hand);

  return m24_hint_find_way ((M24Expr **) cards->pdata, cards->len, rules);
}
