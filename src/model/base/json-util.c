/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/base/json-util.h"

static gboolean
holds (JsonNode *node, GType type)
{
  return node != NULL && JSON_NODE_HOLDS_VALUE (node) && json_node_get_value_type (node) == type;
}

const char *
m24_json_string (JsonNode *node)
{
  const char *text = holds (node, G_TYPE_STRING) ? json_node_get_string (node) : NULL;

  return text != NULL && g_utf8_validate (text, -1, NULL) ? text : NULL;
}

JsonObject *
m24_json_object (JsonNode *node)
{
  return node != NULL && JSON_NODE_HOLDS_OBJECT (node) ? json_node_get_object (node) : NULL;
}

gboolean
m24_json_uint (JsonNode *node, guint max, guint *value)
{
  /* JSON has one kind of number, and some tools write 24 as 24.0. */
  const double number =
      holds (node, G_TYPE_INT64) || holds (node, G_TYPE_DOUBLE) ? json_node_get_double (node) : -1;

  if (number < 0 || number > max || number != (guint) number)
    return FALSE;

  *value = (guint) number;
  return TRUE;
}

JsonNode *
m24_json_get (JsonObject *object, const char *key)
{
  return object != NULL ? json_object_get_member (object, key) : NULL;
}

JsonObject *
m24_json_get_object (JsonObject *object, const char *key)
{
  return m24_json_object (m24_json_get (object, key));
}

JsonArray *
m24_json_get_array (JsonObject *object, const char *key)
{
  JsonNode *node = m24_json_get (object, key);

  return node != NULL && JSON_NODE_HOLDS_ARRAY (node) ? json_node_get_array (node) : NULL;
}

const char *
m24_json_get_string (JsonObject *object, const char *key)
{
  return m24_json_string (m24_json_get (object, key));
}

gboolean
m24_json_get_boolean (JsonObject *object, const char *key)
{
  JsonNode *node = m24_json_get (object, key);

  return holds (node, G_TYPE_BOOLEAN) && json_node_get_boolean (node);
}

guint
m24_json_get_uint (JsonObject *object, const char *key)
{
  guint value = 0;

  m24_json_read_uint (object, key, G_MAXUINT, &value);
  return value;
}

gboolean
m24_json_read_uint (JsonObject *object, const char *key, guint max, guint *value)
{
  return m24_json_uint (m24_json_get (object, key), max, value);
}

gboolean
m24_json_read_enum (JsonObject *object, const char *key, const char *const *words, guint *value)
{
  for (*value = 0; words[*value] != NULL; (*value)++)
    if (g_strcmp0 (m24_json_get_string (object, key), words[*value]) == 0)
      return TRUE;
  return FALSE;
}

gboolean
m24_json_read_uint64 (JsonObject *object, const char *key, guint64 *value)
{
  const char *text = m24_json_get_string (object, key);

  return text != NULL && g_ascii_string_to_unsigned (text, 10, 0, G_MAXUINT64, value, NULL);
}

void
m24_json_set_uint64 (JsonObject *object, const char *key, guint64 value)
{
  g_autofree char *text = g_strdup_printf ("%" G_GUINT64_FORMAT, value);

  json_object_set_string_member (object, key, text);
}

JsonObject *
m24_json_copy (JsonObject *object)
{
  JsonObject *copy = json_object_new ();

  for (M24JsonMember member = m24_json_members (object); m24_json_next (&member);)
    json_object_set_member (copy, member.key, json_node_ref (member.node));
  return copy;
}

M24JsonMember
m24_json_members (JsonObject *object)
{
  M24JsonMember self = { .object = object };

  if (object != NULL)
    json_object_iter_init_ordered (&self.iter, object);
  return self;
}

gboolean
m24_json_next (M24JsonMember *self)
{
  return self->object != NULL &&
         json_object_iter_next_ordered (&self->iter, &self->key, &self->node);
}
