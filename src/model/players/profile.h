/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

#include "core/deal/pack.h"
#include "model/save/save.h"

/* One player's save, with every mode and the card table in it. Property: "can-restore-progress". */

#define M24_TYPE_PROFILE (m24_profile_get_type ())
G_DECLARE_FINAL_TYPE (M24Profile, m24_profile, M24, PROFILE, GObject)

M24Profile *m24_profile_new (M24Clock *clock, guint64 seed);

M24Save *m24_profile_get_save (M24Profile *self);
M24Clock *m24_profile_get_clock (M24Profile *self);
M24Record *m24_profile_get_record (M24Profile *self);

/* A new seed, for random choices that are not part of the save. */
guint64 m24_profile_draw_seed (M24Profile *self);

/* The M24Saveable with that id, or NULL. */
gpointer m24_profile_lookup (M24Profile *self, const char *id);

/* A new list of the M24PackModes of @range, the easiest first. */
GListModel *m24_profile_list_packs (M24Profile *self, M24PackRange range);

/* NULL on a first start. */
const char *m24_profile_get_screen (M24Profile *self);
void m24_profile_set_screen (M24Profile *self, const char *screen);

/* What is erased stays in the save, and restoring adds it to whatever has been earned since. */
void m24_profile_erase_progress (M24Profile *self);
gboolean m24_profile_can_restore_progress (M24Profile *self);
void m24_profile_restore_progress (M24Profile *self);
