/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What is heard of a round, and what Ada says of it. */

#include <locale.h>
#include <string.h>

#include "core/parse/typed-input.h"
#include "sets.h"
#include "trees.h"
#include "ui/speech/dealer-words.h"
#include "ui/speech/math-words.h"
#include "ui/speech/narration.h"

#define WIN                                                                                        \
  "24 made! 8 divided by 3 makes 8 thirds. 3 minus 8 thirds makes 1 third. 8 divided by 1 third makes 24."

static void
on_event (M24Round *round, const M24RoundEvent *event)
{
  g_object_set_data_full (G_OBJECT (round), "heard", m24_narrate_event (round, event), g_free);
}

static M24Round *
deal (M24Hand hand, M24Rules rules)
{
  M24Round *round =
      m24_round_new_for_hand (&hand, rules, M24_ROUND_WITH_HINTS | M24_ROUND_WITH_CALLS);

  g_signal_connect (round, "event", G_CALLBACK (on_event), NULL);
  return round;
}

#define DEAL(...) deal (hand_from_text (#__VA_ARGS__), M24_STANDARD_RULES)

/* Plays by the table's keys, with e for Escape. Returns the last thing heard. */
static const char *
play (M24Round *round, const char *keys)
{
  static void (*const moves[]) (M24Round *) = { m24_round_undo, m24_round_reset, m24_round_ask_hint,
                                                m24_round_call_no_answer, m24_round_put_down };

  for (; *keys != '\0'; keys++)
    {
      const char key[] = { *keys, '\0' };

      if (g_ascii_isdigit (*key))
        m24_round_pick (round, (guint) (*key - '1'));
      else if (g_ascii_isalpha (*key))
        moves[strcspn ("urhne", key)](round);
      else
        m24_round_choose_token (round, (M24Op) strcspn ("+-*/^", key));
    }
  return g_object_get_data (G_OBJECT (round), "heard");
}

static void
assert_text_take (char *text, const char *expected)
{
  g_assert_cmpstr (text, ==, expected);
  g_free (text);
}

static void
test_moves (void)
{
  g_autoptr (M24Round) round = DEAL (3, 3, 8, 8);

  g_assert_cmpstr (play (round, "u"), ==, "There is nothing to undo.");
  g_assert_cmpstr (play (round, "3"), ==, "Holding 8.");
  g_assert_cmpstr (play (round, "3"), ==, "8 put down.");
  g_assert_cmpstr (play (round, "3*"), ==, "8 times.");
  g_assert_cmpstr (play (round, "1"), ==,
                   "8 times 3 makes 24. Not yet: every card must be used. "
                   "Held in place 1. Also 3 in place 2, 8 in place 4.");
  g_assert_cmpstr (play (round, "+2+4"), ==,
                   "27 plus 8 makes 35. That is the last card, and it is not 24.");
  g_assert_cmpstr (play (round, "r"), ==, "Reset. Cards: 3, 3, 8, 8.");
  g_assert_cmpstr (play (round, "uu"), ==, "Undone. Cards: 27 in place 2, 8 in place 4.");
  g_assert_cmpstr (play (round, "r3/12-14/1"), ==, WIN);
}

static void
test_hints (void)
{
  g_autoptr (M24Round) round = DEAL (3, 3, 8, 8);
  g_autoptr (M24Round) hopeless = DEAL (1, 1, 1, 1);

  g_assert_cmpstr (
      play (round, "1+2h"), ==,
      "There is no way to 24 from here. The wrong turn was 3 plus 3, so undo that, or reset.");
  g_assert_cmpstr (
      play (round, "r3/1h"), ==,
      "Try 3 in place 2, minus, 8 thirds in place 1. That makes 1 third, to go with the 8.");
  g_assert_cmpstr (play (round, "h"), ==,
                   "Here is a way. 3 minus 8 thirds makes 1 third. 8 divided by 1 third makes 24.");
  g_assert_cmpstr (play (hopeless, "h"), ==,
                   "These cards cannot make 24 at all. The nearest value is 4.");
}

static void
test_calls (void)
{
  g_autoptr (M24Round) round = DEAL (3, 3, 8, 8);
  g_autoptr (M24Round) hopeless = DEAL (1, 1, 1, 1);

  g_assert_true (g_pattern_match_simple ("Wrong call, it can be done. 8 divided by 3 * makes 24.",
                                         play (round, "1+2n")));
  g_assert_cmpstr (play (hopeless, "n"), ==,
                   "Right! These cards cannot make 24. The nearest value is 4.");
  assert_text_take (
      m24_narrate_table (hopeless),
      "Cards: 1, 1, 1, 1. Right! These cards cannot make 24. The nearest value is 4.");
}

static void
test_reading (void)
{
  g_autoptr (M24Round) round = DEAL (3, 3, 8, 8);

  assert_text_take (m24_narrate_scorepad (round), "Nothing is written yet.");
  play (round, "1+23*4-");
  assert_text_take (m24_narrate_scorepad (round), "3 plus 3 makes 6. 8 times 8 makes 64.");
  assert_text_take (m24_narrate_table (round), "Cards: 6 in place 2, 64 in place 4. 64 minus.");
  play (round, "2");
  assert_text_take (m24_narrate_table (round),
                    "Cards: 58 in place 2. That is the last card, and it is not 24.");
  play (round, "r3/12-1eh");
  assert_text_take (m24_narrate_table (round),
                    "Cards: 1 third in place 1, 8 in place 4. "
                    "Try 8 in place 4, divided by, 1 third in place 1. That makes 24.");
  play (round, "4/1");
  assert_text_take (m24_narrate_table (round), WIN);
}

static void
assert_remark (M24Round *round, const char *keys, const char *text, M24Pose pose)
{
  M24Remark remark;

  play (round, keys);
  remark = m24_remark_on_round (round, 0, FALSE);
  g_assert_cmpint (remark.pose, ==, pose);
  assert_text_take (remark.text, text);
}

static void
test_remarks (void)
{
  g_autoptr (M24Round) round = DEAL (3, 3, 8, 8);

  assert_remark (round, "", NULL, M24_POSE_DEALING);
  assert_remark (round, "3*1", "Not yet: every card must be used.", M24_POSE_THINKING);
  assert_remark (round, "+2+4", "That makes 35, not 24. Nothing is lost.", M24_POSE_THINKING);
  assert_remark (round, "r1+2+3+4", "22, only a whisker from 24!", M24_POSE_THINKING);
  assert_remark (round, "r3/1", NULL, M24_POSE_WAITING);
  assert_remark (round, "h", "Try 3 − (8/3). That makes 1/3, to go with the 8.", M24_POSE_HINTING);
  assert_remark (round, "h", "Here is a way.\n8 ÷ (3 − 8 ÷ 3) = 24", M24_POSE_HINTING);
  assert_remark (round, "2-14/1", "Exactly right!", M24_POSE_PLEASED);
  assert_remark (round, "rn", "Ah, it can be done:\n8 ÷ (3 − 8 ÷ 3) = 24", M24_POSE_THINKING);
}

static void
test_small_talk_varies (void)
{
  g_autoptr (M24Round) round = DEAL (3, 3, 8, 8);

  for (guint turn = 0; turn < 12; turn++)
    {
      g_autofree char *line = m24_remark_on_round (round, turn, TRUE).text;
      g_autofree char *next_line = m24_remark_on_round (round, turn + 1, TRUE).text;

      g_assert_nonnull (line);
      g_assert_cmpstr (line, !=, next_line);
    }
}

/* Only letters, digits and the marks that a voice takes as pauses. */
static void
assert_words (const char *text)
{
  for (const char *c = text; *c != '\0'; c = g_utf8_next_char (c))
    if (!g_unichar_isalnum (g_utf8_get_char (c)) &&
        g_utf8_strchr (" \n.,:!?’“”", -1, g_utf8_get_char (c)) == NULL)
      g_error ("Not all words: %s", text);
}

static void
assert_words_take (char *text)
{
  assert_words (text);
  g_free (text);
}

/* The narration must be words as it stands; Ada's lines, once they are spelt out. */
static void
test_random_rounds_are_words (void)
{
  static const char keys[] = "111222333444++--**//^^uhhe";
  g_autoptr (GRand) random = g_rand_new_with_seed (24);
  guint n_by_state[M24_ROUND_CALLED_WRONGLY + 1] = { 0 };

  for (guint i = 0; i < 400; i++)
    {
      M24Hand hand = { .n_cards = M24_CLASSIC_CARDS };
      g_autoptr (M24Round) round = NULL;

      for (guint place = 0; place < M24_CLASSIC_CARDS; place++)
        hand.cards[place] = m24_rational_from_int (g_rand_int_range (random, 0, 14));
      round = deal (hand, (M24Rules){ .target = i % 3 == 0 ? i % 10 : 24, .powers = i % 2 == 0 });
      play (round, "u");

      for (guint move = 0; move <= 60; move++)
        {
          const char key[] = { keys[g_rand_int_range (random, 0, sizeof keys - 1)], '\0' };
          const char *heard = play (round, move == 60 && i % 4 < 2 ? "n" : key);
          g_autofree char *remark = m24_remark_on_round (round, move, TRUE).text;

          g_assert_cmpstr (heard, !=, "");
          assert_words (heard);
          assert_words_take (m24_narrate_table (round));
          assert_words_take (m24_narrate_scorepad (round));
          assert_words_take (m24_words_for_text (remark != NULL ? remark : ""));
          n_by_state[m24_round_get_state (round)]++;
        }
    }

  for (guint state = 0; state < G_N_ELEMENTS (n_by_state); state++)
    g_assert_cmpuint (n_by_state[state], >, 0);
}

static void
test_complaints_are_words (void)
{
  static const char *const signs[] = {
    "+",  "-",  "−",      "–", "*",  "×",      "·",   "x",     "/",    "÷",     ":",
    "^",  "**", "(",      ")", "[",  "]",      "{",   "}",     "=",    "＋",    "（",
    "）", "%",  "<",      "",  ",",  ";",      ".",   "!",     "。",   "→",     "->",
    "==", "➗",  "✖️", "♠", "\n", " then ", "=3,", "=8/3;", "=-5,", "\\frac"
  };
  static const char *const cards[] = { "3", "3", "8", "8", "" };
  const M24Hand hand = hand_from_text ("3 3 8 8");
  g_autoptr (GRand) random = g_rand_new_with_seed (24);
  guint n_complaints = 0;

  for (guint i = 0; i < 5000; i++)
    {
      g_autoptr (GString) sum = g_string_new (NULL);
      g_autoptr (GError) error = NULL;
      g_autoptr (M24Expr) way = NULL;

      for (guint card = 0; card < G_N_ELEMENTS (cards); card++)
        {
          /* Mostly well formed, so that the complaints about values come up too. */
          const int n_signs = card % M24_CLASSIC_CARDS != 0 ? 1 : 0;

          for (int n = n_signs + (g_rand_int_range (random, 0, 5) == 0); n > 0; n--)
            g_string_append (sum, signs[g_rand_int_range (random, 0, G_N_ELEMENTS (signs))]);
          g_string_append (sum, cards[card]);
        }

      way = m24_typed_check_sum (sum->str, &hand, (M24Rules){ .target = 24, .powers = i % 2 == 0 },
                                 M24_TYPED_PLAIN, &error);
      if (way == NULL)
        assert_words_take (m24_words_for_text (error->message));
      n_complaints += way == NULL;
    }
  g_assert_cmpuint (n_complaints, >, 4000);
}

static void
press_at_random (M24Round *round, GRand *random)
{
  const int n_places = (int) m24_round_get_n_places (round);

  if (m24_round_awaits_token (round) && g_rand_boolean (random))
    m24_round_choose_token (round, (M24Op) g_rand_int_range (random, 0, M24_N_OPS));
  else
    m24_round_pick (round, (guint) g_rand_int_range (random, 0, n_places));
}

static void
test_positions_fit_a_braille_line (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (40);

  for (guint deck = 0; deck < M24_N_DECKS; deck++)
    {
      g_autoptr (M24HandSet) set = deal_set (m24_deck_specs[deck].id, 1, 12);

      for (guint i = 0; i < 20 * set->deals->len; i++)
        {
          const M24Deal *hand = m24_hand_set_get (set, i / 20);
          g_autoptr (M24Round) round = m24_round_new_for_hand (
              &hand->hand, hand->rules, m24_deck_spec_get_round_flags (&m24_deck_specs[deck]));

          for (guint move = 0; move < 50; move++)
            {
              g_autofree char *line = m24_narrate_position_briefly (round, NULL);

              g_assert_cmpint (g_utf8_strlen (line, -1), <=, M24_BRAILLE_CELLS);
              press_at_random (round, random);
            }
        }
    }
}

int
main (int argc, char **argv)
{
  setlocale (LC_ALL, "");
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/narration/moves", test_moves);
  g_test_add_func ("/narration/hints", test_hints);
  g_test_add_func ("/narration/calls", test_calls);
  g_test_add_func ("/narration/reading", test_reading);
  g_test_add_func ("/narration/remarks", test_remarks);
  g_test_add_func ("/narration/small-talk-varies", test_small_talk_varies);
  g_test_add_func ("/narration/random-rounds-are-words", test_random_rounds_are_words);
  g_test_add_func ("/narration/complaints-are-words", test_complaints_are_words);
  g_test_add_func ("/narration/positions-fit-a-braille-line", test_positions_fit_a_braille_line);
  return g_test_run ();
}
