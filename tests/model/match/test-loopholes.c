/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Whole games in which one person, who thinks exactly as the computer players round them do, keeps
 * to a habit. docs/card-table.md has the figures. */

#include "model/match/computer.h"
#include "model/match/match-state-private.h"
#include "script.h"

/* Milliseconds. The person is quicker with their hands than anybody real, which favours a cheat. */
#define ENTRY_TIME 1000
#define STEP 100

#define N_SIGNS 4
#define N_MERGES (M24_CLASSIC_CARDS * (M24_CLASSIC_CARDS - 1) * N_SIGNS)

typedef enum
{
  HONEST,
  SLAPS_AT_ONCE,
  CALLS_AT_ONCE,
  SLAPS_AND_STALLS, /* which the rules cannot tell from a slip of the hand */
} Habit;

typedef struct
{
  M24Match *match;
  guint seat;
  Habit habit;
  M24Setup skill; /* the same set-up, with a computer player in the person's seat */
  M24Random random;
  M24Thought thought;
  gint64 turned_up; /* when the cards were */
  gint64 asked;     /* when the person's turn to answer came, or M24_NEVER */
} Person;

static gint64
now (void)
{
  return script_clock () / G_TIME_SPAN_MILLISECOND;
}

static gboolean
has_seen_a_way (const Person *self, gint64 time)
{
  return self->thought.intent <= M24_INTENT_SLIP && time - self->turned_up >= self->thought.delay;
}

static void
look (Person *self)
{
  if (self->habit == SLAPS_AT_ONCE || self->habit == SLAPS_AND_STALLS ||
      has_seen_a_way (self, now ()))
    m24_match_slap (self->match, self->seat);
  else if (self->habit == CALLS_AT_ONCE || now () - self->turned_up >= self->thought.delay)
    m24_match_pass (self->match, self->seat);
}

/* The merges of two different places by the four signs, counted from 0 to N_MERGES - 1. */
static M24Merge
get_merge (guint index)
{
  const guint from = index % M24_CLASSIC_CARDS;
  const guint rest = index / M24_CLASSIC_CARDS;

  return (M24Merge){ .from = from,
                     .to = (from + 1 + (rest / N_SIGNS)) % M24_CLASSIC_CARDS,
                     .op = rest % N_SIGNS };
}

/* Tries every way on from three cards, away from the table. */
static gboolean
find_finish (M24Round *round, M24Merge first, M24Merge finish[2])
{
  g_autoptr (M24Round) trial = m24_round_new (m24_round_get_cards (round), M24_CLASSIC_CARDS,
                                              m24_round_get_rules (round), M24_ROUND_PLAIN);

  g_assert_true (m24_round_merge (trial, first));
  for (guint second = 0; second < N_MERGES; second++)
    {
      finish[0] = get_merge (second);
      if (!m24_round_merge (trial, finish[0]))
        continue;

      for (guint third = 0; third < N_MERGES; third++)
        {
          finish[1] = get_merge (third);
          if (!m24_round_merge (trial, finish[1]))
            continue;
          if (m24_round_is_over (trial))
            return TRUE;
          m24_round_undo (trial);
        }
      m24_round_undo (trial);
    }
  return FALSE;
}

/* Makes any first merge, and never misses a way on from it. */
static void
guess (Person *self)
{
  M24Round *round = m24_match_get_round (self->match);
  const M24Merge first = get_merge (m24_random_below (&self->random, N_MERGES));
  M24Merge finish[2];

  g_assert_true (m24_round_merge (round, first));
  if (find_finish (round, first, finish))
    for (guint i = 0; i < G_N_ELEMENTS (finish); i++)
      g_assert_true (m24_round_merge (round, finish[i]));
  else
    script_give_up (self->match);
}

static void
answer (Person *self)
{
  M24Round *round = m24_match_get_round (self->match);
  M24Merge merge;

  if (self->asked == M24_NEVER)
    {
      self->asked = now ();
      if (self->habit == SLAPS_AND_STALLS)
        script_type (self->match, "1+2 u");
    }

  if (now () - self->asked >= ENTRY_TIME && has_seen_a_way (self, now () - ENTRY_TIME))
    while (m24_computer_find_merge (self->thought.intent, self->match->study,
                                    m24_round_get_history (round), &merge))
      g_assert_true (m24_round_merge (round, merge));
  else if (m24_match_get_time_to_begin (self->match) <= STEP)
    guess (self);
}

static void
choose (Person *self)
{
  const guint choices = m24_match_get_referee (self->match)->list_choices (self->match);

  m24_match_choose (self->match, m24_computer_choose (choices, &self->random));
}

static void
turn_cards_up (Person *self)
{
  script_wake_next (self->match);
  self->thought = m24_computer_think (&self->skill, self->seat, self->match->study, &self->random);
  self->turned_up = now ();
  self->asked = M24_NEVER;
}

static void
play_a_step (Person *self)
{
  const M24Phase phase = m24_match_get_phase (self->match);

  if (phase == M24_PHASE_DEALING)
    turn_cards_up (self);
  else if (phase == M24_PHASE_SETTLED)
    m24_match_next_hand (self->match);
  else if (phase == M24_PHASE_CHOOSING && m24_match_get_turn (self->match) == self->seat)
    choose (self);
  else
    {
      if (m24_match_can_pass (self->match, self->seat) && !m24_match_can_give_up (self->match))
        look (self);
      if (m24_match_can_give_up (self->match))
        answer (self);
      script_skip (MIN (m24_match_get_wait (self->match), STEP));
      m24_match_wake (self->match);
    }
}

/* The person takes each seat in turn. Returns the percentage of the games that they win. */
static double
play_games (const M24Setup *skill, Habit habit, guint n_games)
{
  guint n_wins = 0;

  for (guint game = 0; game < n_games; game++)
    {
      M24Setup setup = *skill;
      Person person = { .seat = game % m24_setup_count_seats (skill),
                        .habit = habit,
                        .skill = *skill,
                        .random = { n_games + game } };

      setup.occupants[person.seat] = M24_OCCUPANT_PERSON;
      person.match = m24_match_new (&setup, game, script_clock);
      while (m24_match_get_phase (person.match) != M24_PHASE_OVER)
        play_a_step (&person);

      n_wins += m24_match_is_winner (person.match, person.seat) ? 1 : 0;
      g_object_unref (person.match);
    }
  return 100.0 * n_wins / n_games;
}

/* A miss in Points costs only the hand, and a lucky expert makes more than one in four. */
static gboolean
is_known_to_reward_haste (const M24Variant *variant, guint n_seats, M24Occupant player)
{
  return variant == &m24_points && n_seats == 4 && player == M24_OCCUPANT_EXPERT;
}

static void
compare_habits (const M24Variant *variant, guint n_seats)
{
  /* With -m perf it prints the manual's table. */
  const guint n_games = g_test_perf () ? 1000 : 40;

  for (M24Occupant player = M24_OCCUPANT_BEGINNER; player <= M24_OCCUPANT_EXPERT; player++)
    {
      const M24Setup skill = script_computers (variant, n_seats, player);
      const double honest = play_games (&skill, HONEST, n_games);
      const double slapping = play_games (&skill, SLAPS_AT_ONCE, n_games);
      const double calling = play_games (&skill, CALLS_AT_ONCE, n_games);

      g_test_message ("%u seats, %s: honest %.1f%%, slaps at once %.1f%%, calls at once %.1f%%",
                      n_seats, m24_name_occupant (player), honest, slapping, calling);
      if (g_test_perf ())
        g_test_message ("Slaps at once and stalls: %.1f%%",
                        play_games (&skill, SLAPS_AND_STALLS, n_games));

      if (!is_known_to_reward_haste (variant, n_seats, player))
        g_assert_cmpfloat (slapping, <, honest);
      g_assert_cmpfloat (calling, <, honest);
    }
}

static void
test_habits_do_not_pay (gconstpointer data)
{
  const M24Variant *variant = data;
  const guint most = g_test_thorough () || g_test_perf () ? variant->max_seats : variant->min_seats;

  for (guint n_seats = variant->min_seats; n_seats <= most; n_seats++)
    compare_habits (variant, n_seats);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  script_add_for_each_game ("/loopholes", test_habits_do_not_pay);
  return g_test_run ();
}
