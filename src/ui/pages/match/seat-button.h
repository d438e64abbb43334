/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "model/match/seat.h"

/* One of a seat's two buttons: a word over the key that does the same. It acts as it is pressed,
 * not as it is let go, since the first to slap wins.
 *
 * Its write-only properties are "text", "key", "player" (whose button it is) and "possible". One
 * that is not possible is dimmed, but keeps the focus and says why not. */

#define M24_TYPE_SEAT_BUTTON (m24_seat_button_get_type ())
G_DECLARE_FINAL_TYPE (M24SeatButton, m24_seat_button, M24, SEAT_BUTTON, GtkButton)

/* A button that chooses @seat to answer, by the action match.choose. It is hidden unless that seat
 * can be chosen. */
GtkWidget *m24_seat_button_new_for_naming (M24Seat *seat);
