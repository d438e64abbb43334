/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/match/match-events.h"
#include "model/match/seat.h"
#include "model/round/round.h"

#define M24_TYPE_MATCH (m24_match_get_type ())
G_DECLARE_FINAL_TYPE (M24Match, m24_match, M24, MATCH, GObject)

/* For a time that never comes. */
#define M24_NEVER G_MAXINT64

/* Tells the time in microseconds, as g_get_monotonic_time() does. */
typedef gint64 (*M24MatchClock) (void);

typedef enum
{
  M24_PHASE_DEALING,   /* the new cards lie face down */
  M24_PHASE_LOOKING,   /* they are up, and anyone may slap or pass */
  M24_PHASE_CHOOSING,  /* one seat picks a card to put back, or a seat to answer */
  M24_PHASE_ANSWERING, /* one seat merges */
  M24_PHASE_MISSED,    /* a wrong answer is on show, before the others go on looking */
  M24_PHASE_SETTLED,   /* the ruling is on show */
  M24_PHASE_OVER,      /* so is the last ruling, and there is a winner */
} M24Phase;

#define M24_TYPE_PHASE (m24_phase_get_type ())
GType m24_phase_get_type (void);

/* A choice is of a place or of a seat. */
#define M24_MAX_CHOICES M24_MAX_SEATS
G_STATIC_ASSERT (M24_CLASSIC_CARDS <= M24_MAX_CHOICES);

typedef struct
{
  M24Card card;
  guint place;
  guint seat;        /* M24_NO_SEAT for the common deck */
  gboolean is_dealt; /* onto the table, rather than off it */
} M24CardMove;
