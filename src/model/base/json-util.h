/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <json-glib/json-glib.h>

/* json-glib's getters warn when a value has the wrong type. A save file may hold anything, so
 * these answer NULL or FALSE instead. A NULL node, as for a missing member, is of no type. */

const char *m24_json_string (JsonNode *node);
JsonArray *m24_json_array (JsonNode *node);
JsonObject *m24_json_object (JsonNode *node);
gboolean m24_json_is_true (JsonNode *node);

/* Leaves @value alone unless the node is a whole number from 0 to @max. */
gboolean m24_json_uint (JsonNode *node, guint max, guint *value);

/* The same by key, in an @object that may be NULL. A number that is missing or bad is 0. */
JsonNode *m24_json_get (JsonObject *object, const char *key);
JsonObject *m24_json_get_object (JsonObject *object, const char *key);
const char *m24_json_get_string (JsonObject *object, const char *key);
guint m24_json_get_uint (JsonObject *object, const char *key);

/* A new object that shares its members with @object, which may be NULL. */
JsonObject *m24_json_copy (JsonObject *object);

typedef struct
{
  const char *key;
  JsonNode *node;
  JsonObject *object;
  JsonObjectIter iter;
} M24JsonMember;

/* for (M24JsonMember member = m24_json_members (object); m24_json_next (&member);) */
M24JsonMember m24_json_members (JsonObject *object);
gboolean m24_json_next (M24JsonMember *self);

/* All 64 bits, which a JSON number cannot hold, as a decimal string. */
gboolean m24_json_uint64 (JsonNode *node, guint64 *value);
JsonNode *m24_json_new_uint64 (guint64 value);
