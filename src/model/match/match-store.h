/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/match/match.h"
#include "model/record/record.h"
#include "model/save/saveable.h"

/* The card table's part of the save file: the set-up that was last chosen, and the game in
 * progress, which is the read-only "match" property. It emits ::loaded after loading, and
 * ::finished (M24Match *match) as a game ends. */

#define M24_TYPE_MATCH_STORE (m24_match_store_get_type ())
G_DECLARE_FINAL_TYPE (M24MatchStore, m24_match_store, M24, MATCH_STORE, M24Saveable)

M24MatchStore *m24_match_store_new (guint64 seed, M24TimeFunc clock);

const M24Setup *m24_match_store_get_setup (M24MatchStore *self);
void m24_match_store_set_setup (M24MatchStore *self, const M24Setup *setup);

/* The game that was last started, which may be over. NULL before the first. */
M24Match *m24_match_store_get_match (M24MatchStore *self);
gboolean m24_match_store_has_game_in_progress (M24MatchStore *self);

/* Deals a new game, and puts away the one in progress. A game in which nothing has happened does
 * not replace one that was put away before. */
void m24_match_store_start (M24MatchStore *self, const M24Setup *setup);

/* With the last game's set-up. Once a dealt set is raced, other hands like its own take its place.
 */
void m24_match_store_start_again (M24MatchStore *self);

/* The game that was last put away, or NULL. It is not saved. */
M24Match *m24_match_store_get_put_away (M24MatchStore *self);
/* Swaps that game with the one in progress. It comes back paused. */
void m24_match_store_bring_back (M24MatchStore *self);

/* The record's branch for the games that the player has finished at the card table. */

typedef struct
{
  guint n_played;
  guint n_won;
} M24Score;

/* The game must be over. */
void m24_match_totals_add (M24Record *record, M24Match *match);

/* Of the games in which that was the strongest computer player. For M24_OCCUPANT_PERSON, those of
 * several people, where nobody knows which seat was the player's and so none counts as won. */
M24Score m24_match_totals_count (M24Record *record, M24Occupant opponent);
