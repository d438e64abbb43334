/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/base/clock.h"
#include "model/save/saveable.h"

/* players.json, which says who the players are. Each detail of a player is merged on its own (see
 * mergeable-facts.h), so a rename on one computer and a new portrait on another are both kept. */
#define M24_TYPE_PLAYERS_FILE (m24_players_file_get_type ())
G_DECLARE_FINAL_TYPE (M24PlayersFile, m24_players_file, M24, PLAYERS_FILE, M24Saveable)

#define M24_FIRST_PLAYER "1"

M24PlayersFile *m24_players_file_new (M24Clock *clock);

/* The IDs of those that it lists or who have a folder in @folder, the first player's first. */
GPtrArray *m24_players_file_list (M24PlayersFile *self, const char *folder);

/* The first player's is @folder itself. */
char *m24_players_file_get_folder (const char *folder, const char *id);

/* Returns the new player's ID. */
char *m24_players_file_add (M24PlayersFile *self);

/* A @detail is "name", "portrait" or "state". Its value is NULL until it is set. */
const char *m24_players_file_get (M24PlayersFile *self, const char *id, const char *detail);
void m24_players_file_set (M24PlayersFile *self,
                           const char *id,
                           const char *detail,
                           const char *value);

/* Who played last on that computer, or with NULL on any. It may be NULL. */
const char *m24_players_file_get_current (M24PlayersFile *self, const char *computer_id);
void m24_players_file_set_current (M24PlayersFile *self, const char *computer_id, const char *id);
