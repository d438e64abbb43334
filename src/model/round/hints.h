/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/round/history.h"

typedef enum
{
  M24_HINT_NONE,
  M24_HINT_STEP,
  M24_HINT_WAY,
  M24_HINT_DEAD_END,
} M24HintKind;

/* The hint on show in a round, and which hints the player has had. */
typedef struct
{
  M24HintKind kind;
  M24Expr *way;     /* for a step or a way: the whole of it, from the deal */
  M24Merge next;    /* for a step or a way: the merge to make now */
  GPtrArray *taken; /* a name for each different hint given, so that none counts twice */
} M24Hints;

void m24_hints_init (M24Hints *self);
void m24_hints_clear (M24Hints *self);

/* Shows one merge, or a whole way if a hint is on show already, and counts it if it is new. */
void m24_hints_ask (M24Hints *self, const M24History *history, M24Rules rules);

/* Shows a hint without counting it. It becomes a dead end if the target is out of reach. */
void m24_hints_show (M24Hints *self, M24HintKind kind, const M24History *history, M24Rules rules);

/* After a merge: a whole way stays on show for as long as the player follows it. */
void m24_hints_follow (M24Hints *self, M24Merge merge, const M24History *history, M24Rules rules);

void m24_hints_hide (M24Hints *self);
