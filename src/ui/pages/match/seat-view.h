/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "model/match/seat.h"
#include "ui/pages/match/seat-keys.h"

/* One seat: its name, its stack or score, what it has done about the hand, and a person's buttons
 * or a computer player's portrait. The buttons use the actions match.slap and match.pass. */

#define M24_TYPE_SEAT_VIEW (m24_seat_view_get_type ())
G_DECLARE_FINAL_TYPE (M24SeatView, m24_seat_view, M24, SEAT_VIEW, AdwBin)

M24SeatView *m24_seat_view_new (M24Seat *seat);
void m24_seat_view_set_keys (M24SeatView *self, const M24SeatKeys *keys);

/* The widget that the seat's flying cards start from and land on. */
GtkWidget *m24_seat_view_get_pile (M24SeatView *self);

/* The art for the computer player at a seat. */
const char *m24_computer_get_portrait (const M24Setup *setup, guint seat);
