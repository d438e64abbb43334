/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/grade/hint.h"

#include "core/solve/all-ways.h"
#include "core/solve/answer-equality.h"
#include "core/solve/answer-ranking.h"
#include "core/solve/search.h"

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

/* A way costs the sum of its steps, so the simplest way to a value is made of the simplest ways to
 * its operands, and each of the search's nodes is costed once however many ways it has. */

typedef struct
{
  M24Expr *const *cards;
  guint n_cards;
  guint used; /* a bit for each card */
} CardsLeft;

/* Either of two equal cards will do. NULL if none is left. */
static M24Expr *
take_card (CardsLeft *left_over, M24Rational value)
{
  for (guint i = 0; i < left_over->n_cards; i++)
    if ((left_over->used & 1U << i) == 0 && m24_rational_equal (left_over->cards[i]->value, value))
      {
        left_over->used |= 1U << i;
        return m24_expr_ref (left_over->cards[i]);
      }
  return NULL;
}

static int cost_node (M24Node *node);

/* Each kind of cost outweighs all of those below it. */
static int
cost_step (const M24Step *step, M24Rational result)
{
  return cost_node (step->left) + cost_node (step->right) + (result.numerator < 0) * (1 << 22) +
         !m24_rational_is_whole (result) * (1 << 19) + (step->op == M24_OP_POWER) * (1 << 16) +
         (step->op == M24_OP_DIVIDE) * 16 + (int) MIN (ABS (result.numerator), 9999);
}

/* Leaves the node with only its simplest step, and its cost as its data. */
static int
cost_node (M24Node *node)
{
  int least = G_MAXINT;

  if (node->steps == NULL || node->data != NULL)
    return GPOINTER_TO_INT (node->data);

  for (M24Step *step = node->steps; step != NULL; step = step->next)
    {
      const int cost = 1 + cost_step (step, node->value);

      if (cost < least)
        {
          least = cost;
          node->steps = step;
        }
    }
  node->data = GINT_TO_POINTER (least);
  return least;
}

static M24Expr *
build (const M24Node *node, CardsLeft *left_over)
{
  g_autoptr (M24Expr) a = NULL;
  g_autoptr (M24Expr) b = NULL;

  if (node->steps == NULL)
    return take_card (left_over, node->value);

  a = build (node->steps->left, left_over);
  b = build (node->steps->right, left_over);
  return m24_expr_reads_better_swapped (a, node->steps->op, b)
             ? m24_expr_new (b, node->steps->op, a, NULL)
             : m24_expr_new (a, node->steps->op, b, NULL);
}

M24Expr *
m24_hint_find_simplest_way (M24Expr *const *cards,
                            guint n_cards,
                            M24Rules rules,
                            const M24CancelFlag *cancel)
{
  g_autoptr (M24Search) search =
      m24_search_new (rules, M24_SEARCH_WITH_NEGATIVES | M24_SEARCH_FEWEST_CARDS, cancel);
  M24Rational values[M24_MAX_CARDS];
  M24Node *best = NULL;
  M24SearchResult result;

  g_return_val_if_fail (n_cards >= 1 && n_cards <= M24_MAX_CARDS, NULL);

  for (guint i = 0; i < n_cards; i++)
    values[i] = cards[i]->value;

  m24_search_find_from (search, values, n_cards, m24_rational_from_int (rules.target), &result);
  for (guint i = 0; i < result.n_nodes; i++)
    if (cost_node (result.nodes[i]) < (best != NULL ? cost_node (best) : G_MAXINT))
      best = result.nodes[i];

  return best != NULL ? build (best, &(CardsLeft){ cards, n_cards, 0 }) : NULL;
}

static gboolean
is_among (const M24Expr *expr, M24Expr *const *cards, guint n_cards)
{
  for (guint i = 0; i < n_cards; i++)
    if (cards[i] == expr)
      return TRUE;
  return FALSE;
}

/* Builds @way again from the cards on the table, where its subtree @done is now one card. NULL if a
 * value is missing. */
static M24Expr *
rebuild (const M24Expr *way, const M24Expr *done, M24Expr *const *before, CardsLeft *left_over)
{
  g_autoptr (M24Expr) a = NULL;
  g_autoptr (M24Expr) b = NULL;

  if (way == done || is_among (way, before, left_over->n_cards + 1))
    return take_card (left_over, way->value);

  a = rebuild (way->left, done, before, left_over);
  b = rebuild (way->right, done, before, left_over);
  return a != NULL && b != NULL ? m24_expr_new (a, way->op, b, NULL) : NULL;
}

M24Expr *
m24_hint_follow_way (M24Expr *way, M24Expr *const *before, M24Expr *const *cards, guint n_cards)
{
  g_autoptr (GPtrArray) steps = m24_expr_list_steps (way);
  M24Expr *rest = NULL;

  for (guint i = 0; i < steps->len && rest == NULL; i++)
    {
      const M24Expr *step = g_ptr_array_index (steps, i);

      if (is_among (step->left, before, n_cards + 1) && is_among (step->right, before, n_cards + 1))
        rest = rebuild (way, step, before, &(CardsLeft){ cards, n_cards, 0 });
    }
  return rest;
}
