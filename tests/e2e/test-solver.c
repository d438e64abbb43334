/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "driver/driver.h"
#include "driver/tool.h"

#include <string.h>

#define ANSWER "5 × (5 − 1 ÷ 5) = 24"
#define TOO_LONG "That is too long: the limit is 1000 characters."

/* The button is right of the sum. A screen reader is not shown it, so it is found by its place. */
static void
click_copy (E2eGame *game, const char *sum)
{
  g_autoptr (E2eNode) label = e2e_find (game, .text = sum);
  AtspiPoint point = e2e_window_locate (game, label);

  point.x += e2e_node_get_extents (label).width / 2 + 30;
  e2e_click_at (point);
}

static void
start (E2eGame *game, const char *arguments)
{
  e2e_game_start (game, arguments);
  e2e_wait (game, .name = "Cards", .state = ATSPI_STATE_FOCUSED);
}

static void
retype (const char *text)
{
  e2e_press ("ctrl+a");
  e2e_type (text);
}

static void
test_answer (void)
{
  g_autoptr (E2eGame) game = e2e_game_new ();
  g_autofree char *copied = NULL;

  start (game, "--solver 5 5 5 1");
  e2e_wait (game, .text = "There is 1 answer. Pack: Puzzler, Cards 1 to 9.");
  e2e_wait_gone (game, .text = ANSWER);

  e2e_click (game, .name = "Show Answers");
  e2e_wait (game, .text = ANSWER);
  e2e_wait (game, .text = "1 ÷ 5 = 1/5\n5 − (1/5) = 24/5\n5 × (24/5) = 24");
  click_copy (game, ANSWER);
  copied = e2e_clipboard_wait (game, "=");
  g_assert_cmpstr (copied, ==, ANSWER);

  e2e_click (game, .name = "Every way", .state = ATSPI_STATE_FOCUSABLE);
  e2e_wait (game, .text = "2 ways");
  e2e_wait (game, .text = "(5 − (1 ÷ 5)) × 5 = 24");

  e2e_click (game, .name = "Take Back a Card");
  e2e_click (game, .name = "Ace");
  e2e_wait (game, .text = "5 5 5 A");
  e2e_wait (game, .contains = "covered until you ask");
  e2e_wait_gone (game, .contains = "= 24");
}

static void
test_no_answer (void)
{
  g_autoptr (E2eGame) game = e2e_game_new ();

  start (game, "--solver");
  e2e_type ("10 10 10 10");
  e2e_wait (game, .text = "The nearest value is 21. Powers would not help.");
  e2e_wait (game, .text = "No, 24 cannot be made");

  retype ("1115");
  e2e_wait (game, .text = "The nearest value is 15. Powers would do it.");
  e2e_click (game, .name = "Show Nearest");
  e2e_wait (game, .contains = ") = 15");

  e2e_scroll_and_click (game, .name = "Allow powers");
  e2e_wait (game, .text = "Yes, 24 can be made");
  e2e_scroll_and_click (game, .name = "Show Answers");
  e2e_wait (game, .text = "5 ^ (1 + 1) − 1 = 24");
}

static void
test_options_are_remembered (void)
{
  g_autoptr (E2eGame) game = e2e_game_new ();

  start (game, "--solver");
  e2e_type ("K Q");
  e2e_click (game, .name = "Picture cards count as 10");
  e2e_wait (game, .contains = "The nearest value is 20.");
  e2e_click (game, .name = "Target");
  retype ("100");
  e2e_wait (game, .text = "Yes, 100 can be made");

  e2e_game_restart (game);
  e2e_wait (game, .text = "K Q");
  e2e_wait (game, .text = "Yes, 100 can be made");

  e2e_click (game, .name = "Ace");
  e2e_click (game, .name = "Play This Hand");
  e2e_wait (game, .name = "Card 3: 1");
  e2e_press ("alt+Left");
  e2e_click (game, .name = "Clear the Cards");
  e2e_click (game, .name = "Continue Your Hand");
  e2e_wait (game, .name = "Card 3: 1");
  e2e_press ("alt+Left");
  e2e_click (game, .name = "Ace");
  e2e_click (game, .name = "Play This Hand");
  e2e_wait (game, .text = "Enter the cards first.");
  e2e_click (game, .name = "Deal at Random");
  e2e_click (game, .name = "Play This Hand");
  e2e_wait (game, .prefix = "Card 4: ");
}

static void
test_enter_plays (void)
{
  g_autoptr (E2eGame) game = e2e_game_new ();

  start (game, "--solver");
  e2e_wait (game, .name = "Play a Random Hand");
  e2e_press ("Return");
  e2e_wait (game, .prefix = "Card 4: ");
  e2e_press ("alt+Left");
  e2e_type ("2 3 4\r");
  e2e_wait (game, .name = "Card 3: 4");
  e2e_wait_gone (game, .prefix = "Card 4: ");
}

static void
test_bad_input (void)
{
  g_autoptr (E2eGame) game = e2e_game_new ();

  start (game, "--solver");
  e2e_type ("nonsense");
  e2e_wait (game, .contains = "“n” at position 1 is not a card");
  retype ("<b>");
  e2e_wait (game, .contains = "“<” at position 1 is not a card");

  retype ("3388");
  e2e_wait (game, .text = "Yes, 24 can be made");
  e2e_click (game, .name = "Sum to check");
  e2e_type ("3*8+8-3");
  e2e_press ("Return");
  e2e_wait (game, .text = "That makes 29, not 24.");
  retype ("8/(3-8/3)");
  e2e_press ("Return");
  e2e_wait (game, .text = "Right! That makes 24.");
}

static void
test_pasted_megabyte (void)
{
  g_autoptr (E2eGame) game = e2e_game_new ();

  /* GTK 4.8's own X11 clipboard leaks at every paste, in functions that have no name to suppress.
   */
  e2e_game_setenv (game, "LSAN_OPTIONS", "detect_leaks=0");
  start (game, "--solver");
  e2e_tool_run (
      "sh", "-c",
      "yes 7 | tr '\\n' ' ' | head -c 1048576 | xclip -selection clipboard >/dev/null 2>&1", NULL);
  g_free (e2e_clipboard_wait (game, "7 7"));
  e2e_press ("ctrl+v");
  e2e_wait (game, .text = TOO_LONG);

  retype ("3388");
  e2e_wait (game, .text = "Yes, 24 can be made");
  e2e_click (game, .name = "Sum to check");
  e2e_press ("ctrl+v");
  e2e_wait (game, .name = "Sum to check", .contains = "7 7");
  e2e_press ("Return");
  e2e_wait (game, .text = TOO_LONG);
}

static void
test_big_job (void)
{
  g_autoptr (E2eGame) game = e2e_game_new ();
  g_autofree char *copied = NULL;

  start (game, "--solver");
  e2e_type ("1 2 3 4 5 66");
  e2e_press ("BackSpace");
  e2e_wait (game, .text = "There are 867 answers.");

  e2e_click (game, .name = "Show Answers");
  e2e_wait (game, .prefix = "Answer 1. ", .state = ATSPI_STATE_FOCUSED);
  e2e_press ("End");
  e2e_wait (game, .prefix = "Answer 867. ", .state = ATSPI_STATE_FOCUSED);
  e2e_press ("ctrl+c");
  copied = e2e_clipboard_wait (game, " = 24");
  g_assert_nonnull (strchr (copied, '6'));

  /* The list is one Tab stop. */
  e2e_press ("shift+Tab shift+Tab space");
  e2e_wait (game, .text = "199902 ways");
  e2e_press ("Escape");
  e2e_wait (game, .name = "Show Answers", .state = ATSPI_STATE_FOCUSED);
}

/* Clicks a button, which must be large enough for a finger. */
static void
tap (E2eGame *game, const char *name)
{
  g_autoptr (E2eNode) button = e2e_find (game, .role = ATSPI_ROLE_PUSH_BUTTON, .name = name);
  AtspiRect box;

  e2e_window_locate (game, button);
  box = e2e_node_get_extents (button);
  g_assert_cmpint (MIN (box.width, box.height), >=, 44);
  e2e_click (game, .role = ATSPI_ROLE_PUSH_BUTTON, .name = name);
}

static void
test_narrow (void)
{
  g_autoptr (E2eGame) game = e2e_game_new ();
  static const char *const taps[] = { "5", "5", "5", "Ace" };

  start (game, "--solver");
  e2e_window_resize (game, 360, 600);
  for (guint i = 0; i < G_N_ELEMENTS (taps); i++)
    tap (game, taps[i]);

  tap (game, "Show Answers");
  e2e_wait (game, .text = ANSWER);
  e2e_wait_gone (game, .name = "Play This Hand");
  click_copy (game, ANSWER);
  g_free (e2e_clipboard_wait (game, ANSWER));
  e2e_window_screenshot (game, "solver-narrow");

  tap (game, "Cover the Answers");
  tap (game, "Clear the Cards");
  e2e_wait (game, .text = "Which cards?");
}

static void
test_census (void)
{
  g_autoptr (E2eGame) game = e2e_game_new ();

  start (game, "--solver");

  e2e_activate (game, .prefix = "Impossible Hands", .role = ATSPI_ROLE_PUSH_BUTTON);
  e2e_wait (game, .text = "74.8% can be made");
  e2e_wait (game, .contains = "No answer: 458 hands. 1 answer: 488 hands.");

  e2e_choose (game, "Cards", 1, "1 to 10");
  e2e_click (game, .name = "With powers");
  e2e_wait (game, .text = "127 hands cannot be done.");
  e2e_click (game, .name = "1, 1, 1, 1");
  e2e_wait (game, .text = "Target 24, with powers");
  e2e_press ("n");
  e2e_wait (game, .text = "Right! These cards cannot make 24. The nearest value is 4.");
  e2e_press ("alt+Left");
  e2e_wait (game, .name = "1, 1, 1, 1", .state = ATSPI_STATE_FOCUSED);

  e2e_click (game, .name = "With powers");
  e2e_choose (game, "Cards", 0, "1 to 9");
  e2e_choose (game, "Hands to list", 1, "One answer");
  e2e_wait (game, .text = "110 hands have only one answer.");
  e2e_choose (game, "Hands to list", 2, "Friendliest");
  e2e_click (game, .name = "2, 4, 4, 8. 10 answers");
  g_assert_true (e2e_hand_make (game));
  e2e_wait (game, .text = "1 of 10 answers found");
  e2e_press ("alt+Left");
  e2e_wait (game, .name = "2, 4, 4, 8, made. 10 answers");

  e2e_game_restart (game);
  e2e_wait (game, .text = "81.6% can be made");
  e2e_window_resize (game, 360, 600);
}

int
main (int argc, char **argv)
{
  e2e_init (&argc, &argv);
  g_test_add_func ("/solver/answer", test_answer);
  g_test_add_func ("/solver/no-answer", test_no_answer);
  g_test_add_func ("/solver/options-are-remembered", test_options_are_remembered);
  g_test_add_func ("/solver/enter-plays", test_enter_plays);
  g_test_add_func ("/solver/bad-input", test_bad_input);
  g_test_add_func ("/solver/big-job", test_big_job);
  g_test_add_func ("/solver/narrow", test_narrow);
  g_test_add_func ("/solver/census", test_census);

  /* Last, because xclip keeps the clipboard, and GTK 4.8 then leaks in every game that starts. */
  g_test_add_func ("/solver/pasted-megabyte", test_pasted_megabyte);
  return g_test_run ();
}
