/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/save/save-folder.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <string.h>

#include "model/base/atomic-write.h"
#include "model/save/save-format.h"

#define SETTLE_TIME (200 * G_TIME_SPAN_MILLISECOND)
#define N_BACKUPS 5
#define DAYS_UNTIL_DISUSED 30

/* The names of files that are kept for a person to go back to, and so are not read. */
#define KEPT_PATTERN "^\\.|\\.(backup|merged|damaged|unread)-\\d"

/* The files that this computer writes. */
enum
{
  MAIN, /* NAME.json */
  OWN_COPY,
  SPARE,
  N_WRITTEN
};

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
  char *folder;
  char *name;
  char *scratch_name;
  char *written[N_WRITTEN + 1];
  char *spare_pattern; /* matches the spares of other instances on this computer too */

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
m24_save_folder_new (const char *folder, const char *name, const M24ComputerId *computer)
{
  M24SaveFolder *self = g_new0 (M24SaveFolder, 1);
  g_autofree char *owner = g_path_get_basename (folder);

  self->folder = g_strdup (folder);
  self->name = g_strdup (name);
  self->scratch_name = g_strdup_printf (".%s.%s.%s", owner, name, computer->id);
  self->written[MAIN] = g_strdup_printf ("%s/%s.json", folder, name);
  self->written[OWN_COPY] = g_strdup_printf ("%s/%s.computer-%s.json", folder, name, computer->id);
  self->written[SPARE] =
      g_strdup_printf ("%s/%s.json", computer->spare_folder, self->scratch_name + 1);
  self->spare_pattern = g_strdup_printf ("^\\Q%s.%s.\\E", owner, name);
  self->contents = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, content_free);
  self->past_notices = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  return self;
}

void
m24_save_folder_free (M24SaveFolder *self)
{
  for (guint i = 0; i < N_WRITTEN; i++)
    g_free (self->written[i]);
  g_free (self->spare_pattern);
  g_free (self->scratch_name);
  g_free (self->name);
  g_free (self->folder);
  g_hash_table_unref (self->contents);
  g_hash_table_unref (self->past_notices);
  g_free (self->notice);
  g_free (self);
}

static gboolean
matches (const char *pattern, const char *name)
{
  return g_regex_match_simple (pattern, name, G_REGEX_RAW | G_REGEX_CASELESS,
                               G_REGEX_MATCH_DEFAULT);
}

static int
compare_latest_first (gconstpointer a, gconstpointer b)
{
  return strcmp (*(const char *const *) b, *(const char *const *) a);
}

/* The paths of the files whose names match @pattern and not @other_pattern. */
static GPtrArray *
list_files (const char *folder, const char *pattern, const char *other_pattern)
{
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  GPtrArray *paths = g_ptr_array_new_with_free_func (g_free);

  for (const char *name; dir != NULL && (name = g_dir_read_name (dir)) != NULL;)
    if (matches (pattern, name) && (other_pattern == NULL || !matches (other_pattern, name)))
      g_ptr_array_add (paths, g_strdup_printf ("%s/%s", folder, name));
  g_ptr_array_sort (paths, compare_latest_first);
  return paths;
}

/* The files that others write. The list of players and the first player's save share a folder. */
static GPtrArray *
list_others (M24SaveFolder *self)
{
  GPtrArray *paths = g_str_equal (self->name, "players")
                         ? list_files (self->folder, "players", KEPT_PATTERN "|save.*players")
                         : list_files (self->folder, "save|\\.json",
                                       KEPT_PATTERN "|^(?!.*save.*players).*players");
  g_autofree char *spare_folder = g_path_get_dirname (self->written[SPARE]);

  g_ptr_array_extend_and_steal (paths, list_files (spare_folder, self->spare_pattern, NULL));
  for (guint i = paths->len; i > 0; i--)
    if (g_file_test (paths->pdata[i - 1], G_FILE_TEST_IS_DIR) ||
        g_strv_contains ((const char *const *) self->written, paths->pdata[i - 1]))
      g_ptr_array_remove_index (paths, i - 1);
  return paths;
}

static GPtrArray *
list_backups (M24SaveFolder *self)
{
  g_autofree char *pattern =
      g_strdup_printf ("^%s\\.backup-\\d+-\\d\\d-\\d\\d\\.json$", self->name);

  return list_files (self->folder, pattern, NULL);
}

gboolean
m24_save_folder_has_lost_copy (M24SaveFolder *self)
{
  GStatBuf spare;
  GStatBuf copy;

  return g_stat (self->written[SPARE], &spare) == 0 &&
         (g_stat (self->written[OWN_COPY], &copy) != 0 || copy.st_size != spare.st_size);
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

/* Keeps @bytes as the first free NAME.LABEL-N.json, unless such a file holds the same bytes.
 * Returns that name. */
static char *
keep (M24SaveFolder *self, const char *label, GBytes *bytes, GError **error)
{
  for (guint n = 1;; n++)
    {
      g_autofree char *name = g_strdup_printf ("%s.%s-%u.json", self->name, label, n);
      g_autofree char *path = g_build_filename (self->folder, name, NULL);
      g_autoptr (GBytes) kept = m24_save_format_read_path (path, NULL);

      if (kept != NULL ? !g_bytes_equal (kept, bytes) : g_file_test (path, G_FILE_TEST_EXISTS))
        continue;
      if (kept == NULL && !m24_replace_file (path, self->scratch_name, bytes, error))
        return NULL;
      return g_steal_pointer (&name);
    }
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
  kept_name = keep (self, label, bytes, error);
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
  g_autoptr (GPtrArray) backups = list_backups (self);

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
  g_autoptr (GPtrArray) others = list_others (self);
  gboolean has_damage = FALSE;
  gboolean has_whole = FALSE;

  for (guint i = 0; i < N_WRITTEN; i++)
    {
      g_autoptr (GBytes) bytes = NULL;
      Content *content = read_content (self, self->written[i], &bytes);

      has_whole |= merge (content, into, M24_LOAD_PLAIN);
      has_damage |= is_damaged (content);
      if (is_damaged (content))
        keep_if_needed (self, self->written[i], content, bytes, NULL);
    }
  if (has_damage && !has_whole)
    load_backups (self, into);

  for (guint i = 0; i < others->len; i++)
    {
      Content *content = read_other_content (self, others->pdata[i]);

      if (!merge (content, into, M24_LOAD_PLAIN) && content != NULL &&
          strstr (strrchr (others->pdata[i], '/'), self->name) != NULL)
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
          m24_replace_file (path, self->scratch_name, bytes, error));
}

/* Writes today's backup, unless it exists, and deletes the oldest. One from the future was made by
 * a wrong clock, and must not crowd out the true ones. */
static void
back_up (M24SaveFolder *self, GBytes *bytes, M24Day today)
{
  g_autofree char *date = m24_day_to_string (today);
  g_autofree char *path = g_strdup_printf ("%s/%s.backup-%s.json", self->folder, self->name, date);
  g_autoptr (GPtrArray) paths = NULL;

  if (g_file_test (path, G_FILE_TEST_EXISTS) ||
      !m24_replace_file (path, self->scratch_name, bytes, NULL))
    return;

  paths = list_backups (self);
  for (guint i = 0, n_kept = 0; i < paths->len; i++)
    if (strcmp (paths->pdata[i], path) <= 0 && ++n_kept > N_BACKUPS)
      g_unlink (paths->pdata[i]);
}

static gboolean
is_long_unchanged (const char *path, M24Day today)
{
  GStatBuf info;
  g_autoptr (GDateTime) time =
      g_stat (path, &info) == 0 ? g_date_time_new_from_unix_utc (info.st_mtime) : NULL;

  return time != NULL && m24_day_from_date_time (time) + DAYS_UNTIL_DISUSED < today;
}

/* Whether @path is a copy that the game made and nobody writes any more. Formats 1 and 2 had a last
 * good copy. */
static gboolean
is_disused (M24SaveFolder *self, const char *path, M24Day today)
{
  const char *name = strrchr (path, '/') + 1;

  return g_str_equal (name, "save.last-good.json") ||
         ((strstr (name, ".computer-") != NULL || matches (self->spare_pattern, name)) &&
          is_long_unchanged (path, today));
}

/* Each copy slows the start. Call this only once @path is merged into the written save. */
static void
remove_if_disused (M24SaveFolder *self, const char *path, M24Day today)
{
  g_autoptr (GBytes) bytes = NULL;
  const Content *content =
      is_disused (self, path, today) ? read_content (self, path, &bytes) : NULL;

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
  g_autoptr (GPtrArray) others = list_others (self);
  g_autoptr (GBytes) bytes = root != NULL ? m24_save_format_print (root, error) : NULL;
  GError *errors[N_WRITTEN] = { NULL };
  gboolean is_written[N_WRITTEN] = { FALSE };
  gboolean is_saved;

  self->n_writes++;
  for (guint i = 0; i < others->len; i++)
    read_other_content (self, others->pdata[i]);
  if (bytes == NULL)
    {
      for (guint i = 0; i < N_WRITTEN; i++)
        read_content (self, self->written[i], NULL);
      return root == NULL;
    }

  get_content_of (self, bytes)->version = M24_SAVE_VERSION;
  if (!g_file_test (self->folder, G_FILE_TEST_EXISTS) &&
      g_mkdir_with_parents (self->folder, 0700) != 0)
    errors[OWN_COPY] =
        g_error_new_literal (G_FILE_ERROR, g_file_error_from_errno (errno), g_strerror (errno));
  for (guint i = 0; i < N_WRITTEN; i++)
    {
      is_written[i] = errors[i] == NULL && write_file (self, self->written[i], bytes, &errors[i]);
      if (g_error_matches (errors[i], G_FILE_ERROR, G_FILE_ERROR_NOENT) ||
          g_error_matches (errors[i], G_FILE_ERROR, G_FILE_ERROR_NOTDIR))
        explain_broken_link (self->written[i], &errors[i]);
    }

  is_saved = is_written[MAIN] || is_written[OWN_COPY];
  if (is_written[MAIN] && is_written[OWN_COPY])
    {
      back_up (self, bytes, today);
      for (guint i = 0; i < others->len; i++)
        remove_if_disused (self, others->pdata[i], today);
    }
  if (!is_saved && errors[OWN_COPY] != NULL)
    g_propagate_error (error, g_error_copy (errors[OWN_COPY]));

  for (guint i = 0; i < N_WRITTEN; i++)
    {
      if (i != SPARE && errors[i] != NULL && (is_saved || errors[i]->domain == M24_SAVE_ERROR))
        add_left_alone_notice (self, self->written[i], errors[i]);
      g_clear_error (&errors[i]);
    }
  return is_saved;
}
