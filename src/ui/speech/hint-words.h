/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/round/round.h"

/* Why a move is a good one. These are written to be read; the narrator spells out the numbers. */

/* The plan of @way from the cards on the table, as a question. With no @way, says there is none. */
char *m24_words_for_hint_nudge (M24Round *round, const M24Expr *way);

/* What the next merge of @way is for. NULL while there are more than four cards on the table. */
char *m24_words_for_hint_reason (M24Round *round, const M24Expr *way, gboolean aloud);

/* A merge as it is written, without its result: "3 − (8/3)". */
char *m24_words_for_hint_merge (const M24Expr *left, M24Op op, const M24Expr *right);
