/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/math/hand.h"
#include "core/parse/term.h"

/* What the next step of a typed sum may use: the cards that are left, and the results that have not
 * been used yet. A copy is a pool of its own. */

typedef struct
{
  const M24Term *term; /* in which every number is a card */
  M24Rational value;
  guint step; /* that made it, from 1; 0 for a card */
} M24Pile;

typedef struct
{
  M24Arena *arena;
  const M24Hand *hand;
  M24Pile piles[M24_MAX_CARDS]; /* the latest result is the last */
  guint n_piles;
  M24Rational results[M24_MAX_CARDS]; /* of every step so far, for messages */
  guint n_steps;
} M24Pool;

M24Pool m24_pool_new (const M24Hand *hand, M24Arena *arena);

/* Takes what @term uses and leaves its result, or changes nothing and says why. */
gboolean m24_pool_play (M24Pool *self, const M24Term *term, GError **error);

/* There must have been a step. */
const M24Pile *m24_pool_get_latest (const M24Pool *self);

/* Whether @term is the latest result again, as its value or as a sum of the same cards. */
gboolean m24_pool_is_latest (const M24Pool *self, const M24Term *term);

/* Says which card or result is still to be used, if there is one beside the latest. */
gboolean m24_pool_check_all_used (const M24Pool *self, GError **error);
