/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/card-table/match.h"
#include "model/saveable.h"

/* The card table's part of the save file: the set-up that was last chosen, and the game in
 * progress, which is the read-only "match" property. Loading leaves both alone while a game is in
 * progress; otherwise it emits ::loaded. */

#define M24_TYPE_CARD_TABLE (m24_card_table_get_type ())
G_DECLARE_FINAL_TYPE (M24CardTable, m24_card_table, M24, CARD_TABLE, M24Saveable)

M24CardTable *m24_card_table_new (guint64 seed, M24MatchClock clock);

const M24Setup *m24_card_table_get_setup (M24CardTable *self);
void m24_card_table_set_setup (M24CardTable *self, const M24Setup *setup);

/* The game that was last started, which may be over. NULL before the first. */
M24Match *m24_card_table_get_match (M24CardTable *self);
gboolean m24_card_table_has_game_in_progress (M24CardTable *self);

/* Deals a new game, and puts away the one in progress. A game in which nothing has happened does
 * not take the place of one that was put away before. */
void m24_card_table_start (M24CardTable *self, const M24Setup *setup);

/* The game that was last put away, or NULL. It is not saved. */
M24Match *m24_card_table_get_put_away (M24CardTable *self);
/* That game changes places with the one in progress, and is paused. */
void m24_card_table_bring_back (M24CardTable *self);
