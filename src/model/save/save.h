/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/record/record.h"
#include "model/save/saveable.h"

/* All that one player's save holds: the record, the screen that was left, and the parts, which are
 * their positions in each mode. Of two positions in one part, loading keeps the later.
 *
 * It emits ::erasing-screen when a reset from elsewhere is about to erase the part that is
 * shown. */

#define M24_TYPE_SAVE (m24_save_get_type ())
G_DECLARE_FINAL_TYPE (M24Save, m24_save, M24, SAVE, M24Saveable)

M24Save *m24_save_new (M24Clock *clock, guint64 seed);

/* Takes @part, an M24Saveable, which must come after those that it reads. */
void m24_save_add_part (M24Save *self, gpointer part);

M24Record *m24_save_get_record (M24Save *self);
const GPtrArray *m24_save_get_parts (M24Save *self);

/* The M24Saveable with that id, or NULL. */
gpointer m24_save_lookup (M24Save *self, const char *id);

/* NULL on a first start. */
const char *m24_save_get_screen (M24Save *self);
void m24_save_set_screen (M24Save *self, const char *screen);

/* What is erased stays in the file, and restoring adds it to whatever has been earned since. */
void m24_save_erase (M24Save *self);
void m24_save_restore (M24Save *self);
