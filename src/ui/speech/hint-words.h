/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/round/round.h"

/* Why a move is a good one. These are written to be read; the narrator spells out the numbers. They
 * are about the way that the round's nudge or hint has found. */

/* Its plan, as a question; asked again, also where to begin. With no way, says that there is none.
 */
char *m24_words_for_hint_nudge (M24Round *round);

/* What its next merge is for, without the merges that follow. */
char *m24_words_for_hint_reason (M24Round *round);

/* For cards that have no answer as they were dealt. It begins with @sentence, which it frees. */
char *m24_words_add_nearest (M24Round *round, char *sentence);

/* A merge as it is written, without its result: "3 − (8/3)". */
char *m24_words_for_hint_merge (const M24Expr *left, M24Op op, const M24Expr *right);
