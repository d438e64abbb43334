/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <stdlib.h>
#include <string.h>

#include "core/grade/hint.h"
#include "core/solve/solver.h"
#include "model/base/derived-properties.h"
#include "model/round/round-private.h"

/* All that a thread touches. */
typedef struct
{
  M24Expr *cards[M24_MAX_CARDS];
  guint n_cards;
  M24Expr *merges[M24_MAX_CARDS]; /* they belong to the cards */
  guint n_merges;
  M24Hand deal;
  M24Rules rules;
  M24Expr *way;
  M24Expr *losing_merge;
  M24Expr *nearest;
} Search;

static void
search_free (Search *self)
{
  for (guint i = 0; i < self->n_cards; i++)
    m24_expr_unref (self->cards[i]);
  g_clear_pointer (&self->way, m24_expr_unref);
  g_clear_pointer (&self->losing_merge, m24_expr_unref);
  g_clear_pointer (&self->nearest, m24_expr_unref);
  g_free (self);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Search, search_free)

/* A call is about the hand as dealt, whatever has been merged since. */
static Search *
search_new (M24Round *self, gboolean is_for_call)
{
  Search *search = g_new0 (Search, 1);

  search->deal = self->history.deal;
  search->rules = self->rules;
  search->n_merges = is_for_call ? 0 : m24_history_list_merges (&self->history, search->merges);
  search->n_cards = search->deal.n_cards - search->n_merges;
  if (is_for_call)
    memcpy (search->cards, self->history.dealt, sizeof search->cards);
  else
    m24_history_list_cards (&self->history, search->cards);
  for (guint i = 0; i < search->n_cards; i++)
    m24_expr_ref (search->cards[i]);
  return search;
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

      way = m24_hint_find_way (before, n_cards, self->rules, cancel);
      if (way != NULL)
        return m24_expr_ref (merge);
    }
  return NULL;
}

static void
search_run (Search *self, const M24CancelFlag *cancel)
{
  self->way = m24_hint_find_way (self->cards, self->n_cards, self->rules, cancel);
  if (self->way == NULL)
    self->losing_merge = find_losing_merge (self, cancel);
  if (self->way == NULL && self->losing_merge == NULL)
    self->nearest = m24_solver_find_nearest (&self->deal, self->rules, cancel, NULL);
}

/* Takes what @search has found, without showing or counting it. */
static void
keep_findings (M24Round *self, Search *search)
{
  m24_round_hide_hint (self);
  self->hints.way = g_steal_pointer (&search->way);
  self->hints.losing_merge = g_steal_pointer (&search->losing_merge);
  self->hints.nearest = g_steal_pointer (&search->nearest);
  if (self->hints.way != NULL)
    self->hints.next = m24_history_next_merge (&self->history, self->hints.way);
}

static void
show (M24Round *self, M24HintKind kind)
{
  self->hints.kind = self->hints.way == NULL && kind >= M24_HINT_STEP ? M24_HINT_DEAD_END : kind;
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

/* Shows a hint, and counts it if it is new. */
static void
take_hint (M24Round *self, M24HintKind kind)
{
  g_autofree char *name = NULL;

  show (self, kind);
  name = name_hint (self->hints.kind, &self->history);
  if (!g_ptr_array_find_with_equal_func (self->hints.taken, name, g_str_equal, NULL))
    g_ptr_array_add (self->hints.taken, g_steal_pointer (&name));
}

static void
judge_call (M24Round *self, Search *search)
{
  m24_history_reset (&self->history);
  m24_round_hold (self, M24_NO_PLACE);
  keep_findings (self, search);
  show (self, M24_HINT_WAY);
  self->called = TRUE;
  m24_round_report (self, (M24RoundEvent){ .kind = M24_EVENT_CALLED });
}

/* What is on show stays, if it says more. */
static void
give_help (M24Round *self, M24HintKind asked)
{
  const gboolean is_nudge = asked < M24_HINT_STEP;

  if (is_nudge)
    show (self, MAX (asked, self->hints.kind));
  for (M24HintKind kind = MAX (self->hints.kind + 1, M24_HINT_STEP); kind <= asked; kind++)
    take_hint (self, kind);

  self->hints.was_nudged |= is_nudge;
  m24_round_report (self,
                    (M24RoundEvent){ .kind = is_nudge ? M24_EVENT_NUDGED : M24_EVENT_HINTED });
}

static void
finish_search (M24Round *self, Search *search)
{
  if (self->asked == M24_HINT_NONE)
    {
      judge_call (self, search);
      return;
    }

  keep_findings (self, search);
  give_help (self, self->asked);
}

/* With no help asked for, it judges a call. */
static void
start_search (M24Round *self, M24HintKind asked)
{
  g_autoptr (Search) search = search_new (self, asked == M24_HINT_NONE);

  m24_background_cancel (&self->thinking);
  self->asked = asked;

  /* Even with few cards left, a dead end is traced back toward the deal. */
  if (m24_round_get_n_places (self) <= M24_CLASSIC_CARDS)
    {
      search_run (search, NULL);
      finish_search (self, search);
      return;
    }

  m24_background_run (&self->thinking, (M24WorkFunc) search_run, g_steal_pointer (&search),
                      (GDestroyNotify) search_free, (M24DoneFunc) finish_search, self);
  m24_round_report (self, (M24RoundEvent){ .kind = M24_EVENT_THINKING });
}

/* Asks for @first, or for the kind after it if that has been asked for already. */
static void
ask_for (M24Round *self, M24HintKind first)
{
  const M24HintKind before = m24_round_is_thinking (self) ? self->asked : self->hints.kind;
  const M24HintKind asked = before < first ? first : first + 1;

  if (m24_round_refuse (self, self->flags & M24_ROUND_WITH_HINTS ? m24_round_get_move_refusal (self)
                                                                 : M24_REFUSAL_NO_HINTS))
    return;

  if (m24_round_is_thinking (self))
    {
      /* While a call is being judged, there is no help to give. */
      if (before != M24_HINT_NONE)
        self->asked = MAX (before, asked);
      m24_round_report (self, (M24RoundEvent){ .kind = M24_EVENT_THINKING });
    }
  else if (before == M24_HINT_NONE)
    start_search (self, asked);
  else
    give_help (self, asked);
}

void
m24_round_ask_hint (M24Round *self)
{
  g_return_if_fail (M24_IS_ROUND (self));

  ask_for (self, M24_HINT_STEP);
}

void
m24_round_ask_nudge (M24Round *self)
{
  g_return_if_fail (M24_IS_ROUND (self));

  ask_for (self, M24_HINT_IDEA);
}

void
m24_round_call_no_answer (M24Round *self)
{
  g_return_if_fail (M24_IS_ROUND (self));

  if (!m24_round_refuse (self, self->flags & M24_ROUND_WITH_CALLS
                                   ? m24_round_get_move_refusal (self)
                                   : M24_REFUSAL_NO_CALLS))
    start_search (self, M24_HINT_NONE);
}

void
m24_round_restore_call (M24Round *self)
{
  g_autoptr (Search) search = search_new (self, TRUE);

  search_run (search, NULL);
  judge_call (self, search);
}

void
m24_round_restore_hint (M24Round *self, M24HintKind kind)
{
  g_autoptr (Search) search = search_new (self, FALSE);

  search_run (search, NULL);
  keep_findings (self, search);
  show (self, kind == M24_HINT_DEAD_END ? M24_HINT_STEP : kind);
  m24_derived_notify (self);
}

static gboolean
has_operands (const M24Expr *step, const M24Expr *left, const M24Expr *right)
{
  return m24_rational_equal (step->left->value, left->value) &&
         m24_rational_equal (step->right->value, right->value);
}

/* By values, since either of two equal cards will do. */
static gboolean
has_step (const M24Expr *way, const M24Expr *made)
{
  if (m24_expr_is_card (way))
    return FALSE;
  if (way->op == made->op &&
      (has_operands (way, made->left, made->right) ||
       (m24_op_is_commutative (made->op) && has_operands (way, made->right, made->left))))
    return TRUE;
  return has_step (way->left, made) || has_step (way->right, made);
}

void
m24_round_follow_hint (M24Round *self, M24Merge merge, M24Expr *const *before)
{
  M24Expr *cards[M24_MAX_CARDS];
  const guint n_cards = m24_history_list_cards (&self->history, cards);
  Search rest = { 0 };

  if (self->hints.kind == M24_HINT_WAY && n_cards > 1 && !m24_round_is_over (self) &&
      has_step (self->hints.way, self->history.places[merge.to]))
    rest.way = m24_hint_follow_way (self->hints.way, before, cards, n_cards);

  /* A dead end is told only to a player who asks. */
  keep_findings (self, &rest);
  if (self->hints.way != NULL)
    show (self, M24_HINT_WAY);
}
