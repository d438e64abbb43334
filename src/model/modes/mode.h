/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/record/marks.h"
#include "model/round/round.h"
#include "model/save/saveable.h"

/* A way to play alone. A mode supplies the hands, and decides what a finished one means.
 *
 * Properties: "round", "next", "shows-answers" (a pack's hand has been made), "n-answers" and
 * "n-found" (of that hand).
 * Signals: ::event (const M24ModeEvent *event), and ::exhausted when there is no next hand. */

#define M24_TYPE_MODE (m24_mode_get_type ())
G_DECLARE_DERIVABLE_TYPE (M24Mode, m24_mode, M24, MODE, M24Saveable)

typedef enum
{
  M24_NEXT_NOT_YET,
  M24_NEXT_STEP, /* of a worked example */
  M24_NEXT_SKIP,
  M24_NEXT_HAND,
  M24_NEXT_NEW_RUN,
  M24_NEXT_FINISH,
} M24Next;

#define M24_TYPE_NEXT (m24_next_get_type ())
GType m24_next_get_type (void);

typedef enum
{
  M24_MODE_FINISHED_PACK,
  M24_MODE_FINISHED_DAY,
  M24_MODE_DAY_FINISHED_LATE,
  M24_MODE_FINISHED_COURSE,
  M24_MODE_USED_TACTIC,
  M24_MODE_USED_NEW_TACTIC,
  M24_MODE_MET_TACTIC,       /* where no record says whether it is new */
  M24_MODE_MADE_ANOTHER_WAY, /* than the course's, or with no tactic, than by a power */
  M24_MODE_SCORED,
  M24_MODE_BEAT_BEST,
  M24_MODE_ENDED_BEST_RUN,
  M24_MODE_ENDED_RUN,
} M24ModeEventKind;

typedef struct
{
  M24ModeEventKind kind;
  guint count; /* the days of the streak, or the points of the run */
  const M24Pack *pack;
  M24Tactic tactic;
  const M24Expr *way;
} M24ModeEvent;

/* How each of a fixed number of hands has gone. */
typedef struct
{
  const guint8 *marks; /* M24SetMark */
  guint n_hands;
  guint current;
} M24MarkRow;

struct _M24ModeClass
{
  M24SaveableClass parent_class;

  /* For a round that is loaded from the save. */
  M24RoundFlags round_flags;
  /* Its attempts are recorded, but its hands are not marked. */
  gboolean earns_no_marks;

  /* Sets a round, by default only if there is none. NULL where the player must choose one. */
  void (*enter) (M24Mode *self);
  M24Next (*get_next) (M24Mode *self);
  /* Deals the next hand. Not called where get_next() says not yet, or finish. */
  void (*advance) (M24Mode *self);

  /* Optional. The first gives the level key (see marks.h) in a mode that plays decks. */
  char *(*dup_level_key) (M24Mode *self);
  void (*round_over) (M24Mode *self);
  M24MarkRow (*get_marks) (M24Mode *self);
};

/* Attempts go to @record, which may be NULL. @seed is for a mode that deals at random. */
gpointer m24_mode_new (GType type, const char *id, M24Record *record, guint64 seed);

/* May be NULL before the mode is entered. */
M24Round *m24_mode_get_round (M24Mode *self);
M24Record *m24_mode_get_record (M24Mode *self);

void m24_mode_enter (M24Mode *self);

/* Enters the mode, and moves on from a hand that was left finished if there is another. */
void m24_mode_resume (M24Mode *self);

/* What m24_mode_next() would do now. */
M24Next m24_mode_get_next (M24Mode *self);
void m24_mode_next (M24Mode *self);

/* With no hands, in a mode that has no such row. */
M24MarkRow m24_mode_get_marks (M24Mode *self);

/* Whether the hand on the table counts for a pack, and so has its answers collected. */
gboolean m24_mode_collects_answers (M24Mode *self);
/* Whether such a hand has been made. If not, the two counts are 0. */
gboolean m24_mode_shows_answers (M24Mode *self);
guint m24_mode_count_answers (M24Mode *self);
guint m24_mode_count_found (M24Mode *self);
/* Whether the hand was last made by an answer that the player had found before. */
gboolean m24_mode_made_known_answer (M24Mode *self);

/* Whether the hand was just made by an answer that earned a hazelnut. */
gboolean m24_mode_has_earned_hazelnut (M24Mode *self);

/* An unfinished hand that is replaced is put away, in memory only. This gives the one that
 * m24_mode_bring_back() would deal, or NULL. */
M24Round *m24_mode_get_put_away (M24Mode *self);
/* Whether that hand was replaced by the one on the table, and nothing has been played since. */
gboolean m24_mode_has_just_put_away (M24Mode *self);
/* A hand that is under way goes behind the others that were put away, so this loses nothing. */
void m24_mode_bring_back (M24Mode *self);

/* The number of a hand among the mode's, which stays with it if it is put away and brought back. */
void m24_round_set_index (M24Round *round, guint index);
guint m24_round_get_index (M24Round *round);

/* For subclasses. */
M24Random *m24_mode_get_random (M24Mode *self);
void m24_mode_set_round (M24Mode *self, M24Round *round);
/* Takes @round, and gives it that index. An unfinished hand that is on the table is put away. */
void m24_mode_deal (M24Mode *self, M24Round *round, guint index);
void m24_mode_forget_put_away (M24Mode *self);
/* Whether loading @object replaces the round with the one in it. */
gboolean m24_mode_takes_round (M24Mode *self, JsonObject *object, M24LoadFlags flags);
/* Of the attempt that has just ended. Undo and Redo end none. */
M24Result m24_mode_get_result (M24Mode *self);
void m24_mode_emit_event (M24Mode *self, M24ModeEvent event);
M24Next m24_mode_skip_or_next_hand (M24Mode *self);
