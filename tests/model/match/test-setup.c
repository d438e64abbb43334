/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "script.h"
#include "ui/speech/math-words.h"

static void
test_default (void)
{
  const M24Setup setup = m24_setup_default ();

  g_assert_true (setup.variant == &m24_duel);
  g_assert_cmpuint (m24_setup_count_people (&setup), ==, 1);
  assert_owned_text (m24_name_seat (&setup, 0), "Player 1");
  assert_owned_text (m24_name_seat (&setup, 1), "Bramble");
}

static void
test_seats_follow_the_game (void)
{
  M24Setup setup = script_people (&m24_points, 3);

  g_assert_cmpuint (m24_setup_count_seats (&setup), ==, 3);
  setup.variant = &m24_duel;
  g_assert_cmpuint (m24_setup_count_people (&setup), ==, 2);
  setup.variant = &m24_silent_slap;
  g_assert_cmpuint (m24_setup_count_seats (&setup), ==, 4);
}

static void
test_names_are_one_short_line (void)
{
  static const char *const cases[][2] = {
    { "  <b>Tom</b> & %s  ", "<b>Tom</b> & %s" },
    { "two\nlines\t\x01", "two lines" },
    { " \n ", "Player 1" },
    { "bad\xff", "bad\uFFFD" },
    { "\xe2\x80\xaeMirror\xe2\x80\xac", "Mirror" },
    { "🐭🐭🐭🐭🐭🐭🐭🐭🐭🐭🐭🐭🐭🐭🐭🐭🐭🐭🐭🐭🐭", "🐭🐭🐭🐭🐭🐭🐭🐭🐭🐭🐭🐭🐭🐭🐭🐭🐭🐭🐭🐭" },
  };
  M24Setup setup = m24_setup_default ();

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *name = NULL;

      m24_setup_set_name (&setup, 0, cases[i][0]);
      name = m24_name_seat (&setup, 0);
      assert_owned_text (m24_words_for_text (name), cases[i][1]);
    }
}

static void
test_a_name_is_never_a_format (void)
{
  M24Setup setup = script_people (&m24_duel, 2);
  g_autoptr (M24Match) match = NULL;

  m24_setup_set_name (&setup, ANN, "%n%s");
  match = script_start (&setup, "1 2 | 3 4");
  m24_match_slap (match, ANN);
  assert_message (match, "%n%s slaps first, and answers.");
}

static void
test_computers_leave_a_person_their_name (void)
{
  M24Setup setup = script_computers (&m24_silent_slap, 4, M24_OCCUPANT_EXPERT);

  setup.occupants[1] = M24_OCCUPANT_PERSON;
  m24_setup_set_name (&setup, 1, "bramble");
  assert_owned_text (m24_name_seat (&setup, 0), "Clover");
  assert_owned_text (m24_name_seat (&setup, 2), "Hazel");
  assert_owned_text (m24_name_seat (&setup, 3), "Sorrel");
}

static void
test_slowing_down_keeps_chosen_times (void)
{
  M24Setup usual = m24_setup_default ();
  M24Setup chosen = m24_setup_default ();

  m24_setup_slow_down (&usual);
  g_assert_true (usual.unhurried);
  g_assert_cmpint (usual.answer_time, ==, M24_ANSWER_TIME_NO_LIMIT);

  chosen.answer_time = M24_ANSWER_TIME_15_SECONDS;
  m24_setup_slow_down (&chosen);
  g_assert_false (chosen.unhurried);
  g_assert_cmpint (chosen.answer_time, ==, M24_ANSWER_TIME_15_SECONDS);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/setup/default", test_default);
  g_test_add_func ("/setup/seats-follow-the-game", test_seats_follow_the_game);
  g_test_add_func ("/setup/names-are-one-short-line", test_names_are_one_short_line);
  g_test_add_func ("/setup/a-name-is-never-a-format", test_a_name_is_never_a_format);
  g_test_add_func ("/setup/computers-names", test_computers_leave_a_person_their_name);
  g_test_add_func ("/setup/slowing-down", test_slowing_down_keeps_chosen_times);
  return g_test_run ();
}
