/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rig.h"

#define MARKUP_NAME "<b>Tom</b> & %s"

static void
test_duel_by_pointer (void)
{
  g_autoptr (E2eGame) game = e2e_game_new ();
  const M24Setup setup = rig_people (&m24_duel);

  rig_start (game, &setup, (const guint[]){ 1, 1, 1, 1, 5, 6, 7, 8, 0 });
  e2e_click (game, .name = "Resume");
  rig_wait_for_cards (game);
  e2e_click (game, .prefix = "No Answer, for Ann");
  e2e_click (game, .prefix = "No Answer, for Ben");
  e2e_wait (game, .contains = "Ann chooses a card to put back.");
  e2e_window_screenshot (game, "card-table-put-back");
  e2e_click (game, .prefix = "Card 2");
  e2e_click (game, .prefix = "Card 4");
  e2e_wait (game, .name = "Card 2: 5");
  e2e_wait (game, .name = "Card 4: 7");

  e2e_click (game, .prefix = "Slap, for Ben");
  e2e_click (game, .prefix = "Give Up, for Ben");
  e2e_wait (game, .name = "Ben, 22 cards");
  e2e_click (game, .name = "Next Hand");
  e2e_wait (game, .name = "Ben, 20 cards");
}

static void
assert_buttons_in_view (E2eGame *game, int width, int height)
{
  g_autoptr (GPtrArray) buttons = NULL;

  e2e_window_resize (game, width, height);
  buttons = e2e_tree_list (E2E_QUERY (.role = ATSPI_ROLE_PUSH_BUTTON, .contains = ", key "));
  g_assert_cmpuint (buttons->len, ==, 11);

  for (guint i = 0; i < buttons->len; i++)
    {
      const E2eNode *button = g_ptr_array_index (buttons, i);
      const AtspiPoint middle = e2e_window_locate (game, button);
      const AtspiRect box = e2e_node_get_extents (button);

      g_test_message ("%s: %d × %d, round %d, %d", button->name, box.width, box.height, middle.x,
                      middle.y);
      g_assert_cmpint (MIN (box.width, box.height), >=, 44);
      g_assert_cmpint (box.x + box.width, <=, width);
      g_assert_cmpint (box.y + box.height, <=, height);
    }
}

static void
test_four_seats_fit (void)
{
  g_autoptr (E2eGame) game = e2e_game_new ();
  M24Setup setup = rig_people (&m24_silent_slap);

  m24_setup_set_name (&setup, 0, "WWWWWWWWWWWWWWWWWWWW");
  m24_setup_set_name (&setup, 1, MARKUP_NAME);
  m24_setup_set_name (&setup, 2, "مريم");
  setup.powers = TRUE;
  rig_start (game, &setup, (const guint[]){ 1, 2, 3, 4, 0 });
  e2e_press ("Return");
  rig_wait_for_cards (game);
  e2e_press ("a v m");
  e2e_wait (game, .contains = "Dan is left");
  e2e_wait (game, .text = "\u2068" MARKUP_NAME "\u2069");

  assert_buttons_in_view (game, 360, 600);
  e2e_window_screenshot (game, "card-table-narrow");
  assert_buttons_in_view (game, 800, 480);
  e2e_window_screenshot (game, "card-table-short");

  e2e_click (game, .contains = "for Dan, key 2");
  e2e_wait (game, .contains = "Dan names \u2068" MARKUP_NAME "\u2069 to answer.");
}

static void
assert_controls_named (void)
{
  g_autoptr (GPtrArray) controls = e2e_tree_list (E2E_QUERY (.state = ATSPI_STATE_FOCUSABLE));

  g_assert_cmpuint (controls->len, >, 10);
  for (guint i = 0; i < controls->len; i++)
    {
      const E2eNode *control = g_ptr_array_index (controls, i);

      if (*control->name == '\0' || g_str_has_prefix (control->name, "Gtk") ||
          g_str_has_prefix (control->name, "M24"))
        g_error ("No name: %s", e2e_node_describe (control));
    }
}

static void
test_points_from_the_set_up (void)
{
  g_autoptr (E2eGame) game = e2e_game_new ();

  e2e_game_start (game, "--card-table");
  e2e_wait (game, .name = "Deal the Cards", .state = ATSPI_STATE_FOCUSED);
  e2e_window_resize (game, 360, 600);
  e2e_window_screenshot (game, "card-table-set-up");
  e2e_click (game, .prefix = "Points. ");
  e2e_wait (game, .prefix = "Points. ", .state = ATSPI_STATE_CHECKED);
  e2e_choose (game, "Seats", 1, "Three");
  e2e_wait (game, .text = "Clover");
  assert_controls_named ();

  e2e_game_restart (game);
  e2e_wait (game, .name = "Seats. Three");
  e2e_press ("Return");
  e2e_wait (game, .name = "Clover, 0 points");
  assert_controls_named ();
}

int
main (int argc, char **argv)
{
  e2e_init (&argc, &argv);
  g_test_add_func ("/card-table/duel-by-pointer", test_duel_by_pointer);
  g_test_add_func ("/card-table/four-seats-fit", test_four_seats_fit);
  g_test_add_func ("/card-table/points-from-the-set-up", test_points_from_the_set_up);
  return g_test_run ();
}
