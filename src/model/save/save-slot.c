/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/save/save-slot.h"

#include "model/save/save-file.h"
#include "model/save/save-format.h"

void
m24_save_slot_init (M24SaveSlot *self, const char *folder, const char *name)
{
  *self = (M24SaveSlot){ .path = g_build_filename (folder, name, NULL) };
}

static void
clear_findings (M24SaveSlot *self)
{
  g_clear_pointer (&self->damaged, g_bytes_unref);
  self->obstacle = (M24SaveEvent){ 0 };
}

void
m24_save_slot_clear (M24SaveSlot *self)
{
  clear_findings (self);
  m24_save_slot_forget (self);
  g_clear_pointer (&self->path, g_free);
}

void
m24_save_slot_forget (M24SaveSlot *self)
{
  g_clear_pointer (&self->known, g_bytes_unref);
}

static void
know (M24SaveSlot *self, GBytes *contents)
{
  m24_save_slot_forget (self);
  self->known = contents != NULL ? g_bytes_ref (contents) : NULL;
}

M24SaveEvent
m24_save_check_link (const char *path)
{
  g_autofree char *target = m24_save_file_find_broken_link (path);

  return target != NULL ? m24_save_event (M24_SAVE_EVENT_BROKEN_LINK, path, target)
                        : (M24SaveEvent){ 0 };
}

static M24SaveEvent
find_obstacle (const M24SaveSlot *self, const GError *error)
{
  const M24SaveEvent link = m24_save_check_link (self->path);

  if (link.kind != M24_SAVE_EVENT_NONE)
    return link;
  if (g_error_matches (error, M24_SAVE_ERROR, M24_SAVE_ERROR_NEWER))
    return m24_save_event (M24_SAVE_EVENT_NEWER, self->path, NULL);
  return m24_save_event (M24_SAVE_EVENT_UNREADABLE, self->path, error->message);
}

/* Contents are compared, not times: a clock is too coarse, and sync tools set times at will. */
JsonObject *
m24_save_slot_look (M24SaveSlot *self, const M24SaveSlot *twin)
{
  g_autoptr (GBytes) contents = NULL;
  g_autoptr (GError) error = NULL;
  JsonObject *root = NULL;

  clear_findings (self);
  if (m24_save_file_read (self->path, &contents, &error) && contents != NULL &&
      !m24_save_file_contents_equal (contents, self->known) &&
      !m24_save_file_contents_equal (contents, twin->known))
    root = m24_save_format_parse (contents, &error);

  if (error == NULL)
    know (self, contents);
  else if (g_error_matches (error, M24_SAVE_ERROR, M24_SAVE_ERROR_DAMAGED))
    self->damaged = g_steal_pointer (&contents);
  else
    self->obstacle = find_obstacle (self, error);
  return root;
}

static char *
keep_under_free_name (const M24SaveSlot *self, gboolean copy, GError **error)
{
  g_autoptr (GFile) source = g_file_new_for_path (self->path);
  g_autoptr (GFile) folder = g_file_get_parent (source);

  for (guint n = 1;; n++)
    {
      g_autofree char *name = g_strdup_printf ("save.damaged-%u.json", n);
      g_autoptr (GFile) target = g_file_get_child (folder, name);
      g_autoptr (GError) failure = NULL;

      if ((copy ? g_file_copy : g_file_move) (source, target, G_FILE_COPY_NONE, NULL, NULL, NULL,
                                              &failure))
        return g_steal_pointer (&name);

      if (!g_error_matches (failure, G_IO_ERROR, G_IO_ERROR_EXISTS))
        {
          /* Half a copy would be left on a full disk at every try. */
          if (copy)
            g_file_delete (target, NULL, NULL);
          g_propagate_error (error, g_steal_pointer (&failure));
          return NULL;
        }
    }
}

char *
m24_save_slot_set_aside (M24SaveSlot *self)
{
  const gboolean is_link = g_file_test (self->path, G_FILE_TEST_IS_SYMLINK);
  g_autoptr (GError) error = NULL;
  char *kept_as = keep_under_free_name (self, is_link, &error);

  if (kept_as != NULL)
    know (self, is_link ? self->damaged : NULL);
  else
    self->obstacle = m24_save_event (M24_SAVE_EVENT_IMMOVABLE, self->path, error->message);
  return kept_as;
}

char *
m24_save_slot_keep_original (M24SaveSlot *self)
{
  char *kept_as = keep_under_free_name (self, TRUE, NULL);

  if (kept_as == NULL)
    m24_save_slot_forget (self);
  return kept_as;
}

gboolean
m24_save_slot_write (M24SaveSlot *self, GBytes *contents, GError **error)
{
  if (!m24_save_file_contents_equal (self->known, contents) &&
      !m24_save_file_replace (self->path, self->known, contents, error))
    return FALSE;

  know (self, contents);
  return TRUE;
}
