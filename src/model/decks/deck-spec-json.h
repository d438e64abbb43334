/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <json-glib/json-glib.h>

#include "core/deal/deck-spec.h"

/* An own deck's ID tells its settings, but not its bands, which take seconds to work out. */

void m24_deck_spec_add_levels_to_json (const M24DeckSpec *self, JsonObject *object);

/* FALSE unless @id is an own deck's, and @object has good bands. */
gboolean m24_deck_spec_read_own (M24DeckSpec *self, const char *id, JsonObject *object);
