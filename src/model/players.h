/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/profile.h"
#include "model/roster/player.h"

/* Everyone who plays on this login, and the profile of the one who is playing. A profile stays open
 * once it has been played, so that switching never waits for a disk.
 *
 * Properties: "current", "profile" and "several" (not counting those removed).
 * Signals: ::changed after any change to the players, and ::unsaved (const char *cause). */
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

M24Players *m24_players_new (const char *folder, M24Clock *clock, guint64 seed);

/* Closes every profile, and returns the M24SaveEvents that nobody has taken. */
GArray *m24_players_close (M24Players *self);

/* Each M24Player, removed or not. */
GListModel *m24_players_get_list (M24Players *self);

M24Player *m24_players_get_current (M24Players *self);
M24Profile *m24_players_get_profile (M24Players *self);
gboolean m24_players_are_several (M24Players *self);

/* That of any player. */
M24Profile *m24_players_open_profile (M24Players *self, M24Player *player);

/* Either may give NULL, or a player who has been removed. */
M24Player *m24_players_find (M24Players *self, const char *name);
M24Player *m24_players_find_number (M24Players *self, guint number);

/* Whether the file of names could not be read at the start, so that players go by their numbers. */
gboolean m24_players_was_list_unread (M24Players *self);

/* With NULL for @name, the player goes by a number. */
M24Player *m24_players_add (M24Players *self, const char *name, GError **error);

/* One who was removed comes back. */
void m24_players_switch_to (M24Players *self, M24Player *player);

gboolean m24_players_rename (M24Players *self, M24Player *player, const char *name, GError **error);
void m24_players_set_portrait (M24Players *self, M24Player *player, guint portrait);

/* There must be several. Nothing of theirs is deleted. */
void m24_players_remove (M24Players *self, M24Player *player);
