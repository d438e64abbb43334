/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A teacher's whole job with a set, and then a pupil's. */

#include <string.h>

#include "driver/driver.h"
#include "driver/tool.h"

#define N_HANDS 12

#define CELLS                                                                                      \
  "Week 3\t\t\t\t\nNo.\tCard 1\tCard 2\tCard 3\tCard 4\n"                                          \
  "1\t1\t2\t3\t4\n2\t3\t3\t8\t8\n3\t6\t6\t7\t7\n4\t4\t7\t8\t8\n5\t1\t5\t5\t5\n6\t6\t6\t6\t6\n"     \
  "7\t2\t4\t4\t8\n8\t2\t3\t3\t5\n9\t1\t3\t4\t6\n10\t4\t4\t7\t7\n11\t2\t7\t8\t8\n12\t1\t1\t3\t8\n"

static gboolean
exists (gpointer path)
{
  return g_file_test (path, G_FILE_TEST_EXISTS);
}

static void
save_as (E2eGame *game, const char *offered, char *path)
{
  e2e_wait (game, .role = ATSPI_ROLE_TEXT, .text = offered, .state = ATSPI_STATE_FOCUSED);
  e2e_press ("ctrl+a");
  e2e_type (path);
  e2e_press ("Return");
  e2e_poll (game, exists, path, path);
}

static void
prepare_the_lesson (E2eGame *game, char *pdf, char *list)
{
  g_autofree char *printed = NULL;

  e2e_game_start_on (game, "home");
  e2e_clipboard_set (CELLS);
  e2e_press ("ctrl+v");
  e2e_wait (game, .text = "12 hands");
  e2e_wait (game, .text = "Hand 3 has no answer.");

  e2e_click_button (game, "Print");
  e2e_choose (game, "Answer key", 1, "Left out");
  e2e_wait (game, .text = "Page 1 of 1: hands 1 to 12");
  e2e_click_button (game, "Save as PDF…");
  save_as (game, "Week 3.pdf", pdf);
  printed = e2e_tool_read ("pdftotext", "-raw", pdf, "-", NULL);
  g_assert_true (g_pattern_match_simple ("Week 3*(12)*", printed));
  g_assert_null (strchr (printed, '='));

  e2e_click_button (game, "Back");
  e2e_click_button (game, "Show the Class");
  e2e_wait (game, .text = "1 of 12");
  e2e_type ("1x2x3x4");
  e2e_press ("Return");
  e2e_wait (game, .text = "1 × 2 × 3 × 4 = 24");
  e2e_press ("ctrl+Next ctrl+Next");
  e2e_wait (game, .text = "3 of 12");
  e2e_click_button (game, "Reveal a Step");
  e2e_wait (game, .text = "No Answer");

  e2e_click_button (game, "Back");
  e2e_click_button (game, "Save…");
  save_as (game, "Week 3.txt", list);

  /* The clipboard goes with the game, so that the pupil has only the file. */
  e2e_click_button (game, "Copy");
  g_free (e2e_clipboard_wait (game, "Make 24 · Week 3"));
  e2e_game_quit (game);
}

static void
await_hand (E2eGame *game, guint number)
{
  g_autofree char *place = g_strdup_printf ("%u of %u", number, N_HANDS);

  e2e_wait (game, .text = place);
}

static void
test_from_a_spreadsheet_to_the_summary (void)
{
  g_autoptr (E2eGame) teacher = e2e_game_new ();
  g_autoptr (E2eGame) pupil = e2e_game_new ();
  g_autofree char *pdf = g_strconcat (e2e_game_get_save_path (teacher), ".pdf", NULL);
  g_autofree char *list = g_strconcat (e2e_game_get_save_path (teacher), ".txt", NULL);
  g_autofree char *arguments = g_strconcat ("--player Sam --set ", list, NULL);

  /* GTK 4.8's own file chooser leaks, in functions that have no name to suppress. */
  e2e_game_setenv (teacher, "LSAN_OPTIONS", "detect_leaks=0");
  prepare_the_lesson (teacher, pdf, list);

  e2e_game_start (pupil, arguments);
  e2e_wait (pupil, .text = "Week 3");
  for (guint number = 1; number <= N_HANDS; number++)
    {
      await_hand (pupil, number);
      if (number == 2)
        {
          e2e_click_button (pupil, "Skip");
          await_hand (pupil, 3);
          e2e_game_restart (pupil);
          continue;
        }
      if (!e2e_hand_make (pupil))
        e2e_press ("n");
      e2e_wait (pupil, .name = number < N_HANDS ? "Next" : "Done");
      e2e_press ("Return");
    }

  e2e_wait (pupil, .text = "11 of 12 made");
  e2e_wait (pupil, .name = "Try the Skipped Hands", .state = ATSPI_STATE_FOCUSED);
  e2e_press ("space");
  await_hand (pupil, 2);
  e2e_press ("h");
  g_assert_true (e2e_hand_make (pupil));
  e2e_click_button (pupil, "Done");
  e2e_wait (pupil, .contains = "Well done! Unaided: 11. With hints: 1.");
}

static void
test_a_doubt_is_asked (void)
{
  g_autoptr (E2eGame) game = e2e_game_new ();

  e2e_game_start_on (game, "sets");
  e2e_type ("1,3,3,8,8");
  e2e_press ("Return");
  e2e_type ("2,1,5,5,5");
  e2e_wait (game, .prefix = "The first column may not be cards");
  e2e_click_button (game, "Play");
  e2e_wait (game, .prefix = "What is the first column? Choose", .state = ATSPI_STATE_FOCUSED);
  e2e_press ("space");
  e2e_choose_from_open_list (game, 1);
  e2e_wait (game, .name = "1, 5, 5, 5. No. 2: make 24");
  e2e_click_button (game, "Play");
  e2e_wait (game, .text = "1 of 2");
}

static void
test_a_hand_is_passed_on (void)
{
  g_autoptr (E2eGame) game = e2e_game_new ();

  e2e_game_start (game, "--target 10 4 3 2 1");
  e2e_wait (game, .prefix = "Card 4");
  e2e_press ("ctrl+c");
  g_free (e2e_clipboard_wait (game, "4, 3, 2, 1 → 10"));
  e2e_press ("ctrl+v");
  e2e_wait (game, .name = "4, 3, 2, 1. No. 1: make 10");

  e2e_click_button (game, "Race");
  e2e_wait (game, .prefix = "Deal from “My Hands”", .state = ATSPI_STATE_CHECKED);
}

typedef struct
{
  const E2eNode *node;
  int top;
} Height;

static gboolean
has_risen (gpointer data)
{
  const Height *before = data;

  return e2e_node_get_extents (before->node).y < before->top;
}

static void
test_the_wheel_scrolls_and_enter_plays (void)
{
  g_autoptr (E2eGame) game = e2e_game_new ();
  g_autoptr (E2eNode) count = NULL;
  AtspiPoint field;
  int top;

  e2e_game_start_on (game, "sets/deal");
  e2e_wait (game, .contains = "No. 12");
  count = e2e_find (game, .name = "How many hands", .role = ATSPI_ROLE_SPIN_BUTTON);
  field = e2e_window_locate (game, count);
  field.x -= e2e_node_get_extents (count).width / 3;
  top = e2e_node_get_extents (count).y;
  e2e_click_at (field);
  e2e_tool_run ("xdotool", "click", "5", NULL);
  e2e_poll (game, has_risen, &(Height){ count, top }, "the page to scroll");

  e2e_wait (game, .name = "How many hands", .text = "12", .state = ATSPI_STATE_FOCUSED);
  e2e_press ("ctrl+a 7 Return");
  e2e_wait (game, .prefix = "1 of 7");
}

static void
test_a_seed_and_a_count_are_a_set (void)
{
  g_autoptr (E2eGame) game = e2e_game_new ();

  e2e_game_start (game, "--deck classic --seed 7 --count 12");
  e2e_wait (game, .text = "1 of 12 · Code " CLASSIC_SET_CODE);
  e2e_click_button (game, "All Hands");
  e2e_activate (game, .name = "Remove Set", .role = ATSPI_ROLE_PUSH_BUTTON);
  e2e_wait (game, .prefix = "Each set that you play");
}

static void
test_a_typed_list_outlives_the_game (void)
{
  g_autoptr (E2eGame) game = e2e_game_new ();

  e2e_game_start_on (game, "sets/list");
  e2e_wait (game, .name = "List of hands, or a code", .state = ATSPI_STATE_FOCUSED);
  e2e_type ("1 2 3 4");
  e2e_press ("Return");
  e2e_type ("3 3 8 8");
  e2e_wait (game, .text = "2 hands");
  e2e_game_restart (game);
  e2e_wait (game, .text = "2 hands");

  e2e_scroll_and_click (game, .prefix = "Another target", .state = ATSPI_STATE_FOCUSABLE);
  e2e_scroll_and_click (game, .name = "Target");
  e2e_press ("ctrl+a 1 0 Tab");
  e2e_wait (game, .contains = "make 10");

  /* Also from another screen, and as it was typed. */
  e2e_press ("alt+Left");
  e2e_wait (game, .prefix = "Today’s Four");
  e2e_game_restart (game);
  e2e_activate (game, .prefix = "Sets and Worksheets");
  e2e_wait (game, .name = "List of hands, or a code", .text = "1 2 3 4\n3 3 8 8");
  e2e_wait (game, .contains = "make 10");
}

static void
test_a_list_that_was_used_is_no_draft (void)
{
  g_autoptr (E2eGame) game = e2e_game_new ();

  e2e_game_start_on (game, "sets/list");
  e2e_wait (game, .name = "List of hands, or a code", .state = ATSPI_STATE_FOCUSED);
  e2e_type ("1 2 3 4");
  e2e_click_button (game, "Copy");
  e2e_wait (game, .text = "Set copied");
  e2e_game_restart (game);
  e2e_wait (game, .name = "List of hands, or a code", .state = ATSPI_STATE_FOCUSED);
  e2e_type ("3 3 8 8");
  e2e_wait (game, .name = "List of hands, or a code", .text = "3 3 8 8");
}

static void
test_a_list_is_pasted_for_a_race (void)
{
  g_autoptr (E2eGame) game = e2e_game_new ();

  e2e_game_start_on (game, "sets/race");
  e2e_wait (game, .contains = "No. 12");
  e2e_game_restart (game);
  e2e_wait (game, .contains = "No. 12");
  e2e_click (game, .name = "List or Code", .state = ATSPI_STATE_FOCUSABLE);
  e2e_wait (game, .name = "List of hands, or a code", .state = ATSPI_STATE_FOCUSED);
  e2e_press ("Q u i z Return 4 space 6 Return 3 space 8");
  e2e_wait (game, .text = "2 hands");
  e2e_press ("ctrl+a ctrl+x");
  e2e_wait_gone (game, .text = "2 hands");
  e2e_click_button (game, "Paste");
  e2e_wait (game, .text = "2 hands");
  e2e_wait_gone (game, .name = "Play", .role = ATSPI_ROLE_PUSH_BUTTON);
  e2e_click_button (game, "Race");
  e2e_wait (game, .prefix = "Deal from “Quiz”", .state = ATSPI_STATE_CHECKED);
}

static void
test_enter_plays_a_code (void)
{
  g_autoptr (E2eGame) game = e2e_game_new ();

  e2e_game_start_on (game, "sets/list");
  e2e_wait (game, .name = "List of hands, or a code", .state = ATSPI_STATE_FOCUSED);
  e2e_type ("38RR9EVHY2");
  e2e_press ("Return");
  e2e_wait (game, .prefix = "Card 3: 7");
}

int
main (int argc, char **argv)
{
  e2e_init (&argc, &argv);

  g_test_add_func ("/sets/from-a-spreadsheet-to-the-summary",
                   test_from_a_spreadsheet_to_the_summary);
  g_test_add_func ("/sets/a-doubt-is-asked", test_a_doubt_is_asked);
  g_test_add_func ("/sets/the-wheel-scrolls-and-enter-plays",
                   test_the_wheel_scrolls_and_enter_plays);
  g_test_add_func ("/sets/a-hand-is-passed-on", test_a_hand_is_passed_on);
  g_test_add_func ("/sets/a-seed-and-a-count-are-a-set", test_a_seed_and_a_count_are_a_set);

  g_test_add_func ("/sets/a-typed-list-outlives-the-game", test_a_typed_list_outlives_the_game);
  g_test_add_func ("/sets/a-list-that-was-used-is-no-draft", test_a_list_that_was_used_is_no_draft);
  g_test_add_func ("/sets/a-list-is-pasted-for-a-race", test_a_list_is_pasted_for_a_race);
  g_test_add_func ("/sets/enter-plays-a-code", test_enter_plays_a_code);
  return g_test_run ();
}
