/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "core/deal/deal-request.h"

/* The choices within a deck: its level, and its times tables, large numbers or tactic. It emits
 * ::changed when the player changes one. */
#define M24_TYPE_DEAL_PICKER (m24_deal_picker_get_type ())
G_DECLARE_FINAL_TYPE (M24DealPicker, m24_deal_picker, M24, DEAL_PICKER, AdwPreferencesGroup)

void m24_deal_picker_set_request (M24DealPicker *self, const M24DealRequest *request);

/* The request that was set, with the choices as they are now. */
M24DealRequest m24_deal_picker_get_request (M24DealPicker *self);
