/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <json-glib/json-glib.h>

#include "model/match/match.h"

JsonNode *m24_match_to_json (M24Match *match);

/* The game as it was left, and paused unless it is over. NULL if the node is not a game, if a card
 * is missing or doubled, or if play could not go on from there. */
M24Match *m24_match_new_from_json (JsonNode *node, M24TimeFunc clock);
