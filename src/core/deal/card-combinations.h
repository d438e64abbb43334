/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/deal/deck-spec.h"

/* Every combination of cards that a deck can deal, numbered from 0. */
typedef struct
{
  guint n_cards;
  guint8 copies[M24_MAX_DECK_CARD + 1]; /* of each value that one hand may hold */

  /* counts[v][n] is the number of combinations of n cards that are all worth v or more. */
  guint32 counts[M24_MAX_DECK_CARD + 2][M24_MAX_CARDS + 1];
} M24CardCombinations;

void m24_card_combinations_init (M24CardCombinations *self, const M24DeckSpec *spec);

static inline guint32
m24_card_combinations_count (const M24CardCombinations *self)
{
  return self->counts[1][self->n_cards];
}

/* In ascending order. */
M24Hand m24_card_combinations_get (const M24CardCombinations *self, guint32 index);
