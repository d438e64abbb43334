/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/parse/card-tokens.h"
#include "core/parse/markup.h"
#include "core/parse/tokenizer.h"
#include "core/parse/typed-input.h"

#include <glib/gi18n.h>

static gboolean
is_filler (const M24Token *token)
{
  return token->kind == M24_TOKEN_SEPARATOR || token->kind == M24_TOKEN_OPEN ||
         token->kind == M24_TOKEN_CLOSE;
}

static const M24Token *
skip_filler (const M24Token *token)
{
  while (is_filler (token))
    token++;
  return token;
}

/* Whether nothing is left but brackets and a sentence's closing punctuation. */
static gboolean
is_at_end (const M24Token *token)
{
  while (is_filler (token) || token->kind == M24_TOKEN_STOP)
    token++;
  return token->kind == M24_TOKEN_END;
}

/* Digits and letters run together, where circled numbers and cards with suits stay apart. */
static guint
count_characters (const M24Token *token)
{
  return token->kind != M24_TOKEN_NUMBER || token->has_suit ? 0
                                                            : token->n_digits + token->is_letter;
}

static void
add_card (GArray *cards, const M24Token *token, M24Rational rank)
{
  const M24TypedCard card = { rank, token->is_picture, token->has_suit, token->suit };

  g_array_append_val (cards, card);
}

/* “3388” and “A23K” */
static gboolean
read_four_together (const M24Token *first, GArray *cards)
{
  const M24Token *end = first;
  guint n_characters = 0;

  for (; count_characters (end) > 0 && (end == first || !end->follows_gap); end++)
    n_characters += count_characters (end);
  if (n_characters != M24_CLASSIC_CARDS || !is_at_end (end))
    return FALSE;

  for (const M24Token *token = first; token < end; token++)
    {
      static const gint64 units[M24_CLASSIC_CARDS] = { 1, 10, 100, 1000 };

      if (token->is_letter)
        add_card (cards, token, token->value);
      for (guint place = token->n_digits; place > 0; place--)
        add_card (cards, token,
                  m24_rational_from_int (token->value.numerator / units[place - 1] % 10));
    }
  return TRUE;
}

/* A sign parts cards only in a list of three or more that has it throughout, as 3-3-8-8 does.
 * Anywhere else it makes a fraction, a decimal or a negative number. Returns that sign, or 0. */
static gunichar
find_separating_sign (const M24Token *card)
{
  const gunichar sign = card->kind == M24_TOKEN_NUMBER ? card[1].sign : '\0';
  guint n_cards = 1;

  if (sign == '\0' || g_utf8_strchr ("-/.:·+", -1, sign) == NULL)
    return '\0';

  for (; card[1].sign == sign && card[2].kind == M24_TOKEN_NUMBER; card += 2, n_cards++)
    if (card[1].follows_gap && !card[2].follows_gap)
      return '\0';
  return n_cards >= 3 && is_at_end (card + 1) ? sign : '\0';
}

/* In “0,5 3 4 8” the comma parts no cards, as it does in “0,5, 3, 4” and “0,5”. */
static gboolean
has_decimal_comma (const M24Token *token, gboolean is_first)
{
  const M24Token *zero = token + m24_token_is_op (token, M24_OP_SUBTRACT);

  return zero->n_digits == 1 && zero->sign == '0' && zero[1].sign == ',' &&
         m24_token_is_joined_digits (zero + 2) && zero[3].sign != ',' &&
         (is_first ? !is_at_end (zero + 3) : token[-1].sign != ',');
}

static gboolean
refuse_card (const M24Token *token, GError **error)
{
  g_autofree char *typed = m24_token_to_string (token);

  return m24_typed_set_unreadable (
      error,
      /* Translators: %s is what was typed. The letters A, J, Q and K stay as they are. */
      _ ("“%s” at position %u is not a card: use A, J, Q, K, or numbers like 8, −3 and 1/2 with up to three digits."),
      typed, token->position);
}

/* “10J” and “1-9”. Cards with suits, and circled numbers, need nothing between them. */
static gboolean
runs_on (const M24Token *next)
{
  M24Token card;

  return !next->follows_gap && m24_card_tokens_read (next, TRUE, &card) > 0 &&
         (next->kind != M24_TOKEN_NUMBER ||
          (count_characters (next) > 0 &&
           (count_characters (next - 1) > 0 || next[-1].kind == M24_TOKEN_FRACTION)));
}

static gboolean
read_list (const M24Token *token, GArray *cards, GError **error)
{
  const gunichar separating_sign = find_separating_sign (token);
  const gboolean has_signs = token->kind == M24_TOKEN_OP;

  while (!is_at_end (token))
    {
      M24Token card = *token;
      const guint length =
          separating_sign != '\0'
              ? 1
              : m24_card_tokens_read (token, !has_decimal_comma (token, cards->len == 0), &card);

      /* “3 +8 +13” is a sum. */
      if (m24_token_is_op (token, M24_OP_ADD) && !has_signs && !is_filler (token - 1))
        return refuse_card (token, error);
      if (length == 0 || !m24_rational_is_card (card.value))
        return refuse_card (&card, error);

      token += length;
      if (separating_sign == '\0' && runs_on (token))
        return m24_typed_set_unreadable (
            error, _ ("A space or a comma is missing between cards at position %u."),
            token->position);

      add_card (cards, &card, card.value);
      token = skip_filler (token + (separating_sign != '\0' && token->sign == separating_sign));
    }
  return TRUE;
}

gboolean
m24_typed_read_lone_number (const char *text, M24Rational *value)
{
  g_autoptr (GArray) tokens = m24_tokenize (text, FALSE, NULL);
  M24Token number = { 0 };
  const guint length =
      tokens != NULL ? m24_card_tokens_read ((M24Token *) tokens->data, FALSE, &number) : 0;

  *value = number.value;
  return length > 0 && length + 1 == tokens->len;
}

GArray *
m24_typed_list_cards (const char *text, GError **error)
{
  g_autoptr (GArray) tokens = m24_tokenize (text, FALSE, error);
  GArray *cards = g_array_new (FALSE, FALSE, sizeof (M24TypedCard));
  const M24Token *first;

  if (tokens == NULL)
    return cards;

  m24_markup_strip_list (tokens, TRUE);
  first = skip_filler (&g_array_index (tokens, M24Token, 0));
  if (!read_four_together (first, cards))
    read_list (first, cards, error);
  return cards;
}

gboolean
m24_typed_parse_cards (const char *text, gboolean faces_ten, M24Hand *hand, GError **error)
{
  GError *why = NULL;
  g_autoptr (GArray) cards = m24_typed_list_cards (text, &why);

  if (why != NULL)
    {
      g_propagate_error (error, why);
      return FALSE;
    }

  if (cards->len < M24_MIN_CARDS || cards->len > M24_MAX_CARDS)
    return m24_typed_set_unreadable (error,
                                     ngettext ("That is %u card, but a hand has two to six.",
                                               "That is %u cards, but a hand has two to six.",
                                               cards->len),
                                     cards->len);

  *hand = (M24Hand){ .n_cards = cards->len };
  for (guint i = 0; i < cards->len; i++)
    hand->cards[i] = m24_typed_card_get_value (&g_array_index (cards, M24TypedCard, i), faces_ten);
  return TRUE;
}
