/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <json-glib/json-glib.h>

#include "model/match/match-setup.h"

JsonNode *m24_setup_to_json (const M24Setup *setup);

/* Leaves @setup alone unless all of the node is good. Otherwise it is as m24_setup_assign(). */
gboolean m24_setup_from_json (JsonNode *node, M24Setup *setup);
