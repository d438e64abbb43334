/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Play with Tab and Space alone, and with Space alone. */

#include "card-table/rig.h"

static void
await_focus (E2eGame *game, const char *name)
{
  e2e_wait (game, .prefix = name, .state = ATSPI_STATE_FOCUSED);
}

/* Each of the names, which are parted by “|”, must take the focus at the next @key. */
static void
step (E2eGame *game, const char *key, const char *names)
{
  g_auto (GStrv) stops = g_strsplit (names, "|", -1);

  for (guint i = 0; stops[i] != NULL; i++)
    {
      e2e_press (key);
      await_focus (game, stops[i]);
    }
}

static void
test_hand (void)
{
  g_autoptr (E2eGame) game = e2e_game_new ();

  e2e_game_set_settings (game, "switch-access=true");
  e2e_game_start (game, "2 3 4");
  await_focus (game, "Card 1");
  step (game, "Tab", "Card 2|Card 3|Nudge|Hint|Skip|No Answer|Back|Main Menu|Card 1");
  step (game, "space", "plus");
  step (game, "Tab", "minus|times");
  step (game, "space", "Card 2: 3|Card 2: 6, held");
  step (game, "Tab", "Card 3|plus|minus|times");
  step (game, "space", "Card 3|Next|Card 1");
}

static void
test_menu_and_radio_buttons (void)
{
  g_autoptr (E2eGame) game = e2e_game_new ();

  e2e_game_set_settings (game, "switch-access=true");
  e2e_game_start_on (game, "preferences");
  await_focus (game, "Follow the system");
  step (game, "Tab", "Light|Dark");
  e2e_wait (game, .name = "Follow the system", .state = ATSPI_STATE_CHECKED);
  e2e_press ("space");
  e2e_wait (game, .name = "Dark", .state = ATSPI_STATE_CHECKED);

  step (game, "shift+Tab", "Light|Follow the system|Main Menu");
  step (game, "space", "Sound");
  step (game, "shift+Tab", "About");
  step (game, "Tab", "Main Menu|Follow the system");
}

static void
test_combo_row (void)
{
  g_autoptr (E2eGame) game = e2e_game_new ();

  e2e_game_set_settings (game, "switch-access=true");
  e2e_game_start_on (game, "deck/first-sums");
  await_focus (game, "Play");
  step (game, "Tab", "Level. Easy");
  step (game, "space", "Level. Medium|Level. Hard|Level. Mixed|Level. Easy");
  step (game, "Tab", "Make a Set");
}

static void
test_one_switch (void)
{
  static const char *const presses[] = { "Card 2", "times", "Card 1" };
  g_autoptr (E2eGame) game = e2e_game_new ();

  e2e_game_set_settings (game, "switch-access=true\nswitch-seconds=uint32 4");
  e2e_game_start (game, "4 6");
  for (guint i = 0; i < G_N_ELEMENTS (presses); i++)
    {
      await_focus (game, presses[i]);
      e2e_press ("space");
    }
  e2e_wait (game, .prefix = "24 made!");
}

static void
test_about_closes_by_itself (void)
{
  g_autoptr (E2eGame) game = e2e_game_new ();

  e2e_game_set_settings (game, "switch-access=true\nswitch-seconds=uint32 1");
  e2e_game_start (game, "4 6");
  e2e_press ("F10");
  e2e_activate (game, .prefix = "About");
  e2e_wait (game, .contains = "Legal");
  e2e_wait_gone (game, .contains = "Legal");
  await_focus (game, "Card 2");
}

static void
test_lesson_follows_ada (void)
{
  g_autoptr (E2eGame) game = e2e_game_new ();

  e2e_game_set_settings (game, "switch-access=true");
  e2e_game_start_on (game, "play/lesson");
  await_focus (game, "Card 3");
  step (game, "space", "minus|Card 4|Card 1|plus|Card 2");
}

static void
test_card_table_has_no_clock (void)
{
  g_autoptr (E2eGame) game = e2e_game_new ();

  e2e_game_set_settings (game, "switch-access=true");
  e2e_game_start (game, "--card-table");
  e2e_wait (game, .prefix = "Unhurried", .state = ATSPI_STATE_CHECKED);
  e2e_wait (game, .name = "Time to answer. No limit");
}

static void
test_children_race_with_no_clock (void)
{
  g_autoptr (E2eGame) game = e2e_game_new ();

  e2e_game_set_settings (game, "switch-access=true");
  e2e_game_start (game, "--deck first-sums --seed 7 --count 12");
  e2e_activate (game, .name = "All Hands", .role = ATSPI_ROLE_PUSH_BUTTON);
  e2e_activate (game, .name = "Race", .role = ATSPI_ROLE_PUSH_BUTTON);
  e2e_wait (game, .name = "Time to answer. No limit");
}

static void
test_one_switch_is_not_stranded (void)
{
  g_autoptr (E2eGame) game = e2e_game_new ();

  e2e_game_set_settings (game, "switch-access=true\nswitch-seconds=uint32 60");
  e2e_game_start_on (game, "preferences");
  await_focus (game, "Follow the system");
  step (game, "Tab", "Light|Dark|Ada makes|Show each|Brief speech|Play sounds|Go on every second");
}

static void
test_duel (void)
{
  g_autoptr (E2eGame) game = e2e_game_new ();
  M24Setup setup = rig_people (&m24_duel);

  e2e_game_set_settings (game, "switch-access=true");
  rig_start (game, &setup, (const guint[]){ 1, 1, 1, 1, 2, 2, 2, 3, 0 });
  await_focus (game, "Resume");
  step (game, "space", "Slap, for Ann");
  step (game, "Tab", "No Answer, for Ann");
  e2e_press ("space");
  e2e_wait (game, .contains = "Ann sees no answer.");
  step (game, "Tab", "Slap, for Ben|No Answer, for Ben");
  step (game, "space", "Card 1|Card 3|Slap, for Ann|Card 1");
}

static void
test_slap_leads_to_the_cards (void)
{
  g_autoptr (E2eGame) game = e2e_game_new ();
  M24Setup setup = rig_people (&m24_duel);

  rig_start (game, &setup, (const guint[]){ 2, 2, 2, 3, 0 });
  e2e_press ("Return");
  rig_wait_for_cards (game);
  step (game, "shift+Tab", "No Answer, for Ben|Slap, for Ben");
  step (game, "space", "Card 1");
}

int
main (int argc, char **argv)
{
  e2e_init (&argc, &argv);
  g_test_add_func ("/switch/hand", test_hand);
  g_test_add_func ("/switch/menu-and-radio-buttons", test_menu_and_radio_buttons);
  g_test_add_func ("/switch/combo-row", test_combo_row);
  g_test_add_func ("/switch/one-switch", test_one_switch);
  g_test_add_func ("/switch/about-closes-by-itself", test_about_closes_by_itself);
  g_test_add_func ("/switch/lesson-follows-ada", test_lesson_follows_ada);
  g_test_add_func ("/switch/card-table-has-no-clock", test_card_table_has_no_clock);
  g_test_add_func ("/switch/children-race-with-no-clock", test_children_race_with_no_clock);
  g_test_add_func ("/switch/one-switch-is-not-stranded", test_one_switch_is_not_stranded);
  g_test_add_func ("/switch/duel", test_duel);
  g_test_add_func ("/switch/slap-leads-to-the-cards", test_slap_leads_to_the_cards);
  return g_test_run ();
}
