/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/shoe.h"
#include "model/match/setup.h"

/* The hands of a game that deals from a deck. In an own deck they may be far apart, so the next is
 * looked for in idle moments while one is being played. Zeroed, it is at its start. */
typedef struct
{
  guint32 seed;
  M24ShoePlace place; /* with the seed, all there is to save */

  M24Shoe *shoe;
  M24ShoePlace ahead;
  M24Deal next;
  guint search_id; /* 0 once the next hand is found */
} M24Supply;

M24Deal m24_supply_deal (M24Supply *self, const M24Setup *setup);
void m24_supply_clear (M24Supply *self);
