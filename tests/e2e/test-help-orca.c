/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "driver/driver.h"

static void
hear_after (E2eListener *listener, const char *keys, const char *words)
{
  e2e_press (keys);
  e2e_listener_wait (listener, words);
}

static void
test_by_ear (void)
{
  g_autoptr (E2eGame) game = e2e_game_new ();
  g_autoptr (E2eListener) listener = e2e_listener_new (game);

  e2e_game_start (game, "3 3 8 8");
  e2e_listener_wait (listener, "Cards: ");
  hear_after (listener, "F1", "Four cards, and one number to reach.");
  hear_after (listener, "Tab", "The Rules");
  hear_after (listener, "Tab", "Ways to Play");
  hear_after (listener, "Tab", "Tactics");
  hear_after (listener, "Return", "Here is how I look at a hand.");
  hear_after (listener, "Down", "Add Up. Before anything else");
  g_assert_cmpuint (e2e_listener_count (listener, "8 plus 7 makes 15. 15 plus 9 makes 24."), ==, 1);
  hear_after (listener, "Down", "Course: Add Up. 0 of 8 made");
  hear_after (listener, "Return", "Plus and minus are all you need. Press Next");
  hear_after (listener, "Return", " makes ");
  hear_after (listener, "Return Return", "Now it’s your turn!");
  hear_after (listener, "Return", "Hand 1 of 8");
  hear_after (listener, "a", "Plus and minus are all you need.");
  g_assert_cmpuint (e2e_listener_count (listener, "Now it’s your turn!"), ==, 1);

  hear_after (listener, "ctrl+question", "A merge is three keys");
  hear_after (listener, "Down", "Merging.");
  hear_after (listener, "Down", "Pick the card in that place: keys 1 to 6");
}

int
main (int argc, char **argv)
{
  e2e_init (&argc, &argv);
  g_test_add_func ("/help/by-ear", test_by_ear);
  return g_test_run ();
}
