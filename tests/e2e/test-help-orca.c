/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "driver/driver.h"

static void
test_by_ear (void)
{
  g_autoptr (E2eGame) game = e2e_game_new ();
  g_autoptr (E2eListener) listener = e2e_listener_new (game);

  e2e_game_start (game, "3 3 8 8");
  e2e_listener_wait (listener, "Cards: ");
  e2e_listener_hear (listener, "F1", "Four cards, and one number to reach.");
  e2e_listener_hear (listener, "Tab", "The Rules");
  e2e_listener_hear (listener, "Tab", "Ways to Play");
  e2e_listener_hear (listener, "Tab", "Tactics");
  e2e_listener_hear (listener, "Return", "Here is how I look at a hand.");
  e2e_listener_hear (listener, "Down", "Add Up. Before anything else");
  g_assert_cmpuint (e2e_listener_count (listener, "8 plus 7 makes 15. 15 plus 9 makes 24."), ==, 1);
  e2e_listener_hear (listener, "Down", "Course: Add Up. 0 of 8 made");
  e2e_listener_hear (listener, "Return", "Plus and minus are all you need. Press Next");
  e2e_listener_hear (listener, "Return", " makes ");
  e2e_listener_hear (listener, "Return Return", "Now it’s your turn!");
  e2e_listener_hear (listener, "Return", "Hand 1 of 8");
  e2e_listener_hear (listener, "a", "Plus and minus are all you need.");
  g_assert_cmpuint (e2e_listener_count (listener, "Now it’s your turn!"), ==, 1);

  e2e_listener_hear (listener, "ctrl+question", "A merge is three keys");
  e2e_listener_hear (listener, "Down", "Merging.");
  e2e_listener_hear (listener, "Down", "Pick the card in that place: keys 1 to 6");
}

int
main (int argc, char **argv)
{
  e2e_init (&argc, &argv);
  g_test_add_func ("/help/by-ear", test_by_ear);
  return g_test_run ();
}
