/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/modes/mode.h"
#include "model/round/round.h"

/* What a player who cannot see the table hears of a round. The texts contain no symbols. */

char *m24_narrate_event (M24Round *round, const M24RoundEvent *event);

/* The cards and their places, what is held, and the hint on show or how the hand ended. */
char *m24_narrate_table (M24Round *round);

/* The same, without what m24_narrate_position_briefly() says. */
char *m24_narrate_rest_of_table (M24Round *round);

/* The move that led to this position. @round may be NULL. */
char *m24_narrate_last_move (M24Round *round);

char *m24_narrate_scorepad (M24Round *round);

/* What the game is waiting for, with the keys that do it. */
char *m24_prompt_for_round (M24Round *round);

/* For a hand that is over, or is an example. */
const char *m24_prompt_for_next (M24Next next);

/* As m24_narrate_event() but short, for a player who knows the game: "8 thirds. 3, 8." */
char *m24_narrate_event_briefly (M24Round *round, const M24RoundEvent *event);

#define M24_BRAILLE_CELLS 40

/* Every place in turn, for a braille line: "8 thirds held, 3, empty, 8", or in signs if the words
 * would not fit. @is_in_words may be NULL. */
char *m24_narrate_position_briefly (M24Round *round, gboolean *is_in_words);
