/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "script.h"

static void
count (guint *n)
{
  (*n)++;
}

static M24Match *
start_duel (void)
{
  const M24Setup setup = script_people (&m24_duel, 2);

  return script_start (&setup, "1 2 5 6 | 3 4 7 8");
}

static int
read_property (gpointer object, const char *name)
{
  int value = 0;

  g_object_get (object, name, &value, NULL);
  return value;
}

static void
test_seats_follow_the_game (void)
{
  g_autoptr (M24Match) match = start_duel ();
  g_autoptr (M24Seat) ann = g_list_model_get_item (m24_match_get_seats (match), ANN);
  g_autoptr (M24Seat) ben = g_list_model_get_item (m24_match_get_seats (match), BEN);
  guint n_tallies = 0;

  g_signal_connect_swapped (ben, "notify::tally", G_CALLBACK (count), &n_tallies);
  g_assert_true (read_property (ben, "can-slap"));

  m24_match_slap (match, ANN);
  g_assert_cmpint (read_property (ann, "status"), ==, M24_SEAT_ANSWERING);
  g_assert_cmpint (read_property (ann, "seconds-left"), ==, 4);
  g_assert_false (read_property (ben, "can-slap"));

  script_type (match, "1*2 *3 *4");
  g_assert_cmpint (read_property (ben, "tally"), ==, 6);
  g_assert_cmpuint (n_tallies, ==, 1);
}

static void
test_pass_means_give_up (void)
{
  g_autoptr (M24Match) match = start_duel ();
  g_autoptr (M24Seat) ann = g_list_model_get_item (m24_match_get_seats (match), ANN);

  g_assert_cmpint (read_property (ann, "pass-meaning"), ==, M24_PASS_NO_ANSWER);
  m24_match_slap (match, ANN);
  g_assert_cmpint (read_property (ann, "pass-meaning"), ==, M24_PASS_GIVE_UP);

  m24_match_pass (match, BEN);
  assert_phase (match, M24_PHASE_ANSWERING);
  m24_match_pass (match, ANN);
  assert_stacks (match, "5 6 1 2 3 4 | 7 8");
}

static void
test_hold (void)
{
  M24Setup setup = script_people (&m24_duel, 2);
  g_autoptr (M24Match) held = NULL;
  g_autoptr (M24Match) plain = NULL;
  gint64 wait;

  setup.occupants[BEN] = M24_OCCUPANT_EXPERT;
  held = script_deal (&setup, "1 2 5 6 | 3 4 7 8");
  m24_match_hold (held, 7000);
  script_wait (held, 8000);
  assert_phase (held, M24_PHASE_DEALING);
  m24_match_hold (held, 5000);
  script_wait (held, 3000);

  /* Cutting the speech short leaves the deal's own time. */
  m24_match_hold (held, 0);
  g_assert_cmpint (m24_match_get_wait (held), >, 0);
  script_wake_next (held);
  assert_phase (held, M24_PHASE_LOOKING);

  /* The expert begins to think once the cards have been read, which is allowed for only once. */
  m24_match_hold (held, 3000);
  m24_match_hold (held, 60000);
  wait = m24_match_get_wait (held);
  plain = script_start (&setup, "1 2 5 6 | 3 4 7 8");
  g_assert_cmpint (wait, ==, m24_match_get_wait (plain) + 3000);
  g_assert_true (m24_match_can_slap (held, ANN));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/seats/follow-the-game", test_seats_follow_the_game);
  g_test_add_func ("/seats/pass-means-give-up", test_pass_means_give_up);
  g_test_add_func ("/seats/hold", test_hold);
  return g_test_run ();
}
