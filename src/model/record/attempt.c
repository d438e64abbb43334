/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/record/attempt.h"

#include "model/save/saveable.h"

static guint attempt_signal;

G_DEFINE_INTERFACE (M24Venue, m24_venue, M24_TYPE_SAVEABLE)

static void
m24_venue_default_init (M24VenueInterface *iface)
{
  attempt_signal = g_signal_new ("attempt", M24_TYPE_VENUE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 1, G_TYPE_POINTER);
}

void
m24_venue_report (M24Venue *self, M24Round *round, M24Attempt attempt)
{
  g_return_if_fail (M24_IS_VENUE (self) && M24_IS_ROUND (round));

  attempt.hand = *m24_round_get_hand (round);
  attempt.rules = m24_round_get_rules (round);
  attempt.where = m24_saveable_get_id (M24_SAVEABLE (self));
  attempt.way = attempt.outcome == M24_ATTEMPT_MADE ? m24_round_get_last_card (round) : NULL;
  attempt.n_hints = m24_round_get_hints (round)->taken->len;
  attempt.was_nudged = m24_round_get_hints (round)->was_nudged;
  g_signal_emit (self, attempt_signal, 0, &attempt);
}
