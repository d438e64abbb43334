/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/classroom/hand-in.h"
#include "player.h"

/* Plays the hands of @set in order, one for each letter of @how: u makes it unaided, n after a
 * nudge and h after a hint; s skips it; t makes it after taking back a merge; and a full stop
 * leaves it. */
void play_set (M24Profile *profile, M24HandSet *set, const char *how);

/* A new pupil of that name, which may be "", who has played so. */
M24Profile *new_pupil (const char *name, M24HandSet *set, const char *how);

void write_hand_in (M24Profile *profile, M24HandSet *set, const char *name, const char *path);

/* Writes the hand-ins of a made-up class to @folder, as 1.json and so on. Every seventh pupil
 * misses the hands that have a 7. */
void write_class (M24HandSet *set, guint n_pupils, const char *folder);

/* The same, as if they had been opened by the game whose save is at @save_path. */
void keep_class (M24HandSet *set, guint n_pupils, const char *save_path);
