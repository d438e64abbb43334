/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/base/json-util.h"
#include "model/round/round.h"

JsonNode *m24_round_to_json (M24Round *round);

/* Replays a saved round through the rules. NULL if it is not one, or breaks a rule. */
M24Round *m24_round_new_from_json (JsonNode *node, M24RoundFlags flags);

JsonArray *m24_cards_to_json (const M24Card *cards, guint n_cards);
/* FALSE unless @array, which may be NULL, is of at most @max cards. */
gboolean m24_cards_read_json (JsonArray *array, guint max, M24Card *cards, guint *n_cards);

gboolean m24_rules_read_json (JsonObject *object, M24Rules *rules);
