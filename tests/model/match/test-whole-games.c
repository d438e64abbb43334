/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "script.h"

#define N_GAMES (g_test_thorough () ? 1000U : 30U)
#define MAX_STEPS 100000

static void
assert_speakable (M24Match *match)
{
  static const char *const symbols[] = { "+", "−", "×", "÷", "^", "/", "(", "=" };
  const char *text = script_get_message (match);

  for (guint i = 0; i < G_N_ELEMENTS (symbols); i++)
    g_assert_null (strstr (text, symbols[i]));
}

/* Returns the number of hands. */
static guint
play_out (M24Match *match, M24Random *people)
{
  guint n_hands = 0;

  for (guint step = 0; m24_match_get_phase (match) != M24_PHASE_OVER; step++)
    {
      g_assert_cmpuint (step, <, MAX_STEPS);
      if (m24_match_get_phase (match) == M24_PHASE_DEALING)
        {
          script_assert_whole_deck (match);
          n_hands++;
        }

      if (people != NULL)
        script_play_any_move (match, people);
      else
        script_wake_next (match);
    }

  script_assert_whole_deck (match);
  g_assert_cmpint (m24_match_get_wait (match), ==, M24_NEVER);
  return n_hands;
}

/* Over the games, every mix of strengths and number of seats comes up. */
static void
test_computer_games_end (gconstpointer variant)
{
  for (guint deck = 0; deck < 6; deck++)
    {
      guint n_hands = 0;

      for (guint game = 0; game < N_GAMES; game++)
        {
          M24Random random = { game };
          M24Setup setup = script_computers (variant, 2 + (game % 3), M24_OCCUPANT_REGULAR);
          g_autoptr (M24Match) match = NULL;

          setup.pictures = deck / 2;
          setup.jokers = deck % 2 == 1;
          setup.powers = game % 10 == 0;
          for (guint seat = 0; seat < M24_MAX_SEATS; seat++)
            setup.occupants[seat] = M24_OCCUPANT_BEGINNER + m24_random_below (&random, 3);

          match = m24_match_new (&setup, game, script_clock);
          n_hands += play_out (match, NULL);
        }
      g_test_message ("Deck %u: %u hands a game", deck, n_hands / N_GAMES);
    }
}

static void
test_games_with_people_end (gconstpointer variant)
{
  for (guint game = 0; game < (g_test_thorough () ? 100 : 30); game++)
    {
      M24Random random = { game };
      M24Setup setup = script_people (variant, 2 + (game % 3));
      g_autoptr (M24Match) match = NULL;

      setup.jokers = game % 2 == 0;
      setup.answer_time = m24_random_below (&random, 3);
      for (guint seat = 1; seat < M24_MAX_SEATS; seat++)
        setup.occupants[seat] =
            m24_random_below (&random, 2) ? M24_OCCUPANT_PERSON : M24_OCCUPANT_REGULAR;

      match = m24_match_new (&setup, game, script_clock);
      g_signal_connect (match, "announced", G_CALLBACK (assert_speakable), NULL);
      play_out (match, &random);
    }
}

/* Each strength has half of the seats, and they change places after every game. */
static void
test_stronger_wins_most (gconstpointer variant)
{
  for (M24Occupant weaker = M24_OCCUPANT_BEGINNER; weaker < M24_OCCUPANT_EXPERT; weaker++)
    {
      guint wins[2] = { 0 };

      for (guint game = 0; game < N_GAMES; game++)
        {
          M24Setup setup = script_computers (variant, 2, weaker);
          g_autoptr (M24Match) match = NULL;

          for (guint seat = game % 2; seat < M24_MAX_SEATS; seat += 2)
            setup.occupants[seat] = weaker + 1;

          match = m24_match_new (&setup, game, script_clock);
          play_out (match, NULL);
          for (guint seat = 0; seat < m24_match_count_seats (match); seat++)
            wins[setup.occupants[seat] - weaker] += m24_match_is_winner (match, seat) ? 1 : 0;
        }

      g_test_message ("Strength %u has %u wins, and the next %u", weaker, wins[0], wins[1]);
      g_assert_cmpuint (wins[1], >, 3 * wins[0]);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  script_add_for_each_game ("/whole-games/computers", test_computer_games_end);
  script_add_for_each_game ("/whole-games/people", test_games_with_people_end);
  script_add_for_each_game ("/whole-games/stronger-wins-most", test_stronger_wins_most);
  return g_test_run ();
}
