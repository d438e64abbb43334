/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/decks/deck-spec-json.h"

#include "model/base/json-util.h"

void
m24_deck_spec_add_levels_to_json (const M24DeckSpec *self, JsonObject *object)
{
  JsonArray *levels = json_array_new ();

  for (guint i = 0; i < M24_N_DECK_LEVELS; i++)
    {
      json_array_add_int_element (levels, self->levels[i].least);
      json_array_add_int_element (levels, self->levels[i].most);
    }
  json_object_set_array_member (object, "bands", levels);
}

static gboolean
read_effort (JsonArray *array, guint index, int *effort)
{
  JsonNode *node = json_array_get_element (array, index);

  if (json_node_get_value_type (node) != G_TYPE_INT64 &&
      json_node_get_value_type (node) != G_TYPE_DOUBLE)
    return FALSE;

  *effort = (int) CLAMP (json_node_get_double (node), G_MININT, G_MAXINT);
  return TRUE;
}

static gboolean
read_levels (JsonArray *array, M24DeckSpec *spec)
{
  spec->has_levels = array != NULL && json_array_get_length (array) == 2 * M24_N_DECK_LEVELS;
  for (guint i = 0; i < M24_N_DECK_LEVELS && spec->has_levels; i++)
    spec->has_levels = read_effort (array, 2 * i, &spec->levels[i].least) &&
                       read_effort (array, 2 * i + 1, &spec->levels[i].most) &&
                       spec->levels[i].least <= spec->levels[i].most;
  return spec->has_levels;
}

gboolean
m24_deck_spec_read_own (M24DeckSpec *self, const char *id, JsonObject *object)
{
  return m24_deck_spec_from_own_id (self, id) &&
         read_levels (m24_json_get_array (object, "bands"), self);
}
