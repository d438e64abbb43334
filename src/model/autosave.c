/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/autosave.h"

#include <glib/gi18n.h>

#include "model/save-folder.h"
#include "model/save-format.h"

#define RETRY_SECONDS 30

struct _M24Autosave
{
  GObject parent_instance;

  M24SaveFolder *folder;
  M24Game *game;

  JsonNode *writing; /* sealed, so the worker can read it while the game goes on */
  gboolean queued;
  gboolean failing;
  guint source_id;
};

static guint notice_signal;

G_DEFINE_FINAL_TYPE (M24Autosave, m24_autosave, G_TYPE_OBJECT)

static gboolean start_write (gpointer data);

static void
write_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  M24Autosave *self = source;
  g_autoptr (GBytes) bytes = m24_save_format_print (self->writing);
  GError *error = NULL;

  if (m24_save_folder_write (self->folder, bytes, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

static void
on_written (GObject *source, GAsyncResult *result, gpointer data)
{
  M24Autosave *self = M24_AUTOSAVE (source);
  const gboolean was_failing = self->failing;
  g_autoptr (GError) error = NULL;
  g_autofree char *sentence = NULL;

  self->failing = !g_task_propagate_boolean (G_TASK (result), &error);
  g_clear_pointer (&self->writing, json_node_unref);

  if (self->queued)
    start_write (self);
  else if (self->failing)
    self->source_id = g_timeout_add_seconds (RETRY_SECONDS, start_write, self);

  if (!m24_save_folder_is_writable (self->folder))
    sentence = g_strdup (_ (
        "Another save file has turned up, and will be left as it is. Start the game again to load it; nothing is saved until then."));
  else if (self->failing && !was_failing)
    sentence = g_strdup_printf (
        /* Translators: %s is the system's reason, such as “No space left on device”. */
        _ ("Your progress could not be saved: %s. The game will keep trying."), error->message);
  else if (was_failing && !self->failing)
    sentence = g_strdup (_ ("Your progress is saved again."));

  if (sentence != NULL)
    g_signal_emit (self, notice_signal, 0, sentence);
}

static gboolean
start_write (gpointer data)
{
  M24Autosave *self = data;
  g_autoptr (GTask) task = NULL;

  self->source_id = 0;
  self->queued = FALSE;
  if (!m24_save_folder_is_writable (self->folder))
    return G_SOURCE_REMOVE;

  self->writing = m24_game_to_json (self->game);
  task = g_task_new (self, NULL, on_written, NULL);
  g_task_run_in_thread (task, write_in_thread);
  return G_SOURCE_REMOVE;
}

static void
release (M24Autosave *self)
{
  if (self->game != NULL)
    g_signal_handlers_disconnect_by_data (self->game, self);

  g_clear_handle_id (&self->source_id, g_source_remove);
  g_clear_pointer (&self->folder, m24_save_folder_free);
  g_clear_object (&self->game);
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
                                G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
m24_autosave_init (M24Autosave *self)
{
}

M24Autosave *
m24_autosave_new (M24Game *game, const char *folder)
{
  M24Autosave *self = g_object_new (M24_TYPE_AUTOSAVE, NULL);

  self->game = g_object_ref (game);
  self->folder = m24_save_folder_open (folder);
  return self;
}

static void
queue_write (M24Autosave *self)
{
  if (self->queued)
    return;

  self->queued = TRUE;
  g_clear_handle_id (&self->source_id, g_source_remove);

  /* One move changes several parts, so wait for its end, but go before the next input. */
  if (self->writing == NULL)
    self->source_id = g_idle_add_full (G_PRIORITY_HIGH, start_write, self, NULL);
}

static void
mend_from_copy (M24Autosave *self, GPtrArray *notices)
{
  g_autoptr (JsonObject) copy = NULL;

  m24_save_folder_keep_original (self->folder, notices);
  copy = m24_save_folder_load_copy (self->folder);
  if (copy != NULL)
    m24_game_load (self->game, copy);
}

void
m24_autosave_start (M24Autosave *self)
{
  g_autoptr (GPtrArray) notices = g_ptr_array_new_null_terminated (1, g_free, TRUE);
  g_autoptr (JsonObject) root = m24_save_folder_load (self->folder, notices);
  g_autofree char *text = NULL;

  if (root != NULL && !m24_game_load (self->game, root))
    mend_from_copy (self, notices);

  g_signal_connect_swapped (self->game, "changed", G_CALLBACK (queue_write), self);
  if (notices->len == 0)
    return;

  /* Put a sound file in place now, so that the next start has nothing to report. */
  queue_write (self);
  text = g_strjoinv (" ", (char **) notices->pdata);
  g_signal_emit (self, notice_signal, 0, text);
}

gboolean
m24_autosave_flush (M24Autosave *self)
{
  if (self->failing)
    queue_write (self);

  while (self->queued || self->writing != NULL)
    g_main_context_iteration (NULL, TRUE);

  g_clear_handle_id (&self->source_id, g_source_remove);
  return !self->failing && m24_save_folder_is_writable (self->folder);
}

void
m24_autosave_stop (M24Autosave *self)
{
  /* The window is gone, so this is the only way left to tell. */
  if (!m24_autosave_flush (self) && self->failing)
    g_printerr ("%s: %s\n", g_get_prgname (), _ ("Your latest progress could not be saved."));
  release (self);
}
