/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Dragging cards with a real pointer. */

#include "card-table/rig.h"
#include "driver/driver.h"

static AtspiPoint
locate (E2eGame *game, const char *prefix)
{
  g_autoptr (E2eNode) node = e2e_find (game, .prefix = prefix, .role = ATSPI_ROLE_PUSH_BUTTON);

  return e2e_window_locate (game, node);
}

static void
carry (E2eGame *game, const char *card, const char *toward)
{
  e2e_move_to (locate (game, card));
  e2e_hold_button (TRUE);
  e2e_move_to (locate (game, toward));
  e2e_wait (game, .prefix = card, .contains = ", held");
}

static void
drop (E2eGame *game, const char *card, const char *on)
{
  carry (game, card, on);
  e2e_hold_button (FALSE);
  e2e_wait_count (game, 2, .name = "plus");
}

static void
test_make_a_hand (void)
{
  g_autoptr (E2eGame) game = e2e_game_new ();

  /* The offered tokens lie among the cards, and so come first. */
  e2e_game_start (game, "3 3 8 8");
  drop (game, "Card 3", "Card 1");
  e2e_wait (game, .text = "Which token goes between 8 and 3?");
  e2e_click (game, .name = "divided by");
  e2e_wait (game, .text = "8 ÷ 3");
  e2e_wait_count (game, 1, .name = "plus");

  carry (game, "Card 2", "minus");
  e2e_wait (game, .name = "minus, chosen");
  e2e_move_to (locate (game, "Card 1"));
  e2e_hold_button (FALSE);
  e2e_wait (game, .text = "3 − 8 ÷ 3");

  drop (game, "Card 4", "Card 1");
  e2e_press ("/");
  e2e_wait (game, .text = "8 ÷ (3 − 8 ÷ 3) = 24");
}

static void
test_cancel (void)
{
  g_autoptr (E2eGame) game = e2e_game_new ();
  AtspiPoint felt;

  e2e_game_start (game, "3 3 8 8");
  felt = locate (game, "plus");
  felt.x -= 150;

  carry (game, "Card 1", "Card 2");
  e2e_press ("Escape");
  e2e_wait (game, .name = "Card 1: 3");
  e2e_hold_button (FALSE);

  carry (game, "Card 2", "Card 3");
  e2e_move_to (felt);
  e2e_hold_button (FALSE);
  e2e_wait (game, .name = "Card 2: 3");

  drop (game, "Card 4", "Card 3");
  e2e_click_at (felt);
  e2e_wait_count (game, 1, .name = "plus");
  e2e_wait_gone (game, .contains = ", held");
  e2e_wait_count (game, 4, .prefix = "Card ");
}

static void
test_unsteady_tap (void)
{
  g_autoptr (E2eGame) game = e2e_game_new ();
  AtspiPoint point;

  e2e_game_start (game, "3 3 8 8");
  point = locate (game, "Card 3");
  e2e_press ("1 +");
  e2e_move_to (point);
  e2e_hold_button (TRUE);
  e2e_move_to ((AtspiPoint){ point.x + 30, point.y });
  e2e_hold_button (FALSE);
  e2e_wait (game, .text = "3 + 8");
}

static void
test_locked (void)
{
  g_autoptr (E2eGame) game = e2e_game_new ();

  e2e_game_start_on (game, "play/course-pairs");
  e2e_move_to (locate (game, "Card 1"));
  e2e_hold_button (TRUE);
  e2e_move_to (locate (game, "Card 2"));
  e2e_wait (game, .contains = "This hand plays itself.");
  e2e_hold_button (FALSE);
  e2e_wait_count (game, 1, .name = "plus");
  e2e_wait_gone (game, .contains = ", held");
}

static void
test_at_the_card_table (void)
{
  g_autoptr (E2eGame) game = e2e_game_new ();
  const M24Setup setup = rig_people (&m24_duel);

  rig_start (game, &setup, (const guint[]){ 2, 2, 2, 3, 0 });
  e2e_press ("Return");
  e2e_wait (game, .name = "Card 4: 3");
  e2e_move_to (locate (game, "Card 1"));
  e2e_hold_button (TRUE);
  e2e_move_to (locate (game, "Card 4"));
  e2e_hold_button (FALSE);
  e2e_wait (game, .text = "Slap first, then answer.");

  e2e_press ("a");
  e2e_wait (game, .text = "Answering");
  drop (game, "Card 1", "Card 4");
  e2e_click (game, .name = "times");
  e2e_wait (game, .text = "2 × 3");
}

int
main (int argc, char **argv)
{
  e2e_init (&argc, &argv);
  g_test_add_func ("/drag/make-a-hand", test_make_a_hand);
  g_test_add_func ("/drag/cancel", test_cancel);
  g_test_add_func ("/drag/unsteady-tap", test_unsteady_tap);
  g_test_add_func ("/drag/locked", test_locked);
  g_test_add_func ("/drag/at-the-card-table", test_at_the_card_table);
  return g_test_run ();
}
