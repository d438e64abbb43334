/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/solver/card-text.h"

#include <string.h>

#include "core/parse/tokenizer.h"
#include "core/parse/typed-input.h"

const char *
m24_rank_get_text (guint rank)
{
  static const char *const texts[] = { "A", "2", "3",  "4", "5", "6", "7",
                                       "8", "9", "10", "J", "Q", "K" };

  g_return_val_if_fail (rank >= 1 && rank <= G_N_ELEMENTS (texts), "");

  return texts[rank - 1];
}

static char *
write_plainly (const GArray *cards)
{
  static const char *const suits[M24_N_SUITS] = { "♠", "♥", "♣", "♦" };
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < cards->len; i++)
    {
      const M24TypedCard *card = &g_array_index (cards, M24TypedCard, i);

      if (i > 0)
        g_string_append_c (text, ' ');
      if (card->is_picture)
        g_string_append (text, m24_rank_get_text ((guint) card->rank.numerator));
      else
        m24_rational_append (card->rank, M24_NOTATION_ASCII, text);
      if (card->has_suit)
        g_string_append (text, suits[card->suit]);
    }
  return g_string_free (text, FALSE);
}

/* Whether the text is no more than cards, each on its own, and spaces or commas. Any other list,
 * such as “3388”, “3-3-8-8” or “[3♠, 8♥]”, would be spoilt by adding to it or cutting it short. */
static gboolean
is_plain (const char *text, const GArray *cards)
{
  g_autoptr (GArray) tokens = m24_tokenize (text, FALSE, NULL);
  guint n_numbers = 0;

  for (guint i = 0; tokens != NULL && i + 1 < tokens->len; i++)
    {
      const M24Token *token = &g_array_index (tokens, M24Token, i);

      if (token->kind == M24_TOKEN_SEPARATOR)
        continue;
      if (token->kind != M24_TOKEN_NUMBER || token->has_suit ||
          (i > 0 && token[-1].kind == M24_TOKEN_NUMBER && !token->follows_gap))
        return FALSE;
      n_numbers++;
    }
  return n_numbers == cards->len;
}

/* What cannot be read is left as it was typed. */
static char *
space_out (const char *text)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GArray) cards = m24_typed_list_cards (text, &error);

  if (error == NULL && !is_plain (text, cards))
    return write_plainly (cards);
  return g_strstrip (g_strdup (text));
}

char *
m24_card_text_add (const char *text, guint rank)
{
  g_autofree char *before = space_out (text);

  return g_strconcat (before, *before != '\0' ? " " : "", m24_rank_get_text (rank), NULL);
}

char *
m24_card_text_remove_last (const char *text)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GArray) cards = m24_typed_list_cards (text, &error);
  g_autofree char *spaced = space_out (text);
  g_autoptr (GArray) tokens = m24_tokenize (spaced, FALSE, NULL);
  gsize n_kept = 0;
  gsize n_seen = 0;

  if (error == NULL && cards->len > 0 && !is_plain (text, cards))
    return write_plainly (g_array_set_size (cards, cards->len - 1));

  for (guint i = 0; tokens != NULL && i + 1 < tokens->len; i++)
    if (g_array_index (tokens, M24Token, i).kind != M24_TOKEN_SEPARATOR)
      {
        n_kept = n_seen;
        n_seen = (gsize) (g_array_index (tokens, M24Token, i).end - spaced);
        if (g_array_index (tokens, M24Token, i).has_suit)
          n_seen += strcspn (spaced + n_seen, " ,;");
      }
  return g_strndup (spaced, n_kept);
}

char *
m24_card_text_deal (M24Random *random)
{
  const M24CardStack deck = m24_card_stack_shuffled (M24_PICTURES_11_12_13, FALSE, random);
  const char *ranks[M24_CLASSIC_CARDS + 1] = { NULL };

  for (guint i = 0; i < M24_CLASSIC_CARDS; i++)
    ranks[i] = m24_rank_get_text ((guint) deck.cards[i].value.numerator);
  return g_strjoinv (" ", (char **) ranks);
}

guint
m24_card_text_read (const char *text, gboolean faces_ten, M24Card cards[M24_MAX_CARDS])
{
  g_autoptr (GArray) typed = m24_typed_list_cards (text, NULL);
  M24Hand ranks = { .n_cards = MIN (typed->len, M24_MAX_CARDS) };

  for (guint i = 0; i < ranks.n_cards; i++)
    ranks.cards[i] = g_array_index (typed, M24TypedCard, i).rank;
  m24_cards_from_hand (&ranks, cards);

  for (guint i = 0; i < ranks.n_cards; i++)
    {
      const M24TypedCard *card = &g_array_index (typed, M24TypedCard, i);

      cards[i].value = m24_typed_card_get_value (card, faces_ten);

      /* A suit should not change as more cards are typed, unless it stands for a sign. */
      if (m24_hand_count_negatives (&ranks) == 0)
        cards[i].suit = card->has_suit ? card->suit : i % M24_N_SUITS;
    }
  return ranks.n_cards;
}
