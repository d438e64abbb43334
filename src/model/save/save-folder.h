/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/deal/day.h"
#include "model/save/computer-id.h"
#include "model/save/saveable.h"

/* The files of one save, or of the list of players. Every such file in the folder is read, whatever
 * a sync tool has named it. Three are written: NAME.json, this computer's own copy, and its spare.
 * None is written over until what it holds has been merged, or kept under another name.
 *
 * Every call blocks, and calls come one at a time. */
typedef struct _M24SaveFolder M24SaveFolder;

/* @name is "save" or "players". */
M24SaveFolder *m24_save_folder_new (const char *folder,
                                    const char *name,
                                    const M24ComputerId *computer);
void m24_save_folder_free (M24SaveFolder *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (M24SaveFolder, m24_save_folder_free)

/* Whether a sync tool has replaced or deleted this computer's copy, as far as its size shows. */
gboolean m24_save_folder_has_lost_copy (M24SaveFolder *self);

/* Returns whether there was any file. */
gboolean m24_save_folder_load (M24SaveFolder *self, M24Saveable *into);

/* From any thread. Fails if @root reached neither NAME.json nor this computer's copy. With NULL, it
 * only reads. */
gboolean m24_save_folder_write (M24SaveFolder *self,
                                JsonObject *root,
                                M24Day today,
                                GError **error);

/* Loads the files that the last write came across. */
void m24_save_folder_merge (M24SaveFolder *self, M24Saveable *into);

/* Sentences that the player should read and has not had before, or NULL. */
char *m24_save_folder_take_notice (M24SaveFolder *self);

/* Appends to *@notice, which may be NULL. */
void m24_notice_append (char **notice, const char *sentences);
