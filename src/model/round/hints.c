/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/round/hints.h"

#include <stdlib.h>
#include <string.h>

#include "core/grade/hint.h"
#include "core/grade/plainest.h"
#include "core/solve/answer-ranking.h"

void
m24_hints_init (M24Hints *self)
{
  *self = (M24Hints){ .taken = g_ptr_array_new_with_free_func (g_free) };
}

void
m24_hints_clear (M24Hints *self)
{
  m24_hints_hide (self);
  g_clear_pointer (&self->taken, g_ptr_array_unref);
}

void
m24_hints_hide (M24Hints *self)
{
  self->kind = M24_HINT_NONE;
  g_clear_pointer (&self->way, m24_expr_unref);
  g_clear_pointer (&self->losing_merge, m24_expr_unref);
}

gboolean
m24_hints_are_slow (guint n_cards)
{
  return n_cards > M24_CLASSIC_CARDS;
}

M24Expr *
m24_hints_find_way (M24Expr *const *cards,
                    guint n_cards,
                    M24Rules rules,
                    const M24CancelFlag *cancel)
{
  if (m24_hints_are_slow (n_cards))
    return m24_hint_find_simplest_way (cards, n_cards, rules, cancel);
  return n_cards > 1 ? m24_hint_find_way (cards, n_cards, rules) : NULL;
}

M24Expr *
m24_hints_find_losing_merge (M24Expr *const *cards,
                             guint n_cards,
                             M24Expr *const *merges,
                             guint n_merges,
                             M24Rules rules,
                             const M24CancelFlag *cancel)
{
  M24Expr *before[M24_MAX_CARDS];

  memcpy (before, cards, n_cards * sizeof (M24Expr *));
  for (guint i = n_merges; i > 0; i--)
    {
      M24Expr *merge = merges[i - 1];
      g_autoptr (M24Expr) way = NULL;

      for (guint place = 0; place < n_cards; place++)
        if (before[place] == merge)
          before[place] = merge->left;
      before[n_cards++] = merge->right;

      way = m24_hints_find_way (before, n_cards, rules, cancel);
      if (way != NULL)
        return m24_expr_ref (merge);
    }
  return NULL;
}

void
m24_hints_show (M24Hints *self, M24HintKind kind, M24Expr *way, const M24History *history)
{
  M24Expr *kept = way != NULL ? m24_expr_ref (way) : NULL;

  m24_hints_hide (self);
  self->way = kept;
  self->kind = way != NULL ? kind : M24_HINT_DEAD_END;
  if (way != NULL)
    self->next = m24_history_next_merge (history, way);
}

static int
compare_cards (gconstpointer a, gconstpointer b)
{
  return m24_rational_compare ((*(M24Expr *const *) a)->value, (*(M24Expr *const *) b)->value);
}

/* A hint is the same hint wherever the same values lie: "step 8/3 3 8". */
static char *
name_hint (M24HintKind kind, const M24History *history)
{
  GString *name = g_string_new (kind == M24_HINT_WAY ? "way" : "step");
  M24Expr *cards[M24_MAX_CARDS];
  const guint n_cards = m24_history_list_cards (history, cards);

  qsort (cards, n_cards, sizeof (M24Expr *), compare_cards);
  for (guint i = 0; i < n_cards; i++)
    {
      g_autofree char *value = m24_rational_to_string (cards[i]->value);

      g_string_append_printf (name, " %s", value);
    }
  return g_string_free (name, FALSE);
}

void
m24_hints_ask (M24Hints *self, M24Expr *way, const M24History *history)
{
  g_autofree char *name = NULL;

  if (self->kind == M24_HINT_WAY || self->kind == M24_HINT_DEAD_END)
    return;

  m24_hints_show (self, self->kind == M24_HINT_STEP ? M24_HINT_WAY : M24_HINT_STEP, way, history);

  name = name_hint (self->kind, history);
  if (!g_ptr_array_find_with_equal_func (self->taken, name, g_str_equal, NULL))
    g_ptr_array_add (self->taken, g_steal_pointer (&name));
}

static gboolean
has_operands (const M24Expr *step, const M24Expr *left, const M24Expr *right)
{
  return m24_rational_equal (step->left->value, left->value) &&
         m24_rational_equal (step->right->value, right->value);
}

/* By values, since either of two equal cards will do. */
static gboolean
is_same_step (gconstpointer a, gconstpointer b)
{
  const M24Expr *step = a;
  const M24Expr *made = b;
  const gboolean commutes = m24_op_is_commutative (made->op);

  return step->op == made->op && (has_operands (step, made->left, made->right) ||
                                  (commutes && has_operands (step, made->right, made->left)));
}

static gboolean
has_step (const M24Expr *way, const M24Expr *made)
{
  g_autoptr (GPtrArray) steps = m24_expr_list_steps (way);

  return g_ptr_array_find_with_equal_func (steps, made, is_same_step, NULL);
}

void
m24_hints_follow (M24Hints *self,
                  M24Merge merge,
                  M24Expr *const *before,
                  const M24History *history,
                  M24Rules rules)
{
  M24Expr *cards[M24_MAX_CARDS];
  const guint n_cards = m24_history_list_cards (history, cards);
  g_autoptr (M24Expr) rest = NULL;

  /* A hint finds its own way again from each position. A longer way is carried along. */
  if (self->kind == M24_HINT_WAY && n_cards > 1 && has_step (self->way, history->places[merge.to]))
    rest = !m24_ranking_applies (history->deal.n_cards, rules)
               ? m24_hint_follow_way (self->way, before, cards, n_cards)
               : m24_hint_find_way (cards, n_cards, rules);

  /* A dead end is told only to a player who asks. */
  if (rest != NULL)
    m24_hints_show (self, M24_HINT_WAY, rest, history);
  else
    m24_hints_hide (self);
}
