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

static M24Face
get_face (gint64 rank)
{
  static const M24Face faces[] = {
    [ACE] = M24_FACE_ACE, [JACK] = M24_FACE_JACK, M24_FACE_QUEEN, M24_FACE_KING
  };

  return rank <= KING ? faces[rank] : M24_FACE_NUMBER;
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
          (M24Card){ m24_rational_from_int (MIN (rank, top_value)), get_face (rank), suit };

  if (jokers)
    {
      deck.cards[deck.n_cards++] = (M24Card){ { BLACK_JOKER, 1 }, M24_FACE_JOKER, M24_SUIT_SPADES };
      deck.cards[deck.n_cards++] = (M24Card){ { RED_JOKER, 1 }, M24_FACE_JOKER, M24_SUIT_HEARTS };
    }

  m24_random_shuffle (random, deck.cards, deck.n_cards, sizeof (M24Card));
  return deck;
}

static gboolean
is_among (const M24Card *card, const M24Card *cards, guint n_cards)
{
  for (guint i = 0; i < n_cards; i++)
    if (m24_card_equal (&cards[i], card))
      return TRUE;
  return FALSE;
}

void
m24_cards_from_hand (const M24Hand *hand, M24Card *cards)
{
  const gboolean has_signs = m24_hand_count_negatives (hand) > 0;
  const guint stride = has_signs ? 2 : 1; /* black and red suits alternate */
  guint first_suit = 0;

  for (guint i = 0; i < hand->n_cards; i++)
    first_suit += (guint) hand->cards[i].numerator;

  for (guint i = 0; i < hand->n_cards; i++)
    {
      const M24Rational value = hand->cards[i];

      cards[i] =
          (M24Card){ value,
                     m24_hand_is_natural (hand) ? get_face (value.numerator) : M24_FACE_NUMBER,
                     ((first_suit + i) * stride + (value.numerator < 0)) % M24_N_SUITS };
      for (guint tries = 0; tries < M24_N_SUITS && is_among (&cards[i], cards, i); tries++)
        cards[i].suit = (cards[i].suit + stride) % M24_N_SUITS;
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
  GString *code = g_string_new (NULL);

  m24_rational_append (card->value, M24_NOTATION_ASCII, code);
  g_string_append (code, face_codes[card->face]);
  return g_string_free (g_string_append_c (code, suit_codes[card->suit]), FALSE);
}

gboolean
m24_card_from_code (const char *code, M24Card *card)
{
  M24Face face = M24_FACE_JOKER;
  M24Rational value;

  if (code == NULL || !m24_rational_read_card (&code, &value))
    return FALSE;

  while (face != M24_FACE_NUMBER && !g_str_has_prefix (code, face_codes[face]))
    face--;
  code += strlen (face_codes[face]);
  if (strlen (code) != 1 || strchr (suit_codes, *code) == NULL)
    return FALSE;

  *card = (M24Card){ value, face, (M24Suit) (strchr (suit_codes, *code) - suit_codes) };
  return TRUE;
}
