/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/math/rules.h"

#define M24_MIN_CARDS 2
#define M24_MAX_CARDS 6
#define M24_MAX_CARD_VALUE 999
#define M24_HIGHEST_RANK 13 /* a king */

/* The size of a hand in the packs, at the card table and wherever else no other is asked for. */
#define M24_CLASSIC_CARDS 4

typedef struct
{
  guint n_cards;
  guint cards[M24_MAX_CARDS];
} M24Hand;

void m24_hand_sort (M24Hand *self);

/* Whether the two hold the same cards, in any order. */
gboolean m24_hand_equal (const M24Hand *a, const M24Hand *b);

/* Whether a card wins as it is dealt, as one may where cards are spare. */
gboolean m24_hand_needs_no_merge (const M24Hand *self, M24Rules rules);

/* In the hand's own order: "3 3 8 8". */
char *m24_hand_to_string (const M24Hand *self);

/* The same with commas: "3, 3, 8, 8". */
char *m24_hand_to_list (const M24Hand *self);

/* Every ascending hand of cards 1 to @max_card: start with the first, and step until FALSE. */
M24Hand m24_hand_first (guint n_cards);
gboolean m24_hand_next (M24Hand *self, guint max_card);
