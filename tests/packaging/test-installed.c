/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What can break between a build folder and an installed game: finding the schema, the artwork and
 * the translations, and having somewhere to save. */

#include "driver/driver.h"

#define WHOLE_SUM "8 ÷ (3 − 8 ÷ 3) = 24"

static void
test_plays_and_remembers (void)
{
  g_autoptr (E2eGame) game = e2e_game_new ();

  e2e_game_start (game, "3 3 8 8");
  e2e_wait (game, .name = "Card 1: 3");
  e2e_press ("3 / 1 2 - 1 4 / 1");
  e2e_wait (game, .text = WHOLE_SUM);

  e2e_game_restart (game);
  e2e_wait (game, .text = WHOLE_SUM);
}

static void
test_speaks_german (void)
{
  g_autoptr (E2eGame) game = e2e_game_new ();

  e2e_game_setenv (game, "LC_ALL", "de_DE.UTF-8");
  e2e_game_start (game, "3 3 8 8");
  e2e_wait (game, .role = ATSPI_ROLE_PUSH_BUTTON, .name = "Rückgängig");
}

int
main (int argc, char **argv)
{
  e2e_init (&argc, &argv);
  g_test_add_func ("/installed/plays-and-remembers", test_plays_and_remembers);
  g_test_add_func ("/installed/speaks-german", test_speaks_german);
  return g_test_run ();
}
