/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/base/background.h"

typedef struct
{
  GCancellable **running;
  M24WorkFunc work;
  gpointer job;
  GDestroyNotify free_job;
  M24DoneFunc done;
} Run;

static gboolean
is_cancelled (gpointer cancellable)
{
  return g_cancellable_is_cancelled (cancellable);
}

static void
work_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Run *run = data;

  run->work (run->job, &(M24CancelFlag){ is_cancelled, cancellable });
  g_task_return_boolean (task, TRUE);
}

static void
on_finished (GObject *source, GAsyncResult *result, gpointer owner)
{
  const Run *run = g_task_get_task_data (G_TASK (result));

  if (g_task_propagate_boolean (G_TASK (result), NULL))
    {
      if (run->running != NULL)
        g_clear_object (run->running);
      run->done (owner, run->job);
    }
  run->free_job (run->job);
}

void
m24_background_run (GCancellable **running,
                    M24WorkFunc work,
                    gpointer job,
                    GDestroyNotify free_job,
                    M24DoneFunc done,
                    gpointer owner)
{
  const Run run = { running, work, job, free_job, done };
  g_autoptr (GTask) task = NULL;

  if (running != NULL)
    {
      m24_background_cancel (running);
      *running = g_cancellable_new ();
    }
  task = g_task_new (NULL, running != NULL ? *running : NULL, on_finished, owner);
  g_task_set_task_data (task, g_memdup2 (&run, sizeof run), g_free);
  g_task_run_in_thread (task, work_in_thread);
}

void
m24_background_cancel (GCancellable **running)
{
  g_cancellable_cancel (*running);
  g_clear_object (running);
}
