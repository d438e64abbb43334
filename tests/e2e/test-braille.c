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

static gboolean
begins_with (gconstpointer line, gconstpointer start)
{
  return g_str_has_prefix (line, start);
}

/* The other way round, the position would wipe the message as soon as it was shown. */
static void
test_message_follows_position (void)
{
  g_autoptr (E2eGame) game = e2e_game_new ();
  g_autoptr (E2eListener) orca = e2e_listener_new_with_braille (game);
  GPtrArray *shown;
  guint position = 0;
  guint message = 0;

  e2e_game_set_clock (game, "2027-01-01T12:00:00");
  e2e_game_start (game, "--daily");
  e2e_listener_wait (orca, "Cards: 5, 6, 8, 8");
  e2e_listener_hear (orca, "s", "Nothing is written yet.");
  move (orca, "1", "Holding 5.", "5 held, 6, 8, 8", 1);
  move (orca, "/", "5 divided by.", "5 divided by, 6, 8, 8", 1);
  move (orca, "3", "makes 5 eighths.", "empty, 6, 5 eighths held, 8", 1);

  shown = (GPtrArray *) e2e_listener_get_shown (orca);
  e2e_listener_hear (orca, "s", "makes 5 eighths.");
  g_assert_true (g_ptr_array_find_with_equal_func (shown, "empty, 6, 5", begins_with, &position));
  g_assert_true (g_ptr_array_find_with_equal_func (shown, "5 divided by 8", begins_with, &message));
  g_assert_cmpuint (position, <, message);
}

static void
test_six_cards (void)
{
  g_autoptr (E2eGame) game = e2e_game_new ();
  g_autoptr (E2eListener) orca = e2e_listener_new_with_braille (game);

  e2e_game_start (game, "--target 952 100 75 50 25 10 10");
  e2e_listener_wait (orca, "Target 952");
  e2e_listener_hear (orca, "s", "Nothing is written yet.");
  move (orca, "1", "Holding 100.", "100 held, 75, 50, 25, 10, 10. Target 952", 1);
  move (orca, "/ 2", "makes 4 thirds.", "_ [4/3] 50 25 10 10 = 952", 2);

  g_assert_cmpint (e2e_game_run (game, "-12 -11 -10 5/6 -4 100", NULL, NULL), ==, 0);
  e2e_listener_wait (orca, "negative 12, negative 11, negative 10, 5 sixths, negative 4, 100");
  e2e_listener_wait_for_braille (orca, "-12 -11 -10 5/6 -4 100");
}

int
main (int argc, char **argv)
{
  e2e_init (&argc, &argv);
  g_test_add_func ("/braille/table", test_table);
  g_test_add_func ("/braille/message-follows-position", test_message_follows_position);
  g_test_add_func ("/braille/six-cards", test_six_cards);
  g_test_add_func ("/braille/any-cards", test_any_cards);
  g_test_add_func ("/braille/focused-card", test_focused_card);
  return g_test_run ();
}
