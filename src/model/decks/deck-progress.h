/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/deal/hand-generator.h"
#include "model/record/record.h"
#include "model/round/round.h"
#include "model/save/saveable.h"

/* A player's position in one level of one deck. */
typedef struct
{
  M24DealRequest request;
  M24GeneratorState state;
  guint n_dealt;
  guint played;    /* Unix time, or 0 */
  M24Round *round; /* NULL before the first deal */
} M24DeckSession;

/* What the record calls that level of a deck: "first-sums/easy". */
char *m24_deck_spec_dup_level_key (const M24DeckSpec *spec, M24DeckLevel level);

/* Whether it has dealt all the hands that were asked for. */
gboolean m24_deck_session_is_dealt_out (const M24DeckSession *self);

/* Whether the last of them is over, too. */
gboolean m24_deck_session_is_finished (const M24DeckSession *self);

/* One of a player's decks, and their progress in it. Its read-only properties are "name" and
 * "n-made". */
#define M24_TYPE_DECK_PROGRESS (m24_deck_progress_get_type ())
G_DECLARE_FINAL_TYPE (M24DeckProgress, m24_deck_progress, M24, DECK_PROGRESS, GObject)

#define M24_MAX_DECK_NAME 30

M24DeckProgress *m24_deck_progress_new (const M24DeckSpec *spec, M24Record *record);

const char *m24_deck_progress_get_id (M24DeckProgress *self);
const char *m24_deck_progress_get_name (M24DeckProgress *self);
const M24DeckSpec *m24_deck_progress_get_spec (M24DeckProgress *self);
gboolean m24_deck_progress_is_own (M24DeckProgress *self);

/* For M24_LEVEL_MIXED, at every level. */
guint m24_deck_progress_count_made (M24DeckProgress *self, M24DeckLevel level);

/* The level that was played last, or else the easiest. */
M24DeckLevel m24_deck_progress_get_level (M24DeckProgress *self);

/* For a set at that level, with a short seed that is cut from @random_bits. */
M24DealRequest m24_deck_progress_make_request (M24DeckProgress *self, guint32 random_bits);

M24DeckSession *m24_deck_progress_get_session (M24DeckProgress *self, M24DeckLevel level);

/* For M24DeckMode. */
void m24_deck_progress_set_name (M24DeckProgress *self, const char *name);
void m24_deck_progress_set_level (M24DeckProgress *self, M24DeckLevel level);
void m24_deck_progress_clear_sessions (M24DeckProgress *self);

/* Adds a member to @decks, unless there is nothing to save. */
void m24_deck_progress_save (M24DeckProgress *self, JsonObject *decks);

/* Takes each session of @object that it lacks, or that was played later than its own. The session
 * whose round is @shown stays. */
gboolean m24_deck_progress_load (M24DeckProgress *self,
                                 JsonObject *object,
                                 M24LoadFlags flags,
                                 M24Round *shown);
