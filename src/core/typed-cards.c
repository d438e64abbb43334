/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/token.h"
#include "core/typed.h"

#include <glib/gi18n.h>

static gboolean
check_card (const M24Token *token, GError **error)
{
  const M24Token *next = token + 1;
  g_autofree char *typed = m24_token_to_string (token);

  if (token->kind != M24_TOKEN_NUMBER || token->value > M24_MAX_CARD_VALUE)
    return m24_typed_refuse (
        error,
        /* Translators: %s is what was typed. The letters A, J, Q and K stay as they are. */
        _ ("“%s” at position %u is not a card: use whole numbers from 0 to %d, or A, J, Q or K."),
        typed, token->position, M24_MAX_CARD_VALUE);

  if (next->kind == M24_TOKEN_NUMBER && next->start == token->end)
    return m24_typed_refuse (
        error, _ ("A space or a comma is missing between cards at position %u."), next->position);
  return TRUE;
}

gboolean
m24_typed_parse_cards (const char *text, gboolean faces_ten, M24Hand *hand, GError **error)
{
  g_autoptr (GArray) tokens = m24_tokenize (text, faces_ten, error);
  const M24Token *token;
  M24Hand read = { 0 };

  if (tokens == NULL)
    return FALSE;

  token = &g_array_index (tokens, M24Token, 0);
  if (tokens->len == 2 && token->n_digits == M24_N_PLACES)
    {
      const guint digits = token->value;

      *hand = (M24Hand){ 4, { digits / 1000, digits / 100 % 10, digits / 10 % 10, digits % 10 } };
      return TRUE;
    }

  for (; token->kind != M24_TOKEN_END; token++)
    {
      if (token->kind == M24_TOKEN_SEPARATOR)
        continue;
      if (!check_card (token, error))
        return FALSE;

      if (read.n_cards < M24_MAX_CARDS)
        read.cards[read.n_cards] = token->value;
      read.n_cards++;
    }

  if (read.n_cards < M24_MIN_CARDS || read.n_cards > M24_MAX_CARDS)
    return m24_typed_refuse (error,
                             ngettext ("That is %u card, but a hand has two to six.",
                                       "That is %u cards, but a hand has two to six.",
                                       read.n_cards),
                             read.n_cards);

  *hand = read;
  return TRUE;
}
