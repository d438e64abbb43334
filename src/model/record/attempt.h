/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/round/round.h"

typedef enum
{
  M24_ATTEMPT_MADE,
  M24_ATTEMPT_CALLED,  /* rightly said to have no answer */
  M24_ATTEMPT_SKIPPED, /* left for another hand, or given up */
  M24_ATTEMPT_MISSED,  /* a wrong call, or a claim that came to nothing */
} M24AttemptOutcome;

/* A person's finished attempt at a hand. Its pointers last only as long as the signal. */
typedef struct
{
  M24Hand hand;
  M24Rules rules;
  const char *where; /* the id of the mode or the lobby */
  M24AttemptOutcome outcome;
  const M24Expr *way; /* NULL unless made */
  guint n_hints;
  gboolean was_nudged;
  gboolean was_hinted_before; /* at an earlier deal, since the hand was last made */
  guint seat;                 /* at the card table */
  gboolean is_repeat;         /* the hand was finished before, and has not left the table since */
} M24Attempt;

/* Somewhere that hands are played. It emits ::attempt (const M24Attempt *attempt). */

#define M24_TYPE_VENUE (m24_venue_get_type ())
G_DECLARE_INTERFACE (M24Venue, m24_venue, M24, VENUE, GObject)

struct _M24VenueInterface
{
  GTypeInterface parent_iface;
};

/* For a venue, which must be an M24Saveable: emits the attempt that has just ended at @round.
 * @attempt gives what the round cannot tell. */
void m24_venue_report (M24Venue *self, M24Round *round, M24Attempt attempt);
