/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Decks, worksheets and Show the Class, in the real window. */

#include <string.h>

#include "driver/driver.h"

static void
start_on (E2eGame *game, const char *screen)
{
  g_autofree char *save = g_strdup_printf ("{\"version\": 2, \"screen\": \"%s\"}", screen);

  g_assert_true (g_file_set_contents (e2e_game_get_save_path (game), save, -1, NULL));
  e2e_game_start (game, "");
}

static gboolean
is_pdf (gpointer path)
{
  g_autofree char *text = NULL;

  return g_file_get_contents (path, &text, NULL, NULL) && g_str_has_prefix (text, "%PDF");
}

static void
test_from_a_deck_to_paper (void)
{
  g_autoptr (E2eGame) game = e2e_game_new ();
  g_autofree char *path = g_strconcat (e2e_game_get_save_path (game), ".pdf", NULL);

  start_on (game, "deck/times-tables");
  e2e_wait (game, .name = "Play", .state = ATSPI_STATE_FOCUSED);
  e2e_press ("ctrl+p");
  e2e_wait (game, .name = "Times Tables", .state = ATSPI_STATE_CHECKED);
  e2e_wait (game, .name = "Room to work", .state = ATSPI_STATE_CHECKED);
  e2e_wait (game, .text = "Page 1 of 2: hands 1 to 12");
  e2e_press ("shift+Tab space");
  e2e_wait (game, .text = "Page 2 of 2: answers 1 to 12");

  e2e_press ("Tab Tab space");
  e2e_wait (game, .role = ATSPI_ROLE_TEXT, .state = ATSPI_STATE_FOCUSED);
  e2e_press ("ctrl+a");
  e2e_type (path);
  e2e_press ("Return");
  e2e_poll (game, is_pdf, path, "the PDF");
}

static void
test_show_the_class (void)
{
  g_autoptr (E2eGame) game = e2e_game_new ();
  g_autofree char *save = NULL;

  start_on (game, "class/3 0 0 7 1 classic");
  e2e_wait (game, .text = "There are 3 different answers to find.");
  e2e_type ("(7-8/2)*8");
  e2e_press ("Return");
  e2e_wait (game, .text = "A new answer! There are 2 more answers.");

  /* A clicker works wherever the focus is. */
  e2e_press ("shift+Tab shift+Tab Next");
  e2e_wait (game, .text = "8 − 7 = 1,   …");
  e2e_press ("Next Next");
  e2e_wait (game, .text = "8 × (8 − 7 + 2) = 24");
  e2e_press ("Prior");
  e2e_wait_gone (game, .text = "8 × (8 − 7 + 2) = 24");
  e2e_press ("ctrl+Next");
  e2e_wait (game, .text = "Classic, Mixed, seed 7, hand 2");

  e2e_game_restart (game);
  e2e_wait (game, .text = "Classic, Mixed, seed 7, hand 2");
  g_assert_true (g_file_get_contents (e2e_game_get_save_path (game), &save, NULL, NULL));
  g_assert_null (strstr (save, "2 7 8 8"));
}

static int
measure_window (E2eGame *game)
{
  g_autoptr (E2eNode) window = e2e_find (game, .role = ATSPI_ROLE_FRAME);

  return e2e_node_get_extents (window).width;
}

typedef struct
{
  E2eGame *game;
  int width;
} Window;

static gboolean
has_other_width (gpointer data)
{
  const Window *window = data;

  return measure_window (window->game) != window->width;
}

static gboolean
has_same_width (gpointer data)
{
  return !has_other_width (data);
}

static void
test_full_screen (void)
{
  g_autoptr (E2eGame) game = e2e_game_new ();
  Window window = { game, 0 };

  e2e_game_start (game, "--deck first-sums");
  e2e_wait (game, .prefix = "Card 3");
  window.width = measure_window (game);
  e2e_press ("F11");
  e2e_poll (game, has_other_width, &window, "a full screen");
  e2e_press ("F11");
  e2e_poll (game, has_same_width, &window, "the window as it was");
}

int
main (int argc, char **argv)
{
  e2e_init (&argc, &argv);
  g_test_add_func ("/classroom/from-a-deck-to-paper", test_from_a_deck_to_paper);
  g_test_add_func ("/classroom/show-the-class", test_show_the_class);
  g_test_add_func ("/classroom/full-screen", test_full_screen);
  return g_test_run ();
}
