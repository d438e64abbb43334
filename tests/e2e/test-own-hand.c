/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The table's side of the solver: hands of one's own, typed sums, and finding every answer. */

#include "driver/driver.h"
#include "driver/tool.h"

static void
play_from_solver (E2eGame *game)
{
  e2e_scroll_and_click (game, .name = "Play This Hand");
  e2e_wait (game, .prefix = "Card 4: ");
}

static void
type_sum (E2eGame *game, const char *sum)
{
  e2e_press ("t");
  e2e_wait (game, .name = "Type the whole sum", .state = ATSPI_STATE_FOCUSED);
  e2e_type (sum);
  e2e_press ("Return");
}

/* The first pack begins with 1 1 3 8, 1 1 4 6 and 1 1 4 8. */
static void
open_first_pack (E2eGame *game)
{
  e2e_press ("alt+Left");
  e2e_activate (game, .role = ATSPI_ROLE_PUSH_BUTTON, .prefix = "Decks and Packs");
  e2e_activate (game, .role = ATSPI_ROLE_PUSH_BUTTON, .prefix = "Gentle");
}

static void
test_target_and_powers (void)
{
  g_autoptr (E2eGame) game = e2e_game_new ();

  e2e_game_start (game, "--solver 2 5 1 3");
  e2e_scroll_and_click (game, .name = "Allow powers");
  e2e_scroll_and_click (game, .name = "Target");
  e2e_press ("ctrl+a");
  e2e_type ("36");
  e2e_wait (game, .text = "Yes, 36 can be made");
  play_from_solver (game);

  e2e_wait (game, .text = "Target 36, with powers");
  e2e_press ("1 ^ 2 + 3 + 4");
  e2e_wait (game, .text = "2 ^ 5 + 1 + 3 = 36");
  e2e_wait (game, .name = "Next");

  g_assert_cmpint (e2e_game_run (game, "--solver 2 5 1 3", NULL, NULL), ==, 0);
  e2e_wait (game, .text = "Yes, 24 can be made");
  e2e_wait (game, .name = "Allow powers", .not_state = ATSPI_STATE_CHECKED);
}

/* However slow the machine, two clicks in one place are then a double click. */
static void
allow_slow_double_clicks (E2eGame *game)
{
  g_autofree char *config = g_path_get_dirname (e2e_game_get_save_path (game));
  g_autofree char *folder = g_build_filename (config, "gtk-4.0", NULL);
  g_autofree char *file = g_build_filename (folder, "settings.ini", NULL);

  g_assert_cmpint (g_mkdir_with_parents (folder, 0700), ==, 0);
  g_assert_true (
      g_file_set_contents (file, "[Settings]\ngtk-double-click-time=600000\n", -1, NULL));
  e2e_game_setenv (game, "XDG_CONFIG_DIRS", config);
}

static void
click_again (void)
{
  e2e_tool_run ("xdotool", "click", "1", NULL);
}

/* GTK gives a click to what was under the pointer when that last moved or a frame was last drawn,
 * and the button may have shifted since. One pixel away, it is still a double click. */
static void
click_again_at_rest (E2eGame *game, const char *name)
{
  g_autoptr (E2eNode) button = e2e_find (game, .name = name, .role = ATSPI_ROLE_PUSH_BUTTON);

  e2e_window_locate (game, button);
  e2e_tool_run ("xdotool", "mousemove_relative", "1", "0", "click", "1", NULL);
}

/* A key that comes after a click is also handled after it. */
static void
await_input (E2eGame *game)
{
  e2e_press ("t");
  e2e_wait (game, .name = "Type the whole sum", .state = ATSPI_STATE_FOCUSED);
  e2e_press ("Escape");
  e2e_wait_gone (game, .name = "Type the whole sum");
}

static void
test_double_clicks (void)
{
  g_autoptr (E2eGame) game = e2e_game_new ();

  allow_slow_double_clicks (game);
  e2e_game_start (game, "--daily");
  g_assert_true (e2e_hand_make (game));
  e2e_click (game, .name = "Next", .role = ATSPI_ROLE_PUSH_BUTTON);
  click_again ();
  await_input (game);
  e2e_wait (game, .text = "Hand 2 of 4");

  /* A button that stays the same takes every click. */
  click_again_at_rest (game, "Skip");
  e2e_wait (game, .text = "Hand 3 of 4");
  click_again_at_rest (game, "Skip");
  e2e_wait (game, .text = "Hand 4 of 4");

  g_assert_cmpint (e2e_game_run (game, "1 1 1 1", NULL, NULL), ==, 0);
  e2e_click (game, .name = "Card 1: 1");
  e2e_wait (game, .name = "Card 1: 1, held");
  e2e_click (game, .name = "No Answer", .role = ATSPI_ROLE_PUSH_BUTTON);
  click_again ();
  await_input (game);
  e2e_wait (game, .contains = "A call is final.");
  click_again_at_rest (game, "Sure?");
  e2e_wait (game, .text = "Right! These cards cannot make 24. The nearest value is 4.");
}

static void
test_replaced_hand (void)
{
  g_autoptr (E2eGame) game = e2e_game_new ();

  e2e_game_start (game, "3 3 8 8");
  e2e_press ("3 / 1");
  e2e_wait (game, .name = "Card 1: 8 thirds, held");

  g_assert_cmpint (e2e_game_run (game, "1 2 3 4", NULL, NULL), ==, 0);
  e2e_wait (game, .name = "Card 1: 1");
  e2e_press ("ctrl+z");
  e2e_wait (game, .name = "Card 1: 8 thirds, held");

  g_assert_cmpint (e2e_game_run (game, "5 6 7 8", NULL, NULL), ==, 0);
  e2e_wait (game, .name = "Card 1: 5");
  e2e_press ("1 + 2 F10");
  e2e_wait (game, .name = "Bring Back Hand 3 3 8 8", .state = ATSPI_STATE_FOCUSED);
  e2e_press ("Return");
  e2e_wait (game, .name = "Card 1: 8 thirds, held");
  e2e_press ("u");
  e2e_wait (game, .name = "Card 1: 3");
}

static void
test_impossible_hand (void)
{
  g_autoptr (E2eGame) game = e2e_game_new ();

  e2e_game_start (game, "--solver 10 10 10 10");
  play_from_solver (game);
  e2e_press ("n");
  e2e_wait (game, .text = "Right! These cards cannot make 24. The nearest value is 21.");
  e2e_press ("alt+Left");
  e2e_wait (game, .text = "10 10 10 10");
}

static void
test_uncovering_is_a_hint (void)
{
  g_autoptr (E2eGame) game = e2e_game_new ();

  e2e_game_start (game, "--solver 8 3 1 1");
  e2e_click (game, .name = "Show Answers");
  play_from_solver (game);
  g_assert_true (e2e_hand_make (game));
  e2e_wait (game, .contains = "answers found");

  e2e_press ("alt+Left");
  e2e_click (game, .name = "Clear the Cards");
  e2e_click (game, .name = "Cards");
  e2e_type ("1146");
  e2e_wait (game, .text = "Yes, 24 can be made");
  play_from_solver (game);
  g_assert_true (e2e_hand_make (game));
  e2e_wait (game, .contains = "answers found");

  e2e_press ("alt+Left");
  open_first_pack (game);
  e2e_wait (game, .prefix = "1, 1, 3, 8, made with hints.");
  e2e_wait (game, .prefix = "1, 1, 4, 6, made.");
}

static void
test_typed_sum (void)
{
  g_autoptr (E2eGame) game = e2e_game_new ();

  e2e_game_start (game, "5 5 5 1");
  e2e_wait (game, .name = "Card 4: 1");
  type_sum (game, "5*5-1");
  e2e_wait (game, .text = "A card is missing: 5. Every card must be used.");

  e2e_press ("ctrl+a");
  e2e_type ("5(5-1/5)");
  e2e_press ("Return");
  e2e_wait (game, .text = "5 × (5 − 1 ÷ 5) = 24");
  e2e_wait (game, .text = "You found the only answer");
}

static void
test_every_answer (void)
{
  g_autoptr (E2eGame) game = e2e_game_new ();

  e2e_game_start (game, "1 1 3 8");
  e2e_window_resize (game, 360, 600);
  e2e_wait (game, .name = "Card 4: 8");
  type_sum (game, "3*8+1-1");
  e2e_wait (game, .text = "1 of 4 answers found");

  e2e_click (game, .name = "Show the Rest");
  e2e_wait (game, .contains = "Answer 2");
  e2e_wait_count (game, 1, .contains = ", found. ");
  e2e_window_screenshot (game, "answers-narrow");
  e2e_press ("alt+Left");

  e2e_click (game, .name = "Find Another");
  type_sum (game, "1+8*3-1");
  e2e_wait (game, .contains = "the same idea as an answer you found before");
  e2e_wait (game, .text = "1 of 4 answers found");

  e2e_click (game, .name = "Find Another");
  type_sum (game, "3*8*1*1");
  e2e_wait (game, .text = "2 of 4 answers found");

  e2e_game_restart (game);
  e2e_wait (game, .text = "2 of 4 answers found");
  open_first_pack (game);
  e2e_wait (game, .name = "1, 1, 3, 8, made. 2 of 4 answers found");
}

static void
test_quick_clicks (void)
{
  g_autoptr (E2eGame) game = e2e_game_new ();

  e2e_game_start (game, "2 3 4 5");
  for (int i = 0; i < 20; i++)
    {
      e2e_click (game, .name = "Card 1: 2");
      e2e_click (game, .name = "Card 1: 2, held");
    }
  e2e_wait (game, .name = "Card 1: 2");
}

static void
test_no_random_hand_under_other_rules (void)
{
  g_autoptr (E2eGame) game = e2e_game_new ();

  e2e_game_start (game, "--solver");
  e2e_wait (game, .name = "Play a Random Hand");
  e2e_scroll_and_click (game, .name = "Target");
  e2e_press ("ctrl+a");
  e2e_type ("36");
  e2e_press ("Return");
  e2e_wait (game, .text = "Enter the cards first.");
}

int
main (int argc, char **argv)
{
  e2e_init (&argc, &argv);
  g_test_add_func ("/own-hand/target-and-powers", test_target_and_powers);
  g_test_add_func ("/own-hand/double-clicks", test_double_clicks);
  g_test_add_func ("/own-hand/quick-clicks", test_quick_clicks);
  g_test_add_func ("/own-hand/no-random-hand-under-other-rules",
                   test_no_random_hand_under_other_rules);
  g_test_add_func ("/own-hand/replaced-hand", test_replaced_hand);
  g_test_add_func ("/own-hand/impossible-hand", test_impossible_hand);
  g_test_add_func ("/own-hand/uncovering-is-a-hint", test_uncovering_is_a_hint);
  g_test_add_func ("/own-hand/typed-sum", test_typed_sum);
  g_test_add_func ("/own-hand/every-answer", test_every_answer);
  return g_test_run ();
}
