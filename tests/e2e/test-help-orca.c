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
  hear_after (listener, "Down", "Look for 4 times 6, 3 times 8 or 2 times 12.");
  g_assert_cmpuint (e2e_listener_count (listener, "10 minus 7 makes 3. 8 times 3 makes 24."), ==,
                    1);
  hear_after (listener, "Down", "Play 3, 3, 5, 7");
  hear_after (listener, "Tab", "Show answer to 3, 3, 5, 7");
  hear_after (listener, "Return", "15 minus 7 makes 8.");
  hear_after (listener, "Tab", "Pair the cards three ways.");
  g_assert_cmpuint (e2e_listener_count (listener, "15 minus 7 makes 8."), ==, 1);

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
