/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "driver/driver.h"

#include <signal.h>
#include <string.h>

#define WHOLE_SUM "8 ÷ (3 − 8 ÷ 3) = 24"

static void
start_on_3_3_8_8 (E2eGame *game)
{
  e2e_game_start (game, "3 3 8 8");
  e2e_wait (game, .name = "Card 1: 3");
  e2e_wait (game, .name = "Card 4: 8");
}

static void
test_keys (void)
{
  g_autoptr (E2eGame) game = e2e_game_new ();

  start_on_3_3_8_8 (game);
  e2e_press ("3 / 1 2 - 1 4 / 1");
  e2e_wait (game, .text = WHOLE_SUM);

  e2e_game_restart (game);
  e2e_wait (game, .text = WHOLE_SUM);
}

static void
merge_by_pointer (E2eGame *game, const char *first, const char *token, const char *second)
{
  e2e_click (game, .prefix = first);
  e2e_wait (game, .prefix = first, .state = ATSPI_STATE_CHECKED);
  e2e_click (game, .name = token);
  e2e_wait (game, .name = token, .state = ATSPI_STATE_CHECKED);
  e2e_click (game, .prefix = second);
}

static void
test_pointer (void)
{
  g_autoptr (E2eGame) game = e2e_game_new ();

  start_on_3_3_8_8 (game);
  merge_by_pointer (game, "Card 3", "divided by", "Card 1");
  e2e_wait (game, .text = "8 ÷ 3");
  merge_by_pointer (game, "Card 2", "minus", "Card 1");
  e2e_wait (game, .text = "3 − 8 ÷ 3");
  merge_by_pointer (game, "Card 4", "divided by", "Card 1");
  e2e_wait (game, .text = WHOLE_SUM);
}

static gboolean
has_saved_second_merge (gpointer game)
{
  g_autofree char *save = NULL;

  return g_file_get_contents (e2e_game_get_save_path (game), &save, NULL, NULL) &&
         strstr (save, "\"2-1\"") != NULL;
}

static void
test_killed_in_the_middle (void)
{
  g_autoptr (E2eGame) game = e2e_game_new ();

  start_on_3_3_8_8 (game);
  e2e_press ("3 / 1 2 - 1");
  e2e_wait (game, .text = "3 − 8 ÷ 3");

  /* The move is on show before it is on the disk, and must get there without more being done. */
  e2e_poll (game, has_saved_second_merge, game, "the move to be saved");
  e2e_game_kill (game, SIGKILL);

  e2e_game_start (game, "");
  e2e_wait (game, .text = "3 − 8 ÷ 3");
  e2e_press ("4 / 1");
  e2e_wait (game, .text = WHOLE_SUM);
}

int
main (int argc, char **argv)
{
  e2e_init (&argc, &argv);
  g_test_add_func ("/table/keys", test_keys);
  g_test_add_func ("/table/pointer", test_pointer);
  g_test_add_func ("/table/killed-in-the-middle", test_killed_in_the_middle);
  return g_test_run ();
}
