/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/save/save-paths.h"

#include <glib/gstdio.h>
#include <string.h>

#include "model/base/atomic-write.h"
#include "model/save/save-format.h"

#define N_BACKUPS 5
#define DAYS_UNTIL_DISUSED 30

/* The names of files that are kept for a person to go back to, and so are not read. */
#define KEPT_PATTERN "^\\.|\\.(backup|merged|damaged|unread)-\\d"

M24SavePaths *
m24_save_paths_new (const char *folder, const char *name, const M24ComputerId *computer)
{
  M24SavePaths *self = g_new0 (M24SavePaths, 1);
  g_autofree char *owner = g_path_get_basename (folder);

  self->folder = g_strdup (folder);
  self->name = g_strdup (name);
  self->scratch_name = g_strdup_printf (".%s.%s.%s", owner, name, computer->id);
  self->written[M24_FILE_MAIN] = g_strdup_printf ("%s/%s.json", folder, name);
  self->written[M24_FILE_OWN_COPY] =
      g_strdup_printf ("%s/%s.computer-%s.json", folder, name, computer->id);
  self->written[M24_FILE_SPARE] =
      g_strdup_printf ("%s/%s.json", computer->spare_folder, self->scratch_name + 1);
  self->spare_pattern = g_strdup_printf ("^\\Q%s.%s.\\E", owner, name);
  return self;
}

void
m24_save_paths_free (M24SavePaths *self)
{
  for (guint i = 0; i < M24_N_WRITTEN_FILES; i++)
    g_free (self->written[i]);
  g_free (self->spare_pattern);
  g_free (self->scratch_name);
  g_free (self->name);
  g_free (self->folder);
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

/* The list of players and the first player's save share a folder. */
GPtrArray *
m24_save_paths_list_others (const M24SavePaths *self)
{
  GPtrArray *paths = g_str_equal (self->name, "players")
                         ? list_files (self->folder, "players", KEPT_PATTERN "|save.*players")
                         : list_files (self->folder, "save|\\.json",
                                       KEPT_PATTERN "|^(?!.*save.*players).*players");
  g_autofree char *spare_folder = g_path_get_dirname (self->written[M24_FILE_SPARE]);

  g_ptr_array_extend_and_steal (paths, list_files (spare_folder, self->spare_pattern, NULL));
  for (guint i = paths->len; i > 0; i--)
    if (g_file_test (paths->pdata[i - 1], G_FILE_TEST_IS_DIR) ||
        g_strv_contains ((const char *const *) self->written, paths->pdata[i - 1]))
      g_ptr_array_remove_index (paths, i - 1);
  return paths;
}

GPtrArray *
m24_save_paths_list_backups (const M24SavePaths *self)
{
  g_autofree char *pattern =
      g_strdup_printf ("^%s\\.backup-\\d+-\\d\\d-\\d\\d\\.json$", self->name);

  return list_files (self->folder, pattern, NULL);
}

gboolean
m24_save_paths_has_lost_copy (const M24SavePaths *self)
{
  GStatBuf spare;
  GStatBuf copy;

  return g_stat (self->written[M24_FILE_SPARE], &spare) == 0 &&
         (g_stat (self->written[M24_FILE_OWN_COPY], &copy) != 0 || copy.st_size != spare.st_size);
}

static gboolean
is_long_unchanged (const char *path, M24Day today)
{
  GStatBuf info;
  g_autoptr (GDateTime) time =
      g_stat (path, &info) == 0 ? g_date_time_new_from_unix_utc (info.st_mtime) : NULL;

  return time != NULL && m24_day_from_date_time (time) + DAYS_UNTIL_DISUSED < today;
}

/* Formats 1 and 2 had a last good copy. */
gboolean
m24_save_paths_is_disused (const M24SavePaths *self, const char *path, M24Day today)
{
  const char *name = strrchr (path, '/') + 1;

  return g_str_equal (name, "save.last-good.json") ||
         ((strstr (name, ".computer-") != NULL || matches (self->spare_pattern, name)) &&
          is_long_unchanged (path, today));
}

/* A backup from the future was made by a wrong clock, and must not crowd out the true ones. */
void
m24_save_paths_back_up (const M24SavePaths *self, GBytes *bytes, M24Day today)
{
  g_autofree char *date = m24_day_to_string (today);
  g_autofree char *path = g_strdup_printf ("%s/%s.backup-%s.json", self->folder, self->name, date);
  g_autoptr (GPtrArray) paths = NULL;

  if (g_file_test (path, G_FILE_TEST_EXISTS) ||
      !m24_replace_file (path, self->scratch_name, bytes, NULL))
    return;

  paths = m24_save_paths_list_backups (self);
  for (guint i = 0, n_kept = 0; i < paths->len; i++)
    if (strcmp (paths->pdata[i], path) <= 0 && ++n_kept > N_BACKUPS)
      g_unlink (paths->pdata[i]);
}

char *
m24_save_paths_keep (const M24SavePaths *self, const char *label, GBytes *bytes, GError **error)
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
