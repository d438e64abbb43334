/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/base/clock.h"
#include "model/save/computer-id.h"
#include "model/save/saveable.h"

/* Keeps a save on disk: it writes every change in the background, one write at a time, merges in
 * what others have put there, and tries a failed write again. It emits ::written after each write.
 */

#define M24_TYPE_AUTOSAVE (m24_autosave_get_type ())
G_DECLARE_FINAL_TYPE (M24Autosave, m24_autosave, M24, AUTOSAVE, GObject)

/* Loads what @folder holds into @save, and from then on saves its changes. */
M24Autosave *m24_autosave_new (M24Saveable *save,
                               const char *folder,
                               const M24ComputerId *computer,
                               M24Clock *clock);

/* Why the last write failed, or NULL if it did not. */
const char *m24_autosave_get_failure (M24Autosave *self);

/* Whether every change is on disk. */
gboolean m24_autosave_is_saved (M24Autosave *self);

/* Sentences that the player should read, or NULL. */
char *m24_autosave_take_notice (M24Autosave *self);

/* Soon looks for what others have written, and tries a failed write again. */
void m24_autosave_check (M24Autosave *self);

/* Writes, runs the main context until that is over, and says whether every change is on disk. */
gboolean m24_autosave_flush (M24Autosave *self);
