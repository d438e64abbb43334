/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/match/computer-strategy.h"
#include "model/match/seat.h"

struct _M24Seat
{
  GObject parent_instance;

  M24Setup setup;
  guint index;
  M24CardStack stack; /* the top card first */
  guint score;

  M24SeatState state;
  guint pass_rank; /* of the seats that have passed, the lowest was first */
  gboolean slapped_early;
  M24ComputerPlan plan;

  /* These follow from the whole match, which works them out after each step. */
  M24SeatState status;
  guint seconds_left;
  guint seconds_to_wait;
  gboolean can_slap;
  gboolean can_pass;
  gboolean can_be_named;
  M24PassMeaning pass_meaning;
};
