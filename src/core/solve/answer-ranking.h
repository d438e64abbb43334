/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/solve/ranking-weights.h"
#include "core/solve/tactic.h"

/* Which of a hand's answers people find. A way's appeal is the exponential of its weighted traits,
 * and an answer's is the sum over its ways. For up to four cards, all of which are used. */

typedef struct
{
  guint64 hash;
  M24Tactic tactic;
  M24Expr *way; /* the tidiest that shows the tactic */
  int penalty;  /* of that way */
  int appeal;   /* its logarithm, in the unit of the weights */
} M24Answer;

static inline gboolean
m24_ranking_applies (guint n_cards, M24Rules rules)
{
  return n_cards <= M24_CLASSIC_CARDS && !rules.spare;
}

static inline gboolean
m24_tactics_apply (guint n_cards, M24Rules rules)
{
  return n_cards == M24_CLASSIC_CARDS && !rules.spare;
}

/* Each M24Answer of the hand, by penalty and then the likeliest first. */
GArray *m24_ranking_list_answers (const M24Hand *hand, M24Rules rules);

/* The index in those @answers of the one that @way belongs to, or else their length. */
guint m24_ranking_find_rank (const GArray *answers, const M24Expr *way);

/* The tactic of the answer that @way belongs to. */
M24Tactic m24_ranking_get_tactic (const M24Expr *way);

/* 0 for a way in whole numbers from 0 up. Each negative number outweighs any fractions, unless a
 * card is negative, and each fraction any powers. But a true power is a merit, since whoever allows
 * powers looks for one. */
int m24_ranking_measure_penalty (const M24Expr *way);

/* For two ways of one answer: below 0 if @a is the better to teach. */
int m24_ranking_compare_ways (const M24Expr *a, const M24Expr *b);

/* How often the way has each trait. */
void m24_ranking_count_traits (const M24Expr *way, int traits[M24_N_WAY_TRAITS]);

/* Which answer people give where cards may be spare, as in the deck Six Numbers. An answer is
 * judged by its tidiest way, and its appeal is the sum of that way's weighted traits. */

static inline gboolean
m24_spare_ranking_applies (M24Rules rules)
{
  return rules.spare && !rules.powers;
}

int m24_spare_ranking_measure_appeal (const M24Expr *way);

void m24_spare_ranking_count_traits (const M24Expr *way, int traits[M24_N_SPARE_TRAITS]);
