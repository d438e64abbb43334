/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/decks/recipe-json.h"

#include "model/base/json-read.h"

void
m24_recipe_add_bands_to_json (const M24Recipe *self, JsonObject *object)
{
  JsonArray *bands = json_array_new ();

  for (guint i = 0; i < M24_N_HARDNESSES; i++)
    {
      json_array_add_int_element (bands, self->bands[i].least);
      json_array_add_int_element (bands, self->bands[i].most);
    }
  json_object_set_array_member (object, "bands", bands);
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
read_bands (JsonArray *array, M24Recipe *recipe)
{
  recipe->has_bands = array != NULL && json_array_get_length (array) == 2 * M24_N_HARDNESSES;
  for (guint i = 0; i < M24_N_HARDNESSES && recipe->has_bands; i++)
    recipe->has_bands = read_effort (array, 2 * i, &recipe->bands[i].least) &&
                        read_effort (array, 2 * i + 1, &recipe->bands[i].most) &&
                        recipe->bands[i].least <= recipe->bands[i].most;
  return recipe->has_bands;
}

gboolean
m24_recipe_read_own (M24Recipe *self, const char *id, JsonObject *object)
{
  return m24_recipe_from_own_id (self, id) &&
         read_bands (m24_json_array (json_object_get_member (object, "bands")), self);
}
