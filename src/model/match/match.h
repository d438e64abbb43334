/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/match/match-types.h"

/* One game at the card table, from the deal to its winner.
 *
 * Whatever happens emits ::card-moved with an M24CardMove for each card that changes hands, then
 * ::changed, then ::announced with the sentences that tell of it, if there are any. A move that is
 * not possible changes nothing, and emits ::refused with the reason.
 *
 * A match has no timer of its own: see m24_match_get_wait(). */

M24Match *m24_match_new (const M24Setup *setup, guint64 seed, M24MatchClock clock);

/* The same with the cards in a given order. Stacks are cut from the top, in the seats' order. */
M24Match *m24_match_new_with_deck (const M24Setup *setup,
                                   const M24Deck *deck,
                                   guint64 seed,
                                   M24MatchClock clock);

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

guint m24_match_count_seats (M24Match *self);
const char *m24_match_get_name (M24Match *self, guint seat);
M24SeatState m24_match_get_seat_state (M24Match *self, guint seat);
const M24Deck *m24_match_get_stack (M24Match *self, guint seat);
guint m24_match_get_score (M24Match *self, guint seat);
/* Seats that run out of cards together share the win. */
gboolean m24_match_is_winner (M24Match *self, guint seat);
/* The seat whose call of No answer is open to challenge, or M24_NO_SEAT. */
guint m24_match_get_caller (M24Match *self);
/* The place of the card that one seat has chosen while the next still chooses, or M24_NO_PLACE. */
guint m24_match_get_put_back (M24Match *self);

/* Whether the hand has ended with nobody making it. If so, @way is how it could have been made,
 * or NULL where it could not. */
gboolean m24_match_is_unsolved (M24Match *self, const M24Expr **way);

/* What has just happened, or else what to do now. */
const char *m24_match_get_message (M24Match *self);
/* Every seat's cards or points, in sentences. */
char *m24_match_describe_standings (M24Match *self);
/* "12 cards", "3 points" */
char *m24_match_describe_holding (M24Match *self, guint seat);

/* The moves of the people at the table. Their merges are made on the round itself. */
gboolean m24_match_can_slap (M24Match *self, guint seat);
gboolean m24_match_can_pass (M24Match *self, guint seat);
gboolean m24_match_can_choose (M24Match *self, guint index);
gboolean m24_match_can_give_up (M24Match *self);
void m24_match_slap (M24Match *self, guint seat);
/* No answer: an offer, a pass, a call or an agreement, as the game has it. */
void m24_match_pass (M24Match *self, guint seat);
/* A place or a seat, as the game's choice_kind has it. */
void m24_match_choose (M24Match *self, guint index);
/* Whoever is answering has typed a character. */
void m24_match_begin_sum (M24Match *self);
/* A wrong sum is a wrong answer. An unreadable one is refused, and may be mended. */
void m24_match_answer_with_sum (M24Match *self, const char *text);
void m24_match_give_up (M24Match *self);
void m24_match_next_hand (M24Match *self);
void m24_match_set_paused (M24Match *self, gboolean paused);

/* Milliseconds until m24_match_wake() has something to do, or M24_NEVER while the game is paused
 * or waits for people alone. Ask again after ::changed. */
gint64 m24_match_get_wait (M24Match *self);
void m24_match_wake (M24Match *self);

/* Milliseconds that are left for an answer or a challenge, or M24_NEVER. */
gint64 m24_match_get_time_left (M24Match *self);
/* The fewer that are left for an answer's first merge or typed character, or M24_NEVER. */
gint64 m24_match_get_time_to_begin (M24Match *self);

/* Why the round is locked. */
char *m24_match_explain_phase (M24Match *self);
