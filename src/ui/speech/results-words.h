/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/players/class-report.h"

/* A class's results and its advice, as sentences. */

/* In place of a row or a hand: the heading, which sums up all of them. */
#define M24_ALL (-1)

/* What a cell or a heading of the grid says. It begins with the hand, or else with the pupil. */
char *m24_words_for_cell (const M24ClassAdvice *advice, int row, int index, gboolean hand_first);

/* The same in full, on several lines, with the sum and what was tried. */
char *m24_words_for_opened_cell (const M24ClassAdvice *advice, int row, int index);

/* A line for each of the hands that most missed. */
char *m24_words_for_hardest (const M24ClassAdvice *advice);

/* A line for each pupil who needs help with @skill. "" if nobody does. */
char *m24_words_for_group (const M24ClassAdvice *advice, M24Skill skill);

/* What the groups mean, or why there are none. */
char *m24_words_for_needs (const M24ClassAdvice *advice);

/* Who has results, and the names of those who are absent. With none, how to get some. */
char *m24_words_for_class (const M24ClassReport *report);
