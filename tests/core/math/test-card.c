/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/math/card.h"
#include "trees.h"

static void
assert_distinct_and_saveable (const M24Card *cards, guint n_cards)
{
  g_autoptr (GHashTable) codes = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (guint i = 0; i < n_cards; i++)
    {
      char *code = m24_card_to_code (&cards[i]);
      M24Card read;

      g_assert_true (m24_card_from_code (code, &read));
      g_assert_cmpmem (&read, sizeof read, &cards[i], sizeof cards[i]);
      g_assert_true (g_hash_table_add (codes, code));
    }
}

static void
test_decks (void)
{
  static const struct
  {
    M24Pictures pictures;
    gboolean jokers;
    guint n_cards;
    guint total;
  } cases[] = {
    { M24_PICTURES_LEFT_OUT, FALSE, 40, 4 * 55 },
    { M24_PICTURES_11_12_13, FALSE, 52, 4 * 91 },
    { M24_PICTURES_AS_TEN, FALSE, 52, 4 * 85 },
    { M24_PICTURES_11_12_13, TRUE, 54, 4 * 91 + 14 + 15 },
  };
  M24Random random = { 3 };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      const M24CardStack deck =
          m24_card_stack_shuffled (cases[i].pictures, cases[i].jokers, &random);
      guint total = 0;

      for (guint j = 0; j < deck.n_cards; j++)
        total += deck.cards[j].value.numerator;
      g_assert_cmpuint (deck.n_cards, ==, cases[i].n_cards);
      g_assert_cmpuint (total, ==, cases[i].total);
      assert_distinct_and_saveable (deck.cards, deck.n_cards);
    }
}

static void
test_hands_become_distinct_cards (void)
{
  M24Hand hand = m24_hand_first (4);

  do
    {
      M24Card cards[M24_CLASSIC_CARDS];
      M24Hand back;

      m24_cards_from_hand (&hand, cards);
      back = m24_cards_to_hand (cards, hand.n_cards);
      g_assert_cmpmem (&back, sizeof back, &hand, sizeof hand);
      assert_distinct_and_saveable (cards, M24_CLASSIC_CARDS);
    }
  while (m24_hand_next (&hand, 13));
}

static void
test_signs_have_colors (void)
{
  M24Card cards[M24_MAX_CARDS];

  m24_cards_from_hand (HAND ("-3 -3 1 12 -1/2 999/998"), cards);
  assert_distinct_and_saveable (cards, M24_MAX_CARDS);
  for (guint i = 0; i < M24_MAX_CARDS; i++)
    {
      g_assert_cmpint (cards[i].face, ==, M24_FACE_NUMBER);
      g_assert_cmpint (cards[i].suit == M24_SUIT_HEARTS || cards[i].suit == M24_SUIT_DIAMONDS, ==,
                       cards[i].value.numerator < 0);
    }
}

static void
test_bad_codes (void)
{
  static const char *const codes[] = { NULL,   "",    "8",       "s",     "8x",
                                       "8ss",  "1A",  "1000s",   "--1s",  "-s",
                                       "1/0s", "1/s", "1/1000s", "1/-2s", " 8s" };
  M24Card card;

  for (guint i = 0; i < G_N_ELEMENTS (codes); i++)
    g_assert_false (m24_card_from_code (codes[i], &card));
}

static void
test_hands_ignore_order (void)
{
  M24Hand hand = hand_from_text ("8 3 8 3");

  g_assert_true (m24_hand_equal (&hand, HAND ("3 8 8 3")));
  g_assert_false (m24_hand_equal (&hand, HAND ("3 8 8 8")));
  g_assert_false (m24_hand_equal (&hand, HAND ("3 3 8")));
  assert_text (m24_hand_to_string (&hand), "8 3 8 3");
  m24_hand_sort (&hand);
  assert_text (m24_hand_to_string (&hand), "3 3 8 8");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/card/decks", test_decks);
  g_test_add_func ("/card/hands-become-distinct-cards", test_hands_become_distinct_cards);
  g_test_add_func ("/card/signs-have-colors", test_signs_have_colors);
  g_test_add_func ("/card/bad-codes", test_bad_codes);
  g_test_add_func ("/card/hands-ignore-order", test_hands_ignore_order);

  return g_test_run ();
}
