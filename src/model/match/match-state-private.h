/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

#include "model/match/match-types.h"
#include "model/match/seat-private.h"
#include "model/match/supply.h"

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

  M24Supply supply;       /* in place of all those cards, where the set-up has a deck */
  gboolean awaits_supply; /* the cards that lie face down are only stand-ins */

  M24Phase phase;
  guint turn;
  M24Round *round; /* its cards have left the table once the hand is settled */
  guint owners[M24_MAX_CARDS];
  guint put_back; /* the place that the first seat has chosen, while the second chooses */
  guint suspects; /* a bit for each seat whose slap the computer players take for a bluff */
  guint64 plan_seed;
  const M24HandAnalysis *analysis;

  GArray *events; /* the M24MatchEvent of the last step that had any */
  gboolean is_events_told;
  char *wrong_sum;
  GArray *card_moves; /* that are yet to be told of */
  GSignalGroup *round_signals;

  /* Times are in milliseconds of play, which stand still in a pause. */
  M24MatchClock clock;
  gint64 last_reading;
  gboolean paused;
  gint64 hold; /* until the times below begin to run */
  gint64 held; /* in this phase so far */
  gboolean may_hold;
  gint64 looked;         /* at this hand, by the computer players */
  gint64 time_left;      /* in this phase */
  gint64 step_time_left; /* until an answer's next merge or typed card is due */
  gint64 move_delay;     /* until a computer player may move, so that people can follow */
};

/* The rulings in which the games differ. Each is asked only when the phase allows the move. */
struct _M24VariantRules
{
  /* Fills @owners with the seat that turns up each place's card. NULL without stacks. */
  void (*share_places) (M24Match *match, guint owners[M24_CLASSIC_CARDS]);

  /* In these two, the seat's state is set already. */
  void (*slapped) (M24Match *match, guint seat);
  void (*passed) (M24Match *match, guint seat);

  /* The seat whose turn it is has answered. */
  void (*answered) (M24Match *match, gboolean right);

  /* In a game with a choice: a bit for each that is allowed, and what follows from one. */
  guint (*list_choices) (M24Match *match);
  void (*chosen) (M24Match *match, guint index);

  /* In a game that limits the looking, or goes on after a miss: that time has run out. */
  void (*time_up) (M24Match *match);

  /* Whether play could go on from a position that was read from a file. NULL if from any. */
  gboolean (*is_sound) (M24Match *match);
};

static inline const M24VariantRules *
m24_match_get_variant_rules (M24Match *self)
{
  return self->setup.variant->rulings;
}

/* For the rules alone. */
guint m24_match_count_seats_in (M24Match *self, M24SeatState state);
gboolean m24_match_has_won (M24Match *self, guint seat);
gboolean m24_match_has_winner (M24Match *self);
M24RoundFlags m24_match_get_round_flags (M24Match *self);
gboolean m24_match_is_waiting (M24Match *self, guint seat);
gboolean m24_match_awaits_a_person (M24Match *self);
