/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "core/deal/deal-request.h"

/* The choices within one deck: its level, its table or tactic, and a seed. It emits ::changed. */
#define M24_TYPE_ORDER_PICKER (m24_order_picker_get_type ())
G_DECLARE_FINAL_TYPE (M24OrderPicker, m24_order_picker, M24, ORDER_PICKER, GtkBox)

/* Without a signal. Unless @is_seeded, the field for the seed is left empty. */
void m24_order_picker_set_order (M24OrderPicker *self, const M24Order *order, gboolean is_seeded);

/* With the recipe and the count that were set. */
M24Order m24_order_picker_get_order (M24OrderPicker *self);

gboolean m24_order_picker_is_seeded (M24OrderPicker *self);
