/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/base/cancellable.h"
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
} Question;

static void
question_free (Question *self)
{
  for (guint i = 0; i < self->n_cards; i++)
    m24_expr_unref (self->cards[i]);
  g_clear_pointer (&self->way, m24_expr_unref);
  g_clear_pointer (&self->losing_merge, m24_expr_unref);
  g_free (self);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Question, question_free)

static Question *
ask_about (M24Round *self, M24Expr *const *cards, guint n_cards)
{
  Question *question = g_new0 (Question, 1);

  question->rules = self->rules;
  question->n_cards = n_cards;
  for (guint i = 0; i < n_cards; i++)
    question->cards[i] = m24_expr_ref (cards[i]);
  return question;
}

static Question *
ask_about_table (M24Round *self)
{
  M24Expr *cards[M24_MAX_CARDS];
  const guint n_cards = m24_history_list_cards (&self->history, cards);
  Question *question = ask_about (self, cards, n_cards);

  question->n_merges = m24_history_list_merges (&self->history, question->merges);
  return question;
}

/* A call is about the hand as dealt, whatever has been merged since. */
static Question *
ask_about_deal (M24Round *self)
{
  return ask_about (self, self->history.dealt, m24_round_get_n_places (self));
}

static void
solve (Question *self, const M24CancelFlag *cancel)
{
  self->way = m24_hints_find_way (self->cards, self->n_cards, self->rules, cancel);
  if (self->way == NULL)
    self->losing_merge = m24_hints_find_losing_merge (self->cards, self->n_cards, self->merges,
                                                      self->n_merges, self->rules, cancel);
}

static void
judge_call (M24Round *self, M24Expr *way)
{
  m24_history_reset (&self->history);
  m24_round_hold (self, M24_NO_PLACE);
  m24_hints_show (&self->hints, M24_HINT_WAY, way, &self->history);
  self->called = TRUE;
  m24_round_report (self, (M24RoundEvent){ .kind = M24_EVENT_CALLED });
}

static void
give_hints (M24Round *self, M24Expr *way, M24Expr *losing_merge)
{
  for (; self->n_hints_asked > 0; self->n_hints_asked--)
    m24_hints_ask (&self->hints, way, &self->history);
  if (losing_merge != NULL)
    self->hints.losing_merge = m24_expr_ref (losing_merge);
  m24_round_report (self, (M24RoundEvent){ .kind = M24_EVENT_HINTED });
}

static void
answer (M24Round *self, const Question *question)
{
  if (self->n_hints_asked == 0)
    judge_call (self, question->way);
  else
    give_hints (self, question->way, question->losing_merge);
}

static void
think_in_thread (GTask *task, gpointer source, gpointer question, GCancellable *cancellable)
{
  const M24CancelFlag cancel = m24_cancellable_to_flag (cancellable);

  solve (question, &cancel);
  g_task_return_boolean (task, TRUE);
}

static void
on_way_found (GObject *source, GAsyncResult *result, gpointer data)
{
  M24Round *self = data;

  /* The round may be gone, but then it has cancelled the task. */
  if (!g_task_propagate_boolean (G_TASK (result), NULL))
    return;

  g_clear_object (&self->thinking);
  answer (self, g_task_get_task_data (G_TASK (result)));
}

static void
think (M24Round *self, Question *asked, guint n_hints)
{
  g_autoptr (Question) question = asked;
  g_autoptr (GTask) task = NULL;

  m24_round_stop_thinking (self);
  self->n_hints_asked = n_hints;

  /* Even with few cards left, a dead end is traced back toward the deal. */
  if (!m24_hints_are_slow (m24_round_get_n_places (self)))
    {
      solve (question, NULL);
      answer (self, question);
      return;
    }

  self->thinking = g_cancellable_new ();
  task = g_task_new (NULL, self->thinking, on_way_found, self);
  g_task_set_task_data (task, g_steal_pointer (&question), (GDestroyNotify) question_free);
  g_task_run_in_thread (task, think_in_thread);
  m24_round_report (self, (M24RoundEvent){ .kind = M24_EVENT_THINKING });
}

void
m24_round_ask_hint (M24Round *self)
{
  g_return_if_fail (M24_IS_ROUND (self));

  if (m24_round_refuse (self, self->flags & M24_ROUND_WITH_HINTS ? m24_round_why_over (self)
                                                                 : M24_REFUSAL_NO_HINTS))
    return;

  /* While a call is being judged, there is no hint to give. */
  if (m24_round_is_thinking (self))
    {
      self->n_hints_asked += self->n_hints_asked > 0 ? 1 : 0;
      m24_round_report (self, (M24RoundEvent){ .kind = M24_EVENT_THINKING });
    }
  else if (self->hints.kind == M24_HINT_NONE)
    think (self, ask_about_table (self), 1);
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
  if (m24_round_refuse (self, self->flags & M24_ROUND_WITH_HINTS ? m24_round_why_over (self)
                                                                 : M24_REFUSAL_NO_HINTS) ||
      m24_round_refuse (self, m24_hints_are_slow (n_cards) ? M24_REFUSAL_TOO_MANY_TO_NUDGE
                                                           : M24_REFUSAL_NONE))
    return;

  /* It must not pull against a hint that is on show. */
  way = self->hints.way != NULL ? m24_expr_ref (self->hints.way)
                                : m24_hints_find_way (cards, n_cards, self->rules, NULL);
  self->hints.was_nudged = TRUE;
  m24_round_report (self, (M24RoundEvent){ .kind = M24_EVENT_NUDGED, .way = way });
}

void
m24_round_call_no_answer (M24Round *self)
{
  g_return_if_fail (M24_IS_ROUND (self));

  if (!m24_round_refuse (self, self->flags & M24_ROUND_WITH_CALLS ? m24_round_why_over (self)
                                                                  : M24_REFUSAL_NO_CALLS))
    think (self, ask_about_deal (self), 0);
}

void
m24_round_restore_call (M24Round *self)
{
  g_autoptr (Question) question = NULL;

  g_return_if_fail (M24_IS_ROUND (self));

  if (!(self->flags & M24_ROUND_WITH_CALLS) || !m24_round_is_in_play (self))
    return;

  question = ask_about_deal (self);
  solve (question, NULL);
  judge_call (self, question->way);
}

void
m24_round_restore_hints (M24Round *self,
                         M24HintKind kind,
                         const char *const *taken,
                         gboolean was_nudged)
{
  g_autoptr (Question) question = NULL;

  g_return_if_fail (M24_IS_ROUND (self));

  self->hints.was_nudged = was_nudged;
  for (; *taken != NULL; taken++)
    g_ptr_array_add (self->hints.taken, g_strdup (*taken));
  if (kind == M24_HINT_NONE || m24_round_is_over (self))
    return;

  question = ask_about_table (self);
  solve (question, NULL);
  m24_hints_show (&self->hints, kind == M24_HINT_WAY ? kind : M24_HINT_STEP, question->way,
                  &self->history);
  give_hints (self, question->way, question->losing_merge);
}
