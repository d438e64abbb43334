/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "model/match/match-setup.h"

/* Who sits in one seat: a person, with their name, or a computer player. It emits ::edited. */

#define M24_TYPE_SEAT_ROW (m24_seat_row_get_type ())
G_DECLARE_FINAL_TYPE (M24SeatRow, m24_seat_row, M24, SEAT_ROW, AdwPreferencesGroup)

M24SeatRow *m24_seat_row_new (guint seat);

/* From @setup to the controls, and back. */
void m24_seat_row_fill (M24SeatRow *self, const M24Setup *setup);
void m24_seat_row_read (M24SeatRow *self, M24Setup *setup);

/* Updates what depends on @setup: whether the row is visible, its portrait and its slap key. */
void m24_seat_row_show (M24SeatRow *self, const M24Setup *setup, const char *slap_key);
