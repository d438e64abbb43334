/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/math/rules.h"

#define M24_MIN_CARDS 2
#define M24_MAX_CARDS 6
#define M24_MAX_CARD_TERM 999 /* of either sign, above the bar or below */
#define M24_HIGHEST_RANK 13   /* a king */

/* The size of a hand in the packs, at the card table and wherever else no other is asked for. */
#define M24_CLASSIC_CARDS 4

/* The values of the cards that are dealt, or of those that are left after some merges. */
typedef struct
{
  guint n_cards;
  M24Rational cards[M24_MAX_CARDS];
} M24Hand;

static inline gboolean
m24_rational_is_card (M24Rational value)
{
  return MAX (ABS (value.numerator), value.denominator) <= M24_MAX_CARD_TERM;
}

/* Reads the card that *@text begins with, in M24_NOTATION_ASCII, and moves past it. */
gboolean m24_rational_read_card (const char **text, M24Rational *value);

void m24_hand_sort (M24Hand *self);

/* Whether the two hold the same cards, in any order. */
gboolean m24_hand_equal (const M24Hand *a, const M24Hand *b);

/* The same, in the same order. */
gboolean m24_hand_is_identical (const M24Hand *a, const M24Hand *b);

guint m24_hand_count_negatives (const M24Hand *self);
guint m24_hand_count_fractions (const M24Hand *self);

/* Whether no card is negative or a fraction. */
gboolean m24_hand_is_natural (const M24Hand *self);

/* Whether every card is a whole number from 1 to @highest. */
gboolean m24_hand_is_up_to (const M24Hand *self, guint highest);

/* Four cards from ace to king, as the packs' tables hold them. The second gives them in ascending
 * order, or returns FALSE for any other hand. */
M24Hand m24_hand_from_ranks (const guint8 ranks[M24_CLASSIC_CARDS]);
gboolean m24_hand_get_ranks (const M24Hand *self, guint8 ranks[M24_CLASSIC_CARDS]);

/* Whether a card wins as it is dealt, as one may where cards are spare. */
gboolean m24_hand_needs_no_merge (const M24Hand *self, M24Rules rules);

/* In the hand's own order, for programs: "-3 1/2 8 8". */
char *m24_hand_to_string (const M24Hand *self);

/* The same for people: "−3, 1/2, 8, 8". */
char *m24_hand_to_list (const M24Hand *self);

/* Every ascending hand of cards 1 to @max_card: start with the first, and step until FALSE. */
M24Hand m24_hand_first (guint n_cards);
gboolean m24_hand_next (M24Hand *self, guint max_card);

/* A position is the hand that is left part of the way through one of up to four cards. */

typedef struct
{
  guint left; /* an index into the position's cards */
  guint right;
  M24Op op;
  M24Rational result;
} M24ValueMerge;

#define M24_MAX_MERGES (M24_CLASSIC_CARDS * (M24_CLASSIC_CARDS - 1) * M24_N_OPS)

/* Every merge that the rules allow, counting a + b and b + a as one. Returns how many. */
guint m24_position_list_merges (const M24Hand *self,
                                M24Rules rules,
                                M24ValueMerge merges[M24_MAX_MERGES]);

/* The values that the merge leaves alone, in their order, and then its result. */
M24Hand m24_position_after (const M24Hand *self, const M24ValueMerge *merge);

gboolean m24_position_is_made (const M24Hand *self, guint target);
