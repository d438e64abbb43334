/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/save/save-event.h"
#include "model/save/save.h"

/* The save file on disk, with its last good copy and its backups. Every call blocks, and may come
 * from any thread, one at a time. */
typedef struct _M24SaveFolder M24SaveFolder;

typedef enum
{
  M24_SAVE_FILE,
  M24_SAVE_COPY,
  M24_N_SAVE_FILES
} M24SaveFile;

typedef enum
{
  M24_WRITE_DONE,
  M24_WRITE_WITHHELD, /* it could have destroyed something */
  M24_WRITE_FAILED,
  M24_WRITE_OVERTAKEN, /* by another program: merge what was found, and write again */
  M24_WRITE_TOO_SOON,  /* another program may be half-way through a file: wait, and write again */
} M24WriteOutcome;

/* All that a call has to tell, so that nobody need ask the folder while another thread has it. */
typedef struct
{
  M24WriteOutcome outcome;
  JsonObject *found[M24_N_SAVE_FILES]; /* saves that the game has not seen, or NULL */
  GArray *events;                      /* M24SaveEvent: what has happened */
  M24SaveEvent trouble;                /* what is still wrong, if anything */
} M24SaveReport;

M24SaveReport *m24_save_report_new (void);
void m24_save_report_free (M24SaveReport *self);
void m24_save_report_add (M24SaveReport *self, M24SaveEvent event);

/* Takes the folder's lock, so that no second game writes there while this one lives. */
M24SaveFolder *m24_save_folder_open (const char *path);
void m24_save_folder_free (M24SaveFolder *self);

const char *m24_save_folder_get_path (const M24SaveFolder *self);

/* Reads both files. Returns FALSE where there is nothing to load, even from a backup: at a fresh
 * start, or if the progress is a newer version's. */
gboolean m24_save_folder_load (M24SaveFolder *self, M24SaveReport *report);

/* NULL if that backup is no save that this version can load. */
JsonObject *m24_save_folder_load_backup (M24SaveFolder *self, const char *name);

/* Keeps a file just loaded, because parts of it are bad or missing. */
void m24_save_folder_keep_original (M24SaveFolder *self, M24SaveFile file, M24SaveReport *report);

/* Looks for changes made by others, and writes only if there are none. */
void m24_save_folder_write (M24SaveFolder *self,
                            JsonNode *root,
                            GDateTime *now,
                            M24SaveReport *report);

/* Brings the day's backup up to what was last written of @save. Main thread only. */
void m24_save_folder_back_up (M24SaveFolder *self, M24Save *save);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (M24SaveFolder, m24_save_folder_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (M24SaveReport, m24_save_report_free)
