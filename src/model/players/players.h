/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/deal/hand-set.h"
#include "model/match/match-setup.h"
#include "model/players/player.h"
#include "model/players/profile.h"
#include "model/save/save-folder.h"

/* Everyone who plays on this login, the profile of the one who is playing, and the saving of both.
 * Another's profile stays open until it has been saved.
 *
 * Properties: "profile", and "failure", which is the cause for as long as anybody's changes cannot
 * be saved, and otherwise NULL.
 * Signals: ::changed after any change to the players, and ::notice when m24_players_take_notice()
 * has one. */
#define M24_TYPE_PLAYERS (m24_players_get_type ())
G_DECLARE_FINAL_TYPE (M24Players, m24_players, M24, PLAYERS, GObject)

#define M24_PLAYERS_ERROR (m24_players_error_quark ())

typedef enum
{
  M24_PLAYERS_ERROR_NO_NAME,
  M24_PLAYERS_ERROR_NAME_TAKEN,
  M24_PLAYERS_ERROR_FULL,
} M24PlayersError;

GQuark m24_players_error_quark (void);

/* @state_folder is this computer's own, and is never synced. */
M24Players *m24_players_new (const char *folder,
                             const char *state_folder,
                             M24Clock *clock,
                             guint64 seed);

/* Writes and merges now, runs the main context until that is over, and says whether every change is
 * on disk. Whatever is unsaved when the players are disposed of is lost. */
gboolean m24_players_flush (M24Players *self);

char *m24_players_dup_failure (M24Players *self);

/* Sentences that the player should read, or NULL. */
char *m24_players_take_notice (M24Players *self);

/* Each M24Player, removed or not. */
GListModel *m24_players_get_list (M24Players *self);

M24Player *m24_players_get_current (M24Players *self);
M24Profile *m24_players_get_profile (M24Players *self);

/* Not counting those who were removed. */
gboolean m24_players_are_several (M24Players *self);

/* That of any player. Another's may be closed at the next switch. */
M24Profile *m24_players_open_profile (M24Players *self, M24Player *player);

/* NULL unless it is open. */
M24Profile *m24_players_find_profile (M24Players *self, M24Player *player);

const char *m24_players_get_folder (M24Players *self);

/* For reading a player's save on a thread, without opening their profile. */
M24SaveFolder *m24_players_new_save_folder (M24Players *self, M24Player *player);

/* Either may give NULL, or a player who has been removed. Case and spacing do not matter. */
M24Player *m24_players_find (M24Players *self, const char *name);
M24Player *m24_players_find_id (M24Players *self, const char *id);

M24Player *m24_players_add (M24Players *self, const char *name, GError **error);

/* The names in a class's list that are not among the players yet, for the second to add. A removed
 * player of such a name comes back. */
GStrv m24_players_read_class (M24Players *self, const char *text, GError **error);
void m24_players_add_class (M24Players *self, const char *const *names);

/* Where no seat has a name, seats whoever is playing, and then the others if the table has room for
 * them all. A lone player stays nameless. Returns whether it named anybody. */
gboolean m24_players_name_seats (M24Players *self, M24Setup *setup);

/* Adds it to the sets of each of the others, who will find it on show. */
void m24_players_give_set (M24Players *self, M24HandSet *set);

/* One who was removed comes back. */
void m24_players_switch_to (M24Players *self, M24Player *player);

gboolean m24_players_rename (M24Players *self, M24Player *player, const char *name, GError **error);
void m24_players_set_portrait (M24Players *self, M24Player *player, guint portrait);

/* There must be several. Nothing of theirs is deleted. */
void m24_players_remove (M24Players *self, M24Player *player);
