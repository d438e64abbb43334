/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/classroom/class-board.h"

/* The cards and the target. */
char *m24_words_for_numbered_hand (const M24Deal *deal, guint index);

char *m24_words_for_answers_left (M24ClassBoard *board);

/* A way's merges in a row, but for the last @n_hidden. */
char *m24_words_for_steps (const M24Expr *way, guint n_hidden);

/* The whole sum, or for NULL that there is none. */
char *m24_words_for_answer (const M24Expr *way);

/* That, or the steps of it that have been revealed. */
char *m24_words_for_board_line (const M24BoardLine *line);

/* Every step above the whole sum. NULL unless the line is a revealed answer of several steps. */
char *m24_words_for_working (const M24BoardLine *line);

/* The verdict on a right sum. */
char *m24_words_for_right_sum (M24ClassBoard *board, guint line, gboolean is_new);
