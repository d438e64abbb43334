/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/solver/survey.h"

#include <glib/gi18n.h>

#include "model/solver/cancellable.h"

void
m24_survey_free (M24Survey *self)
{
  for (M24Shelf shelf = 0; shelf < M24_N_SHELVES; shelf++)
    g_array_unref (self->shelves[shelf]);
  g_free (self);
}

static void
shelve (const M24Hand *hand, const M24Summary *summary, gpointer data)
{
  M24Survey *self = data;
  const M24SurveyedHand surveyed = { *hand, summary->n_answers };
  M24Shelf shelf = M24_SHELF_FRIENDLIEST;

  if (summary->n_answers <= 1)
    shelf = summary->n_answers == 0 ? M24_SHELF_IMPOSSIBLE : M24_SHELF_ONE_ANSWER;

  self->bars[MIN (summary->n_answers, M24_N_BARS - 1)]++;
  g_array_append_val (self->shelves[shelf], surveyed);
}

static int
compare_friendliness (gconstpointer a, gconstpointer b)
{
  return (int) ((const M24SurveyedHand *) b)->n_answers -
         (int) ((const M24SurveyedHand *) a)->n_answers;
}

static void
take_in_thread (GTask *task, gpointer source, gpointer sweep, GCancellable *cancellable)
{
  const M24Stopper stopper = m24_cancellable_to_stopper (cancellable);
  g_autoptr (M24Survey) self = g_new0 (M24Survey, 1);
  GError *error = NULL;
  GArray *friendliest;

  self->sweep = *(const M24Sweep *) sweep;
  for (M24Shelf shelf = 0; shelf < M24_N_SHELVES; shelf++)
    self->shelves[shelf] = g_array_new (FALSE, FALSE, sizeof (M24SurveyedHand));

  if (!m24_census_take (self->sweep, shelve, self, &stopper, &self->census, &error))
    {
      g_task_return_error (task, error);
      return;
    }

  friendliest = self->shelves[M24_SHELF_FRIENDLIEST];
  g_array_sort (friendliest, compare_friendliness);
  g_array_set_size (friendliest, MIN (friendliest->len, M24_N_FRIENDLIEST));
  g_task_return_pointer (task, g_steal_pointer (&self), (GDestroyNotify) m24_survey_free);
}

void
m24_survey_take_async (guint max_card,
                       gboolean powers,
                       GCancellable *cancellable,
                       GAsyncReadyCallback callback,
                       gpointer data)
{
  const M24Sweep sweep = { M24_CLASSIC_CARDS, max_card, { M24_STANDARD_RULES.target, powers } };
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, callback, data);

  g_task_set_task_data (task, g_memdup2 (&sweep, sizeof sweep), g_free);
  g_task_run_in_thread (task, take_in_thread);
}

M24Survey *
m24_survey_take_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}

static double
percent (guint64 part, guint64 whole)
{
  return 100.0 * (double) part / (double) whole;
}

char *
m24_survey_dup_headline (const M24Survey *self)
{
  /* Translators: the share of all hands that can make 24, such as “74.8% can be made”. */
  return g_strdup_printf (_ ("%.1f%% can be made"),
                          percent (self->census.n_solvable, self->census.n_hands));
}

char *
m24_survey_dup_detail (const M24Survey *self)
{
  const M24Census *census = &self->census;
  const guint n_hands = (guint) census->n_hands;
  g_autofree char *hands =
      /* Translators: the hands that can be made, then all the hands. */
      g_strdup_printf (ngettext ("That is %u of %u different hand.",
                                 "That is %u of the %u different hands.", n_hands),
                       (guint) census->n_solvable, n_hands);
  g_autofree char *deals =
      g_strdup_printf (_ ("From a shuffled deck, %.1f%% of deals have no answer."),
                       percent (census->n_impossible_deals, census->n_deals));

  return g_strjoin (" ", hands, deals, NULL);
}
