/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What Orca says of the pages' controls, and of names that players have typed. */

#include <string.h>

#include "driver/driver.h"

static void
test_own_deck (void)
{
  g_autoptr (E2eGame) game = e2e_game_new ();
  g_autoptr (E2eListener) orca = e2e_listener_new (game);

  e2e_game_start_on (game, "new-deck");
  e2e_listener_wait (orca, "My Deck");
  e2e_press ("ctrl+a");
  e2e_type ("Year 3/4");
  e2e_listener_hear (orca, "Tab Tab", "Highest card");
  e2e_listener_hear (orca, "Up", "11");
  e2e_listener_hear (orca, "Down", "10");

  e2e_listener_hear (orca, "Tab", "With negative cards");
  e2e_listener_hear (orca, "Down", "With fraction cards");
  e2e_wait (game, .name = "With negative cards", .not_state = ATSPI_STATE_CHECKED);

  e2e_activate (game, .name = "Keep Deck");
  e2e_listener_wait (orca, "Year 3/4");
  e2e_listener_hear (orca, "Return", "Cards: ");
  g_assert_true (e2e_hand_make (game));
  e2e_listener_wait (orca, "24 made!");
  g_assert_null (strstr (e2e_listener_hear (orca, "Return", "Cards: "), "Easy"));

  e2e_listener_hear (orca, "alt+Left", "Year 3/4");
  e2e_press ("alt+Left");
  e2e_wait (game, .prefix = "Year 3/4. 4 cards");
  g_assert_cmpuint (e2e_listener_count (orca, "Year 3 quarters"), ==, 0);
}

static void
test_back_to_decks_after_a_win (void)
{
  g_autoptr (E2eGame) game = e2e_game_new ();
  g_autoptr (E2eListener) orca = e2e_listener_new (game);

  e2e_game_start_on (game, "decks");
  e2e_listener_wait (orca, "First Sums");
  e2e_scroll_and_click (game, .prefix = "Big Numbers");
  e2e_listener_wait (orca, "Every hand can be made.");
  e2e_listener_hear (orca, "Return", "Cards: ");
  g_assert_true (e2e_hand_make (game));
  e2e_listener_wait (orca, "24 made!");
  e2e_listener_hear (orca, "alt+Left", "1 hand made. Easy: 1.");
  g_assert_nonnull (strstr (e2e_listener_hear (orca, "alt+Left", "Big Numbers"), "1 hand made"));
}

static void
test_radio_buttons (void)
{
  g_autoptr (E2eGame) game = e2e_game_new ();
  g_autoptr (E2eListener) orca = e2e_listener_new (game);

  e2e_game_start_on (game, "sets/deal");
  e2e_listener_wait (orca, "radio button");
  e2e_listener_hear (orca, "Right", "List or Code");
  e2e_listener_hear (orca, "Right", "Your Sets");
  e2e_listener_hear (orca, "shift+Tab", "Main Menu");
  g_assert_cmpuint (e2e_listener_count (orca, "checked"), ==, 0);
}

static void
test_combo_row (void)
{
  g_autoptr (E2eGame) game = e2e_game_new ();
  g_autoptr (E2eListener) orca = e2e_listener_new (game);

  e2e_game_start_on (game, "deck/classic");
  e2e_listener_wait (orca, "Every hand can be made.");
  e2e_listener_hear (orca, "Tab", "Level. Easy");
  e2e_listener_hear (orca, "space", "Choices");
  e2e_listener_hear (orca, "Down", "Medium");
  e2e_listener_hear (orca, "Return", "Level. Medium");
  e2e_listener_hear (orca, "Down", "Tactic. All");
  g_assert_cmpuint (e2e_listener_count (orca, "Level. Easy"), ==, 1);
  g_assert_cmpuint (e2e_listener_count (orca, "Gtk"), ==, 0);
}

static void
test_calendar (void)
{
  g_autoptr (E2eGame) game = e2e_game_new ();
  g_autoptr (E2eListener) orca = e2e_listener_new (game);

  e2e_game_set_clock (game, "2027-01-01T12:00:00");
  e2e_game_start_on (game, "daily");
  e2e_listener_wait (orca, "Streak");
  e2e_listener_hear (orca, "Tab Tab Tab Tab Tab Tab Tab Tab", "Friday, 1 January");
  g_assert_nonnull (strstr (e2e_listener_hear (orca, "Left", "day, "), "31 December"));
  g_assert_nonnull (strstr (e2e_listener_hear (orca, "Home", "day, "), ", 1 December"));
  g_assert_nonnull (strstr (e2e_listener_hear (orca, "Up", "day, "), "24 November"));

  /* The dates that the cells took as the focus left them. */
  g_assert_cmpuint (e2e_listener_count (orca, ", 4 December"), ==, 0);
  g_assert_cmpuint (e2e_listener_count (orca, ", 3 November"), ==, 0);

  e2e_listener_hear (orca, "Prior", "Saturday, 24 October");
  e2e_listener_hear (orca, "End", "Saturday, 31 October");
  e2e_listener_hear (orca, "Next", "Monday, 30 November");
}

static void
test_switching_player (void)
{
  g_autoptr (E2eGame) game = e2e_game_new ();
  g_autoptr (E2eListener) orca = e2e_listener_new (game);

  e2e_game_start (game, "--player 3/4");
  e2e_listener_wait (orca, "Where shall we begin?");
  e2e_listener_hear (orca, "F10", "Switch to Player 1");
  e2e_listener_hear (orca, "Return", "Player 1 is playing");
  e2e_listener_hear (orca, "F10", "Switch to 3/4");
  e2e_listener_hear (orca, "Return", "3/4 is playing");
}

static void
test_earlier_messages (void)
{
  g_autoptr (E2eGame) game = e2e_game_new ();
  g_autoptr (E2eListener) orca = e2e_listener_new (game);

  g_autofree char *nudge = NULL;

  e2e_game_start (game, "3 3 8 8");
  e2e_listener_wait (orca, "Cards: 3, 3, 8, 8");
  e2e_listener_hear (orca, "3", "Holding 8.");
  e2e_listener_hear (orca, "/", "8 divided by.");
  e2e_listener_hear (orca, "l", "8 divided by.");
  e2e_listener_hear (orca, "l", "Holding 8.");
  e2e_listener_hear (orca, "Escape", "8 put down.");
  e2e_listener_hear (orca, "l", "8 put down.");

  nudge = g_strdup (e2e_listener_hear (orca, "a", "."));
  g_assert_nonnull (strstr (e2e_listener_hear (orca, "c", "Cards: "), g_strstrip (nudge)));
}

int
main (int argc, char **argv)
{
  e2e_init (&argc, &argv);
  g_test_add_func ("/controls-orca/own-deck", test_own_deck);
  g_test_add_func ("/controls-orca/back-to-decks-after-a-win", test_back_to_decks_after_a_win);
  g_test_add_func ("/controls-orca/radio-buttons", test_radio_buttons);
  g_test_add_func ("/controls-orca/combo-row", test_combo_row);
  g_test_add_func ("/controls-orca/calendar", test_calendar);
  g_test_add_func ("/controls-orca/switching-player", test_switching_player);
  g_test_add_func ("/controls-orca/earlier-messages", test_earlier_messages);
  return g_test_run ();
}
