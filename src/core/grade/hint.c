/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/grade/hint.h"

#include "core/solve/all-ways.h"
#include "core/solve/answer-ranking.h"
#include "core/solve/hint-plan.h"
#include "core/solve/solver.h"

typedef struct
{
  M24Expr *const *cards;
  guint n_cards;
  guint used; /* a bit for each card */
} Table;

static gboolean
opens_idly (const Table *table, const M24Expr *way)
{
  return m24_expr_is_idle (m24_plan_find_first_merge (way, table->cards, table->n_cards));
}

/* Answers are ranked once for the whole hand. So the best answer from here is still the best after
 * each of its merges, and the next hint keeps to it. */
static gboolean
is_better (const Table *table, const GArray *answers, const M24Expr *a, const M24Expr *b)
{
  int order = m24_ranking_measure_penalty (a) - m24_ranking_measure_penalty (b);

  if (order == 0)
    order = (int) m24_ranking_find_rank (answers, a) - (int) m24_ranking_find_rank (answers, b);
  if (order == 0)
    order = opens_idly (table, a) - opens_idly (table, b);
  return (order != 0 ? order : m24_ranking_compare_ways (a, b)) < 0;
}

static M24Expr *
find_ranked_way (const Table *table, M24Rules rules)
{
  g_autoptr (GPtrArray) ways = m24_ways_list (table->cards, table->n_cards, rules);
  g_autoptr (GArray) answers = NULL;
  M24Expr *best;
  M24Hand hand;

  if (ways->len <= 1)
    return ways->len == 1 ? m24_expr_ref (ways->pdata[0]) : NULL;

  best = ways->pdata[0];
  hand = m24_expr_get_hand (best);
  answers = m24_ranking_list_answers (&hand, rules);
  for (guint i = 1; i < ways->len; i++)
    if (is_better (table, answers, ways->pdata[i], best))
      best = ways->pdata[i];
  return m24_expr_ref (best);
}

/* Either of two equal cards will do. NULL if none is left. */
static M24Expr *
take_card (Table *table, M24Rational value)
{
  for (guint i = 0; i < table->n_cards; i++)
    if ((table->used & 1U << i) == 0 && m24_rational_equal (table->cards[i]->value, value))
      {
        table->used |= 1U << i;
        return m24_expr_ref (table->cards[i]);
      }
  return NULL;
}

/* Builds @way again from the cards on the table, which stand in for its own cards and for its
 * subtrees in @done. NULL if a value is missing. */
static M24Expr *
rebuild (const M24Expr *way, const GPtrArray *done, Table *table)
{
  g_autoptr (M24Expr) a = NULL;
  g_autoptr (M24Expr) b = NULL;

  if (m24_expr_is_card (way) || (done != NULL && g_ptr_array_find ((GPtrArray *) done, way, NULL)))
    return take_card (table, way->value);

  a = rebuild (way->left, done, table);
  b = rebuild (way->right, done, table);
  return a != NULL && b != NULL ? m24_expr_new (a, way->op, b, NULL) : NULL;
}

M24Expr *
m24_hint_find_way (M24Expr *const *cards,
                   guint n_cards,
                   M24Rules rules,
                   const M24CancelFlag *cancel)
{
  Table table = { cards, n_cards, 0 };
  M24Hand values = { .n_cards = n_cards };
  g_autoptr (M24Expr) way = NULL;
  guint n_dealt = 0;

  g_return_val_if_fail (n_cards >= 1 && n_cards <= M24_MAX_CARDS, NULL);

  for (guint i = 0; i < n_cards; i++)
    {
      values.cards[i] = cards[i]->value;
      n_dealt += m24_expr_count_steps (cards[i]) + 1;
    }
  if (m24_ranking_applies (n_dealt, rules))
    return find_ranked_way (&table, rules);

  way = m24_solver_find_first_way (&values, rules, cancel);
  return way != NULL ? rebuild (way, NULL, &table) : NULL;
}

M24Expr *
m24_hint_find_way_for_hand (const M24Hand *hand, M24Rules rules, const M24CancelFlag *cancel)
{
  g_autoptr (GPtrArray) cards = m24_expr_list_cards (hand);

  return m24_hint_find_way ((M24Expr **) cards->pdata, cards->len, rules, cancel);
}

M24Expr *
m24_hint_follow_way (M24Expr *way, M24Expr *const *before, M24Expr *const *cards, guint n_cards)
{
  g_autoptr (GPtrArray) steps = m24_expr_list_steps (way);
  g_autoptr (GPtrArray) done = g_ptr_array_new ();
  M24Expr *rest = NULL;

  for (guint i = 0; i <= n_cards; i++)
    g_ptr_array_add (done, before[i]);

  for (guint i = 0; i < steps->len && rest == NULL; i++)
    {
      const M24Expr *step = steps->pdata[i];

      if (!g_ptr_array_find (done, step->left, NULL) || !g_ptr_array_find (done, step->right, NULL))
        continue;
      g_ptr_array_add (done, (gpointer) step);
      rest = rebuild (way, done, &(Table){ cards, n_cards, 0 });
      g_ptr_array_set_size (done, (int) n_cards + 1);
    }
  return rest;
}
