/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/match/match.h"
#include "ui/pages/match/seat-keys.h"

/* One seat: its name, its stack or score, what it has done about the hand, and a person's buttons
 * or a computer player's portrait. The buttons use the actions match.slap and match.pass. */

#define M24_TYPE_SEAT_VIEW (m24_seat_view_get_type ())
G_DECLARE_FINAL_TYPE (M24SeatView, m24_seat_view, M24, SEAT_VIEW, GtkWidget)

M24SeatView *m24_seat_view_new (guint seat);
void m24_seat_view_show (M24SeatView *self, M24Match *match, const M24SeatKeys *keys);

/* Where its cards come from and go. */
GtkWidget *m24_seat_view_get_pile (M24SeatView *self);
