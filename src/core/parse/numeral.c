/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/parse/numeral.h"

#include "core/parse/vocabulary.h"

#define PLAIN_DIGITS "0123456789"
#define RAISED_DIGITS "⁰¹²³⁴⁵⁶⁷⁸⁹"
#define LOWERED_DIGITS "₀₁₂₃₄₅₆₇₈₉"
#define FRACTION_SLASH 0x2044

/* Unicode has a row of 16 for each suit: a blank, ace to ten, jack, knight, queen and king. */
#define FIRST_PLAYING_CARD 0x1f0a0
#define CARD_ROW_LENGTH 16
#define KNIGHT 12

static int
find (const char *characters, gunichar character)
{
  const char *found = character != '\0' ? g_utf8_strchr (characters, -1, character) : NULL;

  return found != NULL ? (int) g_utf8_pointer_to_offset (characters, found) : -1;
}

static guint
read_digits (const M24Char *text, const char *digits, gint64 *number)
{
  guint length = 0;

  for (*number = 0; find (digits, text[length].plain) >= 0; length++)
    *number = *number < M24_HUGE_NUMBER / 10 ? *number * 10 + find (digits, text[length].plain)
                                             : M24_HUGE_NUMBER;
  return length;
}

static M24Token
make_number (gint64 number)
{
  return (M24Token){ .kind = M24_TOKEN_NUMBER, .value = m24_rational_from_int (number) };
}

static gboolean
read_circled (gunichar character, M24Token *token)
{
  static const struct
  {
    gunichar first;
    guint lowest;
    guint count;
  } runs[] = {
    { L'⓪', 0, 1 },  { L'①', 1, 20 }, { L'❶', 1, 10 },
    { L'➀', 1, 10 }, { L'➊', 1, 10 }, { L'⓫', 11, 10 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (runs); i++)
    if (character >= runs[i].first && character < runs[i].first + runs[i].count)
      {
        *token = make_number (runs[i].lowest + character - runs[i].first);
        return TRUE;
      }
  return FALSE;
}

static gboolean
read_playing_card (gunichar character, M24Token *token)
{
  static const M24Suit suits[] = { M24_SUIT_SPADES, M24_SUIT_HEARTS, M24_SUIT_DIAMONDS,
                                   M24_SUIT_CLUBS };
  const guint row = (character - FIRST_PLAYING_CARD) / CARD_ROW_LENGTH;
  const guint column = character % CARD_ROW_LENGTH;

  if (row >= M24_N_SUITS || column == 0 || column == KNIGHT || column > KNIGHT + 2)
    return FALSE;

  *token = make_number (column > KNIGHT ? column - 1 : column);
  token->is_picture = column > 10;
  token->has_suit = TRUE;
  token->suit = suits[row];
  return TRUE;
}

static gboolean
read_fraction_sign (gunichar character, M24Token *token)
{
  gunichar parts[G_UNICHAR_MAX_DECOMPOSITION_LENGTH];
  const gsize length = g_unichar_fully_decompose (character, TRUE, parts, G_N_ELEMENTS (parts));
  M24Rational value = { 0, 0 };

  if (length < 3 || parts[1] != FRACTION_SLASH)
    return FALSE;

  value.numerator = g_unichar_digit_value (parts[0]);
  for (gsize i = 2; i < length; i++)
    value.denominator = value.denominator * 10 + g_unichar_digit_value (parts[i]);
  *token = (M24Token){ .kind = M24_TOKEN_FRACTION, .value = value };
  return TRUE;
}

static guint
read_built_fraction (const M24Char *text, M24Token *token)
{
  M24Rational value;
  const guint n_above = read_digits (text, RAISED_DIGITS, &value.numerator);
  guint n_below;

  if (n_above == 0 || text[n_above].plain != '/')
    return 0;

  n_below = read_digits (text + n_above + 1, LOWERED_DIGITS, &value.denominator);
  if (n_below == 0)
    return 0;

  *token = (M24Token){ .kind = M24_TOKEN_FRACTION, .value = value };
  return n_above + 1 + n_below;
}

guint
m24_numeral_read (const M24Char *text, M24Token *token)
{
  gint64 number;
  const guint n_digits = read_digits (text, PLAIN_DIGITS, &number);

  if (n_digits > 0)
    {
      *token = make_number (number);
      token->n_digits = n_digits;
      return n_digits;
    }

  if (read_circled (text->plain, token) || read_playing_card (text->plain, token) ||
      read_fraction_sign (text->plain, token))
    return 1;
  return read_built_fraction (text, token);
}

guint
m24_numeral_read_raised (const M24Char *text, M24Token *token)
{
  gint64 number;
  const guint n_digits = read_digits (text, RAISED_DIGITS, &number);
  const int index = find ("⁺⁻ˣ⁽⁾", text->plain);
  M24Char sign[2] = { 0 };

  if (n_digits > 0)
    {
      *token = make_number (number);
      return n_digits;
    }
  if (index < 0)
    return 0;

  sign->plain = (gunichar) "+-x()"[index];
  m24_vocabulary_look_up (sign, FALSE, token);
  if (token->sign == '\0')
    token->sign = sign->plain;
  return 1;
}
