/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* Seats the players round the table, which is the first child: the first half of them on the left
 * and the rest on the right, as their keys are. In a narrow or tall window they go below it. */

#define M24_TYPE_SEAT_LAYOUT (m24_seat_layout_get_type ())
G_DECLARE_FINAL_TYPE (M24SeatLayout, m24_seat_layout, M24, SEAT_LAYOUT, GtkWidget)
