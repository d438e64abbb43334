/* SPDX-License-Identifier: GPL-3.0-or-later */

#define _GNU_SOURCE /* statx() */

#include "model/base/atomic-write.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <sys/stat.h>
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

static guint64
find_mount (const char *path)
{
  struct statx status = { 0 };

  statx (AT_FDCWD, path, 0, STATX_MNT_ID, &status);
  return status.stx_mnt_id;
}

/* A sandbox has a root and a /tmp of its own, which go when it does, and its home folder lies in
 * one of them. Whatever it may keep is mounted over those. */
static gboolean
would_vanish (const char *path)
{
  g_autofree char *folder = g_path_get_dirname (path);
  const guint64 mount = find_mount (folder);

  return g_file_test ("/.flatpak-info", G_FILE_TEST_EXISTS) && mount != 0 &&
         (mount == find_mount ("/") || mount == find_mount ("/tmp"));
}

static gboolean
fail_with_errno (GError **error)
{
  const int code = errno;

  g_set_error_literal (error, G_IO_ERROR, g_io_error_from_errno (code), g_strerror (code));
  return FALSE;
}

/* GLib's message names the file and then the cause. This keeps only the cause. */
static gboolean
fail_with_cause (const GError *failure, GError **error)
{
  g_auto (GStrv) parts =
      g_regex_split_simple (": |：", failure->message, G_REGEX_DEFAULT, G_REGEX_MATCH_DEFAULT);

  g_set_error_literal (error, failure->domain, failure->code, parts[g_strv_length (parts) - 1]);
  return FALSE;
}

static void
sync_folder (const char *path)
{
  const int fd = g_open (path, O_RDONLY | O_DIRECTORY | O_CLOEXEC, 0);

  if (fd >= 0)
    {
      g_fsync (fd);
      close (fd);
    }
}

/* GIO would write in place through a link, and GLib's random scratch files pile up after kills. */
gboolean
m24_replace_file (const char *link, const char *scratch_name, GBytes *contents, GError **error)
{
  g_autofree char *path = follow_links (link);
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *scratch = g_build_filename (folder, scratch_name, NULL);
  g_autoptr (GError) failure = NULL;
  GStatBuf before = { .st_mode = 0666 };
  const gboolean exists = g_stat (path, &before) == 0;
  gboolean is_done;

  if (would_vanish (path))
    {
      g_set_error_literal (
          error, G_IO_ERROR, G_IO_ERROR_NOT_MOUNTED,
          _ ("In the Flatpak that folder is only temporary, so the file would be lost."));
      return FALSE;
    }
  if (exists && g_access (path, W_OK) != 0)
    return fail_with_errno (error);

  g_unlink (scratch);
  is_done = g_file_set_contents_full (
                scratch, g_bytes_get_data (contents, NULL), (gssize) g_bytes_get_size (contents),
                G_FILE_SET_CONTENTS_DURABLE, (int) (before.st_mode & 0777), &failure) ||
            fail_with_cause (failure, error);

  /* The umask may have removed some of the old file's permissions. */
  if (exists)
    g_chmod (scratch, (int) (before.st_mode & 0777));
  is_done = is_done && (g_rename (scratch, path) == 0 || fail_with_errno (error));
  g_unlink (scratch);
  sync_folder (folder);
  return is_done;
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
  g_autofree char *scratch_name = g_strdup_printf (".make24-%08x", g_random_int ());
  g_autofree char *path = NULL;
  g_autoptr (GError) failure = NULL;
  gsize size = 0;
  const char *data = g_bytes_get_data (contents, &size);

  if (!g_file_is_native (file))
    return g_file_replace_contents (file, data, size, NULL, FALSE, G_FILE_CREATE_NONE, NULL, NULL,
                                    error);

  /* A link such as /dev/fd/3 may also lead to a file that has no path. */
  path = follow_links (g_file_peek_path (file));
  if (g_file_test (g_file_peek_path (file), G_FILE_TEST_EXISTS) &&
      !g_file_test (path, G_FILE_TEST_IS_REGULAR))
    return append (file, data, size, &failure) || fail_with_cause (failure, error);
  return m24_replace_file (path, scratch_name, contents, error);
}
