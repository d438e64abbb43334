/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/progress/milestones.h"
#include "model/progress/practice-ending.h"
#include "model/record/attempts.h"

/* The record's charts and totals, as sentences. */

char *m24_words_for_hazelnuts (guint n_hazelnuts);
char *m24_words_for_totals (const M24Totals *totals);

/* The second has every week's figures, and is only spoken. */
char *m24_words_for_weeks (const M24Charts *charts);
char *m24_words_for_each_week (const M24Charts *charts);

/* Likewise for the levels. */
char *m24_words_for_level (const M24Charts *charts);
char *m24_words_for_each_level (const M24Charts *charts);

char *m24_words_for_share (M24UnaidedCount share);
char *m24_words_for_score (M24Occupant opponent, M24Score score);
const char *m24_words_for_result (M24Result result);
const char *m24_words_for_milestone (M24Milestone milestone);

/* "Level 14 of 24: Gentle." */
char *m24_words_for_standing (guint level);

/* For the end of a round of Practice. The second has an item to a line, and the third may be NULL.
 */
char *m24_words_for_ending_headline (const M24PracticeEnding *ending);
char *m24_words_for_ending (const M24PracticeEnding *ending);
char *m24_words_for_new_milestones (const M24PracticeEnding *ending);

/* What an import would add, an item to a line. NULL if that is nothing. */
char *m24_words_for_gains (const M24Totals *before, const M24Totals *after);
