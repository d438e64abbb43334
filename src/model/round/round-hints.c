/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/base/cancellable.h"
#include "model/round/round-private.h"

/* All that a thread touches. */
typedef struct
{
  M24Expr *cards[M24_MAX_CARDS];
  guint n_cards;
  M24Rules rules;
} Question;

static void
question_free (gpointer data)
{
  Question *self = data;

  for (guint i = 0; i < self->n_cards; i++)
    m24_expr_unref (self->cards[i]);
  g_free (self);
}

static Question
ask_about_table (M24Round *self)
{
  Question question = { .rules = self->rules };

  question.n_cards = m24_history_list_cards (&self->history, question.cards);
  return question;
}

/* A call is about the hand as dealt, whatever has been merged since. */
static Question
ask_about_deal (M24Round *self)
{
  Question question = { .n_cards = m24_round_get_n_places (self), .rules = self->rules };

  for (guint i = 0; i < question.n_cards; i++)
    question.cards[i] = self->history.dealt[i];
  return question;
}

static M24Expr *
find_way (Question question, const M24Stopper *stopper)
{
  return m24_hints_find_way (question.cards, question.n_cards, question.rules, stopper);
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
answer (M24Round *self, M24Expr *way)
{
  if (self->n_hints_asked == 0)
    {
      judge_call (self, way);
      return;
    }

  for (; self->n_hints_asked > 0; self->n_hints_asked--)
    m24_hints_ask (&self->hints, way, &self->history);
  m24_round_report (self, (M24RoundEvent){ .kind = M24_EVENT_HINTED });
}

static void
think_in_thread (GTask *task, gpointer source, gpointer question, GCancellable *cancellable)
{
  const M24Stopper stopper = m24_cancellable_to_stopper (cancellable);
  M24Expr *way = find_way (*(Question *) question, &stopper);

  g_task_return_pointer (task, way, way != NULL ? (GDestroyNotify) m24_expr_unref : NULL);
}

static void
on_thought (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (M24Expr) way = g_task_propagate_pointer (G_TASK (result), &error);
  M24Round *self = data;

  /* The round may be gone, but then it has cancelled the task. */
  if (error != NULL)
    return;

  g_clear_object (&self->thinking);
  answer (self, way);
}

static void
think (M24Round *self, Question question, guint n_hints)
{
  g_autoptr (M24Expr) way = NULL;
  g_autoptr (GTask) task = NULL;

  m24_round_stop_thinking (self);
  self->n_hints_asked = n_hints;
  if (!m24_hints_are_slow (question.n_cards))
    {
      way = find_way (question, NULL);
      answer (self, way);
      return;
    }

  for (guint i = 0; i < question.n_cards; i++)
    m24_expr_ref (question.cards[i]);
  self->thinking = g_cancellable_new ();
  task = g_task_new (NULL, self->thinking, on_thought, self);
  g_task_set_task_data (task, g_memdup2 (&question, sizeof question), question_free);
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
      answer (self, self->hints.way);
    }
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
  g_autoptr (M24Expr) way = NULL;

  g_return_if_fail (M24_IS_ROUND (self));

  if (!(self->flags & M24_ROUND_WITH_CALLS) || !m24_round_is_in_play (self))
    return;

  way = find_way (ask_about_deal (self), NULL);
  judge_call (self, way);
}

void
m24_round_restore_hints (M24Round *self, M24HintKind kind, const char *const *taken)
{
  g_autoptr (M24Expr) way = NULL;

  g_return_if_fail (M24_IS_ROUND (self));

  for (; *taken != NULL; taken++)
    g_ptr_array_add (self->hints.taken, g_strdup (*taken));
  if (kind == M24_HINT_NONE || m24_round_is_over (self))
    return;

  way = find_way (ask_about_table (self), NULL);
  m24_hints_show (&self->hints, kind == M24_HINT_WAY ? kind : M24_HINT_STEP, way, &self->history);
  m24_round_report (self, (M24RoundEvent){ .kind = M24_EVENT_HINTED });
}
