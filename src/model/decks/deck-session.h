/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <json-glib/json-glib.h>

#include "core/deal/hand-generator.h"
#include "model/round/round.h"

/* Where a player stands in one level of one deck. */
typedef struct
{
  M24DealRequest request;
  M24GeneratorState place;
  guint n_dealt;
  guint played;    /* Unix time, or 0 */
  M24Round *round; /* NULL before the first deal */
} M24DeckSession;

M24RoundFlags m24_deck_spec_get_round_flags (const M24DeckSpec *spec);

M24Round *m24_round_new_for_deal (const M24Deal *deal,
                                  const M24DeckSpec *spec,
                                  M24RoundFlags flags);

/* Whether it has dealt all the hands that were asked for. */
gboolean m24_deck_session_is_dealt_out (const M24DeckSession *self);

/* Whether the last of them is over, too. */
gboolean m24_deck_session_is_finished (const M24DeckSession *self);

/* There must be a round. */
JsonNode *m24_deck_session_to_json (const M24DeckSession *self);

/* Keeps the recipe and the level. Changes nothing unless all of @node is good. */
gboolean m24_deck_session_load (M24DeckSession *self, JsonNode *node);
