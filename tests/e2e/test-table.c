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
  e2e_wait (game, .prefix = first, .contains = ", held");
  e2e_click (game, .name = token);
  e2e_wait (game, .prefix = token, .contains = ", chosen");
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

static void
test_six_cards (void)
{
  g_autoptr (E2eGame) game = e2e_game_new ();

  e2e_game_start (game, "--target 952 25 50 75 100 3 6");
  e2e_wait (game, .name = "Card 6: 6");
  e2e_press ("4 + 6 * 5 * 3 - 2 ctrl+z u ctrl+shift+z");
  e2e_wait (game, .text = "(100 + 6) × 3 × 75");

  e2e_game_restart (game);
  e2e_wait (game, .text = "(100 + 6) × 3 × 75");
  e2e_press ("y 2 / 1");
  e2e_wait (game, .text = "((100 + 6) × 3 × 75 − 50) ÷ 25 = 952");

  e2e_press ("r h h");
  e2e_wait (game, .contains = "Here is a way");
}

/* There, the key for card 6 is otherwise minus. */
static void
test_six_cards_on_azerty (void)
{
  g_autoptr (E2eGame) game = e2e_game_new ();

  e2e_set_layout ("fr");
  e2e_game_start (game, "1 2 3 4 5 6");
  e2e_wait (game, .name = "Card 6: 6");
  e2e_press ("15 20 14");
  e2e_wait (game, .text = "6 − 5");
}

static void
test_bad_targets (void)
{
  static const char *const lines[] = { "--target 10000 1 2",      "--target x 1 2", "--target 5",
                                       "--target 5 --solver 2 3", "1 2 3 4 5 6 7",  "7" };
  g_autoptr (E2eGame) game = e2e_game_new ();

  for (guint i = 0; i < G_N_ELEMENTS (lines); i++)
    {
      g_autofree char *complaint = NULL;

      g_assert_cmpint (e2e_game_run (game, lines[i], NULL, &complaint), ==, 2);
      g_assert_nonnull (strstr (complaint, i < 4 ? "target" : "two to six"));
    }
}

int
main (int argc, char **argv)
{
  e2e_init (&argc, &argv);
  g_test_add_func ("/table/keys", test_keys);
  g_test_add_func ("/table/pointer", test_pointer);
  g_test_add_func ("/table/killed-in-the-middle", test_killed_in_the_middle);
  g_test_add_func ("/table/six-cards", test_six_cards);
  g_test_add_func ("/table/six-cards-on-azerty", test_six_cards_on_azerty);
  g_test_add_func ("/table/bad-targets", test_bad_targets);
  return g_test_run ();
}
