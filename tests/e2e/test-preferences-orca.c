/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "driver/driver.h"

static void
test_choices (void)
{
  g_autoptr (E2eGame) game = e2e_game_new ();
  g_autoptr (E2eListener) orca = e2e_listener_new (game);

  e2e_game_start (game, "--solver");
  e2e_listener_wait (orca, "Which cards?");
  e2e_press ("ctrl+comma");
  e2e_listener_wait (orca, "Follow the system");

  e2e_press ("Down");
  e2e_listener_wait (orca, "Light");
  e2e_wait (game, .name = "Light", .state = ATSPI_STATE_CHECKED);
  e2e_press ("Down");
  e2e_listener_wait (orca, "Dark");
  e2e_wait (game, .name = "Dark", .state = ATSPI_STATE_CHECKED);
  e2e_press ("Tab");
  e2e_listener_wait (orca, "Ada makes small talk");
  e2e_press ("space");
  e2e_listener_wait (orca, "not checked");
  e2e_press ("Tab");
  e2e_listener_wait (orca, "Show each card");
  e2e_press ("Tab");
  e2e_listener_wait (orca, "Brief speech");
  e2e_listener_hear (orca, "Tab", "Play sounds too");
  e2e_listener_hear (orca, "Tab", "Tab goes only to");
  e2e_listener_hear (orca, "Tab", "Reset Progress");
  e2e_listener_hear (orca, "shift+Tab", "Tab goes only to");

  g_assert_cmpuint (e2e_listener_count (orca, "Resetting starts"), ==, 1);
  g_assert_cmpuint (e2e_listener_count (orca, "Light"), ==, 1);
  g_assert_cmpuint (e2e_listener_count (orca, "Show each card"), ==, 1);
  g_assert_cmpuint (e2e_listener_count (orca, "Adw"), ==, 0);
  g_assert_cmpuint (e2e_listener_count (orca, "Gtk"), ==, 0);
}

int
main (int argc, char **argv)
{
  e2e_init (&argc, &argv);
  g_test_add_func ("/preferences-orca/choices", test_choices);
  return g_test_run ();
}
