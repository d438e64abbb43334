/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/decks/deck-session.h"

#include "model/base/json-util.h"
#include "model/round/round-json.h"

M24RoundFlags
m24_deck_spec_get_round_flags (const M24DeckSpec *spec)
{
  return M24_ROUND_WITH_HINTS | M24_ROUND_OF_ANY_SIZE |
         (spec->least_target != spec->most_target ? M24_ROUND_WITH_TARGET : 0) |
         (spec->flags & M24_DECK_FOR_CHILDREN ? M24_ROUND_FOR_CHILDREN : 0) |
         (spec->flags & M24_DECK_WITH_PIPS ? M24_ROUND_WITH_PIPS : 0);
}

M24Round *
m24_round_new_for_deal (const M24Deal *deal, const M24DeckSpec *spec, M24RoundFlags flags)
{
  M24Card cards[M24_MAX_CARDS];

  m24_deal_to_cards (deal, spec, cards);
  return m24_round_new (cards, deal->hand.n_cards, deal->rules, flags);
}

gboolean
m24_deck_session_is_dealt_out (const M24DeckSession *self)
{
  return self->request.count > 0 && self->n_dealt >= self->request.count;
}

gboolean
m24_deck_session_is_finished (const M24DeckSession *self)
{
  return m24_deck_session_is_dealt_out (self) && m24_round_is_over (self->round);
}

JsonNode *
m24_deck_session_to_json (const M24DeckSession *self)
{
  g_autoptr (JsonObject) object = json_object_new ();

  json_object_set_int_member (object, "table", self->request.table);
  json_object_set_int_member (object, "tactic", self->request.tactic);
  json_object_set_int_member (object, "seed", self->request.seed);
  json_object_set_int_member (object, "count", self->request.count);
  json_object_set_int_member (object, "lap", self->place.pass);
  json_object_set_int_member (object, "position", self->place.position);
  json_object_set_int_member (object, "dealt", self->n_dealt);
  json_object_set_int_member (object, "played", self->played);
  json_object_set_member (object, "round", m24_round_to_json (self->round));
  return json_node_init_object (json_node_alloc (), object);
}

static gboolean
is_of_deck (M24Round *round, const M24DeckSpec *spec)
{
  const M24Rules rules = m24_round_get_rules (round);

  return m24_round_get_n_places (round) == spec->n_cards &&
         m24_rules_equal (rules, m24_deck_spec_get_rules (spec, rules.target));
}

gboolean
m24_deck_session_load (M24DeckSession *self, JsonNode *node)
{
  JsonObject *object = m24_json_object (node);
  g_autoptr (M24Round) round = NULL;
  M24DeckSession loaded = *self;

  if (!m24_json_read_uint (object, "table", G_MAXUINT32, &loaded.request.table) ||
      !m24_json_read_uint (object, "tactic", G_MAXUINT32, &loaded.request.tactic) ||
      !m24_json_read_uint (object, "seed", G_MAXUINT32, &loaded.request.seed) ||
      !m24_json_read_uint (object, "count", G_MAXUINT32, &loaded.request.count) ||
      !m24_json_read_uint (object, "lap", G_MAXUINT32, &loaded.place.pass) ||
      !m24_json_read_uint (object, "position", G_MAXUINT32, &loaded.place.position) ||
      !m24_json_read_uint (object, "dealt", G_MAXUINT32, &loaded.n_dealt) ||
      !m24_deal_request_check (&loaded.request, NULL))
    return FALSE;

  round = m24_round_new_from_json (m24_json_get (object, "round"),
                                   m24_deck_spec_get_round_flags (&self->request.spec));
  if (round == NULL || !is_of_deck (round, &self->request.spec))
    return FALSE;

  loaded.played = m24_json_get_uint (object, "played");
  g_set_object (&loaded.round, round);
  *self = loaded;
  return TRUE;
}
