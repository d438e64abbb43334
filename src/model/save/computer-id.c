/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/save/computer-id.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

#define ID_LENGTH 8

/* Opens and locks the first ID file that no other instance has locked. */
static int
lock_free_id (const char *state_folder)
{
  for (guint n = 1;; n++)
    {
      g_autofree char *path = g_strdup_printf ("%s/computer-%u", state_folder, n);
      const int fd = g_open (path, O_RDWR | O_CREAT | O_CLOEXEC, 0600);

      if (fd < 0 || flock (fd, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK)
        return fd;
      close (fd);
    }
}

/* It is random, since cloned computers share their host name and machine ID. */
static char *
read_or_make_id (int fd)
{
  char *id = g_malloc0 (ID_LENGTH + 1);

  if (read (fd, id, ID_LENGTH) != ID_LENGTH || strspn (id, "0123456789abcdef") != ID_LENGTH)
    {
      g_snprintf (id, ID_LENGTH + 1, "%08x", g_random_int ());
      if (pwrite (fd, id, ID_LENGTH, 0) != ID_LENGTH)
        g_debug ("This computer's ID lasts only for this run: %s", g_strerror (errno));
    }
  return id;
}

/* A broken link does not count, since it may lead to a drive that is not mounted. */
static gboolean
was_emptied (const char *save_folder)
{
  g_autoptr (GDir) dir = g_dir_open (save_folder, 0, NULL);

  for (const char *name; dir != NULL && (name = g_dir_read_name (dir)) != NULL;)
    if (strstr (name, ".computer-") != NULL || g_str_equal (name, "save.json") ||
        g_str_equal (name, "players.json"))
      return FALSE;
  return dir != NULL || !g_file_test (save_folder, G_FILE_TEST_EXISTS | G_FILE_TEST_IS_SYMLINK);
}

M24ComputerId *
m24_computer_id_new (const char *state_folder, const char *save_folder)
{
  g_autofree char *digest = g_compute_checksum_for_string (G_CHECKSUM_MD5, save_folder, -1);
  M24ComputerId *self = g_new (M24ComputerId, 1);
  g_autoptr (GDir) spares = NULL;
  gboolean is_emptied;

  self->spare_folder = g_strdup_printf ("%s/spare-%.8s", state_folder, digest);
  g_mkdir_with_parents (self->spare_folder, 0700);
  self->lock = lock_free_id (state_folder);
  self->id = read_or_make_id (self->lock);

  /* Whoever deletes the saves means to start afresh. */
  is_emptied = was_emptied (save_folder);
  self->is_new = TRUE;
  spares = g_dir_open (self->spare_folder, 0, NULL);
  for (const char *name; spares != NULL && (name = g_dir_read_name (spares)) != NULL;)
    {
      g_autofree char *path = g_build_filename (self->spare_folder, name, NULL);

      if (is_emptied)
        g_unlink (path);
      else if (strstr (name, self->id) != NULL)
        self->is_new = FALSE;
    }
  return self;
}

void
m24_computer_id_free (M24ComputerId *self)
{
  if (self->lock >= 0)
    close (self->lock);
  g_free (self->id);
  g_free (self->spare_folder);
  g_free (self);
}
