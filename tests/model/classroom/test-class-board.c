/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <string.h>

#include "core/parse/typed-input.h"
#include "model/classroom/class-board.h"
#include "player.h"
#include "sets.h"
#include "ui/speech/class-words.h"

static void
await_deal (M24ClassBoard *class_board)
{
  while (!m24_class_board_is_solved (class_board))
    g_main_context_iteration (NULL, TRUE);
}

/* Of Classic, the first hand is 2 7 8 8, which has three answers. */
static M24ClassBoard *
show (const char *deck)
{
  g_autoptr (M24HandSet) set = deal_set (deck, 7, 9);
  M24ClassBoard *class_board = m24_class_board_new (set, 0);

  await_deal (class_board);
  return class_board;
}

static gboolean
is_new (M24ClassBoard *class_board, const char *sum, guint expected_line)
{
  gboolean is_new_answer = FALSE;
  guint line = 0;

  g_assert_true (m24_class_board_add_sum (class_board, sum, &line, &is_new_answer, NULL));
  g_assert_cmpuint (line, ==, expected_line);
  return is_new_answer;
}

static void
test_the_class_finds_answers (void)
{
  g_autoptr (M24ClassBoard) class_board = show ("classic");
  g_autoptr (GError) error = NULL;
  gboolean is_new_answer = FALSE;
  guint line = 0;

  g_assert_cmpuint (m24_class_board_count_left (class_board), ==, 3);
  g_assert_true (is_new (class_board, "(7 - 8 / 2) * 8", 0));
  g_assert_false (is_new (class_board, "8 x (7 - 8 : 2)", 0));
  g_assert_false (
      m24_class_board_add_sum (class_board, "8 + 8 + 7 + 2", &line, &is_new_answer, &error));
  g_assert_error (error, M24_TYPED_ERROR, M24_TYPED_ERROR_WRONG);
  g_assert_cmpuint (m24_class_board_count_left (class_board), ==, 2);

  /* One that is finished by the class is the class's, and going back leaves it. */
  m24_class_board_go_forward (class_board);
  g_assert_true (is_new (class_board, "8 * (2 + 8 - 7)", 1));
  m24_class_board_go_back (class_board);
  g_assert_cmpuint (m24_class_board_get_lines (class_board)->len, ==, 2);
}

/* The ninth hand of Six Numbers is 1 2 6 7 9 25, to make 106. */
static void
test_needless_cards_are_refused (void)
{
  g_autoptr (M24ClassBoard) class_board = show ("six-numbers");
  g_autoptr (GError) error = NULL;
  gboolean is_new_answer = FALSE;
  guint line = 0;

  m24_class_board_turn (class_board, 8);
  await_deal (class_board);
  g_assert_false (
      m24_class_board_add_sum (class_board, "9 * (2 + 7) + 25 * 1", &line, &is_new_answer, &error));
  g_assert_nonnull (strstr (error->message, "change nothing"));
  g_assert_true (is_new (class_board, "9 * (2 + 7) + 25", 0));
}

static guint
reveal_all (M24ClassBoard *class_board)
{
  guint n_steps = 0;

  while (m24_class_board_go_forward (class_board) != NULL)
    n_steps++;
  return n_steps;
}

static void
test_a_step_at_a_time (void)
{
  g_autoptr (M24ClassBoard) class_board = show ("classic");

  for (guint i = 0; i < 4; i++)
    m24_class_board_go_forward (class_board);
  g_assert_cmpuint (m24_class_board_get_lines (class_board)->len, ==, 2);
  m24_class_board_go_back (class_board);
  g_assert_cmpuint (m24_class_board_get_lines (class_board)->len, ==, 1);

  g_assert_cmpuint (reveal_all (class_board), ==, 6);
  g_assert_cmpuint (m24_class_board_get_lines (class_board)->len, ==, 0);

  /* A second press cannot skip a hand that nobody has seen. */
  m24_class_board_go_forward (class_board);
  g_assert_cmpuint (m24_class_board_get_index (class_board), ==, 1);

  m24_class_board_go_back (class_board);
  await_deal (class_board);
  g_assert_cmpuint (m24_class_board_get_lines (class_board)->len, ==, 3);
}

static void
test_every_deck (void)
{
  for (guint i = 0; i < M24_N_DECKS; i++)
    {
      g_autoptr (M24ClassBoard) class_board = show (m24_deck_specs[i].id);
      const guint n_steps = reveal_all (class_board);

      g_assert_cmpuint (n_steps, >, 0);
      g_assert_cmpuint (n_steps, <, (guint64) M24_MAX_REVEALED * M24_MAX_CARDS);
      g_assert_cmpuint (m24_class_board_get_index (class_board), ==, 1);
    }
}

static void
test_an_impossible_hand_and_the_end (void)
{
  g_autoptr (M24HandSet) set = read_set ("6 6 7 7\n4 6");
  g_autoptr (M24ClassBoard) class_board = m24_class_board_new (set, 0);

  await_deal (class_board);
  assert_text (m24_words_for_answers_left (class_board), "Can it be done?");
  m24_class_board_go_forward (class_board);
  assert_text (m24_words_for_answers_left (class_board), "There is no way to make it.");
  m24_class_board_go_back (class_board);
  g_assert_cmpuint (m24_class_board_get_lines (class_board)->len, ==, 0);

  /* A hand that can be made looks the same at first. */
  m24_class_board_turn (class_board, 1);
  await_deal (class_board);
  assert_text (m24_words_for_answers_left (class_board), "Can it be done?");
  g_assert_cmpuint (reveal_all (class_board), ==, 1);
  assert_text (m24_words_for_answers_left (class_board),
               "That is every answer. That was the last hand.");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/class-board/the-class-finds-answers", test_the_class_finds_answers);
  g_test_add_func ("/class-board/needless-cards-are-refused", test_needless_cards_are_refused);
  g_test_add_func ("/class-board/a-step-at-a-time", test_a_step_at_a_time);
  g_test_add_func ("/class-board/every-deck", test_every_deck);
  g_test_add_func ("/class-board/an-impossible-hand-and-the-end",
                   test_an_impossible_hand_and_the_end);
  return g_test_run ();
}
