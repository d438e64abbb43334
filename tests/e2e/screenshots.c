/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Takes the pictures in docs/screenshots. Run it with build-aux/screenshots. */

#include "core/deal/pack.h"
#include "driver/driver.h"

/* A player some way into the game. */
static void
write_save (E2eGame *game)
{
  static const guint n_made[M24_N_RANGES][M24_N_TIERS] = { { 98, 61, 24, 9 }, { 47, 12, 5, 0 } };
  g_autoptr (GString) save =
      g_string_new ("{\"version\": 1, \"screen\": \"home\", \"days\": {\"finished\": [");

  for (guint day = 8; day < 14; day++)
    g_string_append_printf (save, "\"2026-03-%02u\",", day);
  g_string_append (g_string_truncate (save, save->len - 1), "]}, \"hands\": {");

  for (M24PackRange range = 0; range < M24_N_RANGES; range++)
    for (M24PackTier tier = 0; tier < M24_N_TIERS; tier++)
      for (guint i = 0; i < n_made[range][tier]; i++)
        {
          const M24Hand hand = m24_pack_get_hand (m24_pack_get (range, tier), i);
          g_autofree char *cards = m24_hand_to_string (&hand);

          g_string_append_printf (save, "\"%s\": {\"mark\": \"made\", \"sums\": []},", cards);
        }

  g_string_append (g_string_truncate (save, save->len - 1), "}}");
  g_assert_true (g_file_set_contents (e2e_game_get_save_path (game), save->str, -1, NULL));
}

static void
launch (E2eGame *game, const char *arguments)
{
  g_assert_cmpint (e2e_game_run (game, arguments, NULL, NULL), ==, 0);
}

static void
take_screenshots (void)
{
  g_autoptr (E2eGame) game = e2e_game_new ();

  write_save (game);
  e2e_game_set_clock (game, "2026-03-14T12:00:00");
  e2e_game_start (game, "--daily");
  e2e_hand_make (game);
  e2e_click (game, .name = "Back");
  e2e_window_screenshot (game, "home");

  launch (game, "Q 3 8 5");
  e2e_wait (game, .name = "Card 1: 12");
  e2e_click (game, .name = "Hint", .role = ATSPI_ROLE_PUSH_BUTTON);
  e2e_window_screenshot (game, "table");

  launch (game, "--solver 2 4 4 8");
  e2e_click (game, .name = "Show Answers", .role = ATSPI_ROLE_PUSH_BUTTON);
  e2e_window_screenshot (game, "solver");

  launch (game, "--card-table");
  e2e_click (game, .prefix = "Deal", .role = ATSPI_ROLE_PUSH_BUTTON);
  e2e_wait (game, .contains = "Slap when you see");
  e2e_window_screenshot (game, "card-table");
}

int
main (int argc, char **argv)
{
  e2e_init (&argc, &argv);
  g_test_add_func ("/screenshots", take_screenshots);
  return g_test_run ();
}
