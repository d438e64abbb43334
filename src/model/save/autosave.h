/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/save/save.h"

/* Keeps a save on disk: it writes every change in the background, one write at a time, merges in
 * what other programs have put there, and tries a failed write again. It emits ::notice (GArray
 * *events), of M24SaveEvent, for what the player should know. */

#define M24_TYPE_AUTOSAVE (m24_autosave_get_type ())
G_DECLARE_FINAL_TYPE (M24Autosave, m24_autosave, M24, AUTOSAVE, GObject)

M24Autosave *m24_autosave_new (M24Save *save, const char *folder);

/* Loads what the folder holds, and from then on saves its changes. */
void m24_autosave_start (M24Autosave *self);

/* Writes, runs the main context until that is over, and says whether every change is on disk. */
gboolean m24_autosave_flush (M24Autosave *self);

/* Flushes, and lets go of the save and the folder now: the worker may hold the last reference. */
void m24_autosave_stop (M24Autosave *self);
