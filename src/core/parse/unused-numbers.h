/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/math/hand.h"
#include "core/parse/term.h"

/* What the next step of a typed sum may use: the cards that are left, and the results that have not
 * been used yet. It can be copied by assignment, to try a step out. */

typedef struct
{
  const M24Term *term; /* in which every number is a card */
  M24Rational value;
  guint step; /* that made it, from 1; 0 for a card */
} M24Operand;

typedef struct
{
  M24Arena *arena;
  const M24Hand *hand;
  M24Operand operands[M24_MAX_CARDS]; /* the latest result is the last */
  guint n_operands;
  M24Rational results[M24_MAX_CARDS]; /* of every step so far, for messages */
  guint n_steps;
} M24UnusedNumbers;

M24UnusedNumbers m24_unused_new (const M24Hand *hand, M24Arena *arena);

/* Takes what @term uses and leaves its result, or changes nothing and says why. */
gboolean m24_unused_play (M24UnusedNumbers *self, const M24Term *term, GError **error);

/* There must have been a step. */
const M24Operand *m24_unused_get_latest (const M24UnusedNumbers *self);

/* Whether @term is the latest result again, as its value or as a sum of the same cards. */
gboolean m24_unused_is_latest (const M24UnusedNumbers *self, const M24Term *term);

/* Says which card or result is still to be used, if there is one beside the latest. */
gboolean m24_unused_check_all_used (const M24UnusedNumbers *self, GError **error);
