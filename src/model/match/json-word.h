/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/base/json-util.h"

/* Enumerations are saved as words. Finds the node's in @words, which ends with NULL. */
static inline gboolean
m24_json_word (JsonNode *node, const char *const *words, guint *index)
{
  for (*index = 0; words[*index] != NULL; (*index)++)
    if (g_strcmp0 (m24_json_string (node), words[*index]) == 0)
      return TRUE;
  return FALSE;
}
