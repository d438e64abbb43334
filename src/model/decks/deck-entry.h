/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/deal/hand-generator.h"
#include "model/record/record.h"
#include "model/round/round.h"
#include "model/save/saveable.h"

/* Where a player stands in one level of one deck. */
typedef struct
{
  M24DealRequest request;
  M24GeneratorState state;
  guint n_dealt;
  guint played;    /* Unix time, or 0 */
  M24Round *round; /* NULL before the first deal */
} M24DeckSession;

M24RoundFlags m24_deck_spec_get_round_flags (const M24DeckSpec *spec);

/* Whether it has dealt all the hands that were asked for. */
gboolean m24_deck_session_is_dealt_out (const M24DeckSession *self);

/* Whether the last of them is over, too. */
gboolean m24_deck_session_is_finished (const M24DeckSession *self);

/* One of a player's decks, and where they stand in it. Its read-only properties are "name" and
 * "n-made". */
#define M24_TYPE_DECK_ENTRY (m24_deck_entry_get_type ())
G_DECLARE_FINAL_TYPE (M24DeckEntry, m24_deck_entry, M24, DECK_ENTRY, GObject)

#define M24_MAX_DECK_NAME 30

M24DeckEntry *m24_deck_entry_new (const M24DeckSpec *spec, M24Record *record);

const char *m24_deck_entry_get_id (M24DeckEntry *self);
const char *m24_deck_entry_get_name (M24DeckEntry *self);
const M24DeckSpec *m24_deck_entry_get_spec (M24DeckEntry *self);
gboolean m24_deck_entry_is_own (M24DeckEntry *self);

/* The place, as marks.h has it, of the level that was played last. */
char *m24_deck_entry_dup_place (M24DeckEntry *self);

/* For M24_LEVEL_MIXED, at every level. */
guint m24_deck_entry_count_made (M24DeckEntry *self, M24DeckLevel level);

/* The level that was played last, or else the easiest. */
M24DeckLevel m24_deck_entry_get_level (M24DeckEntry *self);

/* For that level, with a short seed that is cut from @random_bits. */
M24DealRequest m24_deck_entry_make_request (M24DeckEntry *self, guint32 random_bits);

M24DeckSession *m24_deck_entry_get_session (M24DeckEntry *self, M24DeckLevel level);

/* For its owner. */
void m24_deck_entry_set_name (M24DeckEntry *self, const char *name);
void m24_deck_entry_set_level (M24DeckEntry *self, M24DeckLevel level);
void m24_deck_entry_forget_play (M24DeckEntry *self);

/* NULL if there is nothing to save. */
JsonNode *m24_deck_entry_to_json (M24DeckEntry *self);

/* Takes each sitting that it lacks or that was played later there, unless its hand is @on_show. */
gboolean m24_deck_entry_load (M24DeckEntry *self,
                              JsonObject *object,
                              M24LoadFlags flags,
                              M24Round *on_show);
