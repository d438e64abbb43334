/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/save/save-recovery.h"

#include "model/save/save-backups.h"

typedef struct
{
  M24Save *save;
  M24SaveFolder *folder;
  M24SaveReport *report;
  gboolean has_loaded;
  gboolean is_complete;  /* one source had every part, and all of them good */
  M24SaveFile with_gaps; /* a file that only left parts out, or M24_N_SAVE_FILES */
} Recovery;

static gboolean
take (Recovery *self, JsonObject *root)
{
  const gboolean whole =
      self->has_loaded ? m24_save_mend (self->save, root) : m24_save_load (self->save, root);

  /* Parts may be left out of a save. That is damage only once they turn up elsewhere. */
  if (self->with_gaps != M24_N_SAVE_FILES)
    m24_save_folder_keep_original (self->folder, self->with_gaps, self->report);

  self->with_gaps = M24_N_SAVE_FILES;
  self->has_loaded = TRUE;
  self->is_complete |= whole && m24_save_finds_every_part (self->save, root);
  return whole;
}

static void
take_file (Recovery *self, M24SaveFile file)
{
  if (!take (self, self->report->found[file]))
    m24_save_folder_keep_original (self->folder, file, self->report);
  else if (!self->is_complete)
    self->with_gaps = file;
}

static void
take_copy (Recovery *self)
{
  const M24SaveEventKind kind =
      self->has_loaded ? M24_SAVE_EVENT_MENDED_FROM_COPY : M24_SAVE_EVENT_RESTORED_FROM_COPY;

  /* After a crash the copy may be a move behind. It is ahead if the save file was replaced. */
  if (self->is_complete && !m24_save_lacks (self->save, self->report->found[M24_SAVE_COPY]))
    return;

  take_file (self, M24_SAVE_COPY);
  m24_save_report_add (self->report, m24_save_event (kind, NULL, NULL));
}

static void
take_backups (Recovery *self)
{
  const char *path = m24_save_folder_get_path (self->folder);
  g_autoptr (GDateTime) now = m24_clock_now (m24_save_get_clock (self->save));
  g_autoptr (GPtrArray) names = m24_save_backups_list (path, now);

  for (guint i = 0; i < names->len && !self->is_complete; i++)
    {
      const char *name = g_ptr_array_index (names, i);
      g_autoptr (JsonObject) root = m24_save_folder_load_backup (self->folder, name);

      if (root == NULL)
        continue;

      take (self, root);
      m24_save_report_add (self->report,
                           m24_save_event (M24_SAVE_EVENT_RESTORED_FROM_BACKUP, name, NULL));
    }
}

void
m24_save_recover (M24Save *save, M24SaveFolder *folder, M24SaveReport *report)
{
  Recovery recovery = { save, folder, report, .with_gaps = M24_N_SAVE_FILES };

  if (!m24_save_folder_load (folder, report))
    return;

  if (report->found[M24_SAVE_FILE] != NULL)
    take_file (&recovery, M24_SAVE_FILE);
  if (report->found[M24_SAVE_COPY] != NULL)
    take_copy (&recovery);
  if (!recovery.is_complete)
    take_backups (&recovery);
}
