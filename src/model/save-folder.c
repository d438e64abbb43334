/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/save-folder.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <sys/file.h>
#include <unistd.h>

#include "model/save-format.h"

#define SAVE_NAME "save.json"
#define COPY_NAME "save.last-good.json"
#define SCRATCH_NAME ".save.new"

struct _M24SaveFolder
{
  char *path;
  int fd; /* the folder itself, locked; −1 until it can be opened */
  gboolean in_use_elsewhere;
  gboolean protected;
  const char *loaded_name;
};

static gboolean
fail_with_errno (GError **error)
{
  const int code = errno;

  g_set_error_literal (error, G_FILE_ERROR, g_file_error_from_errno (code), g_strerror (code));
  return FALSE;
}

static gboolean
lock_folder (M24SaveFolder *self, GError **error)
{
  int fd;

  if (g_mkdir_with_parents (self->path, 0700) != 0)
    return fail_with_errno (error);

  fd = g_open (self->path, O_RDONLY | O_DIRECTORY | O_CLOEXEC, 0);
  if (fd < 0)
    return fail_with_errno (error);

  /* The folder may have been removed and made again, so the lock is taken afresh. A file system
   * without locks is no reason not to save. */
  if (self->fd >= 0)
    close (self->fd);
  self->fd = fd;
  self->in_use_elsewhere = flock (fd, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK;
  return !self->in_use_elsewhere || fail_with_errno (error);
}

M24SaveFolder *
m24_save_folder_open (const char *path)
{
  M24SaveFolder *self = g_new0 (M24SaveFolder, 1);

  self->path = g_strdup (path);
  self->fd = -1;
  lock_folder (self, NULL);
  return self;
}

void
m24_save_folder_free (M24SaveFolder *self)
{
  if (self->fd >= 0)
    close (self->fd);
  g_free (self->path);
  g_free (self);
}

static GFile *
child (const M24SaveFolder *self, const char *name)
{
  return g_file_new_build_filename (self->path, name, NULL);
}

static JsonObject *
read_save (M24SaveFolder *self, const char *name, GError **error)
{
  g_autoptr (GFile) file = child (self, name);
  g_autoptr (GBytes) bytes = NULL;
  GStatBuf info;

  if (g_stat (g_file_peek_path (file), &info) == 0 &&
      (!S_ISREG (info.st_mode) || (gsize) info.st_size > M24_SAVE_MAX_SIZE))
    bytes = g_bytes_new (NULL, 0);
  else
    bytes = g_file_load_bytes (file, NULL, NULL, error);

  self->loaded_name = name;
  return bytes != NULL ? m24_save_format_parse (bytes, error) : NULL;
}

/* Moves or copies a file to a name that is free, and returns that name. If it cannot, the file is
 * protected instead. */
static char *
set_aside (M24SaveFolder *self, const char *name, gboolean copy, GPtrArray *notices)
{
  g_autoptr (GFile) source = child (self, name);

  for (guint n = 1; m24_save_folder_is_writable (self); n++)
    {
      g_autofree char *free_name = g_strdup_printf ("save.damaged-%u.json", n);
      g_autoptr (GFile) target = child (self, free_name);
      g_autoptr (GError) error = NULL;

      if ((copy ? g_file_copy : g_file_move) (source, target, G_FILE_COPY_NONE, NULL, NULL, NULL,
                                              &error))
        return g_steal_pointer (&free_name);

      if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_EXISTS))
        {
          self->protected = TRUE;
          g_ptr_array_add (
              notices,
              g_strdup_printf (
                  _ ("A damaged save file could not be set aside, so nothing will be saved this time. %s"),
                  error->message));
        }
    }
  return NULL;
}

static gboolean
is_missing (const GError *error)
{
  return g_error_matches (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND) ||
         g_error_matches (error, G_IO_ERROR, G_IO_ERROR_NOT_DIRECTORY);
}

static void
handle_unusable (M24SaveFolder *self, const char *name, const GError *error, GPtrArray *notices)
{
  if (g_error_matches (error, M24_SAVE_ERROR, M24_SAVE_ERROR_DAMAGED))
    {
      g_autofree char *kept_as = set_aside (self, name, FALSE, notices);

      if (kept_as != NULL)
        g_ptr_array_add (
            notices, g_strdup_printf (_ ("A damaged save file was set aside as “%s”."), kept_as));
    }
  else if (g_error_matches (error, M24_SAVE_ERROR, M24_SAVE_ERROR_NEWER))
    {
      self->protected = TRUE;
      g_ptr_array_add (
          notices,
          g_strdup (_ (
              "Your progress was saved by a newer version of Make 24 and will be left as it is. You can play, but nothing will be saved.")));
    }
  else if (error != NULL && !is_missing (error))
    {
      self->protected = TRUE;
      g_ptr_array_add (
          notices,
          g_strdup_printf (
              _ ("Your progress could not be read, so nothing will be saved this time. %s"),
              error->message));
    }
}

JsonObject *
m24_save_folder_load (M24SaveFolder *self, GPtrArray *notices)
{
  g_autoptr (GError) error = NULL;
  JsonObject *root = read_save (self, SAVE_NAME, &error);

  if (self->in_use_elsewhere)
    g_ptr_array_add (
        notices,
        g_strdup (_ ("Make 24 is already running elsewhere, so this window will not save.")));
  if (root != NULL)
    return root;

  handle_unusable (self, SAVE_NAME, error, notices);
  if (g_error_matches (error, M24_SAVE_ERROR, M24_SAVE_ERROR_NEWER))
    return NULL;

  g_clear_error (&error);
  root = read_save (self, COPY_NAME, &error);
  if (root != NULL)
    g_ptr_array_add (notices, g_strdup (_ ("Your progress was restored from the last good copy.")));
  else if (!self->protected)
    handle_unusable (self, COPY_NAME, error, notices);
  return root;
}

void
m24_save_folder_keep_original (M24SaveFolder *self, GPtrArray *notices)
{
  g_autofree char *kept_as = set_aside (self, self->loaded_name, TRUE, notices);

  if (kept_as != NULL)
    g_ptr_array_add (
        notices,
        g_strdup_printf (
            _ ("Part of the save file was damaged. The rest was loaded, and the original is kept as “%s”."),
            kept_as));
}

JsonObject *
m24_save_folder_load_copy (M24SaveFolder *self)
{
  return read_save (self, COPY_NAME, NULL);
}

gboolean
m24_save_folder_is_writable (const M24SaveFolder *self)
{
  return !self->protected && !self->in_use_elsewhere;
}

static gboolean
write_and_sync (int fd, GBytes *bytes)
{
  gsize size = 0;
  const char *data = g_bytes_get_data (bytes, &size);

  while (size > 0)
    {
      const gssize n_written = write (fd, data, size);

      if (n_written < 0 && errno != EINTR)
        return FALSE;
      data += MAX (n_written, 0);
      size -= (gsize) MAX (n_written, 0);
    }
  return g_fsync (fd) == 0;
}

/* g_file_set_contents() would do, but its scratch files have random names and outlive a crash. */
static gboolean
replace (M24SaveFolder *self, const char *name, GBytes *bytes, GError **error)
{
  const int fd = openat (self->fd, SCRATCH_NAME, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0600);
  gboolean replaced;

  if (fd < 0)
    return fail_with_errno (error);

  replaced = write_and_sync (fd, bytes) && renameat (self->fd, SCRATCH_NAME, self->fd, name) == 0;
  if (replaced)
    g_fsync (self->fd);
  else
    {
      fail_with_errno (error);
      unlinkat (self->fd, SCRATCH_NAME, 0);
    }

  close (fd);
  return replaced;
}

static gboolean
holds_folder (const M24SaveFolder *self)
{
  struct stat held;
  struct stat named;

  return self->fd >= 0 && fstat (self->fd, &held) == 0 && stat (self->path, &named) == 0 &&
         held.st_dev == named.st_dev && held.st_ino == named.st_ino;
}

/* The folder has come, or come back, since the save was loaded: a drive was mounted, say. */
static gboolean
take_over_folder (M24SaveFolder *self, GError **error)
{
  if (!lock_folder (self, error))
    return FALSE;

  self->protected = faccessat (self->fd, SAVE_NAME, F_OK, 0) == 0;
  if (self->protected)
    g_set_error_literal (error, G_FILE_ERROR, G_FILE_ERROR_EXIST, "The folder holds another save");
  return !self->protected;
}

gboolean
m24_save_folder_write (M24SaveFolder *self, GBytes *bytes, GError **error)
{
  g_return_val_if_fail (m24_save_folder_is_writable (self), FALSE);

  return (holds_folder (self) || take_over_folder (self, error)) &&
         replace (self, SAVE_NAME, bytes, error) && replace (self, COPY_NAME, bytes, error);
}
