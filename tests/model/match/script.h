/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <string.h>

#include "model/match/match.h"
#include "ui/speech/match-names.h"
#include "ui/speech/match-words.h"

/* Plays games at the card table on a clock that moves only when a test says so. */

#define assert_phase(match, phase) g_assert_cmpint (m24_match_get_phase (match), ==, phase)
#define assert_turn(match, seat) g_assert_cmpuint (m24_match_get_turn (match), ==, seat)
#define assert_message(match, text) g_assert_cmpstr (script_get_message (match), ==, text)
#define assert_refused(match, text) g_assert_cmpstr (script_get_refusal (match), ==, text)
#define assert_stacks(match, text) assert_owned_text (script_list_stacks (match), text)
#define assert_scores(match, text) assert_owned_text (script_list_scores (match), text)
#define assert_hand(match, text)                                                                   \
  assert_owned_text (m24_hand_to_string (m24_round_get_hand (m24_match_get_round (match))), text)
#define assert_owned_text(actual, expected)                                                        \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_autofree char *owned_text = (actual);                                                        \
    g_assert_cmpstr (owned_text, ==, expected);                                                    \
  }                                                                                                \
  G_STMT_END

enum
{
  ANN,
  BEN,
  CAT,
  DAN,
};

gint64 script_clock (void);

/* Moves the clock without waking anything. */
void script_skip (gint64 milliseconds);

/* Moves the clock, and wakes the match whenever it asks to be. */
void script_wait (M24Match *match, gint64 milliseconds);
void script_wake_next (M24Match *match);

/* Ann, Ben, Cat and Dan. */
M24Setup script_people (const M24Variant *variant, guint n_seats);
M24Setup script_computers (const M24Variant *variant, guint n_seats, M24Occupant player);

/* A match on a deck of these values, such as "1 2 | 3 4". The bars are for the reader. */
M24Match *script_deal (const M24Setup *setup, const char *values);
/* The same, with the first hand turned up. */
M24Match *script_start (const M24Setup *setup, const char *values);
void script_next_hand (M24Match *match);

/* Keys, such as "1*2 +3", on the match's round. */
void script_type (M24Match *match, const char *keys);

/* Types @sum a character at a time, as far as the end of so many numbers. */
void script_edit_sum (M24Match *match, const char *sum, guint n_numbers);

/* One move by whoever is due; people move at random, and only ever as the rules allow. */
void script_play_any_move (M24Match *match, M24Random *random);

/* Whoever is answering passes. */
void script_give_up (M24Match *match);

const M24CardStack *script_get_stack (M24Match *match, guint seat);
M24SeatState script_get_state (M24Match *match, guint seat);
guint script_get_score (M24Match *match, guint seat);

/* The last events in words. It lasts until the next call. */
const char *script_get_message (M24Match *match);
/* The last reason that the match or its round gave for a refusal. */
const char *script_get_refusal (M24Match *match);
M24Refusal script_get_round_refusal (M24Match *match);
char *script_list_stacks (M24Match *match);
char *script_list_scores (M24Match *match);

void script_assert_whole_deck (M24Match *match);

/* Adds the test "@path/duel" and so on, which is given the M24Variant. */
void script_add_for_each_game (const char *path, GTestDataFunc test);

/* Takes @match, and gives it back by way of its JSON. */
M24Match *script_reload (M24Match *match);

/* With the likeliest answer, typed. */
void script_slap_and_answer (M24Match *match, guint seat);
