/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/round/round.h"

/* What Ada points at: the one thing to press now. */
typedef enum
{
  M24_PRESS_NOTHING,
  M24_PRESS_FIRST_CARD,
  M24_PRESS_TOKEN,
  M24_PRESS_SECOND_CARD,
  M24_PRESS_HELD_CARD, /* to put it down */
  M24_PRESS_UNDO,
  M24_PRESS_RESET,
  M24_PRESS_NUDGE,
  M24_PRESS_NEXT,
} M24PressKind;

typedef struct
{
  M24PressKind kind;
  guint number; /* a card's place, or a token's M24Op */
} M24Press;

/* The next press on a way to the target, for up to four cards. */
M24Press m24_guide_every_press (M24Round *round);

/* For a child who cannot read: what Ada's words ask for, if anything. */
M24Press m24_guide_child (M24Round *round);
