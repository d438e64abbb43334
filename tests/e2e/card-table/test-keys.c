/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rig.h"

#include <string.h>

#include "driver/tool.h"
#include "model/match/computer-strategy.h"
#include "model/round/history.h"

#define MAKE_1_2_3_4 "1 * 2 * 3 * 4"

static const guint easy[] = { 1, 2, 3, 4, 0 };

static M24Hand
read_cards (E2eGame *game)
{
  M24Hand hand = { .n_cards = M24_CLASSIC_CARDS };

  rig_wait_for_cards (game);
  for (guint place = 0; place < M24_CLASSIC_CARDS; place++)
    {
      g_autofree char *prefix = g_strdup_printf ("Card %u: ", place + 1);
      g_autoptr (E2eNode) card = e2e_find (game, .prefix = prefix);

      hand.cards[place] =
          m24_rational_from_int (g_ascii_strtoll (card->name + strlen (prefix), NULL, 10));
      g_assert_cmpint (hand.cards[place].numerator, >, 0);
    }
  return hand;
}

/* With Escape after each merge, since its result stays picked up. */
static void
press_way (const M24Hand *hand, const M24Expr *way)
{
  M24Merge merges[M24_CLASSIC_CARDS - 1];
  M24History history;

  m24_history_init (&history, hand);
  g_assert_true (m24_history_plan (&history, way, merges));
  m24_history_clear (&history);

  for (guint i = 0; i < M24_CLASSIC_CARDS - 1; i++)
    {
      g_autofree char *keys = g_strdup_printf ("%u %c %u Escape", merges[i].from + 1,
                                               "+-*/"[merges[i].op], merges[i].to + 1);

      e2e_press (keys);
    }
}

static void
seat_ann_and_ben (E2eGame *game)
{
  e2e_game_start (game, "--card-table");
  e2e_wait (game, .text = "Bramble");
  e2e_click (game, .name = "Name for seat 1");
  e2e_type ("Ann");
  e2e_choose (game, "Seat 2", 0, "Person");
  e2e_scroll_and_click (game, .name = "Name for seat 2");
  e2e_type ("Ben");
  e2e_choose (game, "Time to answer", 2, "No limit");
  e2e_click (game, .name = "Deal the Cards");
}

/* Ann makes the next hand that can be made. */
static void
play_a_hand (E2eGame *game)
{
  M24Hand hand = read_cards (game);

  while (!m24_hand_analyze (&hand, M24_STANDARD_RULES)->can_be_made)
    {
      e2e_press ("q o");
      e2e_wait (game, .contains = "These cards cannot make 24.");
      e2e_press ("1 3");
      hand = read_cards (game);
    }

  e2e_press ("a p");
  e2e_wait (game, .contains = "Ann is answering.");
  press_way (&hand, m24_hand_analyze (&hand, M24_STANDARD_RULES)->way);
  e2e_wait (game, .contains = "Ann makes 24! Ben takes the cards.");
}

/* All but the last of the ten hands that Ann needs, in a thorough run. */
static void
test_duel_from_the_set_up (void)
{
  g_autoptr (E2eGame) game = e2e_game_new ();

  seat_ann_and_ben (game);
  for (guint n_made = 0; n_made < (g_test_thorough () ? 9 : 1); n_made++)
    {
      play_a_hand (game);
      e2e_press ("Return");
    }

  e2e_press ("alt+Left");
  e2e_wait (game, .name = "Continue Game", .state = ATSPI_STATE_FOCUSED);
  e2e_press ("Return");
  e2e_wait (game, .contains = "The game is paused.");

  e2e_game_restart (game);
  g_assert_cmpint (e2e_game_run (game, "--card-table", NULL, NULL), ==, 0);
  e2e_wait (game, .name = "Name for seat 2", .text = "Ben");
  e2e_wait (game, .name = "Continue Game", .state = ATSPI_STATE_FOCUSED);

  e2e_press ("Tab Return");
  e2e_wait (game, .name = "Ben, 18 cards");
  e2e_wait (game, .contains = "Undo brings back the last game.");
  e2e_press ("ctrl+z");
  e2e_wait (game, .contains = "The game is paused.");
  e2e_wait_gone (game, .name = "Ben, 18 cards");
}

static void
test_last_hand (void)
{
  g_autoptr (E2eGame) game = e2e_game_new ();
  const M24Setup setup = rig_people (&m24_duel);
  g_autoptr (M24Match) match = rig_deal (&setup, easy);
  g_autoptr (M24Seat) ann = g_list_model_get_item (m24_match_get_seats (match), 0);

  while (m24_seat_get_tally (ann) > 0)
    {
      m24_match_slap (match, 1);
      m24_match_pass (match, m24_match_get_turn (match));
      m24_match_next_hand (match);
      rig_pass_time (match, m24_match_get_wait (match));
    }

  rig_load (game, match);
  e2e_press ("Return");
  play_a_hand (game);
  e2e_wait (game, .contains = "Ann wins the game!");
  e2e_wait (game, .name = "Ben, 40 cards");
  e2e_window_screenshot (game, "card-table-winner");

  e2e_press ("Return");
  e2e_wait (game, .name = "Ben, 18 cards");
}

static void
test_held_key (void)
{
  g_autoptr (E2eGame) game = e2e_game_new ();
  const M24Setup setup = rig_people (&m24_duel);

  rig_start (game, &setup, easy);
  e2e_tool_run ("xdotool", "keydown", "a", NULL);
  e2e_click (game, .name = "Resume");
  rig_wait_for_cards (game);

  /* Long enough for the key to repeat. */
  g_usleep (G_TIME_SPAN_SECOND);
  e2e_press ("p");
  e2e_tool_run ("xdotool", "keyup", "a", NULL);
  e2e_wait (game, .contains = "Ben slaps first");
}

static void
test_pause_while_typing (void)
{
  g_autoptr (E2eGame) game = e2e_game_new ();
  const M24Setup setup = rig_people (&m24_duel);

  rig_start (game, &setup, easy);
  e2e_press ("Return a t 1 * 2 ctrl+p");
  e2e_wait_count (game, 4, .contains = ": face down");
  e2e_wait_gone (game, .contains = "1*2");
  e2e_press ("Return * 3 ctrl+p ctrl+p * 4 Return");
  e2e_wait (game, .contains = "Ann makes 24! Ben takes the cards.");
}

static void
test_pause_and_quit (void)
{
  g_autoptr (E2eGame) game = e2e_game_new ();
  const M24Setup setup = rig_people (&m24_duel);

  rig_start (game, &setup, easy);
  e2e_press ("Return");
  rig_wait_for_cards (game);
  e2e_press ("p 1 * 2 ctrl+p");
  e2e_wait_count (game, 4, .contains = ": face down");
  e2e_wait_gone (game, .contains = "1 × 2");
  e2e_press ("ctrl+p");
  e2e_wait (game, .contains = "1 × 2");

  e2e_press ("F10");
  e2e_wait_count (game, 4, .contains = ": face down");
  e2e_press ("Escape");
  e2e_click (game, .name = "Resume");
  e2e_wait (game, .contains = " held", .state = ATSPI_STATE_FOCUSED);

  e2e_game_restart (game);
  e2e_wait_count (game, 4, .contains = ": face down");
  e2e_press ("Return * 3 * 4");
  e2e_wait (game, .contains = "Ben makes 24! Ann takes the cards.");
}

static void
test_losing_the_focus (void)
{
  g_autoptr (E2eGame) game = e2e_game_new ();
  const M24Setup setup = rig_people (&m24_duel);

  rig_start (game, &setup, easy);
  e2e_press ("Return");
  rig_wait_for_cards (game);
  e2e_tool_run ("xdotool", "getactivewindow", "windowminimize", NULL);
  e2e_wait_count (game, 4, .contains = ": face down");
}

static void
test_time_runs_out (void)
{
  g_autoptr (E2eGame) game = e2e_game_new ();
  M24Setup setup = rig_people (&m24_duel);
  g_autoptr (M24Match) match = NULL;

  setup.answer_time = M24_ANSWER_TIME_15_SECONDS;
  setup.unhurried = TRUE;
  match = rig_deal (&setup, easy);
  m24_match_slap (match, 0);
  rig_pass_time (match, m24_match_get_time_left (match) - 1100);

  rig_load (game, match);
  e2e_wait (game, .text = "2 s left");
  e2e_press ("Return");
  e2e_wait (game, .contains = "Ann is out of time. Ann takes the cards.");
  e2e_wait (game, .text = "There was a way");
}

static void
test_silent_slap (void)
{
  g_autoptr (E2eGame) game = e2e_game_new ();
  const M24Setup setup = rig_people (&m24_silent_slap);

  rig_start (game, &setup, easy);
  e2e_press ("Return");
  rig_wait_for_cards (game);
  e2e_press ("j a p f 4 " MAKE_1_2_3_4 " 1 a");
  e2e_wait (game, .contains = "Dan makes 24! Cat takes the cards.");
  e2e_wait (game, .name = "Cat, 13 cards");
}

static void
test_other_layouts (void)
{
  static const struct
  {
    const char *layout;
    guint keycode;
    const char *button;
  } cases[] = {
    { "fr", 33, "Slap, for Ben, key P" },
    { "us(dvorak)", 60, "Slap, for Ben, key V" },
    { "ru", 33, "Slap, for Ben, key З" },
  };
  const M24Setup setup = rig_people (&m24_duel);

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (E2eGame) game = e2e_game_new ();

      rig_start (game, &setup, easy);
      e2e_set_layout (cases[i].layout);
      e2e_press ("Return");
      rig_wait_for_cards (game);
      e2e_wait (game, .name = cases[i].button);
      e2e_press_keycode (cases[i].keycode);
      e2e_wait (game, .contains = "Ben slaps first");
    }
}

int
main (int argc, char **argv)
{
  e2e_init (&argc, &argv);
  g_test_add_func ("/card-table/duel-from-the-set-up", test_duel_from_the_set_up);
  g_test_add_func ("/card-table/last-hand", test_last_hand);
  g_test_add_func ("/card-table/held-key", test_held_key);
  g_test_add_func ("/card-table/pause-and-quit", test_pause_and_quit);
  g_test_add_func ("/card-table/pause-while-typing", test_pause_while_typing);
  g_test_add_func ("/card-table/losing-the-focus", test_losing_the_focus);
  g_test_add_func ("/card-table/time-runs-out", test_time_runs_out);
  g_test_add_func ("/card-table/silent-slap", test_silent_slap);
  if (g_test_thorough ())
    g_test_add_func ("/card-table/other-layouts", test_other_layouts);
  return g_test_run ();
}
