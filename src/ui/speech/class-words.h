/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/classroom/showing.h"
#include "model/classroom/worksheet.h"

/* What a pupil is asked to do, under a deck's rules. */
char *m24_words_for_task (M24Rules rules);

/* The deck, level, seed and number of the hand. */
char *m24_words_for_showing (M24Showing *showing, const char *deck_name);

/* The cards and the target, which must have been dealt. */
char *m24_words_for_shown_hand (M24Showing *showing);

char *m24_words_for_answers_left (M24Showing *showing);

/* The whole sum, or the steps of it that have been revealed. */
char *m24_words_for_board_line (const M24BoardLine *line);

/* The verdict on a right sum. */
char *m24_words_for_offer (M24Showing *showing, guint line, gboolean is_new);

/* NULL unless some hands come more than once. */
char *m24_words_for_repeats (const M24Worksheet *worksheet);
