/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <json-glib/json-glib.h>

#include "core/deal/deck-spec.h"

/* An own deck's ID tells its settings, but not its bands, which take seconds to work out. */

void m24_recipe_add_bands_to_json (const M24Recipe *self, JsonObject *object);

/* FALSE unless @id is an own deck's, and @object has good bands. */
gboolean m24_recipe_read_own (M24Recipe *self, const char *id, JsonObject *object);
