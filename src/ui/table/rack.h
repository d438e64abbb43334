/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "model/round/round.h"

/* The tokens: in a row or, where that is too wide, in a column. */

#define M24_TYPE_RACK (m24_rack_get_type ())
G_DECLARE_FINAL_TYPE (M24Rack, m24_rack, M24, RACK, GtkWidget)

/* @round may be NULL. */
void m24_rack_show (M24Rack *self, M24Round *round);

gboolean m24_rack_is_upright (M24Rack *self);
