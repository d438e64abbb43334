/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/match/match-state.h"

/* One game at the card table, from the deal to its winner.
 *
 * Whatever happens emits, in this order: ::card-moved with an M24CardMove for each card that
 * changes hands; ::notify on the seats and on the match; ::changed; and ::announced with a GArray
 * of M24MatchEvent, if there are any. A move that is not possible changes nothing, and emits
 * ::refused with an M24MatchRefusal.
 *
 * The read-only properties are "paused", "over", "can-deal", "naming" (a person is to name a seat)
 * and "shown-round", which is NULL while the cards are covered.
 *
 * A match has no timer of its own: see m24_match_get_wait(). */

M24Match *m24_match_new (const M24Setup *setup, guint64 seed, M24TimeFunc clock);

/* The same with the cards in a given order. Stacks are cut from the top, in the seats' order. */
M24Match *m24_match_new_with_deck (const M24Setup *setup,
                                   const M24CardStack *deck,
                                   guint64 seed,
                                   M24TimeFunc clock);

/* The moves of the people at the table. Their merges are made on the round itself. */
void m24_match_slap (M24Match *self, guint seat);
/* No answer: an offer, a pass, a call or an agreement, as the game has it. For the seat that is
 * answering, to pass is to give up. */
void m24_match_pass (M24Match *self, guint seat);
/* A place or a seat, as the game's choice_kind has it. */
void m24_match_choose (M24Match *self, guint index);
/* Whoever is answering has changed the sum that they are typing. */
void m24_match_edit_sum (M24Match *self, const char *text);
/* A wrong sum is a wrong answer. An unreadable one is refused, and may be corrected. */
void m24_match_answer_with_sum (M24Match *self, const char *text);
void m24_match_next_hand (M24Match *self);
void m24_match_set_paused (M24Match *self, gboolean paused);

/* Stops the game's own clock for that long, while a screen reader speaks: before the cards are
 * turned up, and once when the looking begins or a seat is named. People may move meanwhile. */
void m24_match_hold (M24Match *self, gint64 milliseconds);

/* Milliseconds until m24_match_wake() has something to do, or M24_NEVER while the game is paused
 * or waits for people alone. Ask again after ::changed. */
gint64 m24_match_get_wait (M24Match *self);
/* It also brings the seats' countdowns up to date. */
void m24_match_wake (M24Match *self);

/* Milliseconds until no seat waits for another's head start, or M24_NEVER if none does. */
gint64 m24_match_get_head_start_left (M24Match *self);
/* Milliseconds that are left for an answer or a challenge, or M24_NEVER. */
gint64 m24_match_get_time_left (M24Match *self);
/* The milliseconds left for an answer's next merge or typed card, or M24_NEVER. */
gint64 m24_match_get_step_time_left (M24Match *self);
