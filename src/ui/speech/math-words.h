/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/math/expr.h"

/* Sums as a voice says them, and helpers for joining sentences. Screen readers speak messages with
 * punctuation off, so a symbol would simply go missing. */

/* "8", "negative 4", "8 thirds" */
char *m24_words_for_number (M24Rational value);

/* "plus", "divided by" */
const char *m24_words_for_op (M24Op op);

/* The topmost operation, without its result: "8 divided by 3" */
char *m24_words_for_merge (const M24Expr *step);

/* The topmost operation: "8 divided by 3 makes 8 thirds." */
char *m24_words_for_step (const M24Expr *step);

/* Every step in turn, so that no bracket has to be heard. */
char *m24_words_for_way (const M24Expr *way);

/* Any text that was written to be shown, with its fractions and symbols spelt out. */
char *m24_words_for_text (const char *text);

/* A name that somebody has typed, marked if need be so that m24_words_for_text() leaves it as it is
 * in any sentence. For the screen only, never for a file. @text may be NULL. */
const char *m24_words_verbatim (const char *text);

/* About how many milliseconds @words take to say, at 175 words a minute. */
guint m24_words_estimate_time (const char *words);

/* Adds a sentence, if there is one, to those before it. */
void m24_words_append (GString *speech, const char *sentence);
void m24_words_append_take (GString *speech, char *sentence);
/* Adds each line as a sentence. */
void m24_words_append_lines (GString *speech, const char *lines);

/* The same for just two sentences, which it frees. Either may be NULL, but the result is not. */
char *m24_words_join_take (char *first, char *second);

/* "2 of 3" */
char *m24_words_for_count (guint count, guint total);
/* "2 of 3 made" */
char *m24_words_for_count_made (guint n_made, guint n_hands);
/* "2 of 3 answers found" */
char *m24_words_for_count_found (guint n_found, guint n_answers);
