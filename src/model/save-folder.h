/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <json-glib/json-glib.h>

/* The save file on disk, with its last good copy. Every call blocks. */
typedef struct _M24SaveFolder M24SaveFolder;

/* Takes the folder's lock, so that no second game writes there while this one lives. */
M24SaveFolder *m24_save_folder_open (const char *path);
void m24_save_folder_free (M24SaveFolder *self);

/* The best save to be had, or NULL. Anything the player should know is added to @notices. */
JsonObject *m24_save_folder_load (M24SaveFolder *self, GPtrArray *notices);

/* Keeps a copy of the file just loaded, because parts of it are about to be left out. */
void m24_save_folder_keep_original (M24SaveFolder *self, GPtrArray *notices);

/* The last good copy, or NULL. */
JsonObject *m24_save_folder_load_copy (M24SaveFolder *self);

/* FALSE where writing could destroy something. A failed write may find that out, too. */
gboolean m24_save_folder_is_writable (const M24SaveFolder *self);

/* Atomic and durable. It may be called from any thread, one at a time. */
gboolean m24_save_folder_write (M24SaveFolder *self, GBytes *bytes, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (M24SaveFolder, m24_save_folder_free)
