/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/solver/card-text.h"

#include "core/token.h"
#include "core/typed.h"

const char *
m24_rank_get_text (guint rank)
{
  static const char *const texts[] = { "A", "2", "3",  "4", "5", "6", "7",
                                       "8", "9", "10", "J", "Q", "K" };

  g_return_val_if_fail (rank >= 1 && rank <= G_N_ELEMENTS (texts), "");

  return texts[rank - 1];
}

/* "3388" is four cards only while it stands alone, so it is spaced out before any change. */
static char *
space_out (const char *text)
{
  g_autoptr (GArray) tokens = m24_tokenize (text, FALSE, NULL);
  M24Hand hand;

  if (tokens != NULL && tokens->len == 2 && m24_typed_parse_cards (text, FALSE, &hand, NULL))
    return m24_hand_to_string (&hand);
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
  g_autofree char *spaced = space_out (text);
  g_autoptr (GArray) tokens = m24_tokenize (spaced, FALSE, NULL);
  gsize n_kept = 0;
  gsize n_seen = 0;

  for (guint i = 0; tokens != NULL && i + 1 < tokens->len; i++)
    if (g_array_index (tokens, M24Token, i).kind != M24_TOKEN_SEPARATOR)
      {
        n_kept = n_seen;
        n_seen = (gsize) (g_array_index (tokens, M24Token, i).end - spaced);
      }
  return g_strndup (spaced, n_kept);
}

char *
m24_card_text_deal (M24Random *random)
{
  const M24Deck deck = m24_deck_shuffled (M24_PICTURES_11_12_13, FALSE, random);
  const char *ranks[M24_N_PLACES + 1] = { NULL };

  for (guint i = 0; i < M24_N_PLACES; i++)
    ranks[i] = m24_rank_get_text (deck.cards[i].value);
  return g_strjoinv (" ", (char **) ranks);
}

guint
m24_card_text_read (const char *text, gboolean faces_ten, M24Card cards[M24_MAX_CARDS])
{
  g_autofree char *spaced = space_out (text);
  g_autoptr (GArray) ranks = m24_tokenize (spaced, FALSE, NULL);
  g_autoptr (GArray) values = m24_tokenize (spaced, faces_ten, NULL);
  guint n_cards = 0;

  for (guint i = 0; ranks != NULL && n_cards < M24_MAX_CARDS; i++)
    {
      const M24Token *rank = &g_array_index (ranks, M24Token, i);

      if (rank->kind == M24_TOKEN_SEPARATOR)
        continue;
      if (rank->kind != M24_TOKEN_NUMBER || rank->value > M24_MAX_CARD_VALUE)
        break;

      cards[n_cards] = (M24Card){ g_array_index (values, M24Token, i).value,
                                  m24_face_of_rank (rank->value), n_cards % M24_N_SUITS };
      n_cards++;
    }
  return n_cards;
}
