/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

#include "model/base/clock.h"
#include "model/profile-types.h"
#include "model/record/progress.h"

/* Everything that is saved: the progress, the streak, the modes, and the screen that was left.
 * It emits ::changed after any change to these. */

M24Profile *m24_profile_new (M24Clock *clock, guint64 seed);

M24Clock *m24_profile_get_clock (M24Profile *self);
M24Progress *m24_profile_get_progress (M24Profile *self);

/* The M24Saveable with that id, or NULL. */
gpointer m24_profile_lookup (M24Profile *self, const char *id);

/* A new list of the M24PackModes of @set, the easiest first. */
GListModel *m24_profile_list_packs (M24Profile *self, M24Set set);

/* NULL on a first start. */
const char *m24_profile_get_screen (M24Profile *self);
void m24_profile_set_screen (M24Profile *self, const char *screen);

/* What is erased stays in the save, and restoring adds it to whatever has been earned since. */
void m24_profile_erase_progress (M24Profile *self);
gboolean m24_profile_can_restore_progress (M24Profile *self);
void m24_profile_restore_progress (M24Profile *self);

/* A new, sealed tree. */
JsonNode *m24_profile_to_json (M24Profile *self);

/* Adds all that is good to what the game holds, and returns FALSE if anything was not. */
gboolean m24_profile_load (M24Profile *self, JsonObject *root);

/* Loads a save that has turned up during play. The hand in front of the player stays. */
void m24_profile_merge (M24Profile *self, JsonObject *root);

/* Loads an earlier save of this same game, without undoing a Reset Progress that came after it. */
gboolean m24_profile_mend (M24Profile *self, JsonObject *earlier);

/* Whether @root has a record that the game has neither kept nor put away. */
gboolean m24_profile_lacks (M24Profile *self, JsonObject *root);

gboolean m24_profile_finds_every_part (M24Profile *self, JsonObject *root);
