/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Every solo mode, and the save file's troubles, in the real window. */

#include <signal.h>
#include <sys/resource.h>

#include "core/deal/day.h"
#include "core/deal/pack.h"
#include "driver/driver.h"

#define FILE_SIZE_LIMIT (4 * 1024 * 1024)

static void
write_save (E2eGame *game, const char *text)
{
  g_assert_true (g_file_set_contents (e2e_game_get_save_path (game), text, -1, NULL));
}

static void
make_hand (E2eGame *game)
{
  g_assert_true (e2e_hand_make (game));
}

static void
test_lesson_on_first_start (void)
{
  g_autoptr (E2eGame) game = e2e_game_new ();

  e2e_game_start (game, "");
  e2e_click (game, .prefix = "Make 24. The whole game");
  e2e_wait (game, .contains = "First pick the");
  e2e_wait (game, .name = "Skip", .role = ATSPI_ROLE_PUSH_BUTTON);
  e2e_press ("8");
  e2e_wait (game, .contains = "by its place");
  make_hand (game);
  e2e_wait (game, .contains = "That’s the whole game");
  e2e_wait (game, .contains = "That tactic is called Pairs. Make a number from each pair");
  e2e_press ("Return");
  e2e_wait (game, .text = "0 of 4 made");

  e2e_game_restart (game);
  e2e_click (game, .name = "Play", .role = ATSPI_ROLE_PUSH_BUTTON);
  e2e_wait (game, .text = "Hand 1 of 4");
}

static void
make_daily_hand (E2eGame *game, const char *date, guint index)
{
  g_autofree char *status = g_strdup_printf ("Hand %u of 4", index + 1);
  const M24Hand expected = m24_day_get_hand (m24_day_parse (date), index);
  M24Hand dealt;

  e2e_wait (game, .text = status);
  dealt = e2e_hand_read (game);
  g_assert_true (m24_hand_equal (&dealt, &expected));
  make_hand (game);
  e2e_press ("Return");
}

static void
test_todays_four (void)
{
  g_autoptr (E2eGame) game = e2e_game_new ();
  g_autofree char *result = NULL;

  e2e_game_set_clock (game, "2026-03-14T12:00:00");
  e2e_game_start (game, "--daily");
  e2e_wait (game, .text = "Hand 1 of 4");
  e2e_press ("h");
  make_daily_hand (game, "2026-03-14", 0);
  make_daily_hand (game, "2026-03-14", 1);
  e2e_wait (game, .text = "Hand 3 of 4");

  e2e_game_restart (game);
  e2e_click (game, .name = "Copy Result", .role = ATSPI_ROLE_PUSH_BUTTON);
  result = e2e_clipboard_wait (game, "Make 24");
  g_assert_cmpstr (result, ==, "Make 24 · 2026-03-14 · 2 of 4 made · 1 hint · streak 0 · ◐★✕✕");

  make_daily_hand (game, "2026-03-14", 2);
  make_daily_hand (game, "2026-03-14", 3);
  e2e_wait (game, .text = "Streak 1, best 1");
  e2e_wait (game, .contains = "March 2026. 1 day finished: day 14 of the month.");

  e2e_game_set_clock (game, "2026-03-15T08:00:00");
  g_assert_cmpint (e2e_game_run (game, "--daily", NULL, NULL), ==, 0);
  make_daily_hand (game, "2026-03-15", 0);
}

/* A save that lacks only the first two hands of the first pack. */
static void
write_nearly_finished_pack (E2eGame *game)
{
  const M24Pack *pack = m24_pack_get (M24_RANGE_ONE_TO_NINE, M24_TIER_GENTLE);
  g_autoptr (GString) save = g_string_new ("{\"version\": 1, \"screen\": \"decks\", \"hands\": {");

  for (guint i = 2; i < pack->n_hands; i++)
    {
      const M24Hand hand = m24_pack_get_hand (pack, i);
      g_autofree char *cards = m24_hand_to_string (&hand);

      g_string_append_printf (save, "%s\"%s\": {\"mark\": \"made\", \"sums\": []}",
                              i > 2 ? "," : "", cards);
    }
  write_save (game, g_string_append (save, "}}")->str);
}

static void
test_pack (void)
{
  g_autoptr (E2eGame) game = e2e_game_new ();

  write_nearly_finished_pack (game);
  e2e_game_start (game, "");
  e2e_click (game, .prefix = "Gentle", .contains = "96 of 98");
  e2e_click (game, .contains = "Hand 2, not made yet");
  e2e_wait (game, .text = "Hand 2 of 98");
  e2e_click (game, .name = "Skip", .role = ATSPI_ROLE_PUSH_BUTTON);
  e2e_wait (game, .text = "Hand 1 of 98");

  e2e_game_restart (game);
  e2e_click (game, .name = "Back", .role = ATSPI_ROLE_PUSH_BUTTON);
  e2e_click (game, .name = "Continue", .role = ATSPI_ROLE_PUSH_BUTTON);
  e2e_wait (game, .text = "Hand 1 of 98");

  e2e_press ("h");
  make_hand (game);
  e2e_press ("Return");
  e2e_wait (game, .text = "Hand 2 of 98");
  make_hand (game);
  e2e_wait (game, .contains = "You have made every hand of Gentle");

  e2e_press ("Return");
  e2e_wait (game, .text = "98 of 98 made");
  e2e_wait_count (game, 1, .role = ATSPI_ROLE_PUSH_BUTTON, .contains = "made with hints");
}

static void
test_run (void)
{
  g_autoptr (E2eGame) game = e2e_game_new ();
  M24Hand before;
  M24Hand after;

  write_save (
      game,
      "{\"version\": 1, \"screen\": \"play/run\", \"run\": {\"score\": 0, \"best\": 0, \"random\": \"1\","
      "\"round\": {\"cards\": [\"1As\", \"1Ah\", \"1Ac\", \"1Ad\"], \"target\": 24, \"moves\": []}}}");
  e2e_game_start (game, "");
  e2e_wait_gone (game, .name = "Hint", .role = ATSPI_ROLE_PUSH_BUTTON);
  e2e_wait (game, .name = "No Answer", .role = ATSPI_ROLE_PUSH_BUTTON);
  e2e_press ("n");
  e2e_wait (game, .text = "Score 1, best 1");

  e2e_press ("Return");
  e2e_wait_gone (game, .contains = "cannot make 24");
  before = e2e_hand_read (game);
  e2e_game_kill (game, SIGTERM);
  e2e_game_start (game, "");
  after = e2e_hand_read (game);
  g_assert_true (m24_hand_equal (&before, &after));

  make_hand (game);
  e2e_wait (game, .text = "Score 2, best 2");
}

static void
test_wrong_call (void)
{
  g_autoptr (E2eGame) game = e2e_game_new ();

  write_save (
      game,
      "{\"version\": 1, \"screen\": \"play/run\", \"run\": {\"score\": 5, \"best\": 5, \"random\": \"1\","
      "\"round\": {\"cards\": [\"3s\", \"3h\", \"8c\", \"8d\"], \"target\": 24, \"moves\": []}}}");
  e2e_game_start (game, "");
  e2e_wait (game, .name = "Card 4: 8");
  e2e_press ("n");
  e2e_wait (game, .contains = "8 ÷ (3 − 8 ÷ 3) = 24");
  e2e_wait (game, .text = "The run ends with 5 points, your best!");
  e2e_press ("Return");
  e2e_wait (game, .text = "Score 0, best 5");
}

static void
test_reset_progress (void)
{
  g_autoptr (E2eGame) game = e2e_game_new ();

  write_nearly_finished_pack (game);
  e2e_game_start (game, "");
  e2e_wait (game, .text = "96 of 98");
  e2e_press ("ctrl+comma");
  e2e_scroll_and_click (game, .prefix = "Reset Progress", .role = ATSPI_ROLE_PUSH_BUTTON);
  e2e_wait (game, .name = "Restore Progress");
  e2e_press ("alt+Left");
  e2e_wait_count (game, 2, .text = "0 of 98");

  e2e_game_restart (game);
  e2e_press ("ctrl+comma");
  e2e_scroll_and_click (game, .name = "Restore Progress", .role = ATSPI_ROLE_PUSH_BUTTON);
  e2e_wait_gone (game, .name = "Restore Progress");
  e2e_press ("alt+Left");
  e2e_wait (game, .text = "96 of 98");
}

static void
test_damaged_save (void)
{
  g_autoptr (E2eGame) game = e2e_game_new ();

  e2e_game_start (game, "3 3 8 8");
  e2e_press ("3 / 1");
  e2e_wait (game, .text = "8 ÷ 3");
  e2e_game_quit (game);

  write_save (game, "<b>rubbish");
  e2e_game_start (game, "");
  e2e_wait (game, .contains = "“save.json” was damaged");
  e2e_wait (game, .text = "8 ÷ 3");
  e2e_click (game, .prefix = "Dismiss", .role = ATSPI_ROLE_PUSH_BUTTON);
  e2e_wait_gone (game, .role = ATSPI_ROLE_LABEL, .contains = "was damaged");
}

static void
test_save_copied_in (void)
{
  g_autoptr (E2eGame) game = e2e_game_new ();

  e2e_game_start (game, "3 3 8 8");
  e2e_wait (game, .name = "Card 4: 8");
  write_nearly_finished_pack (game);
  e2e_press ("alt+Left");
  e2e_wait (game, .role = ATSPI_ROLE_LABEL, .contains = "have been merged in");
  e2e_activate (game, .prefix = "Decks and Packs");
  e2e_wait (game, .text = "96 of 98");
}

static void
test_file_size_limit (void)
{
  g_autoptr (E2eGame) game = e2e_game_new ();
  g_autofree char *padding = g_strnfill (FILE_SIZE_LIMIT, 'x');
  g_autofree char *save = g_strdup_printf (
      "{\"version\": 1, \"erased\": {\"lesson\": {\"padding\": \"%s\"}}}", padding);
  struct rlimit usual;

  write_save (game, save);
  g_assert_no_errno (getrlimit (RLIMIT_FSIZE, &usual));
  g_assert_no_errno (setrlimit (RLIMIT_FSIZE, &(struct rlimit){ FILE_SIZE_LIMIT, usual.rlim_max }));
  e2e_game_start (game, "3 3 8 8");
  g_assert_no_errno (setrlimit (RLIMIT_FSIZE, &usual));

  e2e_wait (game, .role = ATSPI_ROLE_LABEL, .contains = "The cause: File too large");
  e2e_press ("3 / 1");
  e2e_wait (game, .text = "8 ÷ 3");
}

static void
test_second_launch (void)
{
  g_autoptr (E2eGame) game = e2e_game_new ();

  e2e_game_start (game, "1 2 3 4");
  g_assert_cmpint (e2e_game_run (game, "K q 5 a", NULL, NULL), ==, 0);
  e2e_wait (game, .name = "Card 1: 13");
  e2e_wait (game, .name = "Card 4: 1");
  g_assert_cmpint (e2e_game_run (game, "", NULL, NULL), ==, 0);
  e2e_wait_count (game, 1, .role = ATSPI_ROLE_FRAME);
}

static void
test_bad_arguments (void)
{
  static const char *const command_lines[] = { "1",          "1 2 3 4 5 6 7",
                                               "1 2 3 x",    "1 2 3 1000",
                                               "--nonsense", "--daily 1 2 3 4",
                                               "--solver 1", "--daily --card-table" };
  g_autoptr (E2eGame) game = e2e_game_new ();

  for (guint i = 0; i < G_N_ELEMENTS (command_lines); i++)
    {
      g_autofree char *errors = NULL;

      g_assert_cmpint (e2e_game_run (game, command_lines[i], NULL, &errors), ==, 2);
      g_assert_true (g_regex_match_simple ("\\Amake24: [^\n]+\n\\z", errors, G_REGEX_DEFAULT,
                                           G_REGEX_MATCH_DEFAULT));
    }
}

int
main (int argc, char **argv)
{
  e2e_init (&argc, &argv);
  g_test_add_func ("/modes/lesson-on-first-start", test_lesson_on_first_start);
  g_test_add_func ("/modes/todays-four", test_todays_four);
  g_test_add_func ("/modes/pack", test_pack);
  g_test_add_func ("/modes/run", test_run);
  g_test_add_func ("/modes/wrong-call", test_wrong_call);
  g_test_add_func ("/modes/reset-progress", test_reset_progress);
  g_test_add_func ("/modes/damaged-save", test_damaged_save);
  g_test_add_func ("/modes/save-copied-in", test_save_copied_in);
  g_test_add_func ("/modes/file-size-limit", test_file_size_limit);
  g_test_add_func ("/modes/second-launch", test_second_launch);
  g_test_add_func ("/modes/bad-arguments", test_bad_arguments);
  return g_test_run ();
}
