/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/deal/card-combinations.h"

/* A common denominator of all the fractions */
#define PARTS 840

static guint
list_fractions (M24Rational *values)
{
  guint n_values = 0;

  for (gint64 parts = 1; parts < PARTS; parts++)
    {
      m24_rational_apply (m24_rational_from_int (parts), M24_OP_DIVIDE,
                          m24_rational_from_int (PARTS), &values[n_values]);
      n_values += values[n_values].denominator <= M24_MAX_DECK_DENOMINATOR;
    }
  return n_values;
}

static guint
list_values (const M24DeckSpec *spec, M24Rational *values)
{
  const gint64 highest = spec->highest_card;
  guint n_values = 0;

  for (gint64 value = spec->flags & M24_DECK_NEGATIVES ? -highest : 0; value <= highest; value++)
    if (value != 0)
      values[n_values++] = m24_rational_from_int (value);
    else if (spec->flags & M24_DECK_FRACTIONS)
      n_values += list_fractions (values + n_values);
  return n_values;
}

/* How many of a value one hand may hold. */
static guint
count_copies (const M24DeckSpec *spec, M24Rational value)
{
  if (spec->flags & M24_DECK_SIX_NUMBERS)
    return value.numerator <= 10 ? 2 : value.numerator % 25 == 0;
  return M24_MAX_CARDS;
}

void
m24_card_combinations_init (M24CardCombinations *self, const M24DeckSpec *spec)
{
  guint n_values;

  *self = (M24CardCombinations){ .n_cards = spec->n_cards };
  n_values = list_values (spec, self->values);
  self->counts[n_values][0] = 1;

  for (guint i = n_values; i-- > 0;)
    for (guint n_cards = 0; n_cards <= self->n_cards; n_cards++)
      for (guint taken = 0; taken <= MIN (count_copies (spec, self->values[i]), n_cards); taken++)
        self->counts[i][n_cards] += self->counts[i + 1][n_cards - taken];
}

M24Hand
m24_card_combinations_get (const M24CardCombinations *self, guint32 number)
{
  const guint64 n_all = self->counts[0][self->n_cards];
  const guint64 n_numbered = m24_card_combinations_count (self);
  M24Hand hand = { 0 };
  guint64 index;

  g_assert (number < n_numbered);

  /* The combinations with none of a value come first, then those with one, and so on. */
  index = number * (n_all / n_numbered) + number * (n_all % n_numbered) / n_numbered;
  for (guint i = 0; hand.n_cards < self->n_cards; i++)
    while (index >= self->counts[i + 1][self->n_cards - hand.n_cards])
      {
        index -= self->counts[i + 1][self->n_cards - hand.n_cards];
        hand.cards[hand.n_cards++] = self->values[i];
      }
  return hand;
}
