/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/math/expr.h"

/* The idea behind the rest of a way, without its moves. Nudges, hints and explanations all word
 * this. Its parts belong to the way. */

typedef enum
{
  M24_IDEA_LAST_MERGE,
  M24_IDEA_KEEP,      /* keep the card @other, and make @goal of the rest */
  M24_IDEA_PAIRS,     /* two cards make @goal, and the other two @other */
  M24_IDEA_CANCEL,    /* the same, where @goal is the target and @other is 1 or 0 */
  M24_IDEA_ADD_UP,    /* there is only plus and minus */
  M24_IDEA_SPARE_ONE, /* the same, but for multiplying by 1 */
  M24_IDEA_TOP_UP,    /* multiply or divide to make @goal, and the rest is plus and minus */
  M24_IDEA_COME_BACK, /* the same, where @goal is over the target */
} M24IdeaKind;

typedef struct
{
  M24IdeaKind kind;
  const M24Expr *goal;
  const M24Expr *other;
  const M24Expr *first; /* the merge to make now */
} M24Idea;

/* @cards are the two to four subtrees of @way that lie on the table. With none, those are as dealt.
 */
M24Idea m24_idea_find (const M24Expr *way, M24Expr *const *cards, guint n_cards);

/* The same by the two sides of the last merge, which is true whichever tokens there are. */
M24Idea m24_idea_split (const M24Expr *way, M24Expr *const *cards, guint n_cards);

/* The idea of a whole way of four cards, as a translated sentence. */
char *m24_idea_explain (const M24Expr *way);
