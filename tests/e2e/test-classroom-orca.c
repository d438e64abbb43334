/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "driver/driver.h"
#include "pupils.h"

static void
test_from_a_worksheet_to_the_wall (void)
{
  g_autoptr (E2eGame) game = e2e_game_new ();
  g_autoptr (E2eListener) listener = e2e_listener_new (game);

  e2e_game_start_on (game, "sets/list");
  e2e_listener_wait (listener, "Type or paste a set’s code");
  e2e_type ("1 5 S 5");
  e2e_listener_wait (listener, "is not a card");
  e2e_press ("ctrl+a");
  e2e_type (CLASSIC_SET_CODE);
  e2e_listener_wait (listener, "12 hands, Code");
  e2e_listener_hear (listener, "ctrl+p", "Worksheet");
  e2e_wait (game, .text = "Page 1 of 2: hands 1 to 12");
  e2e_listener_hear (listener, "shift+Tab", "Next");
  e2e_listener_hear (listener, "space", "answers 1 to 12. Hand 1: make 24 from 2, 7, 8, 8. 8 ");
  e2e_listener_hear (listener, "space", "hands 1 to 12");
  e2e_listener_hear (listener, "shift+Tab shift+Tab", "Hand 2: make 24 from 5, 8, 8, 9.");

  e2e_press ("alt+Left");
  e2e_activate (game, .name = "Show the Class", .role = ATSPI_ROLE_PUSH_BUTTON);
  e2e_listener_wait (listener, "2, 7, 8, 8");
  e2e_listener_hear (listener, "c", "Hand 1: make 24 from 2, 7, 8, 8.");
  e2e_type ("(7-8/2)");
  e2e_listener_hear (listener, "alt+c", "Hand 1: make 24 from 2, 7, 8, 8.");
  e2e_type ("*8");
  e2e_listener_hear (listener, "Return", "There are 2 more answers.");
  e2e_listener_hear (listener, "s", "equals 24");
  e2e_listener_hear (listener, "Next", "8 minus 7 makes 1");
  e2e_listener_hear (listener, "ctrl+Next", "to find");
}

static void
test_results_by_row_and_by_column (void)
{
  g_autoptr (E2eGame) game = e2e_game_new ();
  g_autoptr (E2eListener) listener = e2e_listener_new (game);
  g_autoptr (M24HandSet) set = deal_set ("classic", 7, M24_USUAL_SET_SIZE);

  keep_class (set, 3, e2e_game_get_save_path (game));
  e2e_game_start_on (game, "results");
  e2e_listener_wait (listener, "Classic. 3 pupils have results");
  e2e_listener_hear (listener, "Down", "Ben H., 9 of 12 made");
  e2e_listener_hear (listener, "Right", "No. 1, ");
  e2e_listener_hear (listener, "Right", "No. 2, ");
  e2e_listener_hear (listener, "Up", "Amara A., Unaided, No. 2");
  e2e_listener_hear (listener, "Up", "No. 2: make 24 from 5, 8, 8, 9");
  e2e_listener_hear (listener, "Down Return", "Unaided. 9 divided by");
  e2e_listener_hear (listener, "Escape", "Amara A., Unaided, No. 2");
  e2e_listener_hear (listener, "Tab", "Open Hand-Ins");
}

int
main (int argc, char **argv)
{
  e2e_init (&argc, &argv);
  g_test_add_func ("/classroom/by-ear", test_from_a_worksheet_to_the_wall);
  g_test_add_func ("/classroom/results-by-ear", test_results_by_row_and_by_column);
  return g_test_run ();
}
