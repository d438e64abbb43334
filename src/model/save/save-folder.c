/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/save/save-folder.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <string.h>

#include "model/base/atomic-write.h"
#include "model/save/save-format.h"
#include "model/save/save-paths.h"

#define SETTLE_TIME (200 * G_TIME_SPAN_MILLISECOND)

/* What is known of a file's contents. It is looked up by checksum and not by the file's time, since
 * sync tools set that at will. */
typedef struct
{
  JsonObject *root; /* until it is merged */
  guint version;
  GError *error;
  guint last_seen;
} Content;

struct _M24SaveFolder
{
  M24SavePaths *paths;
  GHashTable *contents; /* by checksum */
  guint n_writes;
  GBytes *last_bytes; /* until the merge, since the next file is most likely the same */
  Content *last_content;
  GHashTable *past_notices;
  char *notice;
};

static void
content_free (gpointer data)
{
  Content *self = data;

  g_clear_pointer (&self->root, json_object_unref);
  g_clear_error (&self->error);
  g_free (self);
}

static gboolean
is_damaged (const Content *self)
{
  return self != NULL && g_error_matches (self->error, M24_SAVE_ERROR, M24_SAVE_ERROR_DAMAGED);
}

M24SaveFolder *
m24_save_folder_new (const char *path, const char *name, const M24ComputerId *computer)
{
  M24SaveFolder *self = g_new0 (M24SaveFolder, 1);

  self->paths = m24_save_paths_new (path, name, computer);
  self->contents = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, content_free);
  self->past_notices = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  return self;
}

void
m24_save_folder_free (M24SaveFolder *self)
{
  m24_save_paths_free (self->paths);
  g_hash_table_unref (self->contents);
  g_hash_table_unref (self->past_notices);
  g_free (self->notice);
  g_free (self);
}

void
m24_notice_append (char **notice, const char *sentences)
{
  g_autofree char *before = *notice;

  *notice = before != NULL ? g_strjoin (" ", before, sentences, NULL) : g_strdup (sentences);
}

/* Takes @sentence. */
static void
add_notice (M24SaveFolder *self, char *sentence)
{
  if (g_hash_table_add (self->past_notices, sentence))
    m24_notice_append (&self->notice, sentence);
}

static void
add_left_alone_notice (M24SaveFolder *self, const char *path, const GError *error)
{
  g_autofree char *name = g_filename_display_basename (path);

  /* Translators: a file's name, and then a sentence that gives the cause. */
  add_notice (self, g_strdup_printf (_ ("“%s” was left as it is. %s"), name, error->message));
}

char *
m24_save_folder_take_notice (M24SaveFolder *self)
{
  return g_steal_pointer (&self->notice);
}

/* Takes @checksum. */
static Content *
get_content (M24SaveFolder *self, char *checksum)
{
  Content *content = g_hash_table_lookup (self->contents, checksum);

  if (content == NULL)
    {
      content = g_new0 (Content, 1);
      g_hash_table_insert (self->contents, g_steal_pointer (&checksum), content);
    }
  g_free (checksum);
  content->last_seen = self->n_writes;
  return content;
}

static Content *
get_content_of (M24SaveFolder *self, GBytes *bytes)
{
  if (self->last_bytes == NULL || !g_bytes_equal (self->last_bytes, bytes))
    {
      g_clear_pointer (&self->last_bytes, g_bytes_unref);
      self->last_bytes = g_bytes_ref (bytes);
      self->last_content = get_content (self, g_compute_checksum_for_bytes (G_CHECKSUM_MD5, bytes));
    }
  return self->last_content;
}

/* NULL if there is no such file. Sets @bytes, unless that is NULL. */
static Content *
read_content (M24SaveFolder *self, const char *path, GBytes **bytes)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) read = m24_save_format_read_path (path, &error);
  Content *content;

  if (read == NULL && error == NULL)
    return NULL;

  content =
      read != NULL ? get_content_of (self, read) : get_content (self, g_strdup (error->message));
  if (content->version == 0 && content->error == NULL)
    {
      content->root = read != NULL ? m24_save_format_parse (read, &error) : NULL;
      content->version = m24_json_get_uint (content->root, "version");
      content->error = g_steal_pointer (&error);
    }
  if (bytes != NULL)
    *bytes = g_steal_pointer (&read);
  return content;
}

/* Ignores an export in the folder, which may be another player's. */
static Content *
read_other_content (M24SaveFolder *self, const char *path)
{
  Content *content = read_content (self, path, NULL);

  if (content == NULL || m24_json_get (content->root, "player") == NULL)
    return content;

  g_clear_pointer (&content->root, json_object_unref);
  content->version = 0;
  return NULL;
}

/* Returns whether all of it was loaded. */
static gboolean
merge (Content *content, M24Saveable *into, M24LoadFlags flags)
{
  if (content == NULL)
    return FALSE;

  if (content->root != NULL && !m24_saveable_load (into, content->root, flags))
    content->error = m24_save_format_new_damage ();
  g_clear_pointer (&content->root, json_object_unref);
  return content->error == NULL;
}

/* Before a file that is damaged or in an old format is lost, keeps it under another name. */
static gboolean
keep_if_needed (
    M24SaveFolder *self, const char *path, const Content *content, GBytes *bytes, GError **error)
{
  g_autofree char *name = g_filename_display_basename (path);
  g_autofree char *label = NULL;
  g_autofree char *kept_name = NULL;

  if (content == NULL || (!is_damaged (content) && content->version >= M24_SAVE_VERSION))
    return TRUE;

  label = is_damaged (content) ? g_strdup ("damaged")
                               : g_strdup_printf ("format-%u.backup", content->version);
  kept_name = m24_save_paths_keep (self->paths, label, bytes, error);
  if (kept_name != NULL && is_damaged (content))
    add_notice (
        self,
        g_strdup_printf (
            /* Translators: both are names of files. */
            _ ("“%s” was damaged, and is kept as “%s”. All that could be read has been loaded."),
            name, kept_name));
  return kept_name != NULL;
}

static void
load_backups (M24SaveFolder *self, M24Saveable *into)
{
  g_autoptr (GPtrArray) backups = m24_save_paths_list_backups (self->paths);

  for (guint i = 0; i < backups->len; i++)
    if (merge (read_content (self, backups->pdata[i], NULL), into, M24_LOAD_PLAIN))
      {
        g_autofree char *name = g_filename_display_basename (backups->pdata[i]);

        /* Translators: %s is a file's name, which has its date in it. */
        add_notice (self,
                    g_strdup_printf (_ ("Progress was restored from the backup “%s”."), name));
        return;
      }
}

gboolean
m24_save_folder_load (M24SaveFolder *self, M24Saveable *into)
{
  g_autoptr (GPtrArray) others = m24_save_paths_list_others (self->paths);
  gboolean has_damage = FALSE;
  gboolean has_whole = FALSE;

  for (guint i = 0; i < M24_N_WRITTEN_FILES; i++)
    {
      g_autoptr (GBytes) bytes = NULL;
      Content *content = read_content (self, self->paths->written[i], &bytes);

      has_whole |= merge (content, into, M24_LOAD_PLAIN);
      has_damage |= is_damaged (content);
      if (is_damaged (content))
        keep_if_needed (self, self->paths->written[i], content, bytes, NULL);
    }
  if (has_damage && !has_whole)
    load_backups (self, into);

  for (guint i = 0; i < others->len; i++)
    {
      Content *content = read_other_content (self, others->pdata[i]);

      if (!merge (content, into, M24_LOAD_PLAIN) && content != NULL &&
          strstr (strrchr (others->pdata[i], '/'), self->paths->name) != NULL)
        add_left_alone_notice (self, others->pdata[i], content->error);
    }

  g_clear_pointer (&self->last_bytes, g_bytes_unref);
  return g_hash_table_size (self->contents) > 0;
}

void
m24_save_folder_merge (M24SaveFolder *self, M24Saveable *into)
{
  GHashTableIter iter;
  gpointer content;

  g_clear_pointer (&self->last_bytes, g_bytes_unref);
  g_hash_table_iter_init (&iter, self->contents);
  while (g_hash_table_iter_next (&iter, NULL, &content))
    if (((Content *) content)->root != NULL)
      {
        g_autoptr (JsonObject) before = json_object_ref (m24_saveable_get_json (into));

        merge (content, into, M24_LOAD_IN_PLAY);
        if (!json_object_equal (before, m24_saveable_get_json (into)))
          add_notice (self, g_strdup (_ ("Changes made elsewhere have been merged in.")));
      }
    else if (((Content *) content)->last_seen != self->n_writes)
      g_hash_table_iter_remove (&iter);
}

/* FALSE with no error where it holds something that must be merged first. */
static gboolean
write_file (M24SaveFolder *self, const char *path, GBytes *bytes, GError **error)
{
  g_autoptr (GBytes) old = NULL;
  const Content *content = read_content (self, path, &old);
  const Content *before = NULL;

  /* A file that is still being copied looks damaged, but never twice in the same way. */
  for (guint i = 0; i < 10 && is_damaged (content) && content != before; i++)
    {
      g_usleep (SETTLE_TIME);
      g_clear_pointer (&old, g_bytes_unref);
      before = content;
      content = read_content (self, path, &old);
    }

  if (content != NULL && content->error != NULL && !is_damaged (content))
    {
      g_propagate_error (error, g_error_copy (content->error));
      return FALSE;
    }
  return (content == NULL || content->root == NULL) &&
         keep_if_needed (self, path, content, old, error) &&
         ((old != NULL && g_bytes_equal (old, bytes)) ||
          m24_replace_file (path, self->paths->scratch_name, bytes, error));
}

/* Each copy slows the start. Call this only once @path is merged into the written save. */
static void
remove_if_disused (M24SaveFolder *self, const char *path, M24Day today)
{
  g_autoptr (GBytes) bytes = NULL;
  const Content *content = m24_save_paths_is_disused (self->paths, path, today)
                               ? read_content (self, path, &bytes)
                               : NULL;

  if (content != NULL && content->root == NULL &&
      (content->error == NULL || is_damaged (content)) &&
      keep_if_needed (self, path, content, bytes, NULL))
    g_unlink (path);
}

/* Replaces @error if @path is missing because a link on the way is broken. */
static void
explain_broken_link (const char *path, GError **error)
{
  g_autofree char *target = g_file_read_link (path, NULL);
  g_autofree char *parent = g_path_get_dirname (path);
  g_autofree char *name = g_filename_display_basename (path);
  g_autofree char *target_name = target != NULL ? g_filename_display_name (target) : NULL;

  if (g_file_test (path, G_FILE_TEST_EXISTS) || g_str_equal (parent, path))
    return;
  if (target == NULL)
    {
      explain_broken_link (parent, error);
      return;
    }

  g_clear_error (error);
  g_set_error (error, G_FILE_ERROR, G_FILE_ERROR_NOENT,
               _ ("“%s” is a link to “%s”, which cannot be found."), name, target_name);
}

gboolean
m24_save_folder_write (M24SaveFolder *self, JsonObject *root, M24Day today, GError **error)
{
  g_autoptr (GPtrArray) others = m24_save_paths_list_others (self->paths);
  g_autoptr (GBytes) bytes = root != NULL ? m24_save_format_print (root, error) : NULL;
  GError *errors[M24_N_WRITTEN_FILES] = { NULL };
  gboolean is_written[M24_N_WRITTEN_FILES] = { FALSE };
  gboolean is_saved;

  self->n_writes++;
  for (guint i = 0; i < others->len; i++)
    read_other_content (self, others->pdata[i]);
  if (bytes == NULL)
    {
      for (guint i = 0; i < M24_N_WRITTEN_FILES; i++)
        read_content (self, self->paths->written[i], NULL);
      return root == NULL;
    }

  get_content_of (self, bytes)->version = M24_SAVE_VERSION;
  if (!g_file_test (self->paths->folder, G_FILE_TEST_EXISTS) &&
      g_mkdir_with_parents (self->paths->folder, 0700) != 0)
    errors[M24_FILE_OWN_COPY] =
        g_error_new_literal (G_FILE_ERROR, g_file_error_from_errno (errno), g_strerror (errno));
  for (guint i = 0; i < M24_N_WRITTEN_FILES; i++)
    {
      is_written[i] =
          errors[i] == NULL && write_file (self, self->paths->written[i], bytes, &errors[i]);
      if (g_error_matches (errors[i], G_FILE_ERROR, G_FILE_ERROR_NOENT) ||
          g_error_matches (errors[i], G_FILE_ERROR, G_FILE_ERROR_NOTDIR))
        explain_broken_link (self->paths->written[i], &errors[i]);
    }

  is_saved = is_written[M24_FILE_MAIN] || is_written[M24_FILE_OWN_COPY];
  if (is_written[M24_FILE_MAIN] && is_written[M24_FILE_OWN_COPY])
    {
      m24_save_paths_back_up (self->paths, bytes, today);
      for (guint i = 0; i < others->len; i++)
        remove_if_disused (self, others->pdata[i], today);
    }
  if (!is_saved && errors[M24_FILE_OWN_COPY] != NULL)
    g_propagate_error (error, g_error_copy (errors[M24_FILE_OWN_COPY]));

  for (guint i = 0; i < M24_N_WRITTEN_FILES; i++)
    {
      if (i != M24_FILE_SPARE && errors[i] != NULL &&
          (is_saved || errors[i]->domain == M24_SAVE_ERROR))
        add_left_alone_notice (self, self->paths->written[i], errors[i]);
      g_clear_error (&errors[i]);
    }
  return is_saved;
}
