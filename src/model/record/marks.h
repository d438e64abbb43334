/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/deal/pack.h"
#include "core/solve/tactic.h"
#include "model/record/record.h"
#include "model/round/round.h"

/* What the player has done with each hand under each set of rules: the best result, the answers
 * found, and the decks and levels in which it was made. A level key, such as "first-sums/easy",
 * names a level of a deck. Where no rules are given, they are the standard ones. */

typedef enum
{
  M24_GAINED_ANSWER = 1 << 0,
  M24_GAINED_HAZELNUT = 1 << 1,
} M24Gains;

/* @level_key is NULL outside a deck. */
M24Gains m24_marks_add (M24Record *record,
                        const M24Hand *hand,
                        M24Rules rules,
                        const M24Expr *way,
                        M24Result result,
                        const char *level_key);

/* The player has had a hint for this hand, or has seen an answer. */
void m24_marks_note_help (M24Record *record, const M24Hand *hand, M24Rules rules);

/* The result of making this hand now, with these @hints. Nothing else decides whether a hand counts
 * as helped. */
M24Result m24_marks_judge (M24Record *record,
                           const M24Hand *hand,
                           M24Rules rules,
                           const M24Hints *hints);

M24Result m24_marks_get_result (M24Record *record, const M24Hand *hand);

guint m24_marks_count_found (M24Record *record, const M24Hand *hand);
gboolean m24_marks_has_found (M24Record *record, const M24Hand *hand, const M24Expr *way);

/* Whether any answer that the player has found to a pack's hand has this tactic. */
gboolean m24_marks_has_used (M24Record *record, M24Tactic tactic);

guint m24_marks_count_in_pack (M24Record *record, const M24Pack *pack);

/* @key is a level key, or a deck's ID for all its levels. */
guint m24_marks_count_in_deck (M24Record *record, const char *key);

typedef struct _M24MarkTotals
{
  guint n_hands;
  guint n_unaided;
  guint n_hazelnuts;
  guint n_deck_hands; /* that are in no pack */
} M24MarkTotals;

M24MarkTotals m24_marks_add_up (M24Record *record);
