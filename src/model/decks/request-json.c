/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/decks/request-json.h"

#include "model/decks/own-decks.h"

void
m24_deal_request_add_choices (const M24DealRequest *self, JsonObject *object)
{
  json_object_set_int_member (object, "tables", self->tables);
  json_object_set_int_member (object, "tactic", self->tactic);
  json_object_set_int_member (object, "seed", self->seed);
  json_object_set_int_member (object, "count", self->count);
  if (self->n_large != M24_ANY_LARGE)
    json_object_set_int_member (object, "large", self->n_large);
  if (self->is_sorted)
    json_object_set_boolean_member (object, "sorted", TRUE);
}

gboolean
m24_deal_request_read_choices (M24DealRequest *self, JsonObject *object)
{
  guint table = 0;

  /* Format 2 had one table, or 0. */
  if (m24_json_read_uint (object, "table", M24_LAST_TABLE, &table))
    self->tables = table > 0 ? 1U << table : 0;
  else if (!m24_json_read_uint (object, "tables", G_MAXUINT32, &self->tables))
    return FALSE;

  self->n_large = M24_ANY_LARGE;
  self->is_sorted = m24_json_get_boolean (object, "sorted");
  return (m24_json_get (object, "large") == NULL ||
          m24_json_read_uint (object, "large", M24_MAX_LARGE, &self->n_large)) &&
         m24_json_read_uint (object, "tactic", G_MAXUINT32, &self->tactic) &&
         m24_json_read_uint (object, "seed", G_MAXUINT32, &self->seed) &&
         m24_json_read_uint (object, "count", G_MAXUINT32, &self->count) &&
         m24_deal_request_check (self, NULL);
}

void
m24_deal_request_add_deck (const M24DealRequest *self, JsonObject *object)
{
  g_autofree char *id = m24_deck_spec_dup_id (&self->spec);

  json_object_set_string_member (object, "deck", id);
  json_object_set_string_member (object, "level", m24_deck_level_get_id (self->level));
  if (self->spec.id == NULL)
    m24_deck_spec_add_levels_to_json (&self->spec, object);
}

gboolean
m24_deal_request_read_deck (M24DealRequest *self, JsonObject *object)
{
  const char *id = m24_json_get_string (object, "deck");
  M24DeckSpec own;

  if (m24_deck_spec_find (id) != NULL)
    *self = m24_deal_request_new (m24_deck_spec_find (id));
  else if (id != NULL && m24_deck_spec_read_own (&own, id, object))
    *self = m24_deal_request_new (&own);
  else
    return FALSE;

  self->level = m24_deck_level_from_id (m24_json_get_string (object, "level"));
  return m24_deal_request_check (self, NULL);
}
