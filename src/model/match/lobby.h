/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/match/match.h"
#include "model/save/saveable.h"

/* The card table's part of the save file: the set-up that was last chosen, and the game in
 * progress, which is the read-only "match" property. It emits ::loaded after loading, and
 * ::finished (M24Match *match) as a game ends. */

#define M24_TYPE_LOBBY (m24_lobby_get_type ())
G_DECLARE_FINAL_TYPE (M24Lobby, m24_lobby, M24, LOBBY, M24Saveable)

M24Lobby *m24_lobby_new (guint64 seed, M24MatchClock clock);

const M24Setup *m24_lobby_get_setup (M24Lobby *self);
void m24_lobby_set_setup (M24Lobby *self, const M24Setup *setup);

/* The game that was last started, which may be over. NULL before the first. */
M24Match *m24_lobby_get_match (M24Lobby *self);
gboolean m24_lobby_has_game_in_progress (M24Lobby *self);

/* Deals a new game, and puts away the one in progress. A game in which nothing has happened does
 * not take the place of one that was put away before. */
void m24_lobby_start (M24Lobby *self, const M24Setup *setup);

/* The game that was last put away, or NULL. It is not saved. */
M24Match *m24_lobby_get_put_away (M24Lobby *self);
/* That game changes places with the one in progress, and is paused. */
void m24_lobby_bring_back (M24Lobby *self);
