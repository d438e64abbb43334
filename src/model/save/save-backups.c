/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/save/save-backups.h"

#include <glib/gstdio.h>
#include <string.h>

#include "model/save/save-file.h"
#include "model/save/save-format.h"

typedef struct
{
  const char *format;
  const char *pattern;
} Kind;

static const Kind daily = { "save.backup-%F.json", "^save\\.backup-\\d+-\\d\\d-\\d\\d\\.json$" };
static const Kind merged = { "save.merged-%F-%H%M%S.json",
                             "^save\\.merged-\\d+-\\d\\d-\\d\\d-\\d{6}\\.json$" };

/* A name from the future was given by a wrong clock, and must not crowd out the true ones. */
static int
compare_latest_first (gconstpointer a, gconstpointer b, gpointer present)
{
  const char *first = *(const char *const *) a;
  const char *second = *(const char *const *) b;
  const int by_future = (strcmp (first, present) > 0) - (strcmp (second, present) > 0);

  return by_future != 0 ? by_future : strcmp (second, first);
}

static GPtrArray *
list (const char *folder, const Kind *kind, GDateTime *now)
{
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  g_autofree char *present = g_date_time_format (now, kind->format);
  GPtrArray *names = g_ptr_array_new_with_free_func (g_free);
  const char *name;

  while (dir != NULL && (name = g_dir_read_name (dir)) != NULL)
    if (g_regex_match_simple (kind->pattern, name, G_REGEX_RAW, G_REGEX_MATCH_DEFAULT))
      g_ptr_array_add (names, g_strdup (name));

  g_ptr_array_sort_with_data (names, compare_latest_first, present);
  return names;
}

GPtrArray *
m24_save_backups_list (const char *folder, GDateTime *now)
{
  return list (folder, &daily, now);
}

JsonObject *
m24_save_backups_load (const char *folder, const char *name, GBytes **contents, GError **error)
{
  g_autofree char *path = g_build_filename (folder, name, NULL);

  if (!m24_save_file_read (path, contents, error))
    return NULL;
  if (*contents != NULL)
    return m24_save_format_parse (*contents, error);

  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND, "The backup is gone");
  return NULL;
}

static gboolean
is_ours_to_lose (const char *folder, const char *name)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) contents = NULL;
  g_autoptr (JsonObject) root = m24_save_backups_load (folder, name, &contents, &error);

  return root != NULL || g_error_matches (error, M24_SAVE_ERROR, M24_SAVE_ERROR_DAMAGED);
}

static void
prune (const char *folder, const Kind *kind, GDateTime *now)
{
  g_autoptr (GPtrArray) names = list (folder, kind, now);

  for (guint i = M24_N_BACKUPS; i < names->len; i++)
    {
      g_autofree char *path = g_build_filename (folder, g_ptr_array_index (names, i), NULL);

      if (is_ours_to_lose (folder, g_ptr_array_index (names, i)))
        g_unlink (path);
    }
}

static char *
build_path (const char *folder, const Kind *kind, GDateTime *time)
{
  g_autofree char *name = g_date_time_format (time, kind->format);

  return g_build_filename (folder, name, NULL);
}

void
m24_save_backups_begin_day (const char *folder, GDateTime *now, GBytes *contents)
{
  g_autofree char *path = build_path (folder, &daily, now);

  if (!g_file_test (path, G_FILE_TEST_EXISTS) && m24_save_file_replace (path, NULL, contents, NULL))
    prune (folder, &daily, now);
}

static gboolean
is_superseded_by (GBytes *backup, M24Save *save)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (JsonObject) root = m24_save_format_parse (backup, &error);

  return root != NULL ? !m24_save_lacks (save, root)
                      : g_error_matches (error, M24_SAVE_ERROR, M24_SAVE_ERROR_DAMAGED);
}

void
m24_save_backups_update_day (const char *folder, M24Save *save, GBytes *contents)
{
  g_autoptr (GDateTime) now = m24_clock_now (m24_save_get_clock (save));
  g_autofree char *path = build_path (folder, &daily, now);
  g_autoptr (GBytes) old = NULL;

  /* A save that has lost progress may be the very mistake to be undone. */
  if (m24_save_file_read (path, &old, NULL) && old != NULL && !g_bytes_equal (old, contents) &&
      is_superseded_by (old, save))
    m24_save_file_replace (path, old, contents, NULL);
}

char *
m24_save_backups_keep_merged (const char *folder, GDateTime *now, GBytes *contents, GError **error)
{
  g_autofree char *path = build_path (folder, &merged, now);

  if (g_file_test (path, G_FILE_TEST_EXISTS))
    {
      g_autoptr (GDateTime) later = g_date_time_add_seconds (now, 1);

      return m24_save_backups_keep_merged (folder, later, contents, error);
    }

  if (!m24_save_file_replace (path, NULL, contents, error))
    return NULL;

  prune (folder, &merged, now);
  return g_path_get_basename (path);
}

gboolean
m24_save_backups_keep_format_1 (const char *folder, GBytes *contents, GError **error)
{
  for (guint n = 1;; n++)
    {
      g_autofree char *name = g_strdup_printf ("save.format-1.backup-%u.json", n);
      g_autofree char *path = g_build_filename (folder, name, NULL);
      g_autoptr (GBytes) kept = NULL;

      if (!g_file_test (path, G_FILE_TEST_EXISTS | G_FILE_TEST_IS_SYMLINK))
        return m24_save_file_replace (path, NULL, contents, error);
      if (m24_save_file_read (path, &kept, NULL) && m24_save_file_contents_equal (kept, contents))
        return TRUE;
    }
}
