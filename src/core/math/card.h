/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/math/hand.h"
#include "core/math/random.h"

typedef enum
{
  M24_SUIT_SPADES,
  M24_SUIT_HEARTS,
  M24_SUIT_CLUBS,
  M24_SUIT_DIAMONDS,
} M24Suit;

#define M24_N_SUITS 4

typedef enum
{
  M24_FACE_NUMBER,
  M24_FACE_ACE,
  M24_FACE_JACK,
  M24_FACE_QUEEN,
  M24_FACE_KING,
  M24_FACE_JOKER,
} M24Face;

/* A playing card. Only the value counts; a joker's suit gives its colour. */
typedef struct
{
  M24Rational value;
  M24Face face;
  M24Suit suit;
} M24Card;

static inline gboolean
m24_card_equal (const M24Card *a, const M24Card *b)
{
  return m24_rational_equal (a->value, b->value) && a->face == b->face && a->suit == b->suit;
}

typedef enum
{
  M24_PICTURES_LEFT_OUT,
  M24_PICTURES_11_12_13,
  M24_PICTURES_AS_TEN,
} M24Pictures;

#define M24_MAX_STACK_SIZE 54

typedef struct
{
  guint n_cards;
  M24Card cards[M24_MAX_STACK_SIZE];
} M24CardStack;

/* The jokers are worth 14 and 15. */
M24CardStack m24_card_stack_shuffled (M24Pictures pictures, gboolean jokers, M24Random *random);

/* Gives faces and suits to the values of a hand, keeping their order. The same hand always looks
 * the same, and no card appears twice while another suit is free. Beside a negative card or a
 * fraction there are no aces or pictures, and beside a negative card only those are red. */
void m24_cards_from_hand (const M24Hand *hand, M24Card *cards);
M24Hand m24_cards_to_hand (const M24Card *cards, guint n_cards);

/* A stable form for saving: the value, the face's letter if it has one, and the suit's.
 * "8s", "1Ah", "10Qd", "14*s", "-3d", "1/2c". */
char *m24_card_to_code (const M24Card *card);
gboolean m24_card_from_code (const char *code, M24Card *card);
