/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The whole loop: a teacher's list, three pupils on computers of their own, the grid, and a
 * follow-up worksheet. */

#include <string.h>

#include "driver/driver.h"
#include "driver/tool.h"
#include "pupils.h"

#define N_HANDS 8

/* Every answer to the first five has a 7 × something. */
#define LIST                                                                                       \
  "Week 3\n7 5 3 = 56\n7 9 3 = 42\n7 4 5 = 63\n7 9 2 = 77\n7 8 4 = 84\n1 2 3 = 6\n2 2 6 = 24\n4 4 1 = 9\n"

static const char *const answers[N_HANDS] = { "7*(5+3)", "7*(9-3)", "7*(4+5)", "7*(9+2)",
                                              "7*(8+4)", "1+2+3",   "2*2*6",   "4+4+1" };

static char *scratch;

static char *
path_of (const char *name)
{
  return g_build_filename (scratch, name, NULL);
}

static E2eGame *
new_computer (void)
{
  E2eGame *game = e2e_game_new ();

  /* GTK 4.8 builds its own file chooser even for the portal, and that leaks, in functions that have
   * no name to suppress. */
  e2e_game_setenv (game, "LSAN_OPTIONS", "detect_leaks=0");
  e2e_game_use_portal (game);
  return game;
}

static gboolean
exists (gpointer path)
{
  return g_file_test (path, G_FILE_TEST_EXISTS);
}

/* By that button, or with NULL by Enter. */
static void
save_with (E2eGame *game, const char *button, const char *offered, const char *name)
{
  g_autofree char *path = path_of (name);
  g_autoptr (E2ePortal) portal = e2e_portal_new (E2E_PATHS (path));

  if (button != NULL)
    e2e_activate (game, .name = button, .role = ATSPI_ROLE_PUSH_BUTTON);
  else
    e2e_press ("Return");
  g_assert_cmpstr (e2e_portal_wait (portal, game), ==, offered);
  e2e_poll (game, exists, path, path);
}

/* @how has a letter for each hand: u for unaided, h with a hint, and s for skipped after a try. */
static void
do_the_set (const char *name, const char *how, const char *file)
{
  g_autoptr (E2eGame) game = new_computer ();
  g_autofree char *arguments = g_strdup_printf ("--set %s/list.txt", scratch);
  g_autofree char *offered = g_strconcat (name, " - Week 3.json", NULL);

  e2e_game_start (game, arguments);
  for (guint i = 0; i < N_HANDS; i++)
    {
      g_autofree char *place = g_strdup_printf ("%u of %u", i + 1, N_HANDS);

      e2e_wait (game, .text = place);
      if (how[i] == 's')
        {
          e2e_press ("1 + 2 u");
          e2e_wait (game, .name = "Redo");
          e2e_activate (game, .name = "Skip", .role = ATSPI_ROLE_PUSH_BUTTON);
          continue;
        }
      e2e_press (how[i] == 'h' ? "h t" : "t");
      e2e_wait (game, .role = ATSPI_ROLE_TEXT, .state = ATSPI_STATE_FOCUSED);
      e2e_type (answers[i]);
      e2e_press ("Return");
      e2e_wait (game, .name = i + 1 < N_HANDS ? "Next" : "Done");
      e2e_press ("Return");
    }

  e2e_click (game, .prefix = "Hand In", .role = ATSPI_ROLE_PUSH_BUTTON);
  e2e_wait (game, .name = "What is your name?", .state = ATSPI_STATE_FOCUSED);
  e2e_type (name);
  save_with (game, NULL, offered, file);
}

static void
open_the_hand_ins (E2eGame *game, const char *notes)
{
  g_autofree char *a = path_of ("a.json");
  g_autofree char *b = path_of ("b.json");
  g_autofree char *c = path_of ("c.json");
  g_autoptr (E2ePortal) portal = e2e_portal_new (E2E_PATHS (a, notes, b, c));

  e2e_scroll_and_click (game, .prefix = "Class Results", .role = ATSPI_ROLE_PUSH_BUTTON);
  e2e_wait (game, .prefix = "No results yet");
  e2e_press ("Return");
  e2e_portal_wait (portal, game);
}

static void
test_the_whole_loop (void)
{
  g_autoptr (E2eGame) teacher = new_computer ();
  g_autofree char *notes = path_of ("notes.txt");
  g_autofree char *pdf = path_of ("next.pdf");
  g_autofree char *csv = path_of ("marks.csv");
  g_autofree char *command = g_strdup_printf ("--results %s/a.json %s %s/c.json %s/b.json", scratch,
                                              notes, scratch, scratch);
  g_autofree char *printed = NULL;
  g_autofree char *saved = NULL;
  g_autofree char *output = NULL;
  g_autofree char *errors = NULL;

  e2e_game_start_on (teacher, "home");
  e2e_clipboard_set (LIST);
  e2e_press ("ctrl+v");
  e2e_wait (teacher, .text = "8 hands");
  save_with (teacher, "Save…", "Week 3.txt", "list.txt");
  /* The clipboard goes with the game, so that the pupils have only the file. */
  e2e_click_button (teacher, "Copy");
  g_free (e2e_clipboard_wait (teacher, "Make 24 · Week 3"));
  e2e_game_quit (teacher);

  do_the_set ("Sam", "uuuuuuuu", "a.json");
  do_the_set ("Sam", "uuuuuuuu", "b.json");
  do_the_set ("Ann", "shsshuuu", "c.json");
  g_assert_true (g_file_set_contents (notes, "Ben was away.", -1, NULL));

  e2e_game_start_on (teacher, "home");
  open_the_hand_ins (teacher, notes);
  e2e_wait (teacher, .text = "“notes.txt” was not opened. It is not a Make 24 file.");
  e2e_wait (teacher, .text = "3 pupils have results.");

  e2e_game_restart (teacher);
  e2e_wait (teacher, .prefix = "Ann, 5 of 8 made", .state = ATSPI_STATE_FOCUSED);
  e2e_press ("Right Return");
  e2e_wait (teacher, .contains = "Skipped\n\nTried, and took back or left:\n7 + 5 = 12");
  e2e_press ("Escape");
  e2e_wait (teacher, .name = "No. 1, Skipped, Ann", .state = ATSPI_STATE_FOCUSED);
  e2e_press ("Down Return");
  e2e_wait (teacher, .contains = "Unaided\n7 × (5 + 3) = 56");
  e2e_press ("Return");

  save_with (teacher, "Save as CSV…", "Week 3.csv", "marks.csv");
  g_assert_true (g_file_get_contents (csv, &saved, NULL, NULL));
  g_assert_nonnull (strstr (saved, "\nAnn,Week 3,2,7 9 3,42,hinted,7 × (9 − 3)\n"));
  g_assert_nonnull (strstr (saved, "\nSam (2),Week 3,8,"));
  g_assert_cmpint (e2e_game_run (teacher, command, &output, &errors), ==, 2);
  g_assert_cmpstr (output, ==, saved);
  g_assert_nonnull (strstr (errors, "notes.txt"));

  e2e_activate (teacher, .prefix = "Show the Class the Hardest Hands",
                .role = ATSPI_ROLE_PUSH_BUTTON);
  e2e_wait (teacher, .text = "1 of 5");
  e2e_click_button (teacher, "Back");

  e2e_activate (teacher, .prefix = "The 7 times table. Ann: 5 of 5 missed",
                .role = ATSPI_ROLE_PUSH_BUTTON);
  e2e_click_button (teacher, "Print");
  e2e_wait (teacher, .prefix = "Page 1 of 2");
  save_with (teacher, "Save as PDF…", "More practice The 7 times table.pdf", "next.pdf");
  printed = e2e_tool_read ("pdftotext", "-raw", pdf, "-", NULL);
  g_assert_true (g_pattern_match_simple ("More practice: The 7 times table*(12)*7 × *", printed));
}

static void
test_removing_can_be_undone (void)
{
  g_autoptr (E2eGame) game = e2e_game_new ();
  g_autoptr (M24HandSet) set = deal_set ("classic", 7, 30);

  keep_class (set, 3, e2e_game_get_save_path (game));
  e2e_game_start_on (game, "results");
  e2e_wait (game, .prefix = "Amara A., ", .state = ATSPI_STATE_FOCUSED);
  e2e_press ("End Up");
  e2e_wait (game, .prefix = "No. 30: make 24 from", .state = ATSPI_STATE_FOCUSED);
  e2e_press ("Down Home Return Tab Return");
  e2e_wait (game, .text = "2 pupils have results.");
  e2e_wait (game, .prefix = "Ben H., ", .state = ATSPI_STATE_FOCUSED);
  e2e_press ("Return Tab Return");
  e2e_wait (game, .text = "1 pupil has results.");
  e2e_press ("ctrl+z");
  e2e_wait (game, .text = "3 pupils have results.");

  e2e_activate (game, .name = "Remove This Set’s Hand-Ins", .role = ATSPI_ROLE_PUSH_BUTTON);
  e2e_wait (game, .prefix = "No results yet");
  e2e_game_restart (game);
  e2e_wait (game, .prefix = "No results yet");
}

static void
test_usage (void)
{
  static const char *const wrong[] = { "--results", "--results --daily /dev/null",
                                       "--player Sam --results /dev/null" };
  g_autoptr (E2eGame) game = e2e_game_new ();

  for (guint i = 0; i < G_N_ELEMENTS (wrong); i++)
    {
      g_autofree char *output = NULL;
      g_autofree char *errors = NULL;

      g_assert_cmpint (e2e_game_run (game, wrong[i], &output, &errors), ==, 2);
      g_assert_cmpstr (output, ==, "");
      g_assert_nonnull (strstr (errors, "--results takes"));
    }
}

int
main (int argc, char **argv)
{
  int status;

  e2e_init (&argc, &argv);
  scratch = g_dir_make_tmp ("make24-results.XXXXXX", NULL);

  g_test_add_func ("/results/the-whole-loop", test_the_whole_loop);
  g_test_add_func ("/results/removing-can-be-undone", test_removing_can_be_undone);
  g_test_add_func ("/results/usage", test_usage);
  status = g_test_run ();

  e2e_tool_run ("rm", "-r", scratch, NULL);
  g_free (scratch);
  return status;
}
