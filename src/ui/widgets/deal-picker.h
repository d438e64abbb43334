/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "core/deal/deal-request.h"

/* The choices within one deck: its level, its table or tactic, and a seed. It emits ::changed. */
#define M24_TYPE_DEAL_PICKER (m24_deal_picker_get_type ())
G_DECLARE_FINAL_TYPE (M24DealPicker, m24_deal_picker, M24, DEAL_PICKER, GtkBox)

/* Does not emit ::changed. Unless @is_seeded, the field for the seed is left empty. */
void m24_deal_picker_set_request (M24DealPicker *self,
                                  const M24DealRequest *request,
                                  gboolean is_seeded);

/* Its deck and count are those of the request that was set. */
M24DealRequest m24_deal_picker_get_request (M24DealPicker *self);

gboolean m24_deal_picker_is_seeded (M24DealPicker *self);
