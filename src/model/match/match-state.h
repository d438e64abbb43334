/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

#include "model/base/clock.h"
#include "model/match/seat.h"
#include "model/round/round.h"

#define M24_TYPE_MATCH (m24_match_get_type ())
G_DECLARE_FINAL_TYPE (M24Match, m24_match, M24, MATCH, GObject)

/* For a time that never comes. */
#define M24_NEVER G_MAXINT64

typedef enum
{
  M24_PHASE_DEALING,   /* the new cards lie face down */
  M24_PHASE_LOOKING,   /* they are up, and anyone may slap or pass */
  M24_PHASE_CHOOSING,  /* one seat picks a card to put back, or a seat to answer */
  M24_PHASE_ANSWERING, /* one seat merges */
  M24_PHASE_MISSED,    /* a wrong answer is shown, before the others go on looking */
  M24_PHASE_SETTLED,   /* the hand's result is shown */
  M24_PHASE_OVER,      /* so is the last hand's, and there is a winner */
} M24Phase;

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

/* A hand that is over. */
typedef struct
{
  M24Hand hand;
  M24Rules rules;
  guint maker; /* or M24_NO_SEAT */
  gboolean can_be_made;
} M24PlayedHand;

/* A longer game forgets its first hands. */
#define M24_MAX_PLAYED_HANDS 200

/* What ::announced reports. */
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

/* A match's state. Nothing here changes it. */

const M24Setup *m24_match_get_setup (M24Match *self);
M24Phase m24_match_get_phase (M24Match *self);
gboolean m24_match_is_paused (M24Match *self);
/* The hand on the table, locked unless a person is answering. Each deal brings a new one. */
M24Round *m24_match_get_round (M24Match *self);
/* Whether the cards are not to be seen or read out. */
gboolean m24_match_is_covered (M24Match *self);
/* The seat that turned up a place's card, or M24_NO_SEAT. */
guint m24_match_get_owner (M24Match *self, guint place);
/* The seat that is choosing or answering, or M24_NO_SEAT. */
guint m24_match_get_turn (M24Match *self);

/* Each is an M24Seat. The list never changes. */
GListModel *m24_match_get_seats (M24Match *self);
guint m24_match_count_seats (M24Match *self);
/* Seats that run out of cards together share the win. */
gboolean m24_match_is_winner (M24Match *self, guint seat);

/* With a set: the index of the hand on the table. */
guint m24_match_get_hand_index (M24Match *self);

/* Whether a set has run out with several seats in the lead. */
gboolean m24_match_is_drawn (M24Match *self);
/* The seat whose call of No answer is open to challenge, or M24_NO_SEAT. */
guint m24_match_get_caller (M24Match *self);
/* The place of the card that one seat has chosen while the next still chooses, or M24_NO_PLACE. */
guint m24_match_get_put_back (M24Match *self);

/* Whether the hand has ended with nobody making it. If so, @way is how it could have been made,
 * or NULL where it could not. */
gboolean m24_match_is_unsolved (M24Match *self, const M24Expr **way);

/* The M24MatchEvent of the last step that had any. A new hand begins with none. */
const GArray *m24_match_get_last_events (M24Match *self);
/* Each M24PlayedHand, the first first. */
const GArray *m24_match_get_hands (M24Match *self);

/* Those that have an answer and that no person made. NULL if there are none. */
M24HandSet *m24_match_dup_missed_hands (M24Match *self, const char *title);
/* Whether @set is those hands, and not a set that the match itself was dealt from. */
gboolean m24_match_is_replayed_by (M24Match *self, const M24HandSet *set);

/* The sum of the last M24_MATCH_WRONG_SUM, as it was typed. */
const char *m24_match_get_wrong_sum (M24Match *self);

/* What the people at the table may do. */
gboolean m24_match_can_slap (M24Match *self, guint seat);
gboolean m24_match_can_pass (M24Match *self, guint seat);
M24PassMeaning m24_match_get_pass_meaning (M24Match *self, guint seat);
gboolean m24_match_can_choose (M24Match *self, guint index);
/* Whether a person is answering. */
gboolean m24_match_can_give_up (M24Match *self);
gboolean m24_match_can_deal (M24Match *self);
