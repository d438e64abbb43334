/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/base/whole-file.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <unistd.h>

#define MAX_LINKS 40

/* Where a chain of links ends, whether or not there is a file there. */
static char *
follow_links (const char *link)
{
  char *path = g_strdup (link);

  for (guint i = 0; i < MAX_LINKS; i++)
    {
      g_autofree char *target = g_file_read_link (path, NULL);
      g_autofree char *folder = g_path_get_dirname (path);

      if (target == NULL)
        break;
      g_free (path);
      path = g_build_filename (g_path_is_absolute (target) ? "" : folder, target, NULL);
    }
  return path;
}

/* The Flatpak's home folder, and whatever else it has no access to, is only a stand-in in memory.
 */
static gboolean
would_vanish (const char *path)
{
  g_autofree char *folder_path = g_path_get_dirname (path);
  g_autoptr (GFile) folder = g_file_new_for_path (folder_path);
  g_autoptr (GFileInfo) info = NULL;

  if (g_file_test ("/.flatpak-info", G_FILE_TEST_EXISTS))
    info = g_file_query_filesystem_info (folder, G_FILE_ATTRIBUTE_FILESYSTEM_TYPE, NULL, NULL);
  return info != NULL &&
         g_strcmp0 (g_file_info_get_attribute_string (info, G_FILE_ATTRIBUTE_FILESYSTEM_TYPE),
                    "tmpfs") == 0;
}

/* GIO would write in place through a link, or where it cannot keep the file's owner, and so lose
 * the old file to a failure. */
static gboolean
replace (const char *path, const char *data, gsize size, GError **error)
{
  GStatBuf before = { .st_mode = 0666 };
  const gboolean exists = g_stat (path, &before) == 0;

  if (would_vanish (path))
    {
      g_set_error_literal (
          error, G_IO_ERROR, G_IO_ERROR_NOT_MOUNTED,
          _ ("In the Flatpak that folder is only temporary, so the file would be lost."));
      return FALSE;
    }
  if (exists && g_access (path, W_OK) != 0)
    {
      g_set_error_literal (error, G_IO_ERROR, g_io_error_from_errno (errno), g_strerror (errno));
      return FALSE;
    }
  if (!g_file_set_contents_full (path, data, (gssize) size, G_FILE_SET_CONTENTS_CONSISTENT,
                                 (int) (before.st_mode & 0777), error))
    return FALSE;

  /* The umask has narrowed it. */
  if (exists)
    g_chmod (path, (int) (before.st_mode & 0777));
  return TRUE;
}

static gboolean
append (GFile *file, const char *data, gsize size, GError **error)
{
  g_autoptr (GFileOutputStream) stream = g_file_append_to (file, G_FILE_CREATE_NONE, NULL, error);

  return stream != NULL &&
         g_output_stream_write_all (G_OUTPUT_STREAM (stream), data, size, NULL, NULL, error);
}

gboolean
m24_write_whole_file (GFile *file, GBytes *contents, GError **error)
{
  g_autofree char *path = NULL;
  g_autoptr (GError) failure = NULL;
  g_auto (GStrv) parts = NULL;
  gsize size = 0;
  const char *data = g_bytes_get_data (contents, &size);

  if (!g_file_is_native (file))
    return g_file_replace_contents (file, data, size, NULL, FALSE, G_FILE_CREATE_NONE, NULL, NULL,
                                    error);

  /* A link such as /dev/fd/3 may also lead to a file that has no path. */
  path = follow_links (g_file_peek_path (file));
  if (g_file_test (g_file_peek_path (file), G_FILE_TEST_EXISTS) &&
              !g_file_test (path, G_FILE_TEST_IS_REGULAR)
          ? append (file, data, size, &failure)
          : replace (path, data, size, &failure))
    return TRUE;

  /* GLib names its temporary file before the cause. */
  parts = g_regex_split_simple (": |：", failure->message, G_REGEX_DEFAULT, G_REGEX_MATCH_DEFAULT);
  g_set_error_literal (error, failure->domain, failure->code, parts[g_strv_length (parts) - 1]);
  return FALSE;
}
