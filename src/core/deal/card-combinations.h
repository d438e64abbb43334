/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/deal/deck-spec.h"

#define M24_MAX_DECK_VALUES                                                                        \
  (2 * M24_MAX_DECK_CARD + M24_MAX_DECK_DENOMINATOR * M24_MAX_DECK_DENOMINATOR / 2)

/* The combinations of a deck's cards, numbered from 0. */
typedef struct
{
  guint n_cards;
  M24Rational values[M24_MAX_DECK_VALUES]; /* ascending */

  /* counts[v][n] is the number of combinations of n cards that are all values[v] or more. */
  guint64 counts[M24_MAX_DECK_VALUES + 1][M24_MAX_CARDS + 1];
} M24CardCombinations;

void m24_card_combinations_init (M24CardCombinations *self, const M24DeckSpec *spec);

/* Where there are more than this can number, they are an even sample of all. */
static inline guint32
m24_card_combinations_count (const M24CardCombinations *self)
{
  return (guint32) MIN (self->counts[0][self->n_cards], G_MAXINT32);
}

/* In ascending order. */
M24Hand m24_card_combinations_get (const M24CardCombinations *self, guint32 number);
