/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/save/save.h"

/* The backups in a save folder. Only the latest few of each dated kind are kept, and one from a
 * newer version is never touched. Every call blocks. */

#define M24_N_BACKUPS 5

/* Makes the backup of the day, unless there is one. */
void m24_save_backups_begin_day (const char *folder, GDateTime *now, GBytes *contents);

/* Brings the backup of the day up to date, unless it has progress that @save lacks. */
void m24_save_backups_update_day (const char *folder, M24Save *save, GBytes *contents);

/* Keeps a file that another program wrote, and returns the name that it is kept under. */
char *m24_save_backups_keep_merged (const char *folder,
                                    GDateTime *now,
                                    GBytes *contents,
                                    GError **error);

/* Keeps a file of format 1 for good, unless the same is kept already. */
gboolean m24_save_backups_keep_format_1 (const char *folder, GBytes *contents, GError **error);

/* The names of the daily backups, the latest first. */
GPtrArray *m24_save_backups_list (const char *folder, GDateTime *now);

/* Sets @contents too, which may be there even if they are no save. */
JsonObject *m24_save_backups_load (const char *folder,
                                   const char *name,
                                   GBytes **contents,
                                   GError **error);
