/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/classroom/kept-hand-ins.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

#include "model/save/save-format.h"

/* GLib does not sync a new file to the disk, which for a school would take seconds. The pupil's own
 * file remains. */
static gboolean
keep (const char *folder, const M24HandIn *hand_in, GError **error)
{
  g_autoptr (GBytes) bytes = m24_hand_in_print (hand_in, error);
  g_autofree char *set_folder = g_build_filename (folder, hand_in->set->id, NULL);
  g_autofree char *checksum = NULL;
  g_autofree char *path = NULL;
  g_autoptr (GBytes) kept = NULL;

  if (bytes == NULL)
    return FALSE;

  checksum = g_compute_checksum_for_bytes (G_CHECKSUM_MD5, bytes);
  path = g_strdup_printf ("%s/%s.json", set_folder, checksum);
  kept = m24_save_format_read_path (path, NULL);
  if (kept != NULL && g_bytes_equal (kept, bytes))
    return TRUE;

  g_mkdir_with_parents (set_folder, 0700);
  return g_file_set_contents (path, g_bytes_get_data (bytes, NULL),
                              (gssize) g_bytes_get_size (bytes), error);
}

gboolean
m24_kept_hand_ins_add (const char *folder, const GPtrArray *hand_ins, GPtrArray *problems)
{
  g_autoptr (GError) error = NULL;

  for (guint i = 0; i < hand_ins->len && error == NULL; i++)
    if (!((M24HandIn *) hand_ins->pdata[i])->is_local && !keep (folder, hand_ins->pdata[i], &error))
      /* Translators: %s is the system's reason. */
      g_ptr_array_add (problems,
                       g_strdup_printf (_ ("The hand-ins are shown, but could not be kept: %s"),
                                        error->message));
  return error == NULL;
}

static void
read_folder (
    const char *folder, const char *set_id, guint most, GPtrArray *hand_ins, GPtrArray *problems)
{
  g_autofree char *path = g_build_filename (folder, set_id, NULL);
  g_autoptr (GDir) dir = g_dir_open (path, 0, NULL);

  for (const char *name; dir != NULL && most > 0 && (name = g_dir_read_name (dir)) != NULL;)
    {
      g_autoptr (GFile) file = g_file_new_build_filename (path, name, NULL);
      g_autoptr (GError) error = NULL;

      if (*name == '.' || !g_str_has_suffix (name, ".json"))
        continue;
      if (m24_hand_ins_read (hand_ins, file, g_file_peek_path (file), &error))
        most--;
      else if (problems != NULL)
        g_ptr_array_add (problems, g_strdup (error->message));
    }
}

void
m24_kept_hand_ins_read (const char *folder,
                        const char *set_id,
                        GPtrArray *hand_ins,
                        GPtrArray *problems)
{
  read_folder (folder, set_id, G_MAXUINT, hand_ins, problems);
}

GPtrArray *
m24_kept_hand_ins_read_one_of_each (const char *folder)
{
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  GPtrArray *hand_ins = m24_hand_ins_new ();

  for (const char *set_id; dir != NULL && (set_id = g_dir_read_name (dir)) != NULL;)
    read_folder (folder, set_id, 1, hand_ins, NULL);
  return hand_ins;
}

/* A damaged file goes with the last good one. */
static void
remove_if_unused (const char *folder, const char *set_id)
{
  g_autofree char *path = g_build_filename (folder, set_id, NULL);
  g_autoptr (GDir) dir = g_dir_open (path, 0, NULL);
  g_autoptr (GPtrArray) left = m24_hand_ins_new ();

  read_folder (folder, set_id, 1, left, NULL);
  for (const char *name; left->len == 0 && dir != NULL && (name = g_dir_read_name (dir)) != NULL;)
    {
      g_autofree char *file = g_build_filename (path, name, NULL);

      g_unlink (file);
    }
  g_rmdir (path);
}

void
m24_kept_hand_ins_remove (const char *folder, const GPtrArray *hand_ins, GPtrArray *problems)
{
  g_autoptr (GError) error = NULL;

  for (guint i = 0; i < hand_ins->len && error == NULL; i++)
    {
      const M24HandIn *hand_in = hand_ins->pdata[i];
      g_autoptr (GFile) file = g_file_new_for_uri (hand_in->source);
      g_autoptr (GFile) set_folder = g_file_new_build_filename (folder, hand_in->set->id, NULL);

      /* One that could not be kept still has the pupil's own file as its source. */
      if (!hand_in->is_local && g_file_has_parent (file, set_folder) &&
          !g_file_delete (file, NULL, &error))
        g_ptr_array_add (problems, g_strdup (error->message));
    }
  if (hand_ins->len > 0)
    remove_if_unused (folder, ((M24HandIn *) hand_ins->pdata[0])->set->id);
}
