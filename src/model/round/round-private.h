/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/base/background.h"
#include "model/round/round.h"

/* round.c is the state, round-moves.c the moves and typed sums, and round-hints.c the hints and
 * calls. */

struct _M24Round
{
  GObject parent_instance;

  M24Card cards[M24_MAX_CARDS];
  M24Rules rules;
  M24RoundFlags flags;

  M24History history;
  M24Hints hints;
  guint held;
  gboolean has_token;
  M24Op token;
  guint drop_target;
  gboolean called;
  gboolean locked;
  gboolean moves_are_final;
  char *typed; /* the numbers and signs typed so far that are final, or NULL */
  guint n_typed_steps;

  GCancellable *thinking; /* while a way is being looked for */
  M24HintKind asked;      /* meanwhile; none if it is for a call */
};

void m24_round_report (M24Round *self, M24RoundEvent event);

/* Returns whether there was a reason to refuse. */
gboolean m24_round_refuse (M24Round *self, M24Refusal refusal);

M24Refusal m24_round_get_undo_refusal (M24Round *self);
M24Refusal m24_round_get_move_refusal (M24Round *self);

/* Holds the card in @place, or none, with no token and no drop target. */
void m24_round_hold (M24Round *self, guint place);
void m24_round_hide_hint (M24Round *self);

/* A whole way stays shown for as long as the player follows it. @before are the cards that lay on
 * the table before @merge. */
void m24_round_follow_hint (M24Round *self, M24Merge merge, M24Expr *const *before);

/* For loading, which cannot wait for a thread. */
void m24_round_restore_call (M24Round *self);
void m24_round_restore_hint (M24Round *self, M24HintKind kind);
