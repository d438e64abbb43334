/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rig.h"

static void
assert_only_words (E2eListener *orca)
{
  const GPtrArray *heard = e2e_listener_get_heard (orca);

  for (guint i = 0; i < heard->len; i++)
    g_assert_false (g_regex_match_simple ("[+−×÷=^/]", g_ptr_array_index (heard, i), 0, 0));
}

static void
test_duel_with_bramble (void)
{
  g_autoptr (E2eGame) game = e2e_game_new ();
  g_autoptr (E2eListener) orca = e2e_listener_new (game);
  M24Setup setup = rig_people (&m24_duel);

  setup.occupants[1] = M24_OCCUPANT_BEGINNER;
  rig_start (game, &setup, (const guint[]){ 2, 2, 2, 3, 1, 1, 1, 1, 4, 9, 6, 9, 0 });
  e2e_listener_wait (orca, "Ann slaps with key A, and says no answer with key Q.");
  e2e_press ("Return");

  e2e_listener_wait (orca, "Cards: 2, 2, 2, 3.");
  e2e_press ("a");
  e2e_listener_wait (orca, "Ann slaps first, and answers.");
  e2e_press ("1 * 2 * 3 * 4");
  g_assert_true (g_str_has_prefix (
      e2e_listener_wait (orca, "Bramble takes the cards. Ann, 18 cards. Bramble, 22 cards."),
      "Ann makes 24!"));
  e2e_press ("Return");

  e2e_listener_wait (orca, "Cards: 1, 1, 1, 1.");
  e2e_press ("n");
  e2e_listener_wait (orca, "Ann sees no answer.");
  e2e_listener_wait (orca, "These cards cannot make 24.");
  e2e_press ("i");
  e2e_listener_wait (orca, "Ann must choose one of their own cards. Key 1 for 1. Key 2 for 1.");
  e2e_press ("2");
  e2e_listener_wait (orca, "Ann puts the 1 back. Bramble chooses a card to put back.");

  /* Whichever card Bramble puts back, the hand is 1 1 4 6. Ann leaves it to Bramble. */
  e2e_listener_wait (orca, "Cards: 1, 4, ");
  e2e_press ("ctrl+p");
  e2e_listener_wait (orca, "The game is paused.");
  e2e_press ("c");
  e2e_listener_wait (orca, "The cards are face down.");
  e2e_press ("Return");
  e2e_listener_wait (orca, "Cards: 1, 4, ");
  e2e_press ("n");
  e2e_listener_wait (orca, "Bramble slaps first, and answers.");
  g_assert_true (g_pattern_match_simple (
      "Bramble makes 24! Ann takes the cards. * makes 24. Ann, 20 cards. Bramble, 20 cards. Enter deals the next hand.",
      e2e_listener_wait (orca, " makes ")));
  e2e_listener_hear (orca, "c", " makes 24.");
  g_assert_cmpuint (e2e_listener_count (orca, "24 made"), ==, 0);
  e2e_press ("w");
  e2e_listener_wait (orca, "Bramble, 20 cards. Ann slaps with key A");

  g_assert_cmpuint (e2e_listener_count (orca, "Cards: 2, 2, 2, 3."), ==, 1);
  g_assert_cmpuint (e2e_listener_count (orca, "slaps first"), ==, 2);
  g_assert_cmpuint (e2e_listener_count (orca, "takes the cards"), ==, 2);
  g_assert_cmpuint (e2e_listener_count (orca, "cannot make 24"), ==, 1);
  assert_only_words (orca);
}

static void
test_points_to_the_end (void)
{
  g_autoptr (E2eGame) game = e2e_game_new ();
  g_autoptr (E2eListener) orca = e2e_listener_new (game);
  M24Setup setup = rig_people (&m24_points);

  setup.seats_wanted = 2;
  setup.goal = 2;
  setup.answer_time = M24_ANSWER_TIME_30_SECONDS;
  rig_start (game, &setup, (const guint[]){ 1, 1, 1, 1, 2, 2, 2, 3, 0 });
  e2e_listener_wait (orca, "The game is paused. Enter carries on.");
  e2e_press ("Return");
  e2e_listener_wait (orca, "Cards: 1, 1, 1, 1.");
  e2e_press ("q");
  e2e_listener_wait (orca, "Ann calls no answer.");
  e2e_press ("d");
  e2e_listener_wait (orca, "seconds left.");
  e2e_press ("o");
  e2e_listener_wait (orca, "The call stands: 1 point to Ann.");
  e2e_press ("Return");
  e2e_listener_wait (orca, "Cards: 2, 2, 2, 3.");
  e2e_press ("a 1 * 2 * 3 * 4");
  e2e_listener_wait (orca, "Ann wins the game! Ann, 2 points. Ben, 0 points. Enter plays again.");
  e2e_press ("w b");
  e2e_listener_wait (orca, "Ann wins the game!");
  assert_only_words (orca);
}

static void
test_silent_slap_to_the_end (void)
{
  g_autoptr (E2eGame) game = e2e_game_new ();
  g_autoptr (E2eListener) orca = e2e_listener_new (game);
  const M24Setup setup = rig_people (&m24_silent_slap);
  g_autoptr (M24Match) match = rig_deal (&setup, (const guint[]){ 2, 2, 2, 3, 0 });
  g_autoptr (M24Seat) ann = g_list_model_get_item (m24_match_get_seats (match), 0);

  /* Cat is named, and gives up, until the others are on their last cards. */
  while (m24_seat_get_tally (ann) > 0)
    {
      for (guint seat = 0; seat < 3; seat++)
        m24_match_slap (match, seat);
      m24_match_choose (match, 2);
      m24_match_pass (match, 2);
      m24_match_next_hand (match);
      rig_pass_time (match, m24_match_get_wait (match));
    }

  rig_load (game, match);
  e2e_listener_wait (orca, "The game is paused.");
  e2e_press ("Return");
  e2e_listener_wait (orca, "Cards: ");
  e2e_press ("a v m");
  e2e_listener_wait (orca, "Dan is left, and names who must answer. Key 1 for Ann.");
  e2e_press ("i");
  e2e_listener_wait (orca, "Dan must name a player who slapped. Key 1 for Ann.");
  e2e_press ("3");
  e2e_listener_wait (orca, "Dan names Cat to answer.");
  e2e_press ("n");
  e2e_listener_wait (orca, "Ann, Ben and Dan share the win!");
  assert_only_words (orca);
}

static void
test_set_up (void)
{
  g_autoptr (E2eGame) game = e2e_game_new ();
  g_autoptr (E2eListener) orca = e2e_listener_new (game);

  e2e_game_start (game, "--card-table");
  e2e_listener_wait (orca, "Set up for Duel: Player 1, Bramble. For more time to listen");
  e2e_press ("shift+Tab");
  e2e_listener_wait (orca, "Unhurried pace");
  e2e_press ("space shift+Tab shift+Tab shift+Tab");
  e2e_listener_wait (orca, "30 seconds");
  e2e_listener_hear (orca, "space", "Choices");
  e2e_listener_hear (orca, "Down", "No limit");
  e2e_listener_hear (orca, "Return", "Time to answer. No limit");
  e2e_press ("Tab Tab Tab Tab Return");
  e2e_listener_wait (orca, "Player 1 slaps with key A");

  /* The cards stay down while that is said, so a key that it names comes too soon. */
  e2e_press ("q");
  e2e_listener_wait (orca, "The cards are not up yet.");
  g_assert_true (g_str_has_prefix (e2e_listener_wait (orca, "Cards: "), "Cards: "));
}

static void
test_games_are_described_once (void)
{
  g_autoptr (E2eGame) game = e2e_game_new ();
  g_autoptr (E2eListener) orca = e2e_listener_new (game);

  e2e_game_start (game, "--card-table");
  e2e_listener_wait (orca, "Set up for Duel");
  e2e_press ("Tab Tab Tab");
  e2e_listener_wait (orca, "Slap first and make 24");
  e2e_press ("Down");
  e2e_listener_wait (orca, "or bluff");
  e2e_press ("Tab");
  e2e_listener_wait (orca, "Seat 1. Person");
  g_assert_cmpuint (e2e_listener_count (orca, "Slap first and make 24"), ==, 1);
  g_assert_cmpuint (e2e_listener_count (orca, "or bluff"), ==, 1);
}

int
main (int argc, char **argv)
{
  e2e_init (&argc, &argv);
  g_test_add_func ("/card-table/orca/set-up", test_set_up);
  g_test_add_func ("/card-table/orca/duel-with-bramble", test_duel_with_bramble);
  g_test_add_func ("/card-table/orca/games-are-described-once", test_games_are_described_once);
  if (g_test_thorough ())
    {
      g_test_add_func ("/card-table/orca/points-to-the-end", test_points_to_the_end);
      g_test_add_func ("/card-table/orca/silent-slap-to-the-end", test_silent_slap_to_the_end);
    }
  return g_test_run ();
}
