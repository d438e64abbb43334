/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/import.h"

#include <glib/gi18n.h>
#include <string.h>

#include "model/base/json-read.h"
#include "model/base/name.h"
#include "model/base/whole-file.h"
#include "model/save/save-format.h"
#include "model/save/save-text.h"

#define CHUNK_SIZE 65536

/* All that a thread touches. */
typedef struct
{
  GFile *file;
  JsonNode *own;    /* sealed */
  M24Save *scratch; /* these two are for an import */
  M24Save *trial;
} Job;

static void
job_free (gpointer data)
{
  Job *self = data;

  g_object_unref (self->file);
  json_node_unref (self->own);
  g_clear_object (&self->scratch);
  g_clear_object (&self->trial);
  g_free (self);
}

void
m24_import_free (M24Import *self)
{
  json_object_unref (self->root);
  g_free (self->name);
  g_free (self);
}

static gpointer
refuse (GError **error, M24SaveError code, const char *message)
{
  g_set_error_literal (error, M24_SAVE_ERROR, code, message);
  return NULL;
}

static GBytes *
read_within_limit (GFile *file, GCancellable *cancellable, GError **error)
{
  g_autoptr (GFileInputStream) stream = g_file_read (file, cancellable, error);
  g_autoptr (GByteArray) contents = g_byte_array_new ();

  while (stream != NULL && contents->len <= M24_SAVE_MAX_SIZE)
    {
      g_autoptr (GBytes) chunk =
          g_input_stream_read_bytes (G_INPUT_STREAM (stream), CHUNK_SIZE, cancellable, error);

      if (chunk == NULL)
        return NULL;
      if (g_bytes_get_size (chunk) == 0)
        return g_byte_array_free_to_bytes (g_steal_pointer (&contents));
      g_byte_array_append (contents, g_bytes_get_data (chunk, NULL),
                           (guint) g_bytes_get_size (chunk));
    }

  return stream != NULL ? refuse (error, M24_SAVE_ERROR_TOO_LARGE,
                                  _ ("It is larger than 16 MiB, which no save of Make 24 is."))
                        : NULL;
}

static gboolean
names_a_part (GBytes *contents)
{
  g_autofree char *text = m24_save_text_decode (contents);

  return text != NULL && strstr (text, "\"version\"") != NULL &&
         (strstr (text, "\"hands\"") != NULL || strstr (text, "\"days\"") != NULL);
}

/* @trial is left holding it. */
static JsonObject *
parse_whole (GBytes *contents, M24Save *trial, GError **error)
{
  g_autoptr (GError) why = NULL;
  g_autoptr (JsonObject) root = m24_save_format_parse (contents, &why);

  if (root != NULL && m24_save_load (trial, root))
    return g_steal_pointer (&root);

  if (g_error_matches (why, M24_SAVE_ERROR, M24_SAVE_ERROR_NEWER))
    return refuse (error, M24_SAVE_ERROR_NEWER, _ ("It is from a newer version of Make 24."));
  return refuse (error, M24_SAVE_ERROR_DAMAGED,
                 names_a_part (contents) ? _ ("It is a save of Make 24, but it is damaged.")
                                         : _ ("It is not a save of Make 24."));
}

static void
read_player (M24Import *self)
{
  JsonObject *player = m24_json_object (json_object_get_member (self->root, "player"));
  const char *name =
      player != NULL ? m24_json_string (json_object_get_member (player, "name")) : NULL;

  self->name = m24_name_tidy (name != NULL ? name : "", M24_MAX_PLAYER_NAME);
  if (player != NULL)
    m24_json_uint (json_object_get_member (player, "portrait"), M24_N_PORTRAITS - 1,
                   &self->portrait);
}

static M24Import *
read_import (const Job *job, GCancellable *cancellable, GError **error)
{
  g_autoptr (GBytes) contents = read_within_limit (job->file, cancellable, error);
  g_autoptr (JsonObject) root = contents != NULL ? parse_whole (contents, job->trial, error) : NULL;
  g_autoptr (GBytes) printed = root != NULL ? m24_save_format_print (job->own, error) : NULL;
  g_autoptr (JsonObject) own = printed != NULL ? m24_save_format_parse (printed, error) : NULL;
  M24Import *self;

  if (own == NULL)
    return NULL;

  self = g_new0 (M24Import, 1);
  self->root = g_steal_pointer (&root);
  read_player (self);
  m24_save_load (job->scratch, own);
  self->before = m24_totals_of (job->scratch);
  m24_save_merge (job->scratch, self->root);
  self->after = m24_totals_of (job->scratch);
  return self;
}

static void
read_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Job *job = data;
  GError *error = NULL;
  M24Import *import = read_import (job, cancellable, &error);

  /* They share parts of the import, which is about to be the main thread's. */
  g_clear_object (&job->scratch);
  g_clear_object (&job->trial);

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

  run ((Job){ g_object_ref (file), m24_save_to_json (save), m24_save_new_scratch (save),
              m24_save_new_scratch (save) },
       read_in_thread, cancellable, callback, data);
}

/* Here, since the job shares JSON with the save, and the task's thread may be the last to let go.
 */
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
  m24_save_merge (m24_profile_get_save (profile), self->root);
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
  JsonObject *who = json_object_new ();

  json_object_set_string_member (who, "name", m24_player_get_given_name (player));
  json_object_set_int_member (who, "portrait", m24_player_get_portrait (player));
  run ((Job){ g_object_ref (file),
              .own = m24_save_to_json_of (m24_profile_get_save (profile), who) },
       write_in_thread, NULL, callback, data);
}

gboolean
m24_export_finish (GAsyncResult *result, GError **error)
{
  free_job_of (result);
  return g_task_propagate_boolean (G_TASK (result), error);
}
