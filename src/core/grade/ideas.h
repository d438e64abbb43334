/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/math/expr.h"

/* What a merge can teach about negative numbers, fractions and powers. */
typedef enum
{
  M24_IDEA_NONE,
  M24_IDEA_ADD_NEGATIVE,
  M24_IDEA_FRACTION_OF,
  M24_IDEA_SUBTRACT_NEGATIVE,
  M24_IDEA_DIVIDE_BY_FRACTION,
  M24_IDEA_UNLIKE_FRACTIONS,
  M24_IDEA_ONE_NEGATIVE, /* in a product or a quotient, as in the next */
  M24_IDEA_TWO_NEGATIVES,
  M24_IDEA_POWER,
} M24Idea;

M24Idea m24_idea_of_merge (const M24Expr *merge);

/* For the decks that teach these, with four cards. From 0 to 2, how advanced a use the likeliest
 * answer makes of the hand's negative cards or fractions, or else of powers. FALSE if that answer
 * is awkward, or if a way gets round the signs or fractions, or has only a power with 1 or 0. */
gboolean m24_ideas_find_stage (const M24Hand *hand, M24Rules rules, guint *stage);
