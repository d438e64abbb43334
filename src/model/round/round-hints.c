/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <stdlib.h>
#include <string.h>

#include "core/grade/hint.h"
#include "core/solve/answer-ranking.h"
#include "model/round/round-private.h"

/* All that a thread touches. */
typedef struct
{
  M24Expr *cards[M24_MAX_CARDS];
  guint n_cards;
  M24Expr *merges[M24_MAX_CARDS]; /* they belong to the cards */
  guint n_merges;
  M24Rules rules;

  M24Expr *way;
  M24Expr *losing_merge;
} Search;

static void
search_free (Search *self)
{
  for (guint i = 0; i < self->n_cards; i++)
    m24_expr_unref (self->cards[i]);
  g_clear_pointer (&self->way, m24_expr_unref);
  g_clear_pointer (&self->losing_merge, m24_expr_unref);
  g_free (self);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Search, search_free)

static Search *
search_new (M24Round *self, M24Expr *const *cards, guint n_cards)
{
  Search *search = g_new0 (Search, 1);

  search->rules = self->rules;
  search->n_cards = n_cards;
  for (guint i = 0; i < n_cards; i++)
    search->cards[i] = m24_expr_ref (cards[i]);
  return search;
}

static Search *
search_new_for_table (M24Round *self)
{
  M24Expr *cards[M24_MAX_CARDS];
  const guint n_cards = m24_history_list_cards (&self->history, cards);
  Search *search = search_new (self, cards, n_cards);

  search->n_merges = m24_history_list_merges (&self->history, search->merges);
  return search;
}

/* A call is about the hand as dealt, whatever has been merged since. */
static Search *
search_new_for_deal (M24Round *self)
{
  return search_new (self, self->history.dealt, m24_round_get_n_places (self));
}

gboolean
m24_hints_are_slow (guint n_cards)
{
  return n_cards > M24_CLASSIC_CARDS;
}

/* The way that a hint shows from these cards, or NULL at a dead end. */
static M24Expr *
find_way (M24Expr *const *cards, guint n_cards, M24Rules rules, const M24CancelFlag *cancel)
{
  if (m24_hints_are_slow (n_cards))
    return m24_hint_find_simplest_way (cards, n_cards, rules, cancel);
  return n_cards > 1 ? m24_hint_find_way (cards, n_cards, rules) : NULL;
}

/* At a dead end: takes the merges back, the latest first, until the target can be made again. */
static M24Expr *
find_losing_merge (const Search *self, const M24CancelFlag *cancel)
{
  M24Expr *before[M24_MAX_CARDS];
  guint n_cards = self->n_cards;

  memcpy (before, self->cards, sizeof before);
  for (guint i = self->n_merges; i > 0; i--)
    {
      M24Expr *merge = self->merges[i - 1];
      g_autoptr (M24Expr) way = NULL;

      for (guint place = 0; place < n_cards; place++)
        if (before[place] == merge)
          before[place] = merge->left;
      before[n_cards++] = merge->right;

      way = find_way (before, n_cards, self->rules, cancel);
      if (way != NULL)
        return m24_expr_ref (merge);
    }
  return NULL;
}

static void
search_run (Search *self, const M24CancelFlag *cancel)
{
  self->way = find_way (self->cards, self->n_cards, self->rules, cancel);
  if (self->way == NULL)
    self->losing_merge = find_losing_merge (self, cancel);
}

/* Shows a hint without counting it. With no @way, it is a dead end. */
static void
show_hint (M24Round *self, M24HintKind kind, M24Expr *way)
{
  M24Expr *kept = way != NULL ? m24_expr_ref (way) : NULL;

  m24_round_hide_hint (self);
  self->hints.way = kept;
  self->hints.kind = way != NULL ? kind : M24_HINT_DEAD_END;
  if (way != NULL)
    self->hints.next = m24_history_next_merge (&self->history, way);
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

/* Shows one merge, or the whole way if that is shown already, and counts the hint if it is new. */
static void
take_hint (M24Round *self, M24Expr *way)
{
  g_autofree char *name = NULL;

  if (self->hints.kind == M24_HINT_WAY || self->hints.kind == M24_HINT_DEAD_END)
    return;

  show_hint (self, self->hints.kind == M24_HINT_STEP ? M24_HINT_WAY : M24_HINT_STEP, way);

  name = name_hint (self->hints.kind, &self->history);
  if (!g_ptr_array_find_with_equal_func (self->hints.taken, name, g_str_equal, NULL))
    g_ptr_array_add (self->hints.taken, g_steal_pointer (&name));
}

static void
judge_call (M24Round *self, M24Expr *way)
{
  m24_history_reset (&self->history);
  m24_round_hold (self, M24_NO_PLACE);
  show_hint (self, M24_HINT_WAY, way);
  self->called = TRUE;
  m24_round_report (self, (M24RoundEvent){ .kind = M24_EVENT_CALLED });
}

static void
give_hints (M24Round *self, M24Expr *way, M24Expr *losing_merge)
{
  for (; self->n_hints_asked > 0; self->n_hints_asked--)
    take_hint (self, way);
  if (losing_merge != NULL)
    self->hints.losing_merge = m24_expr_ref (losing_merge);
  m24_round_report (self, (M24RoundEvent){ .kind = M24_EVENT_HINTED });
}

static void
finish_search (M24Round *self, const Search *search)
{
  if (self->n_hints_asked == 0)
    judge_call (self, search->way);
  else
    give_hints (self, search->way, search->losing_merge);
}

/* Takes @owned. With no hints asked for, it judges a call. */
static void
start_search (M24Round *self, Search *owned, guint n_hints)
{
  g_autoptr (Search) search = owned;

  m24_background_cancel (&self->thinking);
  self->n_hints_asked = n_hints;

  /* Even with few cards left, a dead end is traced back toward the deal. */
  if (!m24_hints_are_slow (m24_round_get_n_places (self)))
    {
      search_run (search, NULL);
      finish_search (self, search);
      return;
    }

  m24_background_run (&self->thinking, (M24WorkFunc) search_run, g_steal_pointer (&search),
                      (GDestroyNotify) search_free, (M24DoneFunc) finish_search, self);
  m24_round_report (self, (M24RoundEvent){ .kind = M24_EVENT_THINKING });
}

static M24Refusal
why_no_hint (M24Round *self)
{
  return self->flags & M24_ROUND_WITH_HINTS ? m24_round_get_move_refusal (self)
                                            : M24_REFUSAL_NO_HINTS;
}

void
m24_round_ask_hint (M24Round *self)
{
  g_return_if_fail (M24_IS_ROUND (self));

  if (m24_round_refuse (self, why_no_hint (self)))
    return;

  /* While a call is being judged, there is no hint to give. */
  if (m24_round_is_thinking (self))
    {
      self->n_hints_asked += self->n_hints_asked > 0 ? 1 : 0;
      m24_round_report (self, (M24RoundEvent){ .kind = M24_EVENT_THINKING });
    }
  else if (self->hints.kind == M24_HINT_NONE)
    start_search (self, search_new_for_table (self), 1);
  else
    {
      self->n_hints_asked = 1;
      give_hints (self, self->hints.way, NULL);
    }
}

void
m24_round_ask_nudge (M24Round *self)
{
  M24Expr *cards[M24_MAX_CARDS];
  g_autoptr (M24Expr) way = NULL;
  guint n_cards;

  g_return_if_fail (M24_IS_ROUND (self));

  n_cards = m24_history_list_cards (&self->history, cards);
  if (m24_round_refuse (self, why_no_hint (self)) ||
      m24_round_refuse (self, m24_hints_are_slow (n_cards) ? M24_REFUSAL_TOO_MANY_TO_NUDGE
                                                           : M24_REFUSAL_NONE))
    return;

  /* It must agree with a hint that is shown. */
  way = self->hints.way != NULL ? m24_expr_ref (self->hints.way)
                                : find_way (cards, n_cards, self->rules, NULL);
  self->hints.was_nudged = TRUE;
  m24_round_report (self, (M24RoundEvent){ .kind = M24_EVENT_NUDGED, .way = way });
}

void
m24_round_call_no_answer (M24Round *self)
{
  g_return_if_fail (M24_IS_ROUND (self));

  if (!m24_round_refuse (self, self->flags & M24_ROUND_WITH_CALLS
                                   ? m24_round_get_move_refusal (self)
                                   : M24_REFUSAL_NO_CALLS))
    start_search (self, search_new_for_deal (self), 0);
}

void
m24_round_restore_call (M24Round *self)
{
  g_autoptr (Search) search = search_new_for_deal (self);

  search_run (search, NULL);
  judge_call (self, search->way);
}

void
m24_round_restore_hint (M24Round *self, M24HintKind kind)
{
  g_autoptr (Search) search = search_new_for_table (self);

  search_run (search, NULL);
  show_hint (self, kind == M24_HINT_WAY ? kind : M24_HINT_STEP, search->way);
  give_hints (self, search->way, search->losing_merge);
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
m24_round_follow_hint (M24Round *self, M24Merge merge, M24Expr *const *before)
{
  M24Expr *cards[M24_MAX_CARDS];
  const guint n_cards = m24_history_list_cards (&self->history, cards);
  g_autoptr (M24Expr) rest = NULL;

  /* Where answers are ranked, the way is found again from each position. Otherwise it is kept. */
  if (self->hints.kind == M24_HINT_WAY && n_cards > 1 && !m24_round_is_over (self) &&
      has_step (self->hints.way, self->history.places[merge.to]))
    rest = !m24_ranking_applies (self->history.deal.n_cards, self->rules)
               ? m24_hint_follow_way (self->hints.way, before, cards, n_cards)
               : m24_hint_find_way (cards, n_cards, self->rules);

  /* A dead end is told only to a player who asks. */
  if (rest != NULL)
    show_hint (self, M24_HINT_WAY, rest);
  else
    m24_round_hide_hint (self);
}
