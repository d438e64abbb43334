/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/save/autosave.h"

#include "model/base/background.h"
#include "model/save/save-folder.h"

#define RETRY_SECONDS 30

/* Another running game could otherwise keep a flush going for ever. */
#define MAX_WRITES_IN_FLUSH 5

struct _M24Autosave
{
  GObject parent_instance;

  M24Saveable *save;
  M24Clock *clock;
  gboolean has_content;
  gboolean is_queued;
  guint source_id;
  guint n_writes;
  char *failure;

  /* While it is writing, only the thread touches these. */
  gboolean is_writing;
  M24SaveFolder *folder;
  JsonObject *root;
  M24Day today;
  gboolean is_written;
  GError *error;
};

static guint written_signal;

G_DEFINE_FINAL_TYPE (M24Autosave, m24_autosave, G_TYPE_OBJECT)

static gboolean start_write (gpointer data);

void
m24_autosave_check (M24Autosave *self)
{
  if (self->is_queued)
    return;

  self->is_queued = TRUE;
  g_clear_handle_id (&self->source_id, g_source_remove);

  /* One move changes several parts, so wait for its end, but go before the next input. */
  if (!self->is_writing)
    self->source_id = g_idle_add_full (G_PRIORITY_HIGH, start_write, self, NULL);
}

static void
on_changed (M24Autosave *self)
{
  self->has_content = TRUE;
  m24_autosave_check (self);
}

static void
write_in_thread (gpointer job, const M24CancelFlag *cancel)
{
  M24Autosave *self = job;

  self->is_written = m24_save_folder_write (self->folder, self->root, self->today, &self->error);
}

static void
on_written (gpointer owner, gpointer job)
{
  M24Autosave *self = owner;
  g_autoptr (GError) error = g_steal_pointer (&self->error);

  if (self->is_written || error != NULL)
    {
      g_free (self->failure);
      self->failure = error != NULL ? g_strdup (error->message) : NULL;
    }

  g_clear_pointer (&self->root, json_object_unref);
  m24_save_folder_merge (self->folder, self->save);
  self->is_writing = FALSE;
  self->n_writes++;

  if (self->is_queued)
    self->source_id = g_idle_add_full (G_PRIORITY_HIGH, start_write, self, NULL);
  else if (self->failure != NULL)
    self->source_id = g_timeout_add_seconds (RETRY_SECONDS, start_write, self);
  g_signal_emit (self, written_signal, 0);
}

static gboolean
start_write (gpointer data)
{
  M24Autosave *self = data;

  self->root = self->has_content ? json_object_ref (m24_saveable_get_json (self->save)) : NULL;
  self->today = m24_clock_get_today (self->clock);
  self->source_id = 0;
  self->is_queued = FALSE;
  self->is_writing = TRUE;

  m24_background_run (NULL, write_in_thread, g_object_ref (self), g_object_unref, on_written, self);
  return G_SOURCE_REMOVE;
}

static void
m24_autosave_finalize (GObject *object)
{
  M24Autosave *self = M24_AUTOSAVE (object);

  g_clear_handle_id (&self->source_id, g_source_remove);
  m24_save_folder_free (self->folder);
  g_object_unref (self->save);
  g_object_unref (self->clock);
  g_free (self->failure);

  G_OBJECT_CLASS (m24_autosave_parent_class)->finalize (object);
}

static void
m24_autosave_class_init (M24AutosaveClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = m24_autosave_finalize;

  written_signal = g_signal_new ("written", M24_TYPE_AUTOSAVE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
m24_autosave_init (M24Autosave *self)
{
}

M24Autosave *
m24_autosave_new (M24Saveable *save,
                  const char *folder,
                  const M24ComputerId *computer,
                  M24Clock *clock)
{
  M24Autosave *self = g_object_new (M24_TYPE_AUTOSAVE, NULL);

  self->save = g_object_ref (save);
  self->clock = g_object_ref (clock);
  self->folder = m24_save_folder_new (folder, m24_saveable_get_id (save), computer);
  if (m24_save_folder_load (self->folder, save))
    on_changed (self);

  g_signal_connect_object (save, "changed", G_CALLBACK (on_changed), self, G_CONNECT_SWAPPED);

  /* The clock emits ::alarm when the player comes back to the window, perhaps from another
   * computer. */
  g_signal_connect_object (clock, "alarm", G_CALLBACK (m24_autosave_check), self,
                           G_CONNECT_SWAPPED);
  return self;
}

const char *
m24_autosave_get_failure (M24Autosave *self)
{
  return self->failure;
}

gboolean
m24_autosave_is_saved (M24Autosave *self)
{
  return !self->is_queued && !self->is_writing && self->failure == NULL;
}

char *
m24_autosave_take_notice (M24Autosave *self)
{
  return self->is_writing ? NULL : m24_save_folder_take_notice (self->folder);
}

gboolean
m24_autosave_flush (M24Autosave *self)
{
  const guint last = self->n_writes + MAX_WRITES_IN_FLUSH;

  m24_autosave_check (self);
  while (self->is_writing || (self->is_queued && self->n_writes < last))
    g_main_context_iteration (NULL, TRUE);
  return self->failure == NULL;
}
