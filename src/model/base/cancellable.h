/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

#include "core/math/cancel-flag.h"

static inline gboolean
m24_cancellable_is_set (gpointer cancellable)
{
  return g_cancellable_is_cancelled (cancellable);
}

static inline M24CancelFlag
m24_cancellable_to_flag (GCancellable *cancellable)
{
  return (M24CancelFlag){ m24_cancellable_is_set, cancellable };
}

/* Cancels the job, if there is one, and lets go of it. */
static inline void
m24_cancellable_cancel_and_clear (GCancellable **cancellable)
{
  g_cancellable_cancel (*cancellable);
  g_clear_object (cancellable);
}

/* Cancels the job, if there is one, and starts another. The task holds no reference to @owner,
 * which must cancel it before it goes: @callback may use @owner only if the task has succeeded. */
static inline void
m24_cancellable_run_in_thread (GCancellable **cancellable,
                               GTaskThreadFunc work,
                               gpointer task_data,
                               GDestroyNotify free_task_data,
                               GAsyncReadyCallback callback,
                               gpointer owner)
{
  g_autoptr (GTask) task = NULL;

  m24_cancellable_cancel_and_clear (cancellable);
  *cancellable = g_cancellable_new ();
  task = g_task_new (NULL, *cancellable, callback, owner);
  g_task_set_task_data (task, task_data, free_task_data);
  g_task_run_in_thread (task, work);
}
