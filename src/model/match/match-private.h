/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/match/computer.h"
#include "model/match/match-types.h"
#include "model/match/match.h"

typedef struct
{
  char *name;
  M24Deck stack; /* the top card first */
  guint score;

  M24SeatState state;
  guint pass_rank; /* of the seats that have passed, the lowest was first */
  gboolean slapped_early;
  M24Thought thought;
} M24Seat;

struct _M24Match
{
  GObject parent_instance;

  M24Setup setup;
  guint n_seats;
  M24Seat seats[M24_MAX_SEATS];
  M24Deck deck;  /* the common deck, in a game without stacks */
  M24Deck aside; /* cards that are out of play */
  M24Random random;

  M24Phase phase;
  guint turn;
  M24Round *round; /* its cards have left the table once the hand is settled */
  guint owners[M24_CLASSIC_CARDS];
  guint put_back; /* the place that the first seat has chosen, while the second chooses */
  guint suspects; /* a bit for each seat whose slap the computer players take for a bluff */
  guint64 thought_seed;
  const M24HandStudy *study;

  GString *news;
  gboolean is_news_told;

  /* Times are in milliseconds of play, which stand still in a pause. */
  M24MatchClock clock;
  gint64 last_reading;
  gboolean paused;
  gint64 looked;        /* at this hand, by the computer players */
  gint64 time_left;     /* in this phase */
  gint64 time_to_begin; /* until an answer's first merge or typed character is due */
  gint64 beat;          /* until a computer player may move, so that people can follow */
};

/* The rulings in which the games differ. Each is asked only when the phase allows the move. */
struct _M24Referee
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

static inline const M24Referee *
m24_match_get_referee (M24Match *self)
{
  return self->setup.variant->referee;
}

/* match.c */
M24Match *m24_match_new_empty (const M24Setup *setup, M24MatchClock clock);
void m24_match_set_round (M24Match *self, M24Round *round);
void m24_match_report_move (M24Match *self, M24CardMove move);
void m24_match_publish (M24Match *self);

/* match-clock.c */
void m24_match_read_clock (M24Match *self);
void m24_match_enter (M24Match *self, M24Phase phase, guint turn);
void m24_match_limit_time (M24Match *self);
void m24_match_suspect_slap (M24Match *self, guint seat);
gboolean m24_match_awaits_a_person (M24Match *self);

/* match-steps.c */
void m24_match_start (M24Match *self, const M24Deck *deck);
void m24_match_deal (M24Match *self);
void m24_match_replace_cards (M24Match *self, guint places);
void m24_match_restore_cards (M24Match *self);
void m24_match_think (M24Match *self);
void m24_match_take_slap (M24Match *self, guint seat);
void m24_match_take_pass (M24Match *self, guint seat);
void m24_match_judge_last_card (M24Match *self);
void m24_match_take_wrong_sum (M24Match *self, const char *cause);
void m24_match_take_surrender (M24Match *self);
void m24_match_settle (M24Match *self, guint taker);
guint m24_match_count_seats_in (M24Match *self, M24SeatState state);
gboolean m24_match_has_won (M24Match *self, guint seat);
gboolean m24_match_has_winner (M24Match *self);

/* match-words.c */
void m24_match_say (M24Match *self, const char *format, ...) G_GNUC_PRINTF (2, 3);
void m24_match_say_winners (M24Match *self);
char *m24_match_explain_seat (M24Match *self, guint seat);
