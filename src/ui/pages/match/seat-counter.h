/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* What a seat holds, at a glance: a number on a stack of cards that is as thick as it is large,
 * or on a chip. It is hidden from screen readers. */

#define M24_TYPE_SEAT_COUNTER (m24_seat_counter_get_type ())
G_DECLARE_FINAL_TYPE (M24SeatCounter, m24_seat_counter, M24, SEAT_COUNTER, GtkWidget)

void m24_seat_counter_show_stack (M24SeatCounter *self, guint n_cards);
void m24_seat_counter_show_score (M24SeatCounter *self, guint score);
