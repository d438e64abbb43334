/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "model/round/round.h"

/* The tokens: in a row or, where that is too wide, in a column. */

#define M24_TYPE_OPERATOR_BAR (m24_operator_bar_get_type ())
G_DECLARE_FINAL_TYPE (M24OperatorBar, m24_operator_bar, M24, OPERATOR_BAR, GtkWidget)

/* @round may be NULL. */
void m24_operator_bar_show (M24OperatorBar *self, M24Round *round);

gboolean m24_operator_bar_is_vertical (M24OperatorBar *self);
