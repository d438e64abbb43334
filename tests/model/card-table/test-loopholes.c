/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Whole games in which one person, who thinks exactly as the computer players round them do, keeps
 * to a habit. No habit may pay better than honest play. */

#include "model/card-table/computer.h"
#include "model/card-table/match-private.h"
#include "script.h"

/* Milliseconds. The person is quicker with their hands than anybody real, which favours a cheat. */
#define ENTRY_TIME 1000
#define STEP 100

typedef enum
{
  HONEST,
  SLAPS_AT_ONCE,
  CALLS_AT_ONCE,
  SLAPS_AFTER_THREE_SECONDS,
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
  const gint64 looked = now () - self->turned_up;

  if (self->habit == SLAPS_AT_ONCE || has_seen_a_way (self, now ()) ||
      (self->habit == SLAPS_AFTER_THREE_SECONDS && looked >= 3000))
    m24_match_slap (self->match, self->seat);
  else if (self->habit == CALLS_AT_ONCE || (self->habit == HONEST && looked >= self->thought.delay))
    m24_match_pass (self->match, self->seat);
}

/* Buys all the time that there is, by a merge or by a character, and thinks on to the last. */
static void
answer (Person *self)
{
  M24Round *round = m24_match_get_round (self->match);
  M24Merge merge;

  if (self->asked == M24_NEVER)
    {
      self->asked = now ();
      if (m24_random_below (&self->random, 2) == 0)
        script_type (self->match, "1+2 u");
      else
        m24_match_begin_sum (self->match);
    }

  if (now () - self->asked >= ENTRY_TIME && has_seen_a_way (self, now () - ENTRY_TIME))
    while (m24_computer_find_merge (self->thought.intent, self->match->study,
                                    m24_round_get_history (round), &merge))
      g_assert_true (m24_round_merge (round, merge));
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
      if (m24_match_can_pass (self->match, self->seat))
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

      setup.players[person.seat] = M24_PLAYER_PERSON;
      person.match = m24_match_new (&setup, game, script_clock);
      while (m24_match_get_phase (person.match) != M24_PHASE_OVER)
        play_a_step (&person);

      n_wins += m24_match_is_winner (person.match, person.seat) ? 1 : 0;
      g_object_unref (person.match);
    }
  return 100.0 * n_wins / n_games;
}

static void
compare_habits (const M24Variant *variant, guint n_seats)
{
  const guint n_games = g_test_thorough () ? 1000 : 60;

  for (M24Player player = M24_PLAYER_BEGINNER; player <= M24_PLAYER_EXPERT; player++)
    {
      const M24Setup skill = script_computers (variant, n_seats, player);
      const double honest = play_games (&skill, HONEST, n_games);
      const double slapping = play_games (&skill, SLAPS_AT_ONCE, n_games);
      const double calling = play_games (&skill, CALLS_AT_ONCE, n_games);

      g_test_message ("%s: honest %.1f%%, slaps at once %.1f%%, calls at once %.1f%%",
                      m24_player_get_title (player), honest, slapping, calling);
      if (g_test_thorough ())
        g_test_message ("Slaps after three seconds: %.1f%%",
                        play_games (&skill, SLAPS_AFTER_THREE_SECONDS, n_games));

      g_assert_cmpfloat (slapping, <, honest);
      g_assert_cmpfloat (calling, <, honest);
    }
}

static void
test_habits_do_not_pay (gconstpointer data)
{
  const M24Variant *variant = data;

  compare_habits (variant, variant->min_seats);
  if (variant->max_seats > variant->min_seats)
    compare_habits (variant, variant->max_seats);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  script_add_for_each_game ("/loopholes", test_habits_do_not_pay);
  return g_test_run ();
}
