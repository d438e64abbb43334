/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Whatever the versions of GTK and Orca, messages are heard once. */

#include <string.h>

#include "driver/driver.h"

static void
test_merge (void)
{
  g_autoptr (E2eGame) game = e2e_game_new ();
  g_autoptr (E2eListener) orca = e2e_listener_new (game);

  e2e_game_start (game, "3 3 8 8");
  e2e_listener_wait (orca, "Cards: 3, 3, 8, 8");
  e2e_press ("3");
  e2e_listener_wait (orca, "Holding 8.");
  e2e_press ("l");
  e2e_listener_wait (orca, "Holding 8.");
  e2e_press ("/");
  e2e_listener_wait (orca, "8 divided by.");
  e2e_press ("1");
  e2e_listener_wait (orca, "makes 8 thirds. Held");
  e2e_press ("u");
  e2e_listener_wait (orca, "Undone.");

  g_assert_cmpuint (e2e_listener_count (orca, "Holding 8."), ==, 2);
  g_assert_cmpuint (e2e_listener_count (orca, "makes 8 thirds. Held"), ==, 1);
}

static void
test_orca_started_later (void)
{
  g_autoptr (E2eGame) game = e2e_game_new ();
  g_autoptr (E2eListener) orca = NULL;

  e2e_game_start (game, "3 3 8 8");
  e2e_wait (game, .prefix = "Cards: ", .state = ATSPI_STATE_FOCUSED);
  orca = e2e_listener_new (game);
  e2e_listener_wait (orca, "Screen reader on");
  e2e_press ("Tab");
  e2e_listener_wait (orca, "Card 1: 3");
  e2e_press ("/");
  e2e_listener_wait (orca, "Pick a card first");
}

static void
test_toast (void)
{
  g_autoptr (E2eGame) game = e2e_game_new ();
  g_autoptr (E2eListener) orca = e2e_listener_new (game);

  e2e_game_start (game, "--solver 5 5 5 1");
  e2e_listener_wait (orca, "Yes, 24 can be made.");
  e2e_activate (game, .name = "Show Answers");
  e2e_listener_wait (orca, "Answer 1.");
  e2e_press ("Return");
  e2e_listener_wait (orca, "Sum copied");
  e2e_press ("Escape");
  e2e_listener_wait (orca, "Show Answers");
  g_assert_cmpuint (e2e_listener_count (orca, "Sum copied"), ==, 1);
}

static void
test_hand_dealt_over_another (void)
{
  g_autoptr (E2eGame) game = e2e_game_new ();
  g_autoptr (E2eListener) orca = e2e_listener_new (game);
  const char *message;

  e2e_game_start (game, "3 3 8 8");
  e2e_listener_wait (orca, "Cards: 3, 3, 8, 8");

  /* A new window holds its messages back, and leaves the cards to the focus until one is heard. */
  e2e_listener_hear (orca, "/", "Pick a card first");
  g_assert_cmpint (e2e_game_run (game, "1 2 3 4", NULL, NULL), ==, 0);
  message = e2e_listener_wait (orca, "Cards: 1, 2, 3, 4.");
  e2e_press ("s");
  e2e_listener_wait (orca, "Nothing is written yet.");
  g_assert_cmpuint (e2e_listener_count (orca, "1, 2, 3, 4"), ==, 1);
  g_assert_true (strstr (message, "Cards:") == g_strrstr (message, "Cards:"));
}

int
main (int argc, char **argv)
{
  e2e_init (&argc, &argv);
  g_test_add_func ("/never-mute/merge", test_merge);
  g_test_add_func ("/never-mute/orca-started-later", test_orca_started_later);
  g_test_add_func ("/never-mute/toast", test_toast);
  g_test_add_func ("/never-mute/hand-dealt-over-another", test_hand_dealt_over_another);
  return g_test_run ();
}
