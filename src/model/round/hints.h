/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/math/cancel-flag.h"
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
  M24Expr *way;          /* for a step or a way: the whole of it, from the deal */
  M24Merge next;         /* for a step or a way: the merge to make now */
  M24Expr *losing_merge; /* for a dead end: the merge that lost the target, or NULL if none did */
  gboolean was_nudged;
  GPtrArray *taken; /* a name for each different hint given, so that none counts twice */
} M24Hints;

void m24_hints_init (M24Hints *self);
void m24_hints_clear (M24Hints *self);

/* Whether m24_hints_find_way() is too slow for the main thread. */
gboolean m24_hints_are_slow (guint n_cards);

/* The way that a hint shows from these cards, or NULL at a dead end. @cancel may be NULL. */
M24Expr *m24_hints_find_way (M24Expr *const *cards,
                             guint n_cards,
                             M24Rules rules,
                             const M24CancelFlag *cancel);

/* At a dead end: the one of @merges, which led to these cards in that order, that lost the target.
 */
M24Expr *m24_hints_find_losing_merge (M24Expr *const *cards,
                                      guint n_cards,
                                      M24Expr *const *merges,
                                      guint n_merges,
                                      M24Rules rules,
                                      const M24CancelFlag *cancel);

/* Shows a hint without counting it. With no @way, it is a dead end. */
void m24_hints_show (M24Hints *self, M24HintKind kind, M24Expr *way, const M24History *history);

/* Shows one merge, or the whole way if a hint is on show already, and counts it if it is new. */
void m24_hints_ask (M24Hints *self, M24Expr *way, const M24History *history);

/* A whole way stays on show for as long as the player follows it. @before are the cards that lay on
 * the table before @merge. */
void m24_hints_follow (M24Hints *self,
                       M24Merge merge,
                       M24Expr *const *before,
                       const M24History *history,
                       M24Rules rules);

void m24_hints_hide (M24Hints *self);
