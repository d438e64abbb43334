/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/base/whole-file.h"

#include <errno.h>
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

/* GIO would write in place through a link, or where it cannot keep the file's owner, and so lose
 * the old file to a failure. It has only to write to devices and to files on other machines. */
gboolean
m24_write_whole_file (GFile *file, GBytes *contents, GError **error)
{
  g_autofree char *path = g_file_is_native (file) ? follow_links (g_file_peek_path (file)) : NULL;
  GStatBuf before = { .st_mode = S_IFREG | 0666 };
  const gboolean exists = path != NULL && g_stat (g_file_peek_path (file), &before) == 0;
  gsize size = 0;
  const char *data = g_bytes_get_data (contents, &size);

  if (path == NULL || !S_ISREG (before.st_mode))
    return g_file_replace_contents (file, data, size, NULL, FALSE, G_FILE_CREATE_NONE, NULL, NULL,
                                    error);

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
