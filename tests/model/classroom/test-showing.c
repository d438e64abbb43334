/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <string.h>

#include "core/parse/typed.h"
#include "model/classroom/showing.h"

static void
await_deal (M24Showing *showing)
{
  while (m24_showing_get_deal (showing) == NULL)
    g_main_context_iteration (NULL, TRUE);
}

/* Of Classic, the first hand is 2 7 8 8, which has three answers. */
static M24Showing *
show (const char *deck)
{
  M24DealRequest request = m24_deal_request_new (m24_deck_spec_find (deck));
  M24Showing *showing;

  request.seed = 7;
  showing = m24_showing_new (&request);
  await_deal (showing);
  return showing;
}

static gboolean
is_new (M24Showing *showing, const char *sum, guint expected_line)
{
  gboolean is_new_answer = FALSE;
  guint line = 0;

  g_assert_true (m24_showing_offer (showing, sum, &line, &is_new_answer, NULL));
  g_assert_cmpuint (line, ==, expected_line);
  return is_new_answer;
}

static void
test_the_room_finds_answers (void)
{
  g_autoptr (M24Showing) showing = show ("classic");
  g_autoptr (GError) error = NULL;
  gboolean is_new_answer = FALSE;
  guint line = 0;

  g_assert_cmpuint (m24_showing_count_left (showing), ==, 3);
  g_assert_true (is_new (showing, "(7 - 8 / 2) * 8", 0));
  g_assert_false (is_new (showing, "8 x (7 - 8 : 2)", 0));
  g_assert_false (m24_showing_offer (showing, "8 + 8 + 7 + 2", &line, &is_new_answer, &error));
  g_assert_error (error, M24_TYPED_ERROR, M24_TYPED_ERROR_WRONG);
  g_assert_cmpuint (m24_showing_count_left (showing), ==, 2);

  /* One that is finished by the room is the room's, and going back leaves it. */
  m24_showing_go_forward (showing);
  g_assert_true (is_new (showing, "8 * (2 + 8 - 7)", 1));
  m24_showing_go_back (showing);
  g_assert_cmpuint (m24_showing_get_board (showing)->len, ==, 2);
}

/* The ninth hand of Six Numbers is 1 2 6 7 9 25, to make 106. */
static void
test_padding_is_refused (void)
{
  g_autoptr (M24Showing) showing = show ("six-numbers");
  g_autoptr (GError) error = NULL;
  gboolean is_new_answer = FALSE;
  guint line = 0;

  m24_showing_turn (showing, 8);
  await_deal (showing);
  g_assert_false (
      m24_showing_offer (showing, "9 * (2 + 7) + 25 * 1", &line, &is_new_answer, &error));
  g_assert_nonnull (strstr (error->message, "change nothing"));
  g_assert_true (is_new (showing, "9 * (2 + 7) + 25", 0));
}

static guint
reveal_all (M24Showing *showing)
{
  guint n_steps = 0;

  while (m24_showing_go_forward (showing) != NULL)
    n_steps++;
  return n_steps;
}

static void
test_a_step_at_a_time (void)
{
  g_autoptr (M24Showing) showing = show ("classic");

  for (guint i = 0; i < 4; i++)
    m24_showing_go_forward (showing);
  g_assert_cmpuint (m24_showing_get_board (showing)->len, ==, 2);
  m24_showing_go_back (showing);
  g_assert_cmpuint (m24_showing_get_board (showing)->len, ==, 1);

  g_assert_cmpuint (reveal_all (showing), ==, 6);
  g_assert_cmpuint (m24_showing_get_board (showing)->len, ==, 0);

  /* A second press cannot skip a hand that nobody has seen. */
  m24_showing_go_forward (showing);
  g_assert_cmpuint (m24_showing_get_request (showing)->count, ==, 2);

  m24_showing_go_back (showing);
  await_deal (showing);
  g_assert_cmpuint (m24_showing_get_board (showing)->len, ==, 3);
}

static void
test_every_deck (void)
{
  for (guint i = 0; i < M24_N_DECKS; i++)
    {
      g_autoptr (M24Showing) showing = show (m24_deck_specs[i].id);
      g_autoptr (GArray) deals = NULL;
      const guint n_steps = reveal_all (showing);

      g_assert_cmpuint (n_steps, >, 0);
      g_assert_cmpuint (n_steps, <, (guint64) M24_MAX_REVEALED * M24_MAX_CARDS);
      await_deal (showing);
      deals = m24_deal_hands (m24_showing_get_request (showing), NULL);
      g_assert_true (m24_hand_equal (&m24_showing_get_deal (showing)->hand,
                                     &g_array_index (deals, M24Deal, 1).hand));
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/showing/the-room-finds-answers", test_the_room_finds_answers);
  g_test_add_func ("/showing/padding-is-refused", test_padding_is_refused);
  g_test_add_func ("/showing/a-step-at-a-time", test_a_step_at_a_time);
  g_test_add_func ("/showing/every-deck", test_every_deck);
  return g_test_run ();
}
