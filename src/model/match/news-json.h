/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <json-glib/json-glib.h>

#include "model/match/match-types.h"

/* A match's last events, as members of its @object. The rest of the match must be read first. */

void m24_events_to_json (M24Match *match, JsonObject *object);
gboolean m24_events_from_json (M24Match *match, JsonObject *object);
