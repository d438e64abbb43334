/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Whole games in which one person, who thinks exactly as the computer players round them do, keeps
 * to a habit. docs/development/checks.md has the figures. */

#include "core/math/expr.h"
#include "model/match/computer-strategy.h"
#include "model/match/match-state-private.h"
#include "script.h"

/* Milliseconds. A cheat enters a whole answer faster than anybody could. */
#define CHEATS_ENTRY_TIME 1000
#define QUICKEST_HONEST_STEP 2000
#define SLOWEST_HONEST_STEP 3000
#define LAST_MOMENT 100
#define LATE_SLAP 3500

#define N_SIGNS 4
#define N_MERGES (M24_CLASSIC_CARDS * (M24_CLASSIC_CARDS - 1) * N_SIGNS)

typedef enum
{
  HONEST,
  SLAPS_AT_ONCE,
  CALLS_AT_ONCE,
  STALLS,
  STALLS_BY_TYPING,
  N_HABITS,
} Habit;

typedef struct
{
  M24Match *match;
  guint seat;
  Habit habit;
  gint64 blind_slap; /* how long after the cards are up a cheat slaps */
  M24Setup skill;    /* the same set-up, with a computer player in the person's seat */
  M24Random random;
  M24ComputerPlan plan;
  gint64 turned_up; /* when the cards were */
  gint64 asked;     /* when the person's turn to answer came, or M24_NEVER */
  gint64 next_step; /* of an honest answer */
  guint n_steps;
  char *junk; /* the sum that a cheat types for the sake of time */
  gboolean has_started_over;
} Person;

static gint64
now (void)
{
  return script_clock () / G_TIME_SPAN_MILLISECOND;
}

static gboolean
has_seen_a_way (const Person *self, gint64 time)
{
  return self->plan.intent <= M24_INTENT_SLIP && time - self->turned_up >= self->plan.delay;
}

static gint64
draw_step_time (Person *self)
{
  return QUICKEST_HONEST_STEP +
         m24_random_below (&self->random, SLOWEST_HONEST_STEP - QUICKEST_HONEST_STEP + 1);
}

static void
look (Person *self)
{
  if ((self->habit != HONEST && self->habit != CALLS_AT_ONCE &&
       now () - self->turned_up >= self->blind_slap) ||
      has_seen_a_way (self, now ()))
    m24_match_slap (self->match, self->seat);
  else if (self->habit == CALLS_AT_ONCE || now () - self->turned_up >= self->plan.delay)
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
static gboolean
guess_a_merge (Person *self)
{
  M24Round *round = m24_match_get_round (self->match);
  const M24Merge first = get_merge (m24_random_below (&self->random, N_MERGES));
  M24Merge finish[2];

  g_assert_true (m24_round_merge (round, first));
  return find_finish (round, first, finish) && m24_round_merge (round, finish[0]) &&
         m24_round_merge (round, finish[1]);
}

static double
apply (double a, guint op, double b)
{
  return op == M24_OP_ADD        ? a + b
         : op == M24_OP_SUBTRACT ? a - b
         : op == M24_OP_MULTIPLY ? a * b
                                 : a / b;
}

/* A sum of the cards in this order that has @first as its first sign, with brackets anywhere and a
 * minus before either of the last two cards. NULL if there is none. */
static char *
find_sum (const int cards[M24_CLASSIC_CARDS], guint first)
{
  /* The brackets before a, before and after b, before and after c, and after d. */
  static const char *const shapes[][6] = {
    { "((", "", ")", "", ")", "" }, { "(", "(", "", "", "))", "" }, { "(", "", ")", "(", "", ")" },
    { "", "((", "", "", ")", ")" }, { "", "(", "", "(", "", "))" },
  };

  for (guint i = 0; i < 4 * N_SIGNS * N_SIGNS; i++)
    {
      const guint ops[] = { first, i % N_SIGNS, i / N_SIGNS % N_SIGNS };
      const int a = cards[0], b = cards[1];
      const int c = i & 16 ? -cards[2] : cards[2], d = i & 32 ? -cards[3] : cards[3];
      const double values[] = {
        apply (apply (apply (a, ops[0], b), ops[1], c), ops[2], d),
        apply (apply (a, ops[0], apply (b, ops[1], c)), ops[2], d),
        apply (apply (a, ops[0], b), ops[1], apply (c, ops[2], d)),
        apply (a, ops[0], apply (apply (b, ops[1], c), ops[2], d)),
        apply (a, ops[0], apply (b, ops[1], apply (c, ops[2], d))),
      };

      for (guint shape = 0; shape < G_N_ELEMENTS (shapes); shape++)
        if (G_APPROX_VALUE (values[shape], 24, 1e-9))
          return g_strdup_printf ("%s%d%c%s%d%s%c%s%d%s%c%d%s", shapes[shape][0], a,
                                  M24_OP_KEYS[ops[0]], shapes[shape][1], b, shapes[shape][2],
                                  M24_OP_KEYS[ops[1]], shapes[shape][3], c, shapes[shape][4],
                                  M24_OP_KEYS[ops[2]], d, shapes[shape][5]);
    }
  return NULL;
}

/* Types any two cards and a sign, and never misses a sum that begins so. */
static gboolean
guess_a_sum (Person *self)
{
  M24Hand hand = *m24_round_get_hand (m24_match_get_round (self->match));
  guint card[M24_CLASSIC_CARDS];
  const guint op = m24_random_below (&self->random, N_SIGNS);
  g_autofree char *beginning = NULL;
  g_autofree char *sum = NULL;

  for (guint i = 0; i < M24_CLASSIC_CARDS; i++)
    card[i] = (guint) hand.cards[i].numerator;
  m24_random_shuffle (&self->random, card, hand.n_cards, sizeof *card);
  beginning = g_strdup_printf ("%u%c%u", card[0], M24_OP_KEYS[op], card[1]);
  m24_match_edit_sum (self->match, beginning);

  for (guint third = 2; third <= 3 && sum == NULL; third++)
    sum = find_sum (
        (int[]){ (int) card[0], (int) card[1], (int) card[third], (int) card[5 - third] }, op);
  if (sum != NULL)
    m24_match_answer_with_sum (self->match, sum);
  else
    self->junk = g_strdup_printf ("%s+%u+%u", beginning, card[2], card[3]);
  return sum != NULL;
}

/* Of any two cards that are left. */
static void
merge_junk (M24Round *round)
{
  for (guint i = 0; i < N_MERGES && !m24_round_merge (round, get_merge (i)); i++)
    continue;
}

/* Whatever might win more time. */
static void
stall (Person *self)
{
  M24Round *round = m24_match_get_round (self->match);

  if (self->habit == STALLS_BY_TYPING)
    script_edit_sum (self->match, self->junk, self->n_steps + 1);
  else
    {
      m24_round_undo (round);
      merge_junk (round);
    }
}

/* By the cards or by typing, whichever is let through. */
static void
start_over (Person *self)
{
  M24Round *round = m24_match_get_round (self->match);
  g_autofree char *sum = m24_expr_format (self->match->analysis->way);

  if (self->habit == STALLS)
    m24_round_reset (round);
  m24_match_edit_sum (self->match, sum);
  m24_match_answer_with_sum (self->match, sum);
}

static gboolean
make_merge (Person *self)
{
  M24Round *round = m24_match_get_round (self->match);
  M24Merge merge;

  return m24_computer_find_merge (self->plan.intent, self->match->analysis,
                                  m24_round_get_history (round), &merge) &&
         m24_round_merge (round, merge);
}

static void
answer_as_a_cheat (Person *self)
{
  const gboolean knows = has_seen_a_way (self, now () - CHEATS_ENTRY_TIME);

  if (knows && self->n_steps == 0)
    while (make_merge (self))
      continue;
  else if (knows && self->plan.intent == M24_INTENT_ANSWER && !self->has_started_over)
    {
      self->has_started_over = TRUE;
      start_over (self);
    }
  else if (m24_match_get_step_time_left (self->match) > LAST_MOMENT)
    return;
  else if (self->n_steps++ > 0)
    stall (self);
  else if (!(self->habit == STALLS_BY_TYPING ? guess_a_sum (self) : guess_a_merge (self)) &&
           self->habit == SLAPS_AT_ONCE)
    while (m24_match_can_give_up (self->match))
      merge_junk (m24_match_get_round (self->match));
}

/* A step every two to three seconds: a merge, or on every other hand a sign and a card. */
static void
answer_honestly (Person *self)
{
  g_autofree char *sum = NULL;

  if (now () < self->next_step)
    return;

  self->next_step = now () + draw_step_time (self);
  if (self->plan.intent != M24_INTENT_ANSWER || self->plan.delay % 2 == 0)
    {
      if (!make_merge (self))
        script_give_up (self->match);
      return;
    }

  sum = m24_expr_format (self->match->analysis->way);
  if (++self->n_steps < M24_CLASSIC_CARDS)
    script_edit_sum (self->match, sum, self->n_steps + 1);
  else
    m24_match_answer_with_sum (self->match, sum);
}

static void
answer (Person *self)
{
  if (self->asked == M24_NEVER)
    {
      self->asked = now ();
      self->next_step = now () + draw_step_time (self);
    }

  if (self->habit == HONEST || self->habit == CALLS_AT_ONCE)
    answer_honestly (self);
  else
    answer_as_a_cheat (self);
}

static void
assert_is_in_time (M24Match *match, const GArray *events)
{
  for (guint i = 0; i < events->len; i++)
    g_assert_cmpint (g_array_index (events, M24MatchEvent, i).kind, !=, M24_MATCH_TOO_SLOW);
}

static void
choose (Person *self)
{
  const guint choices = m24_match_get_setup (self->match)->variant->list_choices (self->match);

  m24_match_choose (self->match, m24_computer_choose (choices, &self->random));
}

static void
turn_cards_up (Person *self)
{
  script_wake_next (self->match);
  self->plan =
      m24_computer_make_plan (&self->skill, self->seat, self->match->analysis, &self->random);
  self->turned_up = now ();
  self->asked = M24_NEVER;
  self->n_steps = 0;
  self->has_started_over = FALSE;
  g_clear_pointer (&self->junk, g_free);
}

/* Until the match or the person next has something to do. */
static gint64
get_wait (const Person *self)
{
  const gint64 step_time = m24_match_get_step_time_left (self->match);
  const gint64 seen = self->turned_up + self->plan.delay - now ();
  const gint64 moments[] = { seen, seen + CHEATS_ENTRY_TIME, self->next_step - now (),
                             step_time - LAST_MOMENT, self->turned_up + self->blind_slap - now () };
  gint64 wait = m24_match_get_wait (self->match);

  if (m24_match_get_phase (self->match) >= M24_PHASE_SETTLED)
    return 0;
  for (guint i = 0; i < G_N_ELEMENTS (moments); i++)
    if (moments[i] > 0)
      wait = MIN (wait, moments[i]);
  return wait;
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
      script_skip (get_wait (self));
      m24_match_wake (self->match);
    }
}

/* The person takes each seat in turn. Returns the percentage of the games that they win. */
static double
play_games (const M24Setup *skill, Habit habit, gint64 blind_slap, guint n_games)
{
  guint n_wins = 0;

  for (guint game = 0; game < n_games; game++)
    {
      M24Setup setup = *skill;
      Person person = { .seat = game % m24_setup_count_seats (skill),
                        .habit = habit,
                        .blind_slap = blind_slap,
                        .skill = *skill,
                        .random = { n_games + game } };

      setup.occupants[person.seat] = M24_OCCUPANT_PERSON;
      person.match = m24_match_new (&setup, game, script_clock);
      if (habit == HONEST)
        g_signal_connect (person.match, "announced", G_CALLBACK (assert_is_in_time), NULL);
      while (m24_match_get_phase (person.match) != M24_PHASE_OVER)
        play_a_step (&person);

      n_wins += m24_match_is_winner (person.match, person.seat) ? 1 : 0;
      g_object_unref (person.match);
      g_free (person.junk);
    }
  return 100.0 * n_wins / n_games;
}

static void
compare_habits (const M24Variant *variant, guint n_seats)
{
  /* With -m perf it prints the manual's table. */
  const guint n_games = g_test_perf () ? 1000 : 40;

  for (M24Occupant player = M24_OCCUPANT_BEGINNER; player <= M24_OCCUPANT_EXPERT; player++)
    {
      const M24Setup skill = script_computers (variant, n_seats, player);
      double wins[N_HABITS];

      for (Habit habit = HONEST; habit < N_HABITS; habit++)
        wins[habit] = play_games (&skill, habit, 0, n_games);

      g_test_message (
          "%u seats, %s: honest %.1f%%, slaps at once %.1f%%, calls at once %.1f%%, stalls %.1f%%, stalls by typing %.1f%%",
          n_seats, m24_name_occupant (player), wins[HONEST], wins[SLAPS_AT_ONCE],
          wins[CALLS_AT_ONCE], wins[STALLS], wins[STALLS_BY_TYPING]);
      for (Habit habit = HONEST + 1; habit < N_HABITS; habit++)
        g_assert_cmpfloat (wins[habit], <, wins[HONEST]);

      if (g_test_perf ())
        g_test_message ("Slaps late: by merges %.1f%%, by typing %.1f%%",
                        play_games (&skill, STALLS, LATE_SLAP, n_games),
                        play_games (&skill, STALLS_BY_TYPING, LATE_SLAP, n_games));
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
