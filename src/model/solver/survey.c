/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/solver/survey.h"

#include "model/base/cancellable.h"
#include "model/base/derived.h"

/* All that a thread touches. */
typedef struct
{
  M24Findings findings;
  GListStore *shelves[M24_N_SHELVES];
} Job;

struct _M24Survey
{
  GObject parent_instance;

  Job *done;
  M24Record *record;
  GCancellable *cancellable; /* of the job under way */
  M24Shelf shelf;
};

enum
{
  PROP_FINDINGS = 1,
};

static M24Findings *
m24_findings_copy (const M24Findings *self)
{
  return g_memdup2 (self, sizeof *self);
}

G_DEFINE_BOXED_TYPE (M24Findings, m24_findings, m24_findings_copy, g_free)

G_DEFINE_FINAL_TYPE (M24Survey, m24_survey, G_TYPE_OBJECT)

static void
job_free (gpointer data)
{
  Job *job = data;

  for (M24Shelf shelf = 0; shelf < M24_N_SHELVES; shelf++)
    g_object_unref (job->shelves[shelf]);
  g_free (job);
}

static int
compare_friendliness (gconstpointer a, gconstpointer b, gpointer data)
{
  return (int) m24_hand_entry_get_n_answers ((gpointer) b) -
         (int) m24_hand_entry_get_n_answers ((gpointer) a);
}

static void
shelve (const M24Hand *hand, const M24Summary *summary, gpointer data)
{
  Job *job = data;
  GListStore *friendliest = job->shelves[M24_SHELF_FRIENDLIEST];
  g_autoptr (M24HandEntry) item = m24_hand_entry_new (hand, summary->n_answers);

  job->findings.bars[MIN (summary->n_answers, M24_N_BARS - 1)]++;
  if (summary->n_answers == 0)
    g_list_store_append (job->shelves[M24_SHELF_IMPOSSIBLE], item);
  else if (summary->n_answers == 1)
    g_list_store_append (job->shelves[M24_SHELF_ONE_ANSWER], item);
  else
    g_list_store_insert_sorted (friendliest, item, compare_friendliness, NULL);

  if (g_list_model_get_n_items (G_LIST_MODEL (friendliest)) > M24_N_FRIENDLIEST)
    g_list_store_remove (friendliest, M24_N_FRIENDLIEST);
}

static void
take_in_thread (GTask *task, gpointer source, gpointer scope, GCancellable *cancellable)
{
  const M24CancelFlag cancel = m24_cancellable_to_flag (cancellable);
  Job *job = g_new0 (Job, 1);

  job->findings.scope = *(const M24CensusScope *) scope;
  for (M24Shelf shelf = 0; shelf < M24_N_SHELVES; shelf++)
    job->shelves[shelf] = g_list_store_new (M24_TYPE_HAND_ENTRY);

  /* It fails only by being cancelled, which the task reports by itself. */
  m24_census_take (job->findings.scope, shelve, job, &cancel, &job->findings.census, NULL);
  g_task_return_pointer (task, job, job_free);
}

static void
follow_record (GListModel *hands, M24Record *record)
{
  for (guint i = 0; i < g_list_model_get_n_items (hands); i++)
    {
      g_autoptr (M24HandEntry) entry = g_list_model_get_item (hands, i);

      m24_hand_entry_follow (entry, record);
    }
}

static void
on_taken (GObject *source, GAsyncResult *result, gpointer data)
{
  M24Survey *self = data;
  Job *job = g_task_propagate_pointer (G_TASK (result), NULL);

  /* The survey may be gone, but then it has cancelled the job. */
  if (job == NULL)
    return;

  for (M24Shelf shelf = 0; self->record != NULL && shelf < M24_N_SHELVES; shelf++)
    follow_record (G_LIST_MODEL (job->shelves[shelf]), self->record);

  g_clear_object (&self->cancellable);
  g_clear_pointer (&self->done, job_free);
  self->done = job;
  m24_derived_notify (self);
  g_object_notify (G_OBJECT (self), "findings");
}

static void
m24_survey_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id == PROP_FINDINGS)
    g_value_set_boxed (value, m24_survey_get_findings (M24_SURVEY (object)));
  else
    m24_derived_get_property (object, id, value, pspec);
}

static void
m24_survey_dispose (GObject *object)
{
  m24_cancellable_abandon (&M24_SURVEY (object)->cancellable);
  g_clear_pointer (&M24_SURVEY (object)->done, job_free);
  g_clear_object (&M24_SURVEY (object)->record);

  G_OBJECT_CLASS (m24_survey_parent_class)->dispose (object);
}

static void
m24_survey_class_init (M24SurveyClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = m24_survey_dispose;
  G_OBJECT_CLASS (klass)->get_property = m24_survey_get_property;

  g_object_class_install_property (G_OBJECT_CLASS (klass), PROP_FINDINGS,
                                   g_param_spec_boxed ("findings", NULL, NULL, M24_TYPE_FINDINGS,
                                                       G_PARAM_READABLE | G_PARAM_STATIC_STRINGS));
  m24_derived_object (klass, "hands", G_TYPE_LIST_MODEL, G_CALLBACK (m24_survey_get_hands));
  m24_derived_boolean (klass, "busy", G_CALLBACK (m24_survey_is_busy));
}

static void
m24_survey_init (M24Survey *self)
{
}

void
m24_survey_take (M24Survey *self, guint max_card, gboolean powers, M24Record *record)
{
  const M24CensusScope scope = { M24_CLASSIC_CARDS,
                                 max_card,
                                 { .target = M24_STANDARD_RULES.target, .powers = powers } };
  g_autoptr (GTask) task = NULL;

  g_return_if_fail (M24_IS_SURVEY (self) && max_card > 0);

  /* Progress is kept for the packs, which have no powers. */
  if (powers)
    record = NULL;
  g_set_object (&self->record, record);
  m24_cancellable_abandon (&self->cancellable);
  self->cancellable = g_cancellable_new ();
  task = g_task_new (NULL, self->cancellable, on_taken, self);
  g_task_set_task_data (task, g_memdup2 (&scope, sizeof scope), g_free);
  g_task_run_in_thread (task, take_in_thread);
  m24_derived_notify (self);
}

void
m24_survey_stop (M24Survey *self)
{
  g_return_if_fail (M24_IS_SURVEY (self));

  m24_cancellable_abandon (&self->cancellable);
  m24_derived_notify (self);
}

gboolean
m24_survey_is_busy (M24Survey *self)
{
  g_return_val_if_fail (M24_IS_SURVEY (self), FALSE);

  return self->cancellable != NULL;
}

const M24Findings *
m24_survey_get_findings (M24Survey *self)
{
  g_return_val_if_fail (M24_IS_SURVEY (self), NULL);

  return self->done != NULL ? &self->done->findings : NULL;
}

M24Shelf
m24_survey_get_shelf (M24Survey *self)
{
  g_return_val_if_fail (M24_IS_SURVEY (self), M24_SHELF_IMPOSSIBLE);

  return self->shelf;
}

void
m24_survey_set_shelf (M24Survey *self, M24Shelf shelf)
{
  g_return_if_fail (M24_IS_SURVEY (self) && shelf < M24_N_SHELVES);

  self->shelf = shelf;
  m24_derived_notify (self);
}

GListModel *
m24_survey_get_hands (M24Survey *self)
{
  g_return_val_if_fail (M24_IS_SURVEY (self), NULL);

  return self->done != NULL ? G_LIST_MODEL (self->done->shelves[self->shelf]) : NULL;
}
