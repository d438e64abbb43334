/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "model/match/match-setup.h"
#include "ui/base/key-layout.h"

/* Each person's two keys. They go by their place on the keyboard, so that people sit well apart
 * on any layout, and are never keys that the table itself uses there. */

typedef struct
{
  guint keycode; /* 0 at a computer player's seat */
  char label[8]; /* what is printed on the key */
} M24SeatKey;

typedef struct
{
  M24SeatKey slap;
  M24SeatKey pass;
} M24SeatKeys;

void m24_seat_keys_assign (GdkDisplay *display,
                           const M24Setup *setup,
                           M24SeatKeys keys[M24_MAX_SEATS]);
void m24_seat_keys_assign_in_layout (const M24KeyLayout *layout,
                                     const M24Setup *setup,
                                     M24SeatKeys keys[M24_MAX_SEATS]);
