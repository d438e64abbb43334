/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <json-glib/json-glib.h>

/* json-glib's getters warn when a value is missing or has the wrong type. A save file may hold
 * anything, so these answer NULL, FALSE or 0 instead. The object or node may be NULL too. */

JsonNode *m24_json_get (JsonObject *object, const char *key);
JsonObject *m24_json_get_object (JsonObject *object, const char *key);
JsonArray *m24_json_get_array (JsonObject *object, const char *key);
const char *m24_json_get_string (JsonObject *object, const char *key);
gboolean m24_json_get_boolean (JsonObject *object, const char *key);
guint m24_json_get_uint (JsonObject *object, const char *key);

/* Leaves @value alone unless the member is a whole number from 0 to @max. */
gboolean m24_json_read_uint (JsonObject *object, const char *key, guint max, guint *value);

/* An enumeration is saved as one of @words, which ends with NULL. */
gboolean m24_json_read_enum (JsonObject *object,
                             const char *key,
                             const char *const *words,
                             guint *value);

/* All 64 bits, which a JSON number cannot hold, as a decimal string. */
gboolean m24_json_read_uint64 (JsonObject *object, const char *key, guint64 *value);
void m24_json_set_uint64 (JsonObject *object, const char *key, guint64 value);

/* For an array's elements, and for members that are being iterated over. */
JsonObject *m24_json_object (JsonNode *node);
const char *m24_json_string (JsonNode *node);
gboolean m24_json_uint (JsonNode *node, guint max, guint *value);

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
