/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/classroom/class-board.h"
#include "model/classroom/worksheet.h"

/* What a pupil is asked to do, under a deck's rules. */
char *m24_words_for_task (M24Rules rules);

/* The deck, level, seed and number of the hand. */
char *m24_words_for_board (M24ClassBoard *board, const char *deck_name);

/* The cards and the target, which must have been dealt. */
char *m24_words_for_shown_hand (M24ClassBoard *board);

char *m24_words_for_answers_left (M24ClassBoard *board);

/* The whole sum, or the steps of it that have been revealed. */
char *m24_words_for_board_line (const M24BoardLine *line);

/* The verdict on a right sum. */
char *m24_words_for_right_sum (M24ClassBoard *board, guint line, gboolean is_new);

/* NULL unless some hands come more than once. */
char *m24_words_for_repeats (const M24Worksheet *worksheet);
