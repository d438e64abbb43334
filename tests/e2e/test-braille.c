/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The braille line, the screen reader's own ways of looking round, and one message for each move.
 */

#include <string.h>

#include "driver/driver.h"

/* Presses the keys for a move whose last message has @words, and checks that Orca says no more than
 * @n_messages things, apart from echoing the keys. */
static void
move (E2eListener *orca, const char *keys, const char *words, const char *braille, guint n_messages)
{
  const guint n_before = e2e_listener_get_heard (orca)->len;
  const GPtrArray *heard;
  guint n_said = 0;

  e2e_press (keys);
  e2e_listener_wait (orca, words);
  e2e_listener_wait_for_braille (orca, braille);

  heard = e2e_listener_get_heard (orca);
  for (guint i = n_before; i < heard->len; i++)
    n_said += !g_regex_match_simple ("^\\s*(.|space|slash|dash|minus|escape)\\s*$", heard->pdata[i],
                                     G_REGEX_CASELESS, 0);
  g_assert_cmpuint (n_said, ==, n_messages);
}

static void
test_table (void)
{
  g_autoptr (E2eGame) game = e2e_game_new ();
  g_autoptr (E2eListener) orca = e2e_listener_new_with_braille (game);

  e2e_game_start (game, "3 3 8 8");
  g_assert_null (strstr (e2e_listener_wait (orca, "Cards: 3, 3, 8, 8"), "8."));
  e2e_press ("s");
  e2e_listener_wait (orca, "Nothing is written yet.");
  e2e_listener_wait_for_braille (orca, "Cards: 3, 3, 8, 8");

  move (orca, "3", "Holding 8.", "3, 3, 8 held, 8", 1);
  move (orca, "/ 1", "makes 8 thirds.", "8 thirds held, 3, empty, 8", 2);
  move (orca, "u", "Undone.", "Cards: 3, 3, 8, 8", 1);

  e2e_press ("KP_Enter");
  e2e_listener_wait (orca, "Cards: 3, 3, 8, 8");
}

static void
test_any_cards (void)
{
  g_autoptr (E2eGame) game = e2e_game_new ();
  g_autoptr (E2eListener) orca = e2e_listener_new_with_braille (game);

  e2e_game_start (game, "-3 --target 24 1/2 -4");
  e2e_listener_wait (orca, "Cards: negative 3, 1 half, negative 4");
  e2e_press ("s");
  e2e_listener_wait (orca, "Nothing is written yet.");
  move (orca, "1 - 3", "negative 3 minus negative 4 makes 1.", "empty, 1 half, 1 held", 3);
}

static void
test_focused_card (void)
{
  g_autoptr (E2eGame) game = e2e_game_new ();
  g_autoptr (E2eListener) orca = e2e_listener_new_with_braille (game);
  g_autoptr (E2eNode) card = NULL;

  e2e_game_start (game, "3 3 8 8");
  e2e_listener_wait (orca, "Cards: 3, 3, 8, 8");
  e2e_press ("s");
  e2e_listener_wait (orca, "Nothing is written yet.");
  e2e_press ("Tab");
  e2e_listener_wait (orca, "Card 1: 3");

  move (orca, "3 / space", "makes 8 thirds.", "Card 1: 8 thirds, held", 3);
  e2e_press ("KP_Enter");
  g_assert_nonnull (strstr (e2e_listener_wait (orca, "Card 1"), "Card 1: 8 thirds, held"));

  /* Flat review reads what is showing, and GTK 4.8 says that of the window alone. */
  card = e2e_find (game, .prefix = "Card 1");
  if (e2e_node_is (card, ATSPI_STATE_SHOWING))
    {
      e2e_press ("KP_Up");
      e2e_listener_wait (orca, "Card 2: 3 Place 3: empty Card 4: 8");
    }
  g_assert_cmpuint (e2e_listener_count (orca, "checked"), ==, 0);
}

int
main (int argc, char **argv)
{
  e2e_init (&argc, &argv);
  g_test_add_func ("/braille/table", test_table);
  g_test_add_func ("/braille/any-cards", test_any_cards);
  g_test_add_func ("/braille/focused-card", test_focused_card);
  return g_test_run ();
}
