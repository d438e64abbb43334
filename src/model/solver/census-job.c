/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/solver/census-job.h"

#include "model/base/background.h"
#include "model/base/derived-properties.h"

/* All that a thread touches. */
typedef struct
{
  M24CensusResult result;
  GListStore *lists[M24_N_CENSUS_LISTS];
} Job;

struct _M24CensusJob
{
  GObject parent_instance;

  Job *done;
  M24Record *record;
  GCancellable *cancellable; /* of the job under way */
  M24CensusList list;
};

enum
{
  PROP_RESULT = 1,
};

static M24CensusResult *
m24_census_result_copy (const M24CensusResult *self)
{
  return g_memdup2 (self, sizeof *self);
}

G_DEFINE_BOXED_TYPE (M24CensusResult, m24_census_result, m24_census_result_copy, g_free)

G_DEFINE_FINAL_TYPE (M24CensusJob, m24_census_job, G_TYPE_OBJECT)

static void
job_free (gpointer data)
{
  Job *job = data;

  for (M24CensusList list = 0; list < M24_N_CENSUS_LISTS; list++)
    g_clear_object (&job->lists[list]);
  g_free (job);
}

static int
compare_most_answers_first (gconstpointer a, gconstpointer b, gpointer data)
{
  return (int) m24_hand_item_get_n_answers ((gpointer) b) -
         (int) m24_hand_item_get_n_answers ((gpointer) a);
}

static void
add_to_lists (const M24Hand *hand, const M24Summary *summary, gpointer data)
{
  Job *job = data;
  GListStore *most_answers = job->lists[M24_CENSUS_MOST_ANSWERS];
  g_autoptr (M24HandItem) item = m24_hand_item_new (hand, summary->n_answers);

  job->result.bars[MIN (summary->n_answers, M24_N_BARS - 1)]++;
  if (summary->n_answers == 0)
    g_list_store_append (job->lists[M24_CENSUS_IMPOSSIBLE], item);
  else if (summary->n_answers == 1)
    g_list_store_append (job->lists[M24_CENSUS_ONE_ANSWER], item);
  else
    g_list_store_insert_sorted (most_answers, item, compare_most_answers_first, NULL);

  if (g_list_model_get_n_items (G_LIST_MODEL (most_answers)) > M24_N_MOST_ANSWERS)
    g_list_store_remove (most_answers, M24_N_MOST_ANSWERS);
}

static void
take_census (gpointer data, const M24CancelFlag *cancel)
{
  Job *job = data;

  for (M24CensusList list = 0; list < M24_N_CENSUS_LISTS; list++)
    job->lists[list] = g_list_store_new (M24_TYPE_HAND_ITEM);

  /* It fails only by being cancelled. */
  m24_census_run (job->result.scope, add_to_lists, job, cancel, &job->result.census, NULL);
}

static void
on_taken (gpointer owner, gpointer data)
{
  M24CensusJob *self = owner;
  Job *job = data;

  for (M24CensusList list = 0; self->record != NULL && list < M24_N_CENSUS_LISTS; list++)
    for (guint i = 0; i < g_list_model_get_n_items (G_LIST_MODEL (job->lists[list])); i++)
      {
        g_autoptr (M24HandItem) item = g_list_model_get_item (G_LIST_MODEL (job->lists[list]), i);

        m24_hand_item_follow (item, self->record);
      }

  g_clear_pointer (&self->done, job_free);
  self->done = g_memdup2 (job, sizeof *job);
  *job = (Job){ 0 };
  m24_derived_notify (self);
  g_object_notify (G_OBJECT (self), "result");
}

static void
m24_census_job_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id == PROP_RESULT)
    g_value_set_boxed (value, m24_census_job_get_result (M24_CENSUS_JOB (object)));
  else
    m24_derived_get_property (object, id, value, pspec);
}

static void
m24_census_job_dispose (GObject *object)
{
  m24_background_cancel (&M24_CENSUS_JOB (object)->cancellable);
  g_clear_pointer (&M24_CENSUS_JOB (object)->done, job_free);
  g_clear_object (&M24_CENSUS_JOB (object)->record);

  G_OBJECT_CLASS (m24_census_job_parent_class)->dispose (object);
}

static void
m24_census_job_class_init (M24CensusJobClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = m24_census_job_dispose;
  G_OBJECT_CLASS (klass)->get_property = m24_census_job_get_property;

  g_object_class_install_property (G_OBJECT_CLASS (klass), PROP_RESULT,
                                   g_param_spec_boxed ("result", NULL, NULL, M24_TYPE_CENSUS_RESULT,
                                                       G_PARAM_READABLE | G_PARAM_STATIC_STRINGS));
  m24_derived_object (klass, "hands", G_TYPE_LIST_MODEL, G_CALLBACK (m24_census_job_get_hands));
}

static void
m24_census_job_init (M24CensusJob *self)
{
}

void
m24_census_job_start (M24CensusJob *self, guint max_card, gboolean powers, M24Record *record)
{
  const M24CensusScope scope = { M24_CLASSIC_CARDS,
                                 max_card,
                                 { .target = M24_STANDARD_RULES.target, .powers = powers } };

  g_return_if_fail (M24_IS_CENSUS_JOB (self) && max_card > 0);

  /* Progress is kept for the packs, which have no powers. */
  if (powers)
    record = NULL;
  g_set_object (&self->record, record);
  m24_background_run (&self->cancellable, take_census,
                      g_memdup2 (&(Job){ .result.scope = scope }, sizeof (Job)), job_free, on_taken,
                      self);
}

void
m24_census_job_stop (M24CensusJob *self)
{
  g_return_if_fail (M24_IS_CENSUS_JOB (self));

  m24_background_cancel (&self->cancellable);
}

gboolean
m24_census_job_is_busy (M24CensusJob *self)
{
  g_return_val_if_fail (M24_IS_CENSUS_JOB (self), FALSE);

  return self->cancellable != NULL;
}

const M24CensusResult *
m24_census_job_get_result (M24CensusJob *self)
{
  g_return_val_if_fail (M24_IS_CENSUS_JOB (self), NULL);

  return self->done != NULL ? &self->done->result : NULL;
}

M24CensusList
m24_census_job_get_list (M24CensusJob *self)
{
  g_return_val_if_fail (M24_IS_CENSUS_JOB (self), M24_CENSUS_IMPOSSIBLE);

  return self->list;
}

void
m24_census_job_set_list (M24CensusJob *self, M24CensusList list)
{
  g_return_if_fail (M24_IS_CENSUS_JOB (self) && list < M24_N_CENSUS_LISTS);

  self->list = list;
  m24_derived_notify (self);
}

GListModel *
m24_census_job_get_hands (M24CensusJob *self)
{
  g_return_val_if_fail (M24_IS_CENSUS_JOB (self), NULL);

  return self->done != NULL ? G_LIST_MODEL (self->done->lists[self->list]) : NULL;
}
