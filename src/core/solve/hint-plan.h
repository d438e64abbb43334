/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/math/expr.h"

/* The plan behind the rest of a way, without its moves. Nudges, hints and explanations all
 * describe it. Its parts belong to the way. */

typedef enum
{
  M24_PLAN_LAST_MERGE,
  M24_PLAN_KEEP,      /* keep the card @other, and make @goal of the rest */
  M24_PLAN_PAIRS,     /* two cards make @goal, and the other two @other */
  M24_PLAN_CANCEL,    /* the same, where @goal is the target and @other is 1 or 0 */
  M24_PLAN_ADD_UP,    /* there is only plus and minus */
  M24_PLAN_SPARE_ONE, /* the same, but for multiplying by 1 */
  M24_PLAN_TOP_UP,    /* multiply or divide to make @goal, and the rest is plus and minus */
  M24_PLAN_COME_BACK, /* the same, where @goal is over the target */
} M24PlanKind;

typedef struct
{
  M24PlanKind kind;
  const M24Expr *goal;
  const M24Expr *other;
  const M24Expr *first; /* the merge to make now */
} M24Plan;

/* @cards are the two to four subtrees of @way that lie on the table. With none, those are as dealt.
 */
M24Plan m24_plan_find (const M24Expr *way, M24Expr *const *cards, guint n_cards);

/* The same by the two sides of the last merge, which is true whichever tokens there are. */
M24Plan m24_plan_split (const M24Expr *way, M24Expr *const *cards, guint n_cards);

/* The plan of a whole way of four cards, as a translated sentence. */
char *m24_plan_explain (const M24Expr *way);
