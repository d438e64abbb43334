/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/sets/set-job.h"

#include <glib/gi18n.h>

#include "model/base/background.h"

/* All that a thread touches. */
typedef struct
{
  M24DealRequest request;
  char *name; /* of the deck, or of the list's file */
  char *text; /* NULL for a deck */
  M24ListChoices choices;
  M24SetFlags flags;

  M24HandList *list;
  M24HandSet *set;
  GError *error;
} Work;

struct _M24SetJob
{
  GObject parent_instance;

  Work done;
  GCancellable *cancellable; /* while it is busy */
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE (M24SetJob, m24_set_job, G_TYPE_OBJECT)

static void
work_clear (Work *work)
{
  g_free (work->name);
  g_free (work->text);
  g_clear_pointer (&work->list, m24_hand_list_free);
  g_clear_pointer (&work->set, m24_hand_set_unref);
  g_clear_error (&work->error);
}

static void
work_free (gpointer work)
{
  work_clear (work);
  g_free (work);
}

static void
read_list (Work *work, const M24CancelFlag *cancel)
{
  work->list = m24_hand_list_read (work->text, work->choices, &work->error);
  if (work->list == NULL)
    return;

  if (*work->name != '\0')
    m24_hand_list_name_after_file (work->list, work->name);
  work->set =
      m24_hand_set_from_list (work->list, work->flags, cancel,
                              m24_hand_list_check (work->list, &work->error) ? &work->error : NULL);
  if (work->set == NULL && work->error == NULL)
    g_set_error_literal (&work->error, G_IO_ERROR, G_IO_ERROR_FAILED,
                         _ ("None of these hands can be made."));
}

static void
make_set (gpointer data, const M24CancelFlag *cancel)
{
  Work *work = data;

  if (work->text == NULL)
    work->set = m24_hand_set_deal (&work->request, work->name, cancel);
  else if (!m24_cancel_flag_is_set (cancel))
    read_list (work, cancel);
}

static void
on_done (gpointer owner, gpointer work)
{
  M24SetJob *self = owner;

  work_clear (&self->done);
  self->done = *(Work *) work;
  *(Work *) work = (Work){ 0 };
  g_signal_emit (self, changed_signal, 0);
}

static void
start (M24SetJob *self, const Work *work)
{
  m24_background_run (&self->cancellable, make_set, g_memdup2 (work, sizeof *work), work_free,
                      on_done, self);
  g_signal_emit (self, changed_signal, 0);
}

static void
m24_set_job_finalize (GObject *object)
{
  m24_background_cancel (&M24_SET_JOB (object)->cancellable);
  work_clear (&M24_SET_JOB (object)->done);

  G_OBJECT_CLASS (m24_set_job_parent_class)->finalize (object);
}

static void
m24_set_job_class_init (M24SetJobClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = m24_set_job_finalize;

  changed_signal = g_signal_new ("changed", M24_TYPE_SET_JOB, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
m24_set_job_init (M24SetJob *self)
{
}

void
m24_set_job_deal (M24SetJob *self, const M24DealRequest *request, const char *name)
{
  g_return_if_fail (M24_IS_SET_JOB (self) && request->count > 0 &&
                    request->count <= M24_MAX_SET_SIZE);

  start (self, &(Work){ .request = *request, .name = g_strdup (name) });
}

void
m24_set_job_read (M24SetJob *self, const M24TypedList *list)
{
  g_return_if_fail (M24_IS_SET_JOB (self) && list->text != NULL);

  start (self, &(Work){ .name = g_strdup (list->file_name),
                        .text = g_strdup (list->text),
                        .choices = list->choices,
                        .flags = list->flags });
}

gboolean
m24_set_job_is_busy (M24SetJob *self)
{
  return self->cancellable != NULL;
}

M24HandSet *
m24_set_job_get_set (M24SetJob *self)
{
  return self->done.set;
}

const M24HandList *
m24_set_job_get_list (M24SetJob *self)
{
  return self->done.list;
}

const GError *
m24_set_job_get_error (M24SetJob *self)
{
  return self->done.error;
}
