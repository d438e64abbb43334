/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Pasted lists in the field of cards, which the buttons then add to and take from. */

#include "model/solver/card-text.h"

#include "core/parse/typed-input.h"
#include "player.h"

static void
test_buttons_after_a_paste (void)
{
  static const char *const cases[][3] = {
    { "[2, 7, 10]", "2 7 10 K", "2 7" },   { "2-7-10", "2 7 10 K", "2 7" },
    { "A23q", "1 2 3 Q K", "1 2 3" },      { "♠2♥7♦J", "2♠ 7♥ J♦ K", "2♠ 7♥" },
    { "2, 7 and 10.", "2 7 10 K", "2 7" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *longer = m24_card_text_add (cases[i][0], 13);
      g_autofree char *shorter = m24_card_text_remove_last (cases[i][0]);

      g_assert_cmpstr (longer, ==, cases[i][1]);
      g_assert_cmpstr (shorter, ==, cases[i][2]);
    }
}

static void
test_typed_suits_are_shown (void)
{
  M24Card cards[M24_MAX_CARDS];

  g_assert_cmpuint (m24_card_text_read ("[Q♦, 7c, 🂱]", TRUE, cards), ==, 3);
  g_assert_cmpuint (cards[0].value.numerator, ==, 10);
  g_assert_cmpint (cards[0].face, ==, M24_FACE_QUEEN);
  g_assert_cmpint (cards[0].suit, ==, M24_SUIT_DIAMONDS);
  g_assert_cmpint (cards[1].suit, ==, M24_SUIT_CLUBS);
  g_assert_cmpint (cards[2].suit, ==, M24_SUIT_HEARTS);
}

static void
test_tapping (void)
{
  assert_text (m24_card_text_add ("", 1), "A");
  assert_text (m24_card_text_add ("5, 5 ", 10), "5, 5 10");
  assert_text (m24_card_text_add ("3388", 13), "3 3 8 8 K");
  assert_text (m24_card_text_remove_last ("3388"), "3 3 8");
  assert_text (m24_card_text_remove_last ("A; 10, 12,"), "A; 10");
  assert_text (m24_card_text_remove_last ("5 é"), "5");
  assert_text (m24_card_text_remove_last ("5"), "");
  assert_text (m24_card_text_remove_last (""), "");
}

static void
test_reading (void)
{
  M24Card cards[M24_MAX_CARDS];

  g_assert_cmpuint (m24_card_text_read ("k 13 100 ? 4", TRUE, cards), ==, 3);
  g_assert_cmpuint (cards[0].value.numerator, ==, 10);
  g_assert_cmpint (cards[0].face, ==, M24_FACE_KING);
  g_assert_cmpuint (cards[1].value.numerator, ==, 13);
  g_assert_cmpint (cards[2].face, ==, M24_FACE_NUMBER);
  g_assert_cmpuint (m24_card_text_read ("3388", FALSE, cards), ==, 4);
  g_assert_cmpuint (m24_card_text_read ("1 2 3 4 5 6 7", FALSE, cards), ==, 6);
  g_assert_cmpuint (m24_card_text_read ("12345", FALSE, cards), ==, 0);
}

static void
test_dealing (void)
{
  M24Random random = { 1 };
  guint seen = 0;

  for (guint i = 0; i < 100; i++)
    {
      g_autofree char *text = m24_card_text_deal (&random);
      M24Hand hand;

      g_assert_true (m24_typed_parse_cards (text, FALSE, &hand, NULL));
      g_assert_cmpuint (hand.n_cards, ==, 4);
      seen |= 1U << hand.cards[0].numerator;
    }
  g_assert_cmphex (seen, ==, 0x3ffe);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/card-text/tapping", test_tapping);
  g_test_add_func ("/card-text/reading", test_reading);
  g_test_add_func ("/card-text/dealing", test_dealing);
  g_test_add_func ("/card-text/buttons-after-a-paste", test_buttons_after_a_paste);
  g_test_add_func ("/card-text/typed-suits-are-shown", test_typed_suits_are_shown);

  return g_test_run ();
}
