/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/round/hints.h"

#include <stdlib.h>

#include "core/hint.h"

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
}

void
m24_hints_show (M24Hints *self, M24HintKind kind, const M24History *history, M24Rules rules)
{
  M24Expr *cards[M24_CLASSIC_CARDS];
  const guint n_cards = m24_history_list_cards (history, cards);

  m24_hints_hide (self);
  if (n_cards > 1)
    self->way = m24_hint_find_way (cards, n_cards, rules);

  self->kind = self->way != NULL ? kind : M24_HINT_DEAD_END;
  if (self->way != NULL)
    self->next = m24_history_next_merge (history, self->way);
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
  M24Expr *cards[M24_CLASSIC_CARDS];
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
m24_hints_ask (M24Hints *self, const M24History *history, M24Rules rules)
{
  g_autofree char *name = NULL;

  if (self->kind == M24_HINT_WAY || self->kind == M24_HINT_DEAD_END)
    return;

  m24_hints_show (self, self->kind == M24_HINT_STEP ? M24_HINT_WAY : M24_HINT_STEP, history, rules);

  /* That a last card is not the target is no secret. */
  if (m24_history_count_cards (history) == 1)
    return;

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

void
m24_hints_follow (M24Hints *self, M24Merge merge, const M24History *history, M24Rules rules)
{
  g_autoptr (GPtrArray) steps = self->kind == M24_HINT_WAY ? m24_expr_list_steps (self->way) : NULL;
  const gboolean is_followed =
      steps != NULL &&
      g_ptr_array_find_with_equal_func (steps, history->places[merge.to], is_same_step, NULL);

  if (is_followed)
    m24_hints_show (self, M24_HINT_WAY, history, rules);

  /* A dead end is told only to a player who asks. */
  if (!is_followed || self->way == NULL)
    m24_hints_hide (self);
}
