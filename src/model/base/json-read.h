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

/* All 64 bits, which a JSON number cannot hold, as a decimal string. */
gboolean m24_json_uint64 (JsonNode *node, guint64 *value);
JsonNode *m24_json_new_uint64 (guint64 value);
