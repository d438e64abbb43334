/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/players/import-export.h"

#include "core/parse/typed-name.h"
#include "model/base/atomic-write.h"
#include "model/save/save-format.h"

/* All that a thread touches. */
typedef struct
{
  GFile *file;
  JsonObject *own;
  M24Save *scratch; /* for an import */
} Job;

static void
job_free (gpointer data)
{
  Job *self = data;

  g_object_unref (self->file);
  json_object_unref (self->own);
  g_clear_object (&self->scratch);
  g_free (self);
}

void
m24_import_free (M24Import *self)
{
  json_object_unref (self->root);
  g_free (self->name);
  g_free (self);
}

/* json-glib's reference counts are not thread-safe, so the save is copied by printing and parsing
 * it. */
static M24Import *
read_import (const Job *job, GCancellable *cancellable, GError **error)
{
  g_autoptr (GBytes) contents = m24_save_format_read (job->file, cancellable, error);
  g_autoptr (JsonObject) root = contents != NULL ? m24_save_format_parse (contents, error) : NULL;
  g_autoptr (GBytes) printed = root != NULL ? m24_save_format_print (job->own, error) : NULL;
  g_autoptr (JsonObject) own = printed != NULL ? m24_save_format_parse (printed, error) : NULL;
  JsonObject *player = m24_json_get_object (root, "player");
  const char *name = m24_json_get_string (player, "name");
  M24Import self = { .portrait = m24_json_get_uint (player, "portrait") % M24_N_PORTRAITS };

  if (own == NULL)
    return NULL;

  m24_saveable_load (M24_SAVEABLE (job->scratch), own, M24_LOAD_PLAIN);
  self.before = m24_totals_of (job->scratch);
  if (!m24_saveable_load (M24_SAVEABLE (job->scratch), root, M24_LOAD_IMPORT))
    {
      g_propagate_error (error, m24_save_format_new_damage ());
      return NULL;
    }

  self.after = m24_totals_of (job->scratch);
  self.root = g_steal_pointer (&root);
  self.name = m24_name_clean (name != NULL ? name : "", M24_MAX_PLAYER_NAME);
  return g_memdup2 (&self, sizeof self);
}

static void
read_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Job *job = data;
  GError *error = NULL;
  M24Import *import = read_import (job, cancellable, &error);

  /* It shares parts of the import, which is about to be the main thread's. */
  g_clear_object (&job->scratch);

  if (import != NULL)
    g_task_return_pointer (task, import, (GDestroyNotify) m24_import_free);
  else
    g_task_return_error (task, error);
}

static void
run (Job job,
     GTaskThreadFunc work,
     GCancellable *cancellable,
     GAsyncReadyCallback callback,
     gpointer data)
{
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, callback, data);

  g_task_set_task_data (task, g_memdup2 (&job, sizeof job), job_free);
  g_task_run_in_thread (task, work);
}

void
m24_import_read_async (GFile *file,
                       M24Profile *profile,
                       GCancellable *cancellable,
                       GAsyncReadyCallback callback,
                       gpointer data)
{
  M24Save *save = m24_profile_get_save (profile);

  run ((Job){ g_object_ref (file), json_object_ref (m24_saveable_get_json (M24_SAVEABLE (save))),
              m24_save_new_scratch (save) },
       read_in_thread, cancellable, callback, data);
}

/* The job shares JSON with the save, so it must be freed on the main thread. */
static void
free_job_of (GAsyncResult *result)
{
  g_task_set_task_data (G_TASK (result), NULL, NULL);
}

M24Import *
m24_import_read_finish (GAsyncResult *result, GError **error)
{
  free_job_of (result);
  return g_task_propagate_pointer (G_TASK (result), error);
}

void
m24_import_apply (const M24Import *self, M24Profile *profile)
{
  m24_saveable_load (M24_SAVEABLE (m24_profile_get_save (profile)), self->root,
                     M24_LOAD_IMPORT | M24_LOAD_IN_PLAY);
}

static void
write_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Job *job = data;
  GError *error = NULL;
  g_autoptr (GBytes) contents = m24_save_format_print (job->own, &error);

  if (contents != NULL && m24_write_whole_file (job->file, contents, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

void
m24_export_async (GFile *file,
                  M24Profile *profile,
                  M24Player *player,
                  GAsyncReadyCallback callback,
                  gpointer data)
{
  JsonObject *own =
      m24_json_copy (m24_saveable_get_json (M24_SAVEABLE (m24_profile_get_save (profile))));
  JsonObject *who = json_object_new ();

  json_object_set_string_member (who, "name", m24_player_get_given_name (player));
  json_object_set_int_member (who, "portrait", m24_player_get_portrait (player));
  json_object_set_object_member (own, "player", who);
  run ((Job){ g_object_ref (file), .own = own }, write_in_thread, NULL, callback, data);
}

gboolean
m24_export_finish (GAsyncResult *result, GError **error)
{
  free_job_of (result);
  return g_task_propagate_boolean (G_TASK (result), error);
}
