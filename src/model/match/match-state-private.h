/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/match/match-state.h"
#include "model/match/seat-private.h"

struct _M24Match
{
  GObject parent_instance;

  M24Setup setup;
  guint n_seats;
  M24Seat *seats[M24_MAX_SEATS];
  GListStore *seat_list; /* owns them */
  M24CardStack deck;     /* the common deck, in a game without stacks */
  M24CardStack aside;    /* cards that are out of play */
  M24Random random;
  guint n_ended; /* of the hands of a set, which is dealt in place of those cards */

  M24Phase phase;
  guint turn;
  M24Round *round; /* its cards have left the table once the hand is settled */
  guint owners[M24_MAX_CARDS];
  guint put_back; /* the place that the first seat has chosen, while the second chooses */
  guint suspects; /* a bit for each seat whose slap the computer players take for a bluff */
  guint64 plan_seed;
  const M24HandAnalysis *analysis;

  GArray *hands; /* M24PlayedHand */

  GArray *events; /* the M24MatchEvent of the last step that had any */
  gboolean are_events_announced;
  char *wrong_sum;
  GArray *card_moves; /* that are yet to be emitted */
  GSignalGroup *round_signals;

  /* Times are in milliseconds of play, which stand still in a pause. */
  M24TimeFunc clock;
  gint64 last_reading;
  gboolean paused;
  gint64 hold_left; /* until the times below begin to run */
  gint64 time_held; /* in this phase so far */
  gboolean may_hold;
  gint64 looked;         /* time spent on this hand, as the computer players count it */
  gint64 time_left;      /* in this phase */
  gint64 step_time_left; /* until an answer's next merge or typed card is due */
  gint64 move_delay;     /* until a computer player may move, so that people can follow */
};

/* For the rules alone. */
guint m24_match_count_seats_in (M24Match *self, M24SeatState state);
gboolean m24_match_has_winner (M24Match *self);
M24RoundFlags m24_match_get_round_flags (M24Match *self);
gboolean m24_match_is_waiting (M24Match *self, guint seat);
gboolean m24_match_awaits_a_person (M24Match *self);

/* For loading: the first makes a match to fill in, and the second emits the signals of a step. */
M24Match *m24_match_new_empty (const M24Setup *setup, M24TimeFunc clock);
void m24_match_publish (M24Match *self);
