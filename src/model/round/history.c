/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/round/history.h"

static void
clear_places (M24History *self)
{
  for (guint place = 0; place < M24_CLASSIC_CARDS; place++)
    g_clear_pointer (&self->places[place], m24_expr_unref);
}

static M24Arithmetic
apply (M24History *self, M24Merge merge)
{
  M24Arithmetic why = M24_ARITHMETIC_OK;
  M24Expr *result = m24_expr_new (self->places[merge.from], merge.op, self->places[merge.to], &why);

  if (result == NULL)
    return why;

  g_clear_pointer (&self->places[merge.from], m24_expr_unref);
  m24_expr_unref (self->places[merge.to]);
  self->places[merge.to] = result;
  return M24_ARITHMETIC_OK;
}

/* Deals again, and makes the merges that came after the last reset. */
static void
replay (M24History *self)
{
  guint start = self->moves->len;

  clear_places (self);
  for (guint place = 0; place < M24_CLASSIC_CARDS; place++)
    self->places[place] = m24_expr_new_card (self->deal.cards[place]);

  while (start > 0 && !g_array_index (self->moves, M24Move, start - 1).is_reset)
    start--;
  for (guint i = start; i < self->moves->len; i++)
    apply (self, g_array_index (self->moves, M24Move, i).merge);
}

void
m24_history_init (M24History *self, const M24Hand *deal)
{
  *self = (M24History){ .deal = *deal, .moves = g_array_new (FALSE, FALSE, sizeof (M24Move)) };
  replay (self);
}

void
m24_history_clear (M24History *self)
{
  clear_places (self);
  g_clear_pointer (&self->moves, g_array_unref);
}

guint
m24_history_list_cards (const M24History *self, M24Expr *cards[M24_CLASSIC_CARDS])
{
  guint n_cards = 0;

  for (guint place = 0; place < M24_CLASSIC_CARDS; place++)
    if (self->places[place] != NULL)
      cards[n_cards++] = self->places[place];
  return n_cards;
}

guint
m24_history_count_cards (const M24History *self)
{
  M24Expr *cards[M24_CLASSIC_CARDS];

  return m24_history_list_cards (self, cards);
}

guint
m24_history_list_sums (const M24History *self, const M24Expr *sums[M24_MAX_SUMS])
{
  const guint n_merges = M24_CLASSIC_CARDS - m24_history_count_cards (self);
  guint n_sums = 0;

  for (guint i = self->moves->len - n_merges; i < self->moves->len; i++)
    {
      const M24Expr *sum = self->places[g_array_index (self->moves, M24Move, i).merge.to];

      if (sum != NULL && (n_sums == 0 || sum != sums[0]))
        sums[n_sums++] = sum;
    }
  return n_sums;
}

M24Arithmetic
m24_history_merge (M24History *self, M24Merge merge)
{
  const M24Move move = { .merge = merge };
  const M24Arithmetic result = apply (self, merge);

  if (result == M24_ARITHMETIC_OK)
    g_array_append_val (self->moves, move);
  return result;
}

gboolean
m24_history_reset (M24History *self)
{
  const M24Move move = { .is_reset = TRUE };

  if (m24_history_count_cards (self) == M24_CLASSIC_CARDS)
    return FALSE;

  g_array_append_val (self->moves, move);
  replay (self);
  return TRUE;
}

gboolean
m24_history_undo (M24History *self, M24Move *undone)
{
  if (self->moves->len == 0)
    return FALSE;

  *undone = g_array_index (self->moves, M24Move, self->moves->len - 1);
  g_array_set_size (self->moves, self->moves->len - 1);
  replay (self);
  return TRUE;
}

static guint
place_of (const M24History *self, const M24Expr *card)
{
  guint place = 0;

  while (place < M24_CLASSIC_CARDS && self->places[place] != card)
    place++;
  return place;
}

M24Merge
m24_history_next_merge (const M24History *self, const M24Expr *way)
{
  g_autoptr (GPtrArray) steps = m24_expr_list_steps (way);

  for (guint i = 0; i < steps->len; i++)
    {
      const M24Expr *step = g_ptr_array_index (steps, i);
      const M24Merge merge = { place_of (self, step->left), step->op,
                               place_of (self, step->right) };

      if (merge.from < M24_CLASSIC_CARDS && merge.to < M24_CLASSIC_CARDS)
        return merge;
    }

  g_return_val_if_reached ((M24Merge){ 0 });
}

typedef struct
{
  const M24Hand *deal;
  gboolean used[M24_CLASSIC_CARDS];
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
      for (*place = 0; *place < M24_CLASSIC_CARDS; (*place)++)
        if (!plan->used[*place] && plan->deal->cards[*place] == expr->value.numerator)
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
m24_history_plan (const M24History *self, const M24Expr *way, M24Merge merges[M24_N_MERGES])
{
  Plan plan = { .deal = &self->deal, .merges = merges };
  guint place;

  return plan_expr (&plan, way, &place) && plan.n_merges == M24_N_MERGES;
}
