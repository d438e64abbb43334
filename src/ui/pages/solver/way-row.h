/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "model/solver/way-list.h"

/* One way of a list: its sum, its steps, its tree, and a button that copies it. */

#define M24_TYPE_WAY_ROW (m24_way_row_get_type ())
G_DECLARE_FINAL_TYPE (M24WayRow, m24_way_row, M24, WAY_ROW, GtkBox)

void m24_way_row_show (M24WayRow *self, M24Way *way);
