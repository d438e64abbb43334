/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/deal/hand-generator.h"
#include "model/match/match-setup.h"

/* The hands of a game that deals from a deck. In an own deck they may be far apart, so the next is
 * looked for in idle moments while one is being played. Zeroed, it is at its start. */
typedef struct
{
  guint32 seed;
  M24GeneratorState place; /* with the seed, all there is to save */

  M24HandGenerator *generator;
  M24GeneratorState ahead;
  M24Deal next;
  gboolean has_next;
  guint n_tries;
  guint search_id;
} M24Supply;

/* FALSE if the next hand is not found in a moment. The search then goes on. */
gboolean m24_supply_deal (M24Supply *self, const M24Setup *setup, M24Deal *deal);

void m24_supply_clear (M24Supply *self);
