/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/parse/card-tokens.h"

#define MAX_DECIMALS 9

/* Each doubt doubles the readings. Past these, a card is read as the game would mean it. */
#define MAX_DOUBTS 8
#define MAX_DOUBTS_IN_A_LONG_TEXT 2
#define MOST_TOKENS_IN_A_SUM 80

static const M24Rational too_large = { M24_HUGE_NUMBER, 1 };

/* @whole and a fraction. Terms are held to the limit as they are written, so that 10/2020 is no
 * card. */
static M24Rational
add_fraction (gint64 whole, gint64 above, gint64 below, gint64 limit)
{
  M24Rational value = too_large;

  if (MAX (whole, MAX (above, below)) <= limit)
    m24_rational_apply (m24_rational_from_int (whole * below + above), M24_OP_DIVIDE,
                        m24_rational_from_int (below), &value);
  return value;
}

static M24Rational
add_decimals (gint64 whole, const M24Token *decimals)
{
  gint64 below = 1;

  for (guint i = 0; i < MIN (decimals->n_digits, MAX_DECIMALS); i++)
    below *= 10;
  return decimals->n_digits <= MAX_DECIMALS && whole <= M24_MAX_CARD_TERM
             ? add_fraction (whole, decimals->value.numerator, below, G_MAXINT32)
             : too_large;
}

static gboolean
is_bracketed_digits (const M24Token *open)
{
  return open->kind == M24_TOKEN_OPEN && open[1].n_digits > 0 && open[2].kind == M24_TOKEN_CLOSE;
}

/* ½, 1/2 or \frac{1}{2}, after @whole. Like the next, it returns the number of tokens, or 0. */
static guint
read_fraction (const M24Token *first, gboolean in_list, gint64 whole, M24Rational *value)
{
  M24Rational terms = first->value;
  guint length = first->kind == M24_TOKEN_FRACTION;

  if (first->n_digits > 0 && first[1].sign == '/' && first[2].n_digits > 0 &&
      !(in_list && (first[1].follows_gap || first[2].follows_gap)))
    {
      terms = (M24Rational){ first->value.numerator, first[2].value.numerator };
      length = 3;
    }
  else if (first->kind == M24_TOKEN_TEX_FRACTION && is_bracketed_digits (first + 1) &&
           is_bracketed_digits (first + 4))
    {
      terms = (M24Rational){ first[2].value.numerator, first[5].value.numerator };
      length = 7;
    }

  if (length > 0)
    *value = add_fraction (whole, terms.numerator, terms.denominator, M24_MAX_CARD_TERM);
  return length;
}

static guint
read_unsigned (const M24Token *first, gboolean in_list, M24Rational *value)
{
  const gint64 whole = first->value.numerator;
  const M24Token *next = first + 1;
  const guint length = read_fraction (first, in_list, 0, value);

  if (length > 0)
    return length;

  if (first->sign == '.' && m24_token_is_joined_digits (next))
    {
      *value = add_decimals (0, next);
      return 2;
    }

  *value = first->value;
  if (first->n_digits == 0 || first->has_suit || next->starts_line)
    return first->kind == M24_TOKEN_NUMBER;

  if (!next->follows_gap && (next->sign == '.' || (next->sign == ',' && !in_list)) &&
      m24_token_is_joined_digits (next + 1))
    {
      *value = add_decimals (whole, next + 1);
      return 3;
    }
  return 1 + (in_list && next->follows_gap ? 0 : read_fraction (next, in_list, whole, value));
}

static M24Token
make_card (const M24Token *first, guint length, M24Rational value)
{
  M24Token card = first[length - 1];

  card.kind = M24_TOKEN_NUMBER;
  card.value = value;
  if (length == 1)
    return card;

  card.n_digits = 0;
  card.follows_gap = first->follows_gap;
  card.starts_line = first->starts_line;
  card.position = first->position;
  card.start = first->start;
  return card;
}

/* What follows the minus of −(1/2). */
static guint
read_bracketed_fraction (const M24Token *open, M24Rational *value)
{
  const guint length = open->kind == M24_TOKEN_OPEN ? read_fraction (open + 1, FALSE, 0, value) : 0;

  return length > 0 && open[length + 1].kind == M24_TOKEN_CLOSE ? length + 2 : 0;
}

guint
m24_card_tokens_read (const M24Token *first, gboolean in_list, M24Token *card)
{
  const gboolean is_negative = m24_token_is_op (first, M24_OP_SUBTRACT);
  const gboolean has_sign = (is_negative || (in_list && m24_token_is_op (first, M24_OP_ADD))) &&
                            !first[1].is_letter && !(in_list && first[1].follows_gap);
  M24Rational value;
  guint length = read_unsigned (first + has_sign, in_list, &value);

  if (length == 0 && has_sign)
    length = read_bracketed_fraction (first + 1, &value);
  if (length == 0)
    return 0;

  *card = make_card (first, has_sign + length, is_negative ? m24_rational_negate (value) : value);
  return has_sign + length;
}

typedef struct
{
  const M24Hand *hand;
  guint reading;
  guint max_doubts;
  guint n_doubts;
} Joiner;

static gboolean
is_held (const M24Hand *hand, M24Rational value)
{
  for (guint i = 0; i < hand->n_cards; i++)
    if (m24_rational_equal (hand->cards[i], value))
      return !m24_rational_is_natural (value);
  return FALSE;
}

/* After an operand, a minus is first of all a subtraction. It cannot be a sign there before a space
 * or a power, since 30 −2^2 is not 30 + (−2)^2. */
static gboolean
is_read_as_card (Joiner *self, const M24Token *card, const M24Token *next, gboolean follows_operand)
{
  const gboolean may_subtract = follows_operand && card->value.numerator < 0;
  guint bit;

  if (!is_held (self->hand, card->value) || (may_subtract && m24_token_is_op (next, M24_OP_POWER)))
    return FALSE;

  bit = self->n_doubts < self->max_doubts ? 1U << self->n_doubts++ : 0;
  return ((self->reading & bit) != 0) == may_subtract;
}

/* The length of the card that this reading has at @first, or 0. Of −1/2, that may be just −1. */
static guint
choose_card (Joiner *self, const M24Token *first, gboolean follows_operand, M24Token *card)
{
  const guint length = m24_card_tokens_read (first, FALSE, card);

  if (length == 0 || (follows_operand && (first->sign == '.' ||
                                          (first->kind == M24_TOKEN_OP && first[1].follows_gap))))
    return 0;
  if (is_read_as_card (self, card, first + length, follows_operand))
    return length;
  if (length <= 2 || first->kind != M24_TOKEN_OP || first[1].n_digits == 0)
    return 0;

  *card = make_card (first, 2, m24_rational_negate (first[1].value));
  return is_read_as_card (self, card, first + 2, follows_operand) ? 2 : 0;
}

guint
m24_card_tokens_join (GArray *tokens, const M24Hand *hand, guint reading)
{
  Joiner self = { hand, reading,
                  tokens->len <= MOST_TOKENS_IN_A_SUM ? MAX_DOUBTS : MAX_DOUBTS_IN_A_LONG_TEXT, 0 };

  for (guint i = 0; i + 1 < tokens->len; i++)
    {
      const M24Token *first = &g_array_index (tokens, M24Token, i);
      const gboolean follows_operand =
          i > 0 && !first->starts_line && m24_token_ends_operand (first - 1);
      M24Token plus = *first;
      M24Token card;
      const guint length = choose_card (&self, first, follows_operand, &card);

      if (length == 0)
        continue;

      g_array_remove_range (tokens, i, length);
      if (follows_operand && card.value.numerator < 0)
        {
          plus.op = M24_OP_ADD;
          g_array_insert_val (tokens, i++, plus);
        }
      g_array_insert_val (tokens, i, card);
    }
  return self.n_doubts;
}
