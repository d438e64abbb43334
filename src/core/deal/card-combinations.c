/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/deal/card-combinations.h"

static guint8
count_copies (const M24DeckSpec *spec, guint value)
{
  if (spec->flags & M24_DECK_SIX_NUMBERS)
    return value <= 10 ? 2 : value % 25 == 0;
  return value <= spec->highest_card ? M24_MAX_CARDS : 0;
}

void
m24_card_combinations_init (M24CardCombinations *self, const M24DeckSpec *spec)
{
  *self = (M24CardCombinations){ .n_cards = spec->n_cards, .counts[M24_MAX_DECK_CARD + 1][0] = 1 };

  for (guint value = M24_MAX_DECK_CARD; value > 0; value--)
    {
      self->copies[value] = count_copies (spec, value);
      for (guint n_cards = 0; n_cards <= self->n_cards; n_cards++)
        for (guint taken = 0; taken <= MIN (self->copies[value], n_cards); taken++)
          self->counts[value][n_cards] += self->counts[value + 1][n_cards - taken];
    }
}

M24Hand
m24_card_combinations_get (const M24CardCombinations *self, guint32 index)
{
  M24Hand hand = { 0 };

  g_assert (index < m24_card_combinations_count (self));

  /* The combinations with none of a value come first, then those with one, and so on. */
  for (guint value = 1; hand.n_cards < self->n_cards; value++)
    while (index >= self->counts[value + 1][self->n_cards - hand.n_cards])
      {
        index -= self->counts[value + 1][self->n_cards - hand.n_cards];
        hand.cards[hand.n_cards++] = m24_rational_from_int (value);
      }
  return hand;
}
