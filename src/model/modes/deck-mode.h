/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/decks/deck-progress.h"
#include "model/decks/own-decks.h"
#include "model/modes/mode.h"

/* Plays any deck, and keeps the player's position in each level of each. */
#define M24_TYPE_DECK_MODE (m24_deck_mode_get_type ())
G_DECLARE_FINAL_TYPE (M24DeckMode, m24_deck_mode, M24, DECK_MODE, M24Mode)

#define M24_DECK_MODE_ID "decks"

/* The limit for making another. A merge or an import may bring more. */
#define M24_MAX_OWN_DECKS 40

M24DeckMode *m24_deck_mode_new (M24Record *record, M24OwnDecks *own, guint64 seed);

/* Each M24DeckProgress: the game's decks, and then the player's own. */
GListModel *m24_deck_mode_get_decks (M24DeckMode *self);

/* NULL if there is no such deck. */
M24DeckProgress *m24_deck_mode_find (M24DeckMode *self, const char *id);

/* The deck on the table, and the session of its current level. */
M24DeckProgress *m24_deck_mode_get_deck (M24DeckMode *self);
const M24DeckSession *m24_deck_mode_get_session (M24DeckMode *self);

/* Resumes the session that fits @request, or begins one. If it @is_seeded, it
 * always begins anew. In a deck whose hands are rare the round may come a little later. */
void m24_deck_mode_play (M24DeckMode *self, const M24DealRequest *request, gboolean is_seeded);

/* Adds an own deck, unless one has these settings, and returns it. NULL if there is no room. */
M24DeckProgress *m24_deck_mode_keep (M24DeckMode *self, const M24DeckSpec *spec, const char *name);

/* The hands made in it stay on record, and the deck that was removed last can be brought back. */
void m24_deck_mode_remove (M24DeckMode *self, M24DeckProgress *deck);
M24DeckProgress *m24_deck_mode_get_removed (M24DeckMode *self);
gboolean m24_deck_mode_bring_back_removed (M24DeckMode *self);
