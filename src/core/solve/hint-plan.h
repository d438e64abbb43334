/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/math/expr.h"

/* The plan behind the rest of a way, without its moves. Nudges, hints and explanations all
 * describe it. Its parts belong to the way. */

typedef enum
{
  M24_PLAN_LAST_MERGE,
  M24_PLAN_KEEP,      /* keep the card @other, and make @goal of the rest */
  M24_PLAN_PAIRS,     /* some cards make @goal, and others @other */
  M24_PLAN_CANCEL,    /* the same, where @goal is the target and @other is 1 or 0 */
  M24_PLAN_ADD_UP,    /* there is only plus and minus */
  M24_PLAN_SPARE_ONE, /* the same, but for multiplying by 1 */
  M24_PLAN_TOP_UP,    /* multiply or divide to make @goal, and the rest is plus and minus */
  M24_PLAN_COME_BACK, /* the same, where @goal is over the target */
                      /* These two are for more than four cards, or spare ones. */
  M24_PLAN_GET_NEAR,  /* multiply or divide to make @goal, which is near the target */
  M24_PLAN_FROM_CARD, /* the card @goal is near it already */
} M24PlanKind;

typedef struct
{
  M24PlanKind kind;
  const M24Expr *goal;
  const M24Expr *other;
  const M24Expr *first; /* the merge to make now */
} M24Plan;

/* @cards are what lies on the table: subtrees of @way, and any spare cards. With none, it is as
 * dealt. */
M24Plan m24_plan_find (const M24Expr *way, M24Expr *const *cards, guint n_cards);

/* Its merge to make now, which is not idle if there is a choice. */
const M24Expr *m24_plan_find_first_merge (const M24Expr *way, M24Expr *const *cards, guint n_cards);

/* How many of @cards it uses. */
guint m24_plan_count_cards (const M24Expr *way, M24Expr *const *cards, guint n_cards);

/* A plan by the two sides of the last merge, which is true whichever tokens there are. */
M24Plan m24_plan_split (const M24Expr *way, M24Expr *const *cards, guint n_cards);

/* The plan of a whole way of four cards, as a translated sentence. */
char *m24_plan_explain (const M24Expr *way);
