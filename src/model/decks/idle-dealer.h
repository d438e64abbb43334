/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/deal/hand-generator.h"

/* Looks for a deck's next hand while the main loop is idle, since in a deck that a player has made
 * the hands may be far apart. Initialize it with zeros. */
typedef struct
{
  M24HandGenerator *generator;
  M24GeneratorState *state;
  M24Deal deal;
  gboolean has_deal;
  guint n_tries;   /* since the last hand was taken */
  guint source_id; /* while it is searching */
  GHookFunc done;
  gpointer done_data;
} M24IdleDealer;

/* Gives the hand that the search has found, or one that is found in @n_tries more. Each try
 * advances @state. @request is copied at the first call, and @state must last until the dealer is
 * cleared. */
gboolean m24_idle_dealer_take (M24IdleDealer *self,
                               const M24DealRequest *request,
                               M24GeneratorState *state,
                               guint n_tries,
                               M24Deal *deal);

/* After m24_idle_dealer_take(), goes on trying in idle time until it finds a hand or gives up. Then
 * it calls @done, if any. */
void m24_idle_dealer_search (M24IdleDealer *self, int priority, GHookFunc done, gpointer data);

void m24_idle_dealer_clear (M24IdleDealer *self);
