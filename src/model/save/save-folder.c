/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/save/save-folder.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <sys/file.h>
#include <unistd.h>

#include "model/save/save-backups.h"
#include "model/save/save-file.h"
#include "model/save/save-format.h"
#include "model/save/save-slot.h"

struct _M24SaveFolder
{
  char *path;
  int fd; /* the folder itself, locked; −1 until it can be opened */
  gboolean in_use_elsewhere;
  M24SaveSlot slots[M24_N_SAVE_FILES];
  GBytes *written;
  GQueue format_1_files; /* GBytes: those that were read, to be kept before anything is written */
};

M24SaveReport *
m24_save_report_new (void)
{
  M24SaveReport *self = g_new0 (M24SaveReport, 1);

  self->events = g_array_new (FALSE, FALSE, sizeof (M24SaveEvent));
  return self;
}

void
m24_save_report_free (M24SaveReport *self)
{
  for (M24SaveFile file = 0; file < M24_N_SAVE_FILES; file++)
    g_clear_pointer (&self->found[file], json_object_unref);
  g_array_unref (self->events);
  g_free (self);
}

void
m24_save_report_add (M24SaveReport *self, M24SaveEvent event)
{
  g_array_append_val (self->events, event);
}

static gboolean
holds_folder (const M24SaveFolder *self)
{
  struct stat held;
  struct stat named;

  return self->fd >= 0 && fstat (self->fd, &held) == 0 && stat (self->path, &named) == 0 &&
         held.st_dev == named.st_dev && held.st_ino == named.st_ino;
}

/* The folder may come and go, with a drive for one, so the lock is taken afresh when need be. */
static gboolean
lock_folder (M24SaveFolder *self, GError **error)
{
  int fd;

  if (self->in_use_elsewhere || holds_folder (self))
    return TRUE;
  if (g_mkdir_with_parents (self->path, 0700) != 0)
    return m24_fail_with_errno (error);

  fd = g_open (self->path, O_RDONLY | O_DIRECTORY | O_CLOEXEC, 0);
  if (fd < 0)
    return m24_fail_with_errno (error);

  if (self->fd >= 0)
    close (self->fd);
  self->fd = fd;

  /* A file system without locks is no reason not to save. */
  self->in_use_elsewhere = flock (fd, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK;
  return TRUE;
}

M24SaveFolder *
m24_save_folder_open (const char *path)
{
  M24SaveFolder *self = g_new0 (M24SaveFolder, 1);

  self->path = g_strdup (path);
  self->fd = -1;
  m24_save_slot_init (&self->slots[M24_SAVE_FILE], path, "save.json");
  m24_save_slot_init (&self->slots[M24_SAVE_COPY], path, "save.last-good.json");
  lock_folder (self, NULL);
  return self;
}

void
m24_save_folder_free (M24SaveFolder *self)
{
  if (self->fd >= 0)
    close (self->fd);
  for (M24SaveFile file = 0; file < M24_N_SAVE_FILES; file++)
    m24_save_slot_clear (&self->slots[file]);
  g_clear_pointer (&self->written, g_bytes_unref);
  g_queue_clear_full (&self->format_1_files, (GDestroyNotify) g_bytes_unref);
  g_free (self->path);
  g_free (self);
}

const char *
m24_save_folder_get_path (const M24SaveFolder *self)
{
  return self->path;
}

static gboolean
is_newer (const M24SaveFolder *self, M24SaveFile file)
{
  return self->slots[file].obstacle.kind == M24_SAVE_EVENT_NEWER;
}

/* A new save file beside a newer version's copy would hide that copy from the newer version. */
static gboolean
belongs_to_newer_version (const M24SaveFolder *self)
{
  return is_newer (self, M24_SAVE_FILE) ||
         (is_newer (self, M24_SAVE_COPY) && self->slots[M24_SAVE_FILE].known == NULL);
}

static gboolean
may_write (const M24SaveFolder *self, M24SaveFile file)
{
  return !self->in_use_elsewhere && !belongs_to_newer_version (self) &&
         self->slots[file].obstacle.kind == M24_SAVE_EVENT_NONE;
}

static gboolean
may_write_either (const M24SaveFolder *self)
{
  return may_write (self, M24_SAVE_FILE) || may_write (self, M24_SAVE_COPY);
}

static M24SaveEvent
find_trouble (const M24SaveFolder *self, const GError *write_error)
{
  M24SaveEvent trouble = m24_save_check_link (self->path);

  if (self->in_use_elsewhere)
    return m24_save_event (M24_SAVE_EVENT_IN_USE, NULL, NULL);
  if (trouble.kind != M24_SAVE_EVENT_NONE)
    {
      trouble.effect = M24_SAVE_EFFECT_NO_FOLDER;
      return trouble;
    }
  if (write_error != NULL)
    return m24_save_event (M24_SAVE_EVENT_WRITE_FAILED, NULL, write_error->message);

  trouble = self->slots[M24_SAVE_FILE].obstacle;
  if (trouble.kind == M24_SAVE_EVENT_NONE ||
      (belongs_to_newer_version (self) && !is_newer (self, M24_SAVE_FILE)))
    trouble = self->slots[M24_SAVE_COPY].obstacle;

  if (!may_write_either (self))
    trouble.effect = M24_SAVE_EFFECT_NOT_SAVED;
  else if (!may_write (self, M24_SAVE_FILE))
    trouble.effect = M24_SAVE_EFFECT_ONLY_COPY;
  else if (!may_write (self, M24_SAVE_COPY))
    trouble.effect = M24_SAVE_EFFECT_NO_COPY;
  return trouble;
}

static void
note_format (M24SaveFolder *self, JsonObject *root, GBytes *contents)
{
  if (root != NULL && m24_save_format_get_version (root) == 1 &&
      g_queue_find_custom (&self->format_1_files, contents, g_bytes_compare) == NULL)
    g_queue_push_tail (&self->format_1_files, g_bytes_ref (contents));
}

static JsonObject *
look_at (M24SaveFolder *self, M24SaveFile file)
{
  const M24SaveFile twin = file == M24_SAVE_FILE ? M24_SAVE_COPY : M24_SAVE_FILE;
  JsonObject *root = m24_save_slot_look (&self->slots[file], &self->slots[twin]);

  note_format (self, root, self->slots[file].known);
  return root;
}

static void
set_aside_if_damaged (M24SaveFolder *self, M24SaveFile file, M24SaveReport *report)
{
  g_autofree char *kept_as = NULL;

  if (self->slots[file].damaged == NULL || self->in_use_elsewhere || is_newer (self, M24_SAVE_FILE))
    return;

  kept_as = m24_save_slot_set_aside (&self->slots[file]);
  if (kept_as != NULL)
    m24_save_report_add (report, m24_save_event (M24_SAVE_EVENT_SET_ASIDE, kept_as, NULL));
}

gboolean
m24_save_folder_load (M24SaveFolder *self, M24SaveReport *report)
{
  gboolean is_fresh = TRUE;

  for (M24SaveFile file = 0; file < M24_N_SAVE_FILES && !belongs_to_newer_version (self); file++)
    {
      const M24SaveSlot *slot = &self->slots[file];

      report->found[file] = look_at (self, file);
      is_fresh &= slot->known == NULL && slot->damaged == NULL &&
                  slot->obstacle.kind == M24_SAVE_EVENT_NONE;
      set_aside_if_damaged (self, file, report);
    }

  report->trouble = find_trouble (self, NULL);
  return !is_fresh && !belongs_to_newer_version (self);
}

JsonObject *
m24_save_folder_load_backup (M24SaveFolder *self, const char *name)
{
  g_autoptr (GBytes) contents = NULL;
  JsonObject *root = m24_save_backups_load (self->path, name, &contents, NULL);

  note_format (self, root, contents);
  return root;
}

void
m24_save_folder_keep_original (M24SaveFolder *self, M24SaveFile file, M24SaveReport *report)
{
  g_autofree char *kept_as =
      may_write (self, file) ? m24_save_slot_keep_original (&self->slots[file]) : NULL;

  m24_save_report_add (report, m24_save_event (M24_SAVE_EVENT_PART_DAMAGED, kept_as, NULL));
}

/* The file is kept as well as merged, since only one of two games under way can go on. */
static gboolean
keep_found (
    M24SaveFolder *self, M24SaveFile file, GDateTime *now, M24SaveReport *report, GError **error)
{
  M24SaveSlot *slot = &self->slots[file];
  g_autofree char *kept_as = m24_save_backups_keep_merged (self->path, now, slot->known, error);

  if (kept_as == NULL)
    {
      m24_save_slot_forget (slot);
      g_clear_pointer (&report->found[file], json_object_unref);
      return FALSE;
    }

  report->outcome = MAX (report->outcome, M24_WRITE_OVERTAKEN);
  m24_save_report_add (report, m24_save_event (M24_SAVE_EVENT_MERGED, slot->path, kept_as));
  return TRUE;
}

static gboolean
notice_changes (M24SaveFolder *self, GDateTime *now, M24SaveReport *report, GError **error)
{
  for (M24SaveFile file = 0; file < M24_N_SAVE_FILES; file++)
    {
      M24SaveSlot *slot = &self->slots[file];
      g_autoptr (GBytes) damaged_before = g_steal_pointer (&slot->damaged);

      report->found[file] = look_at (self, file);
      if (report->found[file] != NULL && !keep_found (self, file, now, report, error))
        return FALSE;

      /* A file that is still being copied looks damaged, but never twice in the same way. */
      if (slot->damaged == NULL || m24_save_file_contents_equal (slot->damaged, damaged_before))
        set_aside_if_damaged (self, file, report);
      else
        report->outcome = M24_WRITE_TOO_SOON;

      if (is_newer (self, file))
        break;
    }
  return TRUE;
}

static gboolean
keep_format_1_files (M24SaveFolder *self, GError **error)
{
  while (!g_queue_is_empty (&self->format_1_files))
    {
      if (!m24_save_backups_keep_format_1 (self->path, g_queue_peek_head (&self->format_1_files),
                                           error))
        return FALSE;
      g_bytes_unref (g_queue_pop_head (&self->format_1_files));
    }
  return TRUE;
}

static gboolean
write_files (M24SaveFolder *self, JsonNode *root, GDateTime *now, GError **error)
{
  g_autoptr (GBytes) contents = m24_save_format_print (root, error);

  if (contents == NULL || !keep_format_1_files (self, error))
    return FALSE;

  for (M24SaveFile file = 0; file < M24_N_SAVE_FILES; file++)
    if (may_write (self, file) && !m24_save_slot_write (&self->slots[file], contents, error))
      return FALSE;

  m24_save_backups_begin_day (self->path, now, contents);
  g_clear_pointer (&self->written, g_bytes_unref);
  self->written = g_steal_pointer (&contents);
  return TRUE;
}

void
m24_save_folder_write (M24SaveFolder *self, JsonNode *root, GDateTime *now, M24SaveReport *report)
{
  g_autoptr (GError) error = NULL;

  if (lock_folder (self, &error) &&
      (self->in_use_elsewhere || notice_changes (self, now, report, &error)) &&
      report->outcome == M24_WRITE_DONE)
    {
      if (may_write_either (self))
        write_files (self, root, now, &error);
      else
        report->outcome = M24_WRITE_WITHHELD;
    }

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG))
    {
      g_clear_error (&error);
      report->outcome = M24_WRITE_OVERTAKEN;
    }
  else if (error != NULL)
    report->outcome = M24_WRITE_FAILED;

  report->trouble = find_trouble (self, error);
}

void
m24_save_folder_back_up (M24SaveFolder *self, M24Save *save)
{
  if (self->written != NULL && may_write_either (self))
    m24_save_backups_update_day (self->path, save, self->written);
}
