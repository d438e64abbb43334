/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/match/match-setup.h"
#include "model/round/history.h"

/* What the solver knows about a hand. */
typedef struct
{
  gboolean can_be_made;
  M24Expr *way;   /* the likeliest way to the target, or else the nearest miss */
  double seconds; /* what people take to find it, where it can be made */
} M24HandAnalysis;

/* A deck deals the same few thousand hands again and again, so each analysis is cached. */
const M24HandAnalysis *m24_hand_analyze (const M24Hand *hand, M24Rules rules);

typedef enum
{
  M24_INTENT_ANSWER, /* it has seen a way */
  M24_INTENT_SLIP,   /* it believes that it has, and is wrong */
  M24_INTENT_BLUFF,  /* it knows that it has not, and slaps all the same */
  M24_INTENT_PASS,
} M24Intent;

/* What a computer player will do about a hand, settled as the cards come up. */
typedef struct
{
  M24Intent intent;
  gint64 delay; /* milliseconds of looking at the cards */
} M24ComputerPlan;

M24ComputerPlan m24_computer_make_plan (const M24Setup *setup,
                                        guint seat,
                                        const M24HandAnalysis *analysis,
                                        M24Random *random);

/* The next merge of its answer to the hand in @history. FALSE when it has none to show. */
gboolean m24_computer_find_merge (M24Intent intent,
                                  const M24HandAnalysis *analysis,
                                  const M24History *history,
                                  M24Merge *merge);

/* The index of one of the bits that are set in @choices. */
guint m24_computer_choose (guint choices, M24Random *random);
