/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/record/set-marks.h"

/* "12 hands" */
char *m24_words_for_set_size (const M24HandSet *set);

/* The same, and then any code, which @aloud spells. */
char *m24_words_for_size_and_code (const M24HandSet *set, gboolean aloud);

/* "3 of 12 · ACDEFHJKMN" */
char *m24_words_for_place (const M24HandSet *set, guint index);

/* "made with a nudge". NULL for a hand that is open. */
const char *m24_words_for_mark (M24SetMark mark);

/* "With a nudge" */
const char *m24_set_mark_get_name (M24SetMark mark);

/* "Unaided: 8. With hints: 2. Skipped: 1." It is "" while all are open. */
char *m24_words_for_marks (const M24SetMarks *marks);

/* NULL unless a dealt set has some hands more than once. */
char *m24_words_for_repeats (const M24HandSet *set);

/* NULL unless some hands have no answer. It gives their numbers. */
char *m24_words_for_impossible (const M24HandSet *set);

/* NULL unless a few hands have another number of cards than the rest, as a slip would give. */
char *m24_words_for_odd_sizes (const M24HandSet *set);

/* At most that many of @lines, which are strings, and then how many more there are. */
char *m24_words_for_first_lines (const GPtrArray *lines, guint most);

/* The lines of a list that could not be read, or those that were passed over, one to a line. */
char *m24_words_for_notes (const M24HandList *list, gboolean unreadable);
