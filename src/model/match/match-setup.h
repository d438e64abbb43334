/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/deal/hand-set.h"
#include "core/math/card.h"

#define M24_MAX_SEATS 4
#define M24_NO_SEAT M24_MAX_SEATS
#define M24_MAX_NAME_LENGTH 20 /* characters */
#define M24_MAX_GOAL 50
#define M24_MAX_HEAD_START 60 /* seconds */

/* A slap claims an answer, so against the clock each step of it is due this soon. */
#define M24_STEP_SECONDS 4

typedef struct _M24Match M24Match;

/* What the player whose turn it is picks from, in a game that asks for a choice. */
typedef enum
{
  M24_CHOICE_NONE,
  M24_CHOICE_CARD,
  M24_CHOICE_SEAT,
} M24ChoiceKind;

/* One of the games that are played at the card table, with the rules in which it differs from
 * the others. Each of those is called only when the phase allows the move. */
typedef struct
{
  const char *id;
  const char *art;
  guint min_seats;
  guint max_seats;
  gboolean has_stacks; /* otherwise there is one deck, and a score */
  gboolean has_bluffs;
  M24ChoiceKind choice_kind;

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
  gboolean (*is_valid) (M24Match *match);
} M24Variant;

extern const M24Variant m24_duel;
extern const M24Variant m24_silent_slap;
extern const M24Variant m24_points;

/* In the order in which they are offered, and NULL after the last. */
extern const M24Variant *const m24_variants[];

/* NULL if no game has that id. */
const M24Variant *m24_variant_find (const char *id);

/* Who plays a seat: a person, or a computer player of one of three strengths. */
typedef enum
{
  M24_OCCUPANT_PERSON,
  M24_OCCUPANT_BEGINNER,
  M24_OCCUPANT_REGULAR,
  M24_OCCUPANT_EXPERT,
} M24Occupant;

typedef enum
{
  M24_ANSWER_TIME_15_SECONDS,
  M24_ANSWER_TIME_30_SECONDS,
  M24_ANSWER_TIME_NO_LIMIT,
} M24AnswerTime;

/* All that is agreed before a game. It is copied by assignment, which borrows its set; a match and
 * the store each hold a reference. */
typedef struct
{
  const M24Variant *variant;
  guint seats_wanted; /* as far as the game allows */
  M24Occupant occupants[M24_MAX_SEATS];
  char names[M24_MAX_SEATS][(M24_MAX_NAME_LENGTH * 4) + 1]; /* UTF-8; empty for no name */
  guint head_starts[M24_MAX_SEATS];                         /* seconds, for a person */

  M24HandSet *set;   /* the last that was offered for a race, or NULL */
  gboolean uses_set; /* in place of playing cards, in a game without stacks */

  M24Pictures pictures;
  gboolean jokers;
  gboolean powers;
  M24AnswerTime answer_time;
  gboolean unhurried;
  guint goal; /* the score that wins, in a game with scores */
} M24Setup;

/* A Duel with a computer player. */
M24Setup m24_setup_default (void);

guint m24_setup_count_seats (const M24Setup *self);
guint m24_setup_count_people (const M24Setup *self);
gboolean m24_setup_is_person (const M24Setup *self, guint seat);
gboolean m24_setup_is_against_the_clock (const M24Setup *self);
M24Rules m24_setup_get_rules (const M24Setup *self);

/* NULL where playing cards are dealt. */
const M24HandSet *m24_setup_get_set (const M24Setup *self);

/* In the largest hand. */
guint m24_setup_count_cards (const M24Setup *self);

/* Makes it a game of Points with those hands, unhurried if they are for children. FALSE for a set
 * that a computer player would take too long over: one with powers and more than four cards. */
gboolean m24_setup_race (M24Setup *self, M24HandSet *set);

/* Gives time enough for a switch, unless the times have been changed from the usual ones. Returns
 * whether it did. */
gboolean m24_setup_slow_down (M24Setup *self);

/* For an owner: as an assignment, but it holds a reference to the set. */
void m24_setup_assign (M24Setup *self, const M24Setup *other);
void m24_setup_clear (M24Setup *self);

/* How many milliseconds a seat must wait in each hand, because of the others' head starts. */
gint64 m24_setup_get_wait (const M24Setup *self, guint seat);

/* Takes any text, and keeps as much of it as makes one short line. */
void m24_setup_set_name (M24Setup *self, guint seat, const char *text);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (M24Setup, m24_setup_clear)
