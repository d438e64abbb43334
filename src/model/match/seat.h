/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib-object.h>

#include "model/match/match-setup.h"

/* One seat of a match, which keeps these read-only properties up to date:
 *
 *   "tally"          the size of its stack, or its score in a game without stacks
 *   "status"         an M24SeatState
 *   "seconds-left"   0 unless a clock runs for it
 *   "seconds-to-wait"  until the others' head start is over
 *   "can-slap", "can-pass", "can-be-named"
 *   "pass-meaning"   an M24PassMeaning */

#define M24_TYPE_SEAT (m24_seat_get_type ())
G_DECLARE_FINAL_TYPE (M24Seat, m24_seat, M24, SEAT, GObject)

typedef enum
{
  /* What a seat has done about the hand in play. */
  M24_SEAT_THINKING,
  M24_SEAT_SLAPPED,
  M24_SEAT_PASSED,
  M24_SEAT_CALLED, /* it has staked the hand on there being no answer */
  M24_SEAT_OUT,    /* it has answered wrongly */

  /* Only in "status", where they take precedence over those above. */
  M24_SEAT_CHOOSING,
  M24_SEAT_ANSWERING,
  M24_SEAT_WON,
} M24SeatState;

typedef enum
{
  M24_PASS_NO_ANSWER,
  M24_PASS_AGREE, /* with another seat's call */
  M24_PASS_GIVE_UP,
} M24PassMeaning;

GType m24_seat_state_get_type (void);
GType m24_pass_meaning_get_type (void);

const M24Setup *m24_seat_get_setup (M24Seat *self);
guint m24_seat_get_index (M24Seat *self);
guint m24_seat_get_tally (M24Seat *self);
