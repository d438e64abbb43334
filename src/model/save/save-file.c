/* SPDX-License-Identifier: GPL-3.0-or-later */

#define _GNU_SOURCE /* renameat2() */

#include "model/save/save-file.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "model/save/save-format.h"

gboolean
m24_fail_with_errno (GError **error)
{
  const int code = errno;

  g_set_error_literal (error, G_IO_ERROR, g_io_error_from_errno (code), g_strerror (code));
  return FALSE;
}

static gboolean
is_link (const char *path)
{
  return g_file_test (path, G_FILE_TEST_IS_SYMLINK);
}

char *
m24_save_file_find_broken_link (const char *path)
{
  g_autofree char *target = g_file_read_link (path, NULL);

  if (target == NULL || g_access (path, F_OK) == 0 || (errno != ENOENT && errno != ENOTDIR))
    return NULL;
  return g_filename_display_name (target);
}

static GBytes *
read_up_to (const char *path, gsize limit, GError **error)
{
  const int fd = g_open (path, O_RDONLY | O_CLOEXEC, 0);
  g_autofree char *data = g_malloc (limit);
  gssize n_read = fd >= 0 ? 1 : -1;
  gsize size = 0;

  while (n_read > 0 && size < limit)
    {
      n_read = TEMP_FAILURE_RETRY (read (fd, data + size, limit - size));
      size += (gsize) MAX (n_read, 0);
    }

  if (n_read < 0)
    m24_fail_with_errno (error);
  if (fd >= 0)
    close (fd);
  return n_read >= 0 ? g_bytes_new_take (g_steal_pointer (&data), size) : NULL;
}

gboolean
m24_save_file_read (const char *path, GBytes **contents, GError **error)
{
  const gboolean linked = is_link (path);
  GStatBuf info;

  *contents = NULL;
  if (g_stat (path, &info) != 0)
    return (!linked && (errno == ENOENT || errno == ENOTDIR)) || m24_fail_with_errno (error);

  if (S_ISREG (info.st_mode))
    *contents = read_up_to (path, MIN ((gsize) info.st_size, M24_SAVE_MAX_SIZE) + 1, error);
  else if (linked)
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_NOT_REGULAR_FILE,
                         _ ("It does not lead to a file"));
  else
    *contents = g_bytes_new (NULL, 0);
  return *contents != NULL;
}

gboolean
m24_save_file_contents_equal (GBytes *a, GBytes *b)
{
  return a == NULL || b == NULL ? a == b : g_bytes_equal (a, b);
}

static gboolean
check_contents (const char *path, GBytes *expected, GError **error)
{
  g_autoptr (GBytes) contents = NULL;

  if (!m24_save_file_read (path, &contents, error))
    return FALSE;
  if (m24_save_file_contents_equal (contents, expected))
    return TRUE;

  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG, "The file has been changed");
  return FALSE;
}

static gboolean
write_all (int fd, GBytes *bytes)
{
  gsize size = 0;
  const char *data = g_bytes_get_data (bytes, &size);

  while (size > 0)
    {
      const gssize n_written = TEMP_FAILURE_RETRY (write (fd, data, size));

      if (n_written < 0)
        return FALSE;
      data += n_written;
      size -= (gsize) n_written;
    }
  return TRUE;
}

static gboolean
write_scratch (const char *scratch, const char *target, GBytes *contents, GError **error)
{
  GStatBuf info;
  gboolean written;
  int fd;

  /* What a crash left here may have other names, so it is not written over. */
  g_unlink (scratch);
  fd = g_open (scratch, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600);
  if (fd < 0)
    return m24_fail_with_errno (error);

  if (g_stat (target, &info) == 0)
    fchmod (fd, info.st_mode & 0666);
  written = (write_all (fd, contents) && g_fsync (fd) == 0) || m24_fail_with_errno (error);
  close (fd);
  return written;
}

static gboolean
rename_with (const char *from, const char *to, guint flags)
{
  return renameat2 (AT_FDCWD, from, AT_FDCWD, to, flags) == 0;
}

/* To look and then rename would destroy a file that came in between. So the two files change
 * places, and change back if the one that came out is not the one expected. */
static gboolean
put_in_place (const char *scratch, const char *target, GBytes *expected, GError **error)
{
  if (rename_with (scratch, target, expected != NULL ? RENAME_EXCHANGE : RENAME_NOREPLACE))
    {
      if (expected == NULL || check_contents (scratch, expected, error))
        return TRUE;

      g_rename (scratch, target);
      return FALSE;
    }

  /* Either the file has come or gone, or this file system cannot do better than to look first. */
  return check_contents (target, expected, error) &&
         (g_rename (scratch, target) == 0 || m24_fail_with_errno (error));
}

/* g_file_set_contents() gives its scratch files random names, which pile up after crashes. */
static char *
name_scratch (const char *path)
{
  g_autofree char *name = g_path_get_basename (path);
  g_autofree char *owner = NULL;

  /* One for each kind of file, since the saves are written on a thread and the players are not. */
  if (!is_link (path))
    return g_strdup_printf (".%.*s.new", (int) strcspn (name, "."), name);

  /* The folder's lock does not reach to where a link leads, and other games may write there. */
  owner = g_strconcat (g_get_host_name (), path, NULL);
  return g_strdup_printf (".save.%08x.new", g_str_hash (owner));
}

static void
sync_folder (const char *path)
{
  const int fd = g_open (path, O_RDONLY | O_DIRECTORY | O_CLOEXEC, 0);

  if (fd < 0)
    return;

  g_fsync (fd);
  close (fd);
}

gboolean
m24_save_file_replace (const char *path, GBytes *expected, GBytes *contents, GError **error)
{
  g_autofree char *scratch_name = name_scratch (path);
  g_autofree char *target = is_link (path) ? realpath (path, NULL) : g_strdup (path);
  g_autofree char *folder = NULL;
  g_autofree char *scratch = NULL;
  gboolean replaced;

  if (target == NULL)
    return m24_fail_with_errno (error);

  /* Beside the target, since a rename cannot cross file systems. */
  folder = g_path_get_dirname (target);
  scratch = g_build_filename (folder, scratch_name, NULL);
  replaced = write_scratch (scratch, target, contents, error) &&
             put_in_place (scratch, target, expected, error);

  g_unlink (scratch);
  sync_folder (folder);
  return replaced;
}
