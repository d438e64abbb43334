/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/deal/deck-spec.h"
#include "model/base/clock.h"
#include "model/save/saveable.h"

/* The part of a save that has the decks which the player has made. Where two saves differ about a
 * deck, the later change wins. They are not progress, so a reset leaves them. */
#define M24_TYPE_OWN_DECKS (m24_own_decks_get_type ())
G_DECLARE_FINAL_TYPE (M24OwnDecks, m24_own_decks, M24, OWN_DECKS, M24Saveable)

typedef struct
{
  char *id;
  char *name;
  M24DeckSpec spec; /* with its levels */
  gboolean is_removed;
  guint changed;
} M24OwnDeck;

M24OwnDecks *m24_own_decks_new (M24Clock *clock);

/* Each M24OwnDeck, removed or not. */
const GArray *m24_own_decks_get_all (M24OwnDecks *self);

void m24_own_decks_set (M24OwnDecks *self,
                        const M24DeckSpec *spec,
                        const char *name,
                        gboolean is_removed);

/* An own deck's ID tells its settings, but not its levels' ranges of effort, which take seconds to
 * work out. */
void m24_deck_spec_add_levels_to_json (const M24DeckSpec *self, JsonObject *object);

/* FALSE unless @id is an own deck's, and @object has valid levels. */
gboolean m24_deck_spec_read_own (M24DeckSpec *self, const char *id, JsonObject *object);
