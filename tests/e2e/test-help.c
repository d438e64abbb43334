/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "driver/driver.h"

#define GREETING "Four cards, and one number to reach."

static void
await_focus (E2eGame *game, const char *prefix)
{
  e2e_wait (game, .prefix = prefix, .state = ATSPI_STATE_FOCUSED);
}

static void
open_contents (E2eGame *game)
{
  e2e_game_start (game, "");
  e2e_press ("F1");
  await_focus (game, GREETING);
}

/* Much quicker than searching the whole tree after every key. */
static gboolean
has_focus (gpointer accessible)
{
  e2e_autounref AtspiStateSet *states = atspi_accessible_get_state_set (accessible);

  return atspi_state_set_contains (states, ATSPI_STATE_FOCUSED);
}

/* Down must come to every text and button of the page, in order. Returns the last one's name. */
static char *
read_through (E2eGame *game)
{
  g_autoptr (GPtrArray) nodes = e2e_tree_list (E2E_QUERY (.state = ATSPI_STATE_FOCUSABLE));
  const char *last = NULL;

  for (guint i = 0; i < nodes->len; i++)
    {
      const E2eNode *node = g_ptr_array_index (nodes, i);

      /* The header bar's buttons come before the first text. */
      if (node->role != ATSPI_ROLE_LABEL && (node->role != ATSPI_ROLE_PUSH_BUTTON || last == NULL))
        continue;

      g_assert_cmpstr (node->name, !=, "");
      g_assert_false (g_regex_match_simple ("[+−×÷*/^=()]", node->name, 0, 0));
      if (last != NULL)
        e2e_press ("Down");
      e2e_poll (game, has_focus, node->accessible, node->name);
      last = node->name;
    }
  return g_strdup (last);
}

static void
test_every_topic (void)
{
  static const char *const openings[] = {
    "I deal four cards", "Five minutes",          "Here is how I look",
    "These 16 hands",    "I have sorted",         "Pull up a chair",
    "I can deal for",    "A merge is three keys", "This game is",
  };
  g_autoptr (E2eGame) game = e2e_game_new ();

  open_contents (game);
  e2e_press ("Tab");
  for (guint i = 0; i < G_N_ELEMENTS (openings); i++)
    {
      g_autofree char *last = NULL;

      e2e_press ("Return");
      await_focus (game, openings[i]);
      e2e_window_resize (game, 360, 600);
      last = read_through (game);
      g_assert_cmpint (g_str_has_prefix (last, "Next: "), ==, i + 1 < G_N_ELEMENTS (openings));
    }

  e2e_press ("alt+Left");
  await_focus (game, "The Rules");
}

static void
test_taking_a_course (void)
{
  g_autoptr (E2eGame) game = e2e_game_new ();

  open_contents (game);
  e2e_click (game, .prefix = "Tactics");
  e2e_click (game, .prefix = "Course: Add Up. 0 of 8");
  e2e_wait (game, .contains = "Press Next, and I’ll show you.");
  e2e_press ("Return Return Return");
  e2e_wait (game, .contains = "Now it’s your turn!");
  e2e_press ("Return");
  e2e_wait (game, .text = "Hand 1 of 8");
  e2e_press ("a");
  e2e_wait (game, .text = "Plus and minus are all you need.");
  g_assert_true (e2e_hand_make (game));
  e2e_wait (game, .contains = "A new tactic: Add Up!");
  e2e_press ("alt+Left");
  await_focus (game, "Course: Add Up. 1 of 8");

  e2e_game_restart (game);
  await_focus (game, "Here is how I look");
}

static void
test_practice (void)
{
  g_autoptr (E2eGame) game = e2e_game_new ();

  e2e_game_start (game, "--practice");
  e2e_wait (game, .contains = "I’m finding your level.");
  g_assert_true (e2e_hand_make (game));
  e2e_press ("Return");
  e2e_wait (game, .text = "Level 13, hand 2 of 5");
  e2e_wait_gone (game, .contains = "I’m finding your level.");
}

static void
test_first_lesson (void)
{
  g_autoptr (E2eGame) game = e2e_game_new ();

  e2e_game_start (game, "3 3 8 8");
  e2e_press ("F1");
  e2e_activate (game, .prefix = "The Rules");
  e2e_activate (game, .prefix = "Take the First Lesson");
  e2e_wait (game, .contains = "Hello, I’m Ada!");
}

static void
test_seen_answer_counts_as_a_hint (void)
{
  g_autoptr (E2eGame) game = e2e_game_new ();

  open_contents (game);
  e2e_activate (game, .prefix = "The Fraction Hands");
  e2e_wait_count (game, 16, .prefix = "Show answer to");
  e2e_wait_gone (game, .contains = "makes 24");

  e2e_activate (game, .name = "Show answer to 3, 3, 8, 8");
  await_focus (game, "8 divided by 3 makes 8 thirds.");
  e2e_wait_count (game, 1, .contains = "makes 24");

  e2e_activate (game, .name = "Play 3, 3, 8, 8");
  e2e_wait (game, .name = "Card 4: 8");
  e2e_press ("3 / 1 2 - 1 4 / 1");
  e2e_wait (game, .text = "8 ÷ (3 − 8 ÷ 3) = 24");

  e2e_press ("alt+Left alt+Left alt+Left alt+Left");
  e2e_activate (game, .prefix = "Decks and Packs");
  e2e_activate (game, .prefix = "Puzzler", .contains = "of 111");
  e2e_wait_count (game, 1, .contains = "with hints", .role = ATSPI_ROLE_PUSH_BUTTON);
}

static void
test_shortcuts (void)
{
  g_autoptr (E2eGame) game = e2e_game_new ();
  g_autofree char *last = NULL;

  e2e_game_start (game, "3 3 8 8");
  e2e_press ("ctrl+question");
  await_focus (game, "A merge is three keys");
  last = read_through (game);
  g_assert_cmpstr (last, ==, "Quit: Control Q");

  e2e_press ("alt+Left");
  e2e_wait (game, .name = "Card 4: 8");
}

int
main (int argc, char **argv)
{
  e2e_init (&argc, &argv);
  g_test_add_func ("/help/every-topic", test_every_topic);
  g_test_add_func ("/help/taking-a-course", test_taking_a_course);
  g_test_add_func ("/help/practice", test_practice);
  g_test_add_func ("/help/first-lesson", test_first_lesson);
  g_test_add_func ("/help/seen-answer-counts-as-a-hint", test_seen_answer_counts_as_a_hint);
  g_test_add_func ("/help/shortcuts", test_shortcuts);
  return g_test_run ();
}
