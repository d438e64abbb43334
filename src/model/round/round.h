/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib-object.h>

#include "core/deal/deck-spec.h"
#include "core/math/card.h"
#include "model/round/history.h"

/* One hand of two to six cards in play: its merges, the held card and token, and its hints.
 *
 * Whatever happens emits, in this order: ::changed (unless nothing did), ::event with an
 * M24RoundEvent, and ::notify for those of these read-only properties that changed: "state",
 * "in-play", "can-redo", "can-reset", "at-dead-end", "offers-hints", "next-hint-tells-all" and
 * "offers-calls". */

#define M24_TYPE_ROUND (m24_round_get_type ())
G_DECLARE_FINAL_TYPE (M24Round, m24_round, M24, ROUND, GObject)

typedef enum
{
  M24_ROUND_PLAIN = 0,
  M24_ROUND_WITH_HINTS = 1 << 0,
  M24_ROUND_WITH_CALLS = 1 << 1,  /* the player may call No answer */
  M24_ROUND_OF_ANY_SIZE = 1 << 2, /* a saved one need not have four cards */
  M24_ROUND_WITH_TARGET = 1 << 3, /* it is named even if it is 24, as others in its deck are not */
  M24_ROUND_FOR_CHILDREN = 1 << 4,
  M24_ROUND_WITH_PIPS = 1 << 5,
  M24_ROUND_LIKE_ITS_DECK =
      1 << 6, /* it gains the flags of a deck on the ladder that has the hand */
} M24RoundFlags;

typedef enum
{
  M24_ROUND_PLAYING,
  M24_ROUND_MISSED, /* one card is left, and it is not the target */
  M24_ROUND_MADE,
  M24_ROUND_CALLED_RIGHTLY,
  M24_ROUND_CALLED_WRONGLY,
} M24RoundState;

#define M24_TYPE_ROUND_STATE (m24_round_state_get_type ())
GType m24_round_state_get_type (void);

typedef enum
{
  M24_EVENT_PICKED,
  M24_EVENT_PUT_DOWN,
  M24_EVENT_TOKEN_CHOSEN,
  M24_EVENT_AIMED,
  M24_EVENT_MERGED,
  M24_EVENT_MERGE_UNDONE,
  M24_EVENT_RESET,
  M24_EVENT_RESET_UNDONE,
  M24_EVENT_MERGE_REDONE,
  M24_EVENT_RESET_REDONE,
  M24_EVENT_WAY_PLAYED,
  M24_EVENT_THINKING, /* a hint, or the verdict on a call, is on its way */
  M24_EVENT_HINTED,
  M24_EVENT_NUDGED,
  M24_EVENT_CALLED,
  M24_EVENT_REFUSED,
} M24EventKind;

typedef enum
{
  M24_REFUSAL_NONE,
  M24_REFUSAL_LOCKED,
  M24_REFUSAL_CALLED,
  M24_REFUSAL_MADE,
  M24_REFUSAL_ONE_CARD_LEFT,
  M24_REFUSAL_EMPTY_PLACE,
  M24_REFUSAL_NO_SUCH_TOKEN,
  M24_REFUSAL_NOTHING_HELD,
  M24_REFUSAL_ARITHMETIC,
  M24_REFUSAL_FRACTION,
  M24_REFUSAL_NEGATIVE,
  M24_REFUSAL_MOVES_ARE_FINAL,
  M24_REFUSAL_NOTHING_TO_UNDO,
  M24_REFUSAL_NOTHING_TO_REDO,
  M24_REFUSAL_AS_DEALT,
  M24_REFUSAL_NO_HINTS,
  M24_REFUSAL_NO_CALLS,
} M24Refusal;

typedef struct
{
  M24EventKind kind;
  guint place;    /* picked, put down or aimed at */
  M24Merge merge; /* made, undone, redone, or refused for what it would make */
  M24Refusal refusal;
  M24Arithmetic arithmetic; /* for that refusal */
} M24RoundEvent;

/* Each says more than the one before. */
typedef enum
{
  M24_HINT_NONE,
  M24_HINT_IDEA,  /* a nudge */
  M24_HINT_CARDS, /* a second nudge, which adds the two cards to begin with */
  M24_HINT_STEP,
  M24_HINT_WAY,
  M24_HINT_DEAD_END,
} M24HintKind;

/* The nudge or hint on show in a round, and which hints the player has had. */
typedef struct
{
  M24HintKind kind;
  M24Expr *way;          /* the whole of it, from the deal; NULL where there is none */
  M24Merge next;         /* the merge of that way to make now */
  M24Expr *losing_merge; /* for a dead end: the merge that lost the target, or NULL if none did */
  M24Expr *nearest;      /* if none did: a way to the value that is nearest to the target */
  gboolean was_nudged;
  GPtrArray *taken; /* a name for each different hint given, so that none counts twice */
} M24Hints;

/* Those of a round that is dealt from this deck. */
M24RoundFlags m24_deck_spec_get_round_flags (const M24DeckSpec *spec);

M24Round *m24_round_new (const M24Card *cards, guint n_cards, M24Rules rules, M24RoundFlags flags);
M24Round *m24_round_new_for_hand (const M24Hand *hand, M24Rules rules, M24RoundFlags flags);

guint m24_round_get_n_places (M24Round *self);
const M24Card *m24_round_get_cards (M24Round *self);
const M24Hand *m24_round_get_hand (M24Round *self);
M24Rules m24_round_get_rules (M24Round *self);
gboolean m24_round_has_standard_rules (M24Round *self);
gboolean m24_round_names_target (M24Round *self);
M24RoundFlags m24_round_get_flags (M24Round *self);
gboolean m24_round_is_for_children (M24Round *self);
const M24History *m24_round_get_history (M24Round *self);
const M24Hints *m24_round_get_hints (M24Round *self);
M24RoundState m24_round_get_state (M24Round *self);

/* What lies in a place, or NULL. */
const M24Expr *m24_round_get_place (M24Round *self, guint place);
/* The card that made the hand, or else the one card left. NULL while play goes on. */
const M24Expr *m24_round_get_last_card (M24Round *self);
/* Where cards may be spare: the card on the table that is nearest to the target, and how near. */
const M24Expr *m24_round_find_nearest (M24Round *self, M24Rational *distance);

/* What the scorepad shows: the merged cards, or after a wrong call the way that was missed. */
guint m24_round_list_sums (M24Round *self, const M24Expr *sums[M24_MAX_SUMS]);
/* The held card's place, or M24_NO_PLACE. */
guint m24_round_get_held (M24Round *self);
/* FALSE while no token is chosen. */
gboolean m24_round_get_token (M24Round *self, M24Op *op);
/* The place of the card that the held one was dropped on, while a token is awaited. Otherwise
 * M24_NO_PLACE. */
guint m24_round_get_drop_target (M24Round *self);

/* Whether a card is held, and a token is the next thing to choose. */
gboolean m24_round_awaits_token (M24Round *self);

/* Whether there is a move to undo or a hint taken, and so anything to lose. */
gboolean m24_round_is_begun (M24Round *self);
/* Made or called. */
gboolean m24_round_is_over (M24Round *self);
/* Whether the player's moves are taken at all: the round is neither locked nor called. */
gboolean m24_round_is_open (M24Round *self);
/* Open, and not made. */
gboolean m24_round_is_in_play (M24Round *self);
gboolean m24_round_is_thinking (M24Round *self);
gboolean m24_round_can_undo (M24Round *self);
gboolean m24_round_can_redo (M24Round *self);
gboolean m24_round_can_reset (M24Round *self);
/* Whether the player has been told that these merges lead nowhere. */
gboolean m24_round_is_at_dead_end (M24Round *self);
/* Whether the held card is the target, with cards that are still to be used. */
gboolean m24_round_has_early_target (M24Round *self);

/* The player's moves. One that is not possible changes nothing and says why. */
void m24_round_pick (M24Round *self, guint place);
void m24_round_choose_token (M24Round *self, M24Op op);
void m24_round_put_down (M24Round *self);
void m24_round_undo (M24Round *self);
void m24_round_redo (M24Round *self);
void m24_round_reset (M24Round *self);

/* The two ends of a drag. Lifting holds a card, whatever was held before. Dropping it on another
 * merges them, at once if a token is chosen and otherwise as soon as one is. */
gboolean m24_round_can_lift (M24Round *self, guint place);
void m24_round_lift (M24Round *self, guint place);
void m24_round_drop_on (M24Round *self, guint place);

/* With five or six cards these search on a thread first. A move that changes the cards on the table
 * meanwhile is made at once, and cancels the search. A nudge gives no move, and does not count as a
 * hint. */
void m24_round_ask_nudge (M24Round *self);
void m24_round_ask_hint (M24Round *self);
void m24_round_call_no_answer (M24Round *self);

/* The way that a typed sum makes this hand, or NULL and why not. */
M24Expr *m24_round_check_sum (M24Round *self, const char *text, GError **error);
/* Makes the hand by a typed sum, as a reset and its merges. A wrong sum changes nothing. */
gboolean m24_round_play_sum (M24Round *self, const char *text, GError **error);

/* A locked round refuses the player's moves. A lock is not saved. */
void m24_round_set_locked (M24Round *self, gboolean locked);

/* Where moves are final, no merge can be taken back, nor the numbers and signs of a typed sum up to
 * its last merge. A hand that is begun in one of those ways must be finished in it. Neither this
 * nor the typing is saved. */
void m24_round_set_moves_are_final (M24Round *self, gboolean moves_are_final);
/* For each change to a sum that is being typed. TRUE if moves are final, and the text has one more
 * merge. */
gboolean m24_round_edit_sum (M24Round *self, const char *text);

/* A whole merge at once, for a computer player or a replay. It ignores the lock. */
gboolean m24_round_merge (M24Round *self, M24Merge merge);
