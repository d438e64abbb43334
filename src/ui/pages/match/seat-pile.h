/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* A seat's number of cards, on a pile that grows with it, or else its score on a chip. It is hidden
 * from screen readers. */

#define M24_TYPE_SEAT_PILE (m24_seat_pile_get_type ())
G_DECLARE_FINAL_TYPE (M24SeatPile, m24_seat_pile, M24, SEAT_PILE, GtkWidget)

void m24_seat_pile_show (M24SeatPile *self, guint count, gboolean is_score);
