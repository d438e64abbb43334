/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/deal/day.h"
#include "model/save/computer-id.h"

/* The files that this computer writes. */
enum
{
  M24_FILE_MAIN, /* NAME.json */
  M24_FILE_OWN_COPY,
  M24_FILE_SPARE,
  M24_N_WRITTEN_FILES
};

/* The names of the files of one save, or of the list of players. */
typedef struct
{
  char *folder;
  char *name; /* "save" or "players" */
  char *scratch_name;
  char *written[M24_N_WRITTEN_FILES + 1];
  char *spare_pattern; /* matches the spares of other instances on this computer too */
} M24SavePaths;

M24SavePaths *m24_save_paths_new (const char *folder,
                                  const char *name,
                                  const M24ComputerId *computer);
void m24_save_paths_free (M24SavePaths *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (M24SavePaths, m24_save_paths_free)

/* These give paths: of the files that others write, and of the daily backups, the latest first. */
GPtrArray *m24_save_paths_list_others (const M24SavePaths *self);
GPtrArray *m24_save_paths_list_backups (const M24SavePaths *self);

/* Whether a sync tool has replaced or deleted this computer's copy, as far as its size shows. */
gboolean m24_save_paths_has_lost_copy (const M24SavePaths *self);

/* Whether @path is a copy that the game made and nobody writes any more. */
gboolean m24_save_paths_is_disused (const M24SavePaths *self, const char *path, M24Day today);

/* Writes today's backup, unless it exists, and deletes the oldest. */
void m24_save_paths_back_up (const M24SavePaths *self, GBytes *bytes, M24Day today);

/* Keeps @bytes as the first free NAME.LABEL-N.json, unless such a file holds the same bytes.
 * Returns that name. */
char *m24_save_paths_keep (const M24SavePaths *self,
                           const char *label,
                           GBytes *bytes,
                           GError **error);
