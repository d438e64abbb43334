/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <json-glib/json-glib.h>

#include "model/round/round.h"

JsonNode *m24_round_to_json (M24Round *round);

/* Replays a saved round through the rules. NULL if it is not one, or breaks a rule. */
M24Round *m24_round_new_from_json (JsonNode *node, M24RoundFlags flags);

void m24_rules_add_to_json (JsonObject *object, M24Rules rules);
gboolean m24_rules_read_json (JsonObject *object, M24Rules *rules);
