/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/math/expr.h"
#include "core/math/hand.h"

/* The card in place @from is the left operand; the result lies in place @to. */
typedef struct
{
  guint from;
  M24Op op;
  guint to;
} M24Merge;

typedef struct
{
  gboolean is_reset;
  M24Merge merge;
} M24Move;

#define M24_MAX_SUMS (M24_MAX_CARDS / 2)
#define M24_NO_PLACE G_MAXUINT

/* A deal and a list of moves. The cards on the table follow from those two. */
typedef struct
{
  M24Hand deal;
  GArray *moves;                  /* M24Move */
  GArray *undone;                 /* M24Move, and last the one to redo first */
  guint undone_at;                /* how many moves come before those; any others are resets */
  M24Expr *dealt[M24_MAX_CARDS];  /* the same trees after every reset */
  M24Expr *places[M24_MAX_CARDS]; /* NULL where a place is empty, or there is none */
} M24History;

void m24_history_init (M24History *self, const M24Hand *deal);
void m24_history_clear (M24History *self);

/* Fills @cards with the borrowed cards on the table, in order, and returns their number. */
guint m24_history_list_cards (const M24History *self, M24Expr **cards);
guint m24_history_count_cards (const M24History *self);
guint m24_history_count_merges (const M24History *self);

/* The merged cards on the table, in the order in which they were made. */
guint m24_history_list_sums (const M24History *self, const M24Expr *sums[M24_MAX_SUMS]);

/* The merges that made the cards on the table, borrowed and in the order in which they were made.
 */
guint m24_history_list_merges (const M24History *self, M24Expr **merges);

/* Both places must hold a card, and the merge must have a result. */
void m24_history_merge (M24History *self, M24Merge merge);

/* These three return FALSE when there is nothing to do. */
gboolean m24_history_reset (M24History *self);
gboolean m24_history_undo (M24History *self, M24Move *undone);
gboolean m24_history_redo (M24History *self, M24Move *redone);

/* The merge of @way to make now. The cards on the table must be subtrees of
 * @way, as they are in a hint. */
M24Merge m24_history_next_merge (const M24History *self, const M24Expr *way);

/* The merges that build @way from the deal, one fewer than its cards. FALSE if @way uses a card
 * that the deal lacks. */
gboolean m24_history_plan (const M24History *self, const M24Expr *way, M24Merge *merges);
