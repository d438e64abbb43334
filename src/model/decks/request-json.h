/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/deal/deal-request.h"
#include "model/base/json-util.h"

/* A deal request as members of an object. */

/* Without its deck and level. Reading takes those from @self, and may change it even if it fails.
 */
void m24_deal_request_add_choices (const M24DealRequest *self, JsonObject *object);
gboolean m24_deal_request_read_choices (M24DealRequest *self, JsonObject *object);

/* The deck and level alone. Reading sets all the rest to any. */
void m24_deal_request_add_deck (const M24DealRequest *self, JsonObject *object);
gboolean m24_deal_request_read_deck (M24DealRequest *self, JsonObject *object);
