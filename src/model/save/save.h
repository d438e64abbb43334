/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/base/clock.h"
#include "model/save/saveable.h"

/* All that one save file holds: the parts, the screen that was left, and what a reset has put
 * away. It emits ::changed after any change to these. */

#define M24_TYPE_SAVE (m24_save_get_type ())
G_DECLARE_FINAL_TYPE (M24Save, m24_save, M24, SAVE, GObject)

/* Adds new M24Saveables to @parts, each after those that it reads. It is called again whenever
 * records must be added up apart from those in play. */
typedef void (*M24PartsFunc) (GPtrArray *parts, M24Clock *clock, guint64 seed);

M24Save *m24_save_new (M24PartsFunc add_parts, M24Clock *clock, guint64 seed);

M24Clock *m24_save_get_clock (M24Save *self);
const GPtrArray *m24_save_get_parts (M24Save *self);

/* The M24Saveable with that id, or NULL. */
gpointer m24_save_lookup (M24Save *self, const char *id);

const char *m24_save_get_screen (M24Save *self);
void m24_save_set_screen (M24Save *self, const char *screen);

/* What is erased stays in the file, and restoring adds it to whatever has been earned since. */
void m24_save_erase (M24Save *self);
gboolean m24_save_can_restore (M24Save *self);
void m24_save_restore (M24Save *self);

/* An empty save of the same parts, at a clock that stands still. It may be used on another thread.
 */
M24Save *m24_save_new_scratch (M24Save *self);

/* A new, sealed tree. */
JsonNode *m24_save_to_json (M24Save *self);

/* The same for an export, which says whose it is. It takes @player. */
JsonNode *m24_save_to_json_of (M24Save *self, JsonObject *player);

/* Adds all that is good to what is held, and returns FALSE if anything was not. */
gboolean m24_save_load (M24Save *self, JsonObject *root);

/* Loads a file that has turned up during play. The hand in front of the player stays. */
void m24_save_merge (M24Save *self, JsonObject *root);

/* Loads an earlier file of this same save, without undoing a reset that came after it. */
gboolean m24_save_mend (M24Save *self, JsonObject *earlier);

/* Whether @root has a record that is neither kept nor put away here. */
gboolean m24_save_lacks (M24Save *self, JsonObject *root);

gboolean m24_save_finds_every_part (M24Save *self, JsonObject *root);
