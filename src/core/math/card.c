/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/math/card.h"

#include <string.h>

enum
{
  ACE = 1,
  TEN = 10,
  JACK,
  QUEEN,
  KING,
  BLACK_JOKER,
  RED_JOKER,
};

static const char *const face_codes[] = { "", "A", "J", "Q", "K", "*" };
static const char suit_codes[] = "shcd";

M24Face
m24_face_of_rank (guint rank)
{
  switch (rank)
    {
    case ACE:
      return M24_FACE_ACE;
    case JACK:
      return M24_FACE_JACK;
    case QUEEN:
      return M24_FACE_QUEEN;
    case KING:
      return M24_FACE_KING;
    default:
      return M24_FACE_NUMBER;
    }
}

M24CardStack
m24_card_stack_shuffled (M24Pictures pictures, gboolean jokers, M24Random *random)
{
  const guint top_rank = pictures == M24_PICTURES_LEFT_OUT ? TEN : KING;
  const guint top_value = pictures == M24_PICTURES_11_12_13 ? KING : TEN;
  M24CardStack deck = { 0 };

  for (guint rank = ACE; rank <= top_rank; rank++)
    for (M24Suit suit = 0; suit < M24_N_SUITS; suit++)
      deck.cards[deck.n_cards++] =
          (M24Card){ MIN (rank, top_value), m24_face_of_rank (rank), suit };

  if (jokers)
    {
      deck.cards[deck.n_cards++] = (M24Card){ BLACK_JOKER, M24_FACE_JOKER, M24_SUIT_SPADES };
      deck.cards[deck.n_cards++] = (M24Card){ RED_JOKER, M24_FACE_JOKER, M24_SUIT_HEARTS };
    }

  m24_random_shuffle (random, deck.cards, deck.n_cards, sizeof (M24Card));
  return deck;
}

static gboolean
is_among (const M24Card *card, const M24Card *cards, guint n_cards)
{
  for (guint i = 0; i < n_cards; i++)
    if (cards[i].value == card->value && cards[i].suit == card->suit)
      return TRUE;
  return FALSE;
}

void
m24_cards_from_hand (const M24Hand *hand, M24Card *cards)
{
  guint first_suit = 0;

  for (guint i = 0; i < hand->n_cards; i++)
    first_suit += hand->cards[i];

  for (guint i = 0; i < hand->n_cards; i++)
    {
      cards[i] = (M24Card){ hand->cards[i], m24_face_of_rank (hand->cards[i]),
                            (first_suit + i) % M24_N_SUITS };
      for (guint tries = 0; tries < M24_N_SUITS && is_among (&cards[i], cards, i); tries++)
        cards[i].suit = (cards[i].suit + 1) % M24_N_SUITS;
    }
}

M24Hand
m24_cards_to_hand (const M24Card *cards, guint n_cards)
{
  M24Hand hand = { .n_cards = n_cards };

  for (guint i = 0; i < n_cards; i++)
    hand.cards[i] = cards[i].value;
  return hand;
}

char *
m24_card_to_code (const M24Card *card)
{
  return g_strdup_printf ("%u%s%c", card->value, face_codes[card->face], suit_codes[card->suit]);
}

gboolean
m24_card_from_code (const char *code, M24Card *card)
{
  char *rest = NULL;
  guint64 value;

  if (code == NULL || !g_ascii_isdigit (code[0]))
    return FALSE;

  value = g_ascii_strtoull (code, &rest, 10);
  if (value > M24_MAX_CARD_VALUE)
    return FALSE;

  for (M24Face face = 0; face < G_N_ELEMENTS (face_codes); face++)
    {
      const gsize length = strlen (face_codes[face]);
      const char *suit;

      if (strlen (rest) != length + 1 || !g_str_has_prefix (rest, face_codes[face]))
        continue;

      suit = strchr (suit_codes, rest[length]);
      if (suit == NULL)
        return FALSE;

      *card = (M24Card){ (guint) value, face, (M24Suit) (suit - suit_codes) };
      return TRUE;
    }

  return FALSE;
}
