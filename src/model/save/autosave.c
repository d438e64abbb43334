/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/save/autosave.h"

#include "model/save/save-folder.h"
#include "model/save/save-recovery.h"

#define RETRY_SECONDS 30
#define SETTLE_MS 250

/* From start_write() to on_written(), a write and its folder are the worker's alone. */
typedef struct
{
  M24SaveFolder *folder;
  JsonNode *root; /* sealed, so the game can go on meanwhile */
  GDateTime *now;
  M24SaveReport *report;
} Write;

struct _M24Autosave
{
  GObject parent_instance;

  M24SaveFolder *folder; /* NULL while a write has it */
  M24Save *save;

  gboolean queued;
  guint source_id;
  M24WriteOutcome outcome;
  M24SaveEvent trouble; /* as the player was last told */
};

static guint notice_signal;

G_DEFINE_FINAL_TYPE (M24Autosave, m24_autosave, G_TYPE_OBJECT)

static gboolean start_write (gpointer data);

static void
queue_write (M24Autosave *self)
{
  if (self->queued)
    return;

  self->queued = TRUE;
  g_clear_handle_id (&self->source_id, g_source_remove);

  /* One move changes several parts, so wait for its end, but go before the next input. */
  if (self->folder != NULL)
    self->source_id = g_idle_add_full (G_PRIORITY_HIGH, start_write, self, NULL);
}

/* Trouble is told once, and so is its end. */
static void
note_trouble (M24Autosave *self, M24SaveReport *report)
{
  if (m24_save_event_equal (&self->trouble, &report->trouble))
    return;

  self->trouble = report->trouble;
  m24_save_report_add (report, self->trouble.kind != M24_SAVE_EVENT_NONE
                                   ? self->trouble
                                   : m24_save_event (M24_SAVE_EVENT_SAVED_AGAIN, NULL, NULL));
}

static void
tell (M24Autosave *self, const M24SaveReport *report)
{
  if (report->events->len > 0)
    g_signal_emit (self, notice_signal, 0, report->events);
}

static void
write_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Write *write = data;

  m24_save_folder_write (write->folder, write->root, write->now, write->report);
  g_task_return_pointer (task, write, NULL);
}

static void
on_written (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (M24Autosave) self = data;
  g_autofree Write *write = g_task_propagate_pointer (G_TASK (result), NULL);
  g_autoptr (M24SaveReport) report = write->report;
  const gboolean is_unfinished =
      report->outcome == M24_WRITE_OVERTAKEN || report->outcome == M24_WRITE_TOO_SOON;

  json_node_unref (write->root);
  g_date_time_unref (write->now);

  for (M24SaveFile file = 0; file < M24_N_SAVE_FILES; file++)
    if (report->found[file] != NULL)
      m24_save_merge (self->save, report->found[file]);

  self->folder = write->folder;
  self->outcome = report->outcome;
  self->queued |= is_unfinished;

  if (report->outcome == M24_WRITE_TOO_SOON)
    self->source_id = g_timeout_add (SETTLE_MS, start_write, self);
  else if (self->queued)
    start_write (self);
  else if (report->outcome == M24_WRITE_FAILED)
    self->source_id = g_timeout_add_seconds (RETRY_SECONDS, start_write, self);

  if (!is_unfinished || report->events->len > 0)
    note_trouble (self, report);
  tell (self, report);
}

static gboolean
start_write (gpointer data)
{
  M24Autosave *self = data;
  /* Not the task's source, or the worker might be the last to let go of it, and dispose of it. */
  g_autoptr (GTask) task = g_task_new (NULL, NULL, on_written, g_object_ref (self));
  Write *write = g_new (Write, 1);

  *write = (Write){ .folder = g_steal_pointer (&self->folder),
                    .root = m24_save_to_json (self->save),
                    .now = m24_clock_now (m24_save_get_clock (self->save)),
                    .report = m24_save_report_new () };
  self->source_id = 0;
  self->queued = FALSE;

  g_task_set_task_data (task, write, NULL);
  g_task_run_in_thread (task, write_in_thread);
  return G_SOURCE_REMOVE;
}

static void
release (M24Autosave *self)
{
  if (self->save != NULL)
    {
      g_signal_handlers_disconnect_by_data (self->save, self);
      g_signal_handlers_disconnect_by_data (m24_save_get_clock (self->save), self);
    }

  g_clear_handle_id (&self->source_id, g_source_remove);
  g_clear_pointer (&self->folder, m24_save_folder_free);
  g_clear_object (&self->save);
}

static void
m24_autosave_dispose (GObject *object)
{
  release (M24_AUTOSAVE (object));

  G_OBJECT_CLASS (m24_autosave_parent_class)->dispose (object);
}

static void
m24_autosave_class_init (M24AutosaveClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = m24_autosave_dispose;

  notice_signal = g_signal_new ("notice", M24_TYPE_AUTOSAVE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 1, G_TYPE_ARRAY);
}

static void
m24_autosave_init (M24Autosave *self)
{
}

M24Autosave *
m24_autosave_new (M24Save *save, const char *folder)
{
  M24Autosave *self = g_object_new (M24_TYPE_AUTOSAVE, NULL);

  self->save = g_object_ref (save);
  self->folder = m24_save_folder_open (folder);
  return self;
}

void
m24_autosave_start (M24Autosave *self)
{
  g_autoptr (M24SaveReport) report = m24_save_report_new ();

  m24_save_recover (self->save, self->folder, report);
  g_signal_connect_swapped (self->save, "changed", G_CALLBACK (queue_write), self);

  /* The clock rings when the player comes back to the window, perhaps from copying a save. */
  g_signal_connect_swapped (m24_save_get_clock (self->save), "ring", G_CALLBACK (queue_write),
                            self);

  /* Put a sound file in place now, so that the next start has nothing to report. */
  if (report->events->len > 0)
    queue_write (self);

  note_trouble (self, report);
  tell (self, report);
}

gboolean
m24_autosave_flush (M24Autosave *self)
{
  queue_write (self);
  while (self->queued || self->folder == NULL)
    g_main_context_iteration (NULL, TRUE);

  g_clear_handle_id (&self->source_id, g_source_remove);
  return self->outcome == M24_WRITE_DONE;
}

void
m24_autosave_stop (M24Autosave *self)
{
  g_autoptr (M24SaveReport) report = m24_save_report_new ();

  if (!m24_autosave_flush (self) && self->outcome == M24_WRITE_FAILED)
    m24_save_report_add (report, m24_save_event (M24_SAVE_EVENT_LOST_ON_CLOSING, NULL, NULL));

  tell (self, report);
  m24_save_folder_back_up (self->folder, self->save);
  release (self);
}
