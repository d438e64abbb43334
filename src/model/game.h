/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/clock.h"
#include "model/game-types.h"
#include "model/progress.h"

/* Everything that is saved: the progress, the streak, the modes, and the screen that was left.
 * It emits ::changed after any change to these. */

M24Game *m24_game_new (M24Clock *clock, guint64 seed);

M24Clock *m24_game_get_clock (M24Game *self);
M24Progress *m24_game_get_progress (M24Game *self);

/* The M24Saveable with that id, or NULL. */
gpointer m24_game_lookup (M24Game *self, const char *id);

/* NULL on a first start. */
const char *m24_game_get_screen (M24Game *self);
void m24_game_set_screen (M24Game *self, const char *screen);

/* What is erased stays in the save, and restoring adds it to whatever has been earned since. */
void m24_game_erase_progress (M24Game *self);
gboolean m24_game_can_restore_progress (M24Game *self);
void m24_game_restore_progress (M24Game *self);

/* A new, sealed tree. */
JsonNode *m24_game_to_json (M24Game *self);

/* Adds all that is good to what the game holds, and returns FALSE if anything was not. */
gboolean m24_game_load (M24Game *self, JsonObject *root);

/* Loads a save that has turned up during play. The hand in front of the player stays. */
void m24_game_merge (M24Game *self, JsonObject *root);

/* Loads an earlier save of this same game, without undoing a Reset Progress that came after it. */
gboolean m24_game_mend (M24Game *self, JsonObject *earlier);

/* Whether @root has a record that the game has neither kept nor put away. */
gboolean m24_game_lacks (M24Game *self, JsonObject *root);

gboolean m24_game_finds_every_part (M24Game *self, JsonObject *root);
