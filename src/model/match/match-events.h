/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* What a match tells of. */
typedef enum
{
  M24_MATCH_SLAPPED,
  M24_MATCH_SLAPPED_FIRST,
  M24_MATCH_SLAPPED_TO_REFUTE,
  M24_MATCH_PASSED,
  M24_MATCH_SAW_NO_ANSWER,
  M24_MATCH_SAW_NONE_EITHER,
  M24_MATCH_CALLED,
  M24_MATCH_AGREED,

  M24_MATCH_CHOOSES_CARD,
  M24_MATCH_NAMES_AS_LAST,
  M24_MATCH_NAMES_AS_FIRST_TO_PASS,
  M24_MATCH_NAMED,

  M24_MATCH_MADE,
  M24_MATCH_MISSED,
  M24_MATCH_WRONG_SUM, /* see m24_match_get_wrong_sum() */
  M24_MATCH_GAVE_UP,
  M24_MATCH_BLUFFED,
  M24_MATCH_OUT_OF_TIME,
  M24_MATCH_TOO_SLOW,

  M24_MATCH_TOOK_CARDS,
  M24_MATCH_SCORED,
  M24_MATCH_REFUTED,
  M24_MATCH_CALL_STOOD,
  M24_MATCH_OTHERS_SCORED, /* for its miss */
  M24_MATCH_SITS_OUT,
  M24_MATCH_MAY_SLAP, /* it has waited out a head start */

  /* From here on they are about no one seat. */
  M24_MATCH_CALL_IS_OPEN, /* to a person, who has yet to reply */
  M24_MATCH_NOBODY_SLAPPED,
  M24_MATCH_NOBODY_SCORED,
  M24_MATCH_LOOKING_AGAIN,
  M24_MATCH_TIME_UP,
  M24_MATCH_GAME_WON,
} M24MatchEventKind;

typedef struct
{
  M24MatchEventKind kind;
  guint seat;  /* or M24_NO_SEAT */
  guint named; /* the seat that it has named to answer */
} M24MatchEvent;

typedef enum
{
  M24_MATCH_REFUSAL_NOT_NOW, /* in this phase, or in a pause */
  M24_MATCH_REFUSAL_HAS_SLAPPED,
  M24_MATCH_REFUSAL_HAS_PASSED,
  M24_MATCH_REFUSAL_SITS_OUT,
  M24_MATCH_REFUSAL_TOO_SOON,
  M24_MATCH_REFUSAL_MUST_WAIT, /* for a head start */
  M24_MATCH_REFUSAL_UNREADABLE_SUM,
} M24MatchRefusalKind;

typedef struct
{
  M24MatchRefusalKind kind;
  guint seat;
  const GError *error; /* for a sum */
} M24MatchRefusal;
