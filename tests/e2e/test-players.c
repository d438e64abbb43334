/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Several players, in the real window. */

#include "driver/driver.h"
#include "player.h"

#define PERSON "{\"player\": \"person\", \"name\": \"\"}"

/* With no computer player, the hand stays as it is for as long as the test takes. */
static const char two_people[] =
    "{\"version\": 2, \"card-table\": {\"setup\": {\"game\": \"duel\", \"seats-wanted\": 2,"
    "\"seats\": [" PERSON "," PERSON "," PERSON "," PERSON "], \"pictures\": \"left-out\","
    "\"answer-time\": \"30\", \"goal\": 10}}}";

static void
become (E2eGame *game, const char *name)
{
  g_autofree char *arguments = g_strconcat ("--player ", name, NULL);

  g_assert_cmpint (e2e_game_run (game, arguments, NULL, NULL), ==, 0);
}

static M24Hand
read_cards (E2eGame *game)
{
  e2e_wait (game, .prefix = "Card 4: ");
  e2e_wait_gone (game, .prefix = "Card ", .contains = "face down");
  return e2e_hand_read (game);
}

static void
test_switching_keeps_both_places (void)
{
  g_autoptr (E2eGame) game = e2e_game_new ();
  M24Hand before;
  M24Hand after;

  g_assert_true (g_file_set_contents (e2e_game_get_save_path (game), two_people, -1, NULL));
  e2e_game_start (game, "--card-table");
  e2e_wait (game, .name = "Deal the Cards", .state = ATSPI_STATE_FOCUSED);
  e2e_press ("Return");
  before = read_cards (game);

  become (game, "Ben 3 3 8 8");
  e2e_wait (game, .name = "Card 4: 8");
  e2e_press ("3 / 1");
  e2e_wait (game, .contains = "8 thirds");

  become (game, "'player 1'");
  e2e_wait (game, .name = "Pause", .state = ATSPI_STATE_CHECKED);
  e2e_press ("ctrl+p");
  after = read_cards (game);
  g_assert_true (m24_hand_equal (&before, &after));

  become (game, "Ben");
  e2e_wait (game, .contains = "8 thirds");
}

static void
test_a_removed_player_comes_back (void)
{
  g_autoptr (E2eGame) game = e2e_game_new ();

  e2e_game_start (game, "--player Ben 3 3 8 8");
  e2e_wait (game, .name = "Card 4: 8");
  e2e_press ("3 / 1");
  e2e_wait (game, .contains = "8 thirds");
  e2e_press ("F10");
  e2e_activate (game, .name = "Players");
  e2e_wait (game, .name = "Ben. Playing now");
  e2e_wait_gone (game, .prefix = "Removed, with");

  e2e_activate (game, .name = "Remove This Player", .role = ATSPI_ROLE_PUSH_BUTTON);
  e2e_wait (game, .prefix = "Removed, with");
  e2e_activate (game, .name = "Ben. Bring back");
  e2e_wait (game, .contains = "8 thirds");
}

/* In GTK's own chooser, which a desktop with no portal shows. */
static void
choose_file (E2eGame *game, const char *path)
{
  e2e_wait (game, .name = "Cancel");
  e2e_press ("ctrl+l");
  e2e_wait (game, .role = ATSPI_ROLE_TEXT, .state = ATSPI_STATE_FOCUSED);
  e2e_type (path);

  /* Enter does nothing until GTK enables Open, which may be a moment after the last key. */
  e2e_wait (game, .contains = "Open", .role = ATSPI_ROLE_PUSH_BUTTON,
            .state = ATSPI_STATE_SENSITIVE);
  e2e_press ("Return");
}

static void
import (E2eGame *game, const char *path)
{
  g_autoptr (E2ePortal) portal = e2e_portal_new (E2E_PATHS (path));

  e2e_activate (game, .name = "Import from a File…", .role = ATSPI_ROLE_PUSH_BUTTON);
  e2e_portal_wait (portal, game);
}

static void
test_import_goes_to_its_owner (void)
{
  g_autoptr (E2eGame) game = e2e_game_new ();
  g_autofree char *path = g_strconcat (e2e_game_get_save_path (game), ".of-ben", NULL);

  g_assert_true (g_file_set_contents (
      path,
      "{\"version\": 2, \"player\": {\"name\": \"Ben\"}, \"hands\": {\"1 2 3 4\":"
      "{\"mark\": \"made\", \"sums\": [\"1 × 2 × 3 × 4\"]}}}",
      -1, NULL));
  e2e_game_start (game, "--player Ben 1 1 1 8");
  become (game, "Ann 3 3 8 8");
  e2e_wait (game, .name = "Card 1: 3");
  e2e_press ("F10");
  e2e_activate (game, .name = "Players");
  e2e_activate (game, .name = "Import from a File…", .role = ATSPI_ROLE_PUSH_BUTTON);
  choose_file (game, path);
  e2e_wait (game, .contains = "For Ben, nothing would be lost");
  e2e_activate (game, .name = "Add to Ben", .role = ATSPI_ROLE_PUSH_BUTTON);
  e2e_wait (game, .text = "Imported");
}

static void
test_import_asks_for_a_name (void)
{
  g_autoptr (E2eGame) game = e2e_game_new ();
  g_autoptr (M24Profile) pupil = new_game ();
  g_autofree char *path = g_strconcat (e2e_game_get_save_path (game), "-folder/save.json", NULL);
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *save = NULL;

  earn (pupil, "1 2 3 4");
  save = print_game (pupil);
  g_assert_no_errno (g_mkdir_with_parents (folder, 0700));
  g_assert_true (g_file_set_contents (path, save, -1, NULL));

  e2e_game_use_portal (game);
  e2e_game_start_on (game, "players");
  import (game, path);
  e2e_wait (game, .name = "Whose progress is this?", .state = ATSPI_STATE_FOCUSED);
  e2e_press ("Return");
  e2e_wait (game, .text = "A player needs a name.");
  e2e_type ("Cy");
  e2e_press ("Return");
  e2e_wait (game, .text = "Imported");

  /* Cy has it all now, and the first player none of it. */
  import (game, path);
  e2e_wait (game, .contains = "For Player 1, nothing would be lost");
  e2e_wait (game, .name = "Whose progress is this?", .state = ATSPI_STATE_FOCUSED);
  e2e_type ("cy");
  e2e_press ("Return");
  e2e_wait (game, .contains = "For Cy, it would raise none");
}

static void
test_a_class_is_pasted (void)
{
  g_autoptr (E2eGame) game = e2e_game_new ();

  e2e_game_start_on (game, "players");
  e2e_clipboard_set ("1. Ann\n2. Ben\n");
  e2e_click_button (game, "Paste a Class’s Names");
  e2e_wait (game, .text = "2 new players: Ann · Ben");
  e2e_press ("Return");
  e2e_wait (game, .name = "Ben. Switch");

  e2e_clipboard_set ("Ann\nCy");
  e2e_press ("ctrl+v");
  e2e_wait (game, .text = "1 new player: Cy");
  e2e_click_button (game, "Cancel");
  e2e_wait (game, .name = "New player", .text = "", .state = ATSPI_STATE_FOCUSED);
  e2e_wait_gone (game, .name = "Cy. Switch");
}

static void
test_a_past_day (void)
{
  g_autoptr (E2eGame) game = e2e_game_new ();

  e2e_game_start (game, "--date 2026-03-01");
  for (guint i = 0; i < 4; i++)
    {
      if (i > 0)
        e2e_press ("Return");
      g_assert_true (e2e_hand_make (game));
    }
  e2e_wait (game, .text = "All four made! That day is finished.");
}

int
main (int argc, char **argv)
{
  e2e_init (&argc, &argv);
  g_test_add_func ("/players/switching-keeps-both-places", test_switching_keeps_both_places);
  g_test_add_func ("/players/a-removed-player-comes-back", test_a_removed_player_comes_back);
  g_test_add_func ("/players/import-goes-to-its-owner", test_import_goes_to_its_owner);
  g_test_add_func ("/players/import-asks-for-a-name", test_import_asks_for_a_name);
  g_test_add_func ("/players/a-class-is-pasted", test_a_class_is_pasted);
  g_test_add_func ("/players/a-past-day", test_a_past_day);
  return g_test_run ();
}
