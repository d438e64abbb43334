/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "driver/driver.h"

static void
test_hand (void)
{
  g_autoptr (E2eGame) game = e2e_game_new ();

  /* With no X display to fall back on, the window can only be Weston's. */
  e2e_game_setenv (game, "DISPLAY", "");
  e2e_game_start (game, "3 3 8 8");
  e2e_wait (game, .name = "Card 1: 3");
  e2e_press ("3 / 1 2 - 1 4 / 1");
  e2e_wait (game, .text = "8 ÷ (3 − 8 ÷ 3) = 24");
}

int
main (int argc, char **argv)
{
  e2e_init (&argc, &argv);
  g_test_add_func ("/wayland/hand", test_hand);
  return g_test_run ();
}
