/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/round/history.h"

#include <string.h>

#include "core/solve/hint-plan.h"

static void
clear_places (M24History *self)
{
  for (guint place = 0; place < self->deal.n_cards; place++)
    g_clear_pointer (&self->places[place], m24_expr_unref);
}

static void
apply (M24History *self, M24Merge merge)
{
  g_autoptr (M24Expr) left = g_steal_pointer (&self->places[merge.from]);
  g_autoptr (M24Expr) right = self->places[merge.to];

  self->places[merge.to] = m24_expr_new (left, merge.op, right, NULL);
}

/* Deals again, and makes the merges that came after the last reset. */
static void
replay (M24History *self)
{
  guint start = self->moves->len;

  clear_places (self);
  for (guint place = 0; place < self->deal.n_cards; place++)
    self->places[place] = m24_expr_ref (self->dealt[place]);

  while (start > 0 && !g_array_index (self->moves, M24Move, start - 1).is_reset)
    start--;
  for (guint i = start; i < self->moves->len; i++)
    apply (self, g_array_index (self->moves, M24Move, i).merge);
}

void
m24_history_init (M24History *self, const M24Hand *deal)
{
  *self = (M24History){ .deal = *deal,
                        .moves = g_array_new (FALSE, FALSE, sizeof (M24Move)),
                        .undone = g_array_new (FALSE, FALSE, sizeof (M24Move)) };
  for (guint place = 0; place < deal->n_cards; place++)
    self->dealt[place] = m24_expr_new_card (deal->cards[place]);
  replay (self);
}

void
m24_history_clear (M24History *self)
{
  clear_places (self);
  for (guint place = 0; place < self->deal.n_cards; place++)
    g_clear_pointer (&self->dealt[place], m24_expr_unref);
  g_clear_pointer (&self->moves, g_array_unref);
  g_clear_pointer (&self->undone, g_array_unref);
}

guint
m24_history_list_cards (const M24History *self, M24Expr **cards)
{
  guint n_cards = 0;

  for (guint place = 0; place < self->deal.n_cards; place++)
    if (self->places[place] != NULL)
      cards[n_cards++] = self->places[place];
  return n_cards;
}

guint
m24_history_count_cards (const M24History *self)
{
  M24Expr *cards[M24_MAX_CARDS];

  return m24_history_list_cards (self, cards);
}

guint
m24_history_count_merges (const M24History *self)
{
  return self->deal.n_cards - m24_history_count_cards (self);
}

guint
m24_history_list_sums (const M24History *self, const M24Expr *sums[M24_MAX_SUMS])
{
  const guint n_merges = m24_history_count_merges (self);
  guint listed = 0; /* a bit for each place */
  guint n_sums = 0;

  for (guint i = self->moves->len - n_merges; i < self->moves->len; i++)
    {
      const guint place = g_array_index (self->moves, M24Move, i).merge.to;

      if (self->places[place] != NULL && (listed & 1U << place) == 0)
        sums[n_sums++] = self->places[place];
      listed |= 1U << place;
    }
  return n_sums;
}

void
m24_history_merge (M24History *self, M24Merge merge)
{
  const M24Move move = { .merge = merge };

  apply (self, merge);
  g_array_append_val (self->moves, move);
  g_array_set_size (self->undone, 0);
}

gboolean
m24_history_reset (M24History *self)
{
  const M24Move move = { .is_reset = TRUE };

  if (m24_history_count_merges (self) == 0)
    return FALSE;

  g_array_append_val (self->moves, move);
  replay (self);
  return TRUE;
}

static M24Move
pop (GArray *moves)
{
  const M24Move last = g_array_index (moves, M24Move, moves->len - 1);

  g_array_set_size (moves, moves->len - 1);
  return last;
}

gboolean
m24_history_undo (M24History *self, M24Move *undone)
{
  if (self->moves->len == 0)
    return FALSE;

  /* Undoing a reset that came after an undo keeps the moves to redo as they are. */
  *undone = pop (self->moves);
  if (self->undone->len == 0 || self->moves->len < self->undone_at)
    {
      g_array_append_val (self->undone, *undone);
      self->undone_at = self->moves->len;
    }
  replay (self);
  return TRUE;
}

gboolean
m24_history_redo (M24History *self, M24Move *redone)
{
  if (self->undone->len == 0)
    return FALSE;

  *redone = pop (self->undone);
  g_array_set_size (self->moves, self->undone_at++);
  g_array_append_val (self->moves, *redone);
  replay (self);
  return TRUE;
}

static guint
place_of (const M24History *self, const M24Expr *card)
{
  for (guint place = 0; place < self->deal.n_cards; place++)
    if (self->places[place] == card)
      return place;
  return M24_NO_PLACE;
}

M24Merge
m24_history_next_merge (const M24History *self, const M24Expr *way)
{
  M24Expr *cards[M24_MAX_CARDS];
  const guint n_cards = m24_history_list_cards (self, cards);
  const M24Expr *step = m24_plan_find_first_merge (way, cards, n_cards);

  return (M24Merge){ place_of (self, step->left), step->op, place_of (self, step->right) };
}

typedef struct
{
  const M24Hand *deal;
  gboolean used[M24_MAX_CARDS];
  M24Merge *merges;
  guint n_merges;
} Plan;

/* Plans the merges that build @expr, and says in which place it ends up. */
static gboolean
plan_expr (Plan *plan, const M24Expr *expr, guint *place)
{
  M24Merge merge = { .op = expr->op };

  if (m24_expr_is_card (expr))
    {
      for (*place = 0; *place < plan->deal->n_cards; (*place)++)
        if (!plan->used[*place] && m24_rational_equal (plan->deal->cards[*place], expr->value))
          {
            plan->used[*place] = TRUE;
            return TRUE;
          }
      return FALSE;
    }

  if (!plan_expr (plan, expr->left, &merge.from) || !plan_expr (plan, expr->right, &merge.to))
    return FALSE;

  plan->merges[plan->n_merges++] = merge;
  *place = merge.to;
  return TRUE;
}

gboolean
m24_history_plan (const M24History *self, const M24Expr *way, M24Merge *merges)
{
  Plan plan = { .deal = &self->deal, .merges = merges };
  guint place;

  return plan_expr (&plan, way, &place);
}

guint
m24_history_list_merges (const M24History *self, M24Expr **merges)
{
  const guint n_merges = m24_history_count_merges (self);
  M24Expr *places[M24_MAX_CARDS];

  memcpy (places, self->places, sizeof places);
  for (guint i = n_merges; i > 0; i--)
    {
      const M24Merge merge =
          g_array_index (self->moves, M24Move, self->moves->len - n_merges + i - 1).merge;

      merges[i - 1] = places[merge.to];
      places[merge.from] = merges[i - 1]->left;
      places[merge.to] = merges[i - 1]->right;
    }
  return n_merges;
}
