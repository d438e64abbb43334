/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "driver/driver.h"

static void
test_solver (void)
{
  g_autoptr (E2eGame) game = e2e_game_new ();
  g_autoptr (E2eListener) orca = e2e_listener_new (game);

  e2e_game_start (game, "--solver 1 1 1 5");
  e2e_listener_wait (orca, "No, 24 cannot be made. The nearest value is 15. Powers would do it.");

  e2e_press ("ctrl+a");
  e2e_type ("5 5 5");
  e2e_listener_wait (orca, "The nearest value is 20.");
  e2e_press ("Tab Tab Tab");
  e2e_listener_wait (orca, "Ace");
  e2e_press ("space");
  e2e_listener_wait (orca, "Cards: 5, 5, 5, 1");
  e2e_listener_wait (orca, "Yes, 24 can be made. There is 1 answer. Pack: Puzzler");

  e2e_press ("Tab");
  e2e_listener_wait (orca, "Show Answers");
  g_assert_cmpuint (e2e_listener_count (orca, "fifth"), ==, 0);
  e2e_press ("Return");
  e2e_listener_wait (orca, "Answer 1. 1 divided by 5 makes 1 fifth. "
                           "5 minus 1 fifth makes 24 fifths. 5 times 24 fifths makes 24.");
  e2e_listener_wait (orca, "Press Enter to copy a sum.");
  e2e_press ("Return");
  e2e_listener_wait (orca, "Sum copied");
  e2e_press ("shift+Tab shift+Tab");
  e2e_listener_wait (orca, "Every way");
  g_assert_cmpuint (e2e_listener_count (orca, "Sum copied"), ==, 1);
  g_assert_cmpuint (e2e_listener_count (orca, "makes 1 fifth"), ==, 1);
  g_assert_cmpuint (e2e_listener_count (orca, "÷"), ==, 0);
  g_assert_cmpuint (e2e_listener_count (orca, "Copy"), ==, 0);
  e2e_press ("space");
  e2e_listener_wait (orca, "2 ways");
  g_assert_cmpuint (e2e_listener_count (orca, "Press Enter to copy"), ==, 1);

  e2e_press ("Escape");
  e2e_listener_wait (orca, "Show Answers");
  e2e_press ("Tab Tab");
  e2e_listener_wait (orca, "Sum to check");
  e2e_type ("5*5-1/5");
  e2e_press ("Return");
  e2e_listener_wait (orca, "That makes 124 fifths, not 24.");
  g_assert_cmpuint (e2e_listener_count (orca, "Yes, 24 can be made"), ==, 1);
}

static void
test_every_answer (void)
{
  g_autoptr (E2eGame) game = e2e_game_new ();
  g_autoptr (E2eListener) orca = e2e_listener_new (game);

  e2e_game_start (game, "1 1 3 8");
  e2e_listener_wait (orca, "Cards: 1, 1, 3, 8");
  e2e_press ("t");
  e2e_listener_wait (orca, "Type the whole sum");
  e2e_type ("3*8+1+1");
  e2e_press ("Return");
  e2e_listener_wait (orca, "That makes 26, not 24.");
  e2e_press ("ctrl+a");
  e2e_type ("3*8+1-1");
  e2e_press ("Return");
  e2e_listener_wait (orca, "1 of 4 answers found");
  e2e_press ("r 4 * 3 + 1 - 2");
  e2e_listener_wait (orca, "the same idea");

  e2e_activate (game, .name = "Show the Rest");
  e2e_listener_wait (orca, "Every Answer");
  e2e_listener_wait (orca, "1 of 4 answers found. Press Enter to copy a sum.");
  e2e_press ("Down");
  e2e_listener_wait (orca, "Answer 2, found. ");
  e2e_press ("Down");
  e2e_listener_wait (orca, "Answer 3. Partner. ");
}

static void
test_census (void)
{
  g_autoptr (E2eGame) game = e2e_game_new ();
  g_autoptr (E2eListener) orca = e2e_listener_new (game);

  e2e_game_start (game, "--solver");
  e2e_listener_wait (orca, "Which cards?");

  e2e_activate (game, .prefix = "Impossible Hands", .role = ATSPI_ROLE_PUSH_BUTTON);
  e2e_listener_wait (orca, "That is 1362 of the 1820 different hands.");
  e2e_listener_hear (orca, "space", "Choices");
  e2e_listener_hear (orca, "Home", "1 to 9");

  /* The focus comes back to the row first, or it would cut the news short. */
  e2e_listener_hear (orca, "Return", "Cards. 1 to 9");
  e2e_listener_wait (orca, "That is 404 of the 495 different hands.");

  e2e_press ("shift+Tab");
  e2e_listener_wait (orca, "Hands by number of answers. No answer: 91 hands. 1 answer: 110 hands.");
  e2e_listener_hear (orca, "Tab Tab Tab space", "Choices");
  e2e_listener_hear (orca, "End", "Friendliest");
  e2e_listener_hear (orca, "Return", "Hands to list. Friendliest");
  e2e_listener_wait (orca, "The 60 hands with the most answers.");
  e2e_press ("Tab");
  e2e_listener_wait (orca, "2, 4, 4, 8. 10 answers");
  e2e_press ("Return");
  e2e_listener_wait (orca, "Cards: 2, 4, 4, 8");
}

int
main (int argc, char **argv)
{
  e2e_init (&argc, &argv);
  g_test_add_func ("/solver-orca/solver", test_solver);
  g_test_add_func ("/solver-orca/every-answer", test_every_answer);
  g_test_add_func ("/solver-orca/census", test_census);
  return g_test_run ();
}
