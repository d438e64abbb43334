/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "model/card-table/setup.h"

/* Who sits in one seat: a person, with their name, or a computer player. It emits ::edited. */

#define M24_TYPE_PLAYER_ROW (m24_player_row_get_type ())
G_DECLARE_FINAL_TYPE (M24PlayerRow, m24_player_row, M24, PLAYER_ROW, AdwBin)

M24PlayerRow *m24_player_row_new (guint seat);

/* From @setup to the controls, and back. */
void m24_player_row_fill (M24PlayerRow *self, const M24Setup *setup);
void m24_player_row_read (M24PlayerRow *self, M24Setup *setup);

/* What follows from the choices: whether there is such a seat, its portrait and its slap key. */
void m24_player_row_show (M24PlayerRow *self, const M24Setup *setup, const char *slap_key);
