/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

#include "core/day.h"
#include "model/record/progress.h"
#include "model/save/save-event.h"
#include "model/save/save.h"

/* One player: their progress, streak, modes and card table, and the folder in which these are kept.
 *
 * Properties: "can-restore-progress".
 * Signals: ::attempt (const M24Attempt *attempt), from wherever it was made, ::changed when there
 * is anything new to save, and ::notice when there are notices to take. */

#define M24_TYPE_PROFILE (m24_profile_get_type ())
G_DECLARE_FINAL_TYPE (M24Profile, m24_profile, M24, PROFILE, GObject)

/* A first start, which is saved nowhere until it is opened. */
M24Profile *m24_profile_new (M24Clock *clock, guint64 seed);

/* Loads what @folder holds, and from then on saves every change there. */
void m24_profile_open (M24Profile *self, const char *folder);

/* Runs the main context until a write is over, and says whether every change is on disk. */
gboolean m24_profile_flush (M24Profile *self);

/* Flushes, and lets go of the folder, if it has one. Disposing of a profile closes it too. */
void m24_profile_close (M24Profile *self);

/* The M24SaveEvents that nobody has taken yet. */
GArray *m24_profile_take_notices (M24Profile *self);

M24Save *m24_profile_get_save (M24Profile *self);
M24Clock *m24_profile_get_clock (M24Profile *self);
M24Progress *m24_profile_get_progress (M24Profile *self);

/* For chance that is not saved. */
guint64 m24_profile_draw_seed (M24Profile *self);

/* The M24Saveable with that id, or NULL. */
gpointer m24_profile_lookup (M24Profile *self, const char *id);

/* A new list of the M24PackModes of @set, the easiest first. */
GListModel *m24_profile_list_packs (M24Profile *self, M24Set set);

/* Gets that date's hands ready, and returns the mode that has them. NULL for a date to come. */
M24Saveable *m24_profile_turn_to_day (M24Profile *self, M24Day day);

/* NULL on a first start. */
const char *m24_profile_get_screen (M24Profile *self);
void m24_profile_set_screen (M24Profile *self, const char *screen);

/* What is erased stays in the save, and restoring adds it to whatever has been earned since. */
void m24_profile_erase_progress (M24Profile *self);
gboolean m24_profile_can_restore_progress (M24Profile *self);
void m24_profile_restore_progress (M24Profile *self);
