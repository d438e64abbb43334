/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/match/match-attempts.h"

#include "model/match/match-state-private.h"

static void
report (M24Match *match, M24Venue *venue, guint seat, M24AttemptOutcome outcome)
{
  if (m24_setup_is_person (&match->setup, seat))
    m24_venue_report (venue, match->round, (M24Attempt){ .outcome = outcome, .seat = seat });
}

static void
report_passes (M24Match *match, M24Venue *venue)
{
  for (guint seat = 0; seat < match->n_seats; seat++)
    if (match->seats[seat]->state == M24_SEAT_PASSED ||
        match->seats[seat]->state == M24_SEAT_CALLED)
      report (match, venue, seat,
              match->study->can_be_made ? M24_ATTEMPT_MISSED : M24_ATTEMPT_CALLED);
}

void
m24_match_report_attempts (M24Match *match, M24Venue *venue)
{
  gboolean is_hand_over = match->phase >= M24_PHASE_SETTLED;

  for (guint i = 0; i < match->news->len; i++)
    {
      const M24MatchEvent *event = &g_array_index (match->news, M24MatchEvent, i);

      switch (event->kind)
        {
        case M24_NEWS_MADE:
          report (match, venue, event->seat, M24_ATTEMPT_MADE);
          break;
        case M24_NEWS_GAVE_UP:
          report (match, venue, event->seat, M24_ATTEMPT_SKIPPED);
          break;
        case M24_NEWS_MISSED:
        case M24_NEWS_WRONG_SUM:
        case M24_NEWS_OUT_OF_TIME:
        case M24_NEWS_TOO_SLOW:
          report (match, venue, event->seat, M24_ATTEMPT_MISSED);
          break;
        default:
          is_hand_over |= event->kind == M24_NEWS_SAW_NONE_EITHER;
        }
    }

  if (is_hand_over)
    report_passes (match, venue);
}
