/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/match/computer-strategy.h"
#include "script.h"
#include "trees.h"

#define N_TRIES 2000

#define EASY HAND ("1 1 4 6")
#define HARD HAND ("3 3 8 8")
#define IMPOSSIBLE HAND ("1 1 1 1")

typedef struct
{
  double shares[M24_INTENT_PASS + 1];
  double mean_seconds;
  gint64 shortest;
  gint64 longest;
} Habits;

static Habits
observe (const M24Setup *setup, const M24Hand *hand)
{
  const M24HandAnalysis *analysis = m24_hand_analyze (hand, M24_STANDARD_RULES);
  Habits habits = { .shortest = M24_NEVER };
  M24Random random = { 24 };

  for (guint i = 0; i < N_TRIES; i++)
    {
      const M24ComputerPlan plan = m24_computer_make_plan (setup, 0, analysis, &random);

      habits.shares[plan.intent] += 1.0 / N_TRIES;
      habits.mean_seconds += (double) plan.delay / 1000 / N_TRIES;
      habits.shortest = MIN (habits.shortest, plan.delay);
      habits.longest = MAX (habits.longest, plan.delay);
    }
  return habits;
}

static void
test_time_follows_difficulty (void)
{
  for (M24Occupant player = M24_OCCUPANT_BEGINNER; player <= M24_OCCUPANT_EXPERT; player++)
    {
      const M24Setup setup = script_computers (&m24_duel, 2, player);
      const Habits on_easy = observe (&setup, EASY);
      const Habits on_hard = observe (&setup, HARD);

      g_test_message (
          "Strength %u: 1 1 4 6 in %.1f s, %.0f%% right; 3 3 8 8 in %.1f s, %.0f%% right", player,
          on_easy.mean_seconds, on_easy.shares[M24_INTENT_ANSWER] * 100, on_hard.mean_seconds,
          on_hard.shares[M24_INTENT_ANSWER] * 100);
      g_assert_cmpfloat (on_easy.mean_seconds * 2, <, on_hard.mean_seconds);
      g_assert_cmpint (on_easy.shortest * 2, <, on_easy.longest);
      g_assert_cmpfloat (on_easy.shares[M24_INTENT_ANSWER], >, 0.8);
      g_assert_cmpfloat (on_easy.shares[M24_INTENT_SLIP], >, 0.005);
      g_assert_cmpfloat (on_hard.shares[M24_INTENT_PASS], >, 0.2);
    }
}

static void
test_bluffs_only_in_silent_slap (void)
{
  for (guint i = 0; m24_variants[i] != NULL; i++)
    {
      const M24Setup setup = script_computers (m24_variants[i], 4, M24_OCCUPANT_REGULAR);
      const Habits habits = observe (&setup, IMPOSSIBLE);

      g_assert_cmpint (habits.shares[M24_INTENT_BLUFF] > 0, ==, setup.variant == &m24_silent_slap);
      g_assert_cmpfloat (habits.shares[M24_INTENT_ANSWER], ==, 0);
      g_assert_cmpfloat (habits.shares[M24_INTENT_PASS], >, 0.6);
    }
}

static void
test_unhurried (void)
{
  M24Setup setup = script_computers (&m24_duel, 2, M24_OCCUPANT_EXPERT);

  setup.unhurried = TRUE;
  g_assert_cmpint (observe (&setup, EASY).shortest, >=, 12000);
}

static M24RoundState
show_answer (const M24Hand *hand, M24Rules rules, M24Intent intent)
{
  g_autoptr (M24Round) round = m24_round_new_for_hand (hand, rules, M24_ROUND_PLAIN);
  M24Merge merge;

  while (m24_computer_find_merge (intent, m24_hand_analyze (hand, rules),
                                  m24_round_get_history (round), &merge))
    g_assert_true (m24_round_merge (round, merge));
  return m24_round_get_state (round);
}

static void
test_answers_are_right_and_slips_wrong (void)
{
  M24Hand hand = m24_hand_first (M24_CLASSIC_CARDS);

  do
    {
      const M24Rules rules = { .target = 24, .powers = hand.cards[3].numerator % 2 == 0 };

      if (m24_hand_analyze (&hand, rules)->can_be_made)
        g_assert_cmpint (show_answer (&hand, rules, M24_INTENT_ANSWER), ==, M24_ROUND_MADE);
      g_assert_cmpint (show_answer (&hand, rules, M24_INTENT_SLIP), ==, M24_ROUND_MISSED);
      g_assert_cmpint (show_answer (&hand, rules, M24_INTENT_BLUFF), ==, M24_ROUND_PLAYING);
    }
  while (m24_hand_next (&hand, g_test_thorough () ? 15 : 7));
}

static void
test_shows_its_merges (void)
{
  const M24Setup setup = m24_setup_default ();
  g_autoptr (M24Match) match = script_start (&setup, "1 1 5 5 | 4 6 5 5");

  script_wake_next (match);
  assert_message (match, "Bramble slaps first, and answers.");
  script_type (match, "1");
  assert_refused (match, "Bramble is answering.");

  for (guint n_cards = M24_CLASSIC_CARDS; n_cards > 1; n_cards--)
    {
      g_assert_cmpuint (
          m24_history_count_cards (m24_round_get_history (m24_match_get_round (match))), ==,
          n_cards);
      g_assert_cmpint (m24_match_get_wait (match), >=, 1000);
      script_wake_next (match);
    }
  assert_message (match, "Bramble makes 24! Player 1 takes the cards.");
}

static void
test_agrees_after_a_fair_wait (void)
{
  const M24Setup setup = m24_setup_default ();
  g_autoptr (M24Match) match = script_start (&setup, "1 1 5 5 | 1 1 5 5");

  g_assert_cmpint (m24_match_get_wait (match), >, 25000);
  m24_match_pass (match, 0);
  g_assert_cmpint (m24_match_get_wait (match), >, 3000);
  g_assert_cmpint (m24_match_get_wait (match), <, 10000);
  script_wake_next (match);
  assert_message (match, "Bramble agrees: no answer. Player 1 chooses a card to put back.");

  m24_match_choose (match, 0);
  script_wake_next (match);
  assert_stacks (match, "5 1 | 5 1");
}

static void
test_refutes_a_hasty_call (void)
{
  M24Setup setup = m24_setup_default ();
  g_autoptr (M24Match) match = NULL;

  setup.variant = &m24_points;
  setup.answer_time = M24_ANSWER_TIME_15_SECONDS;
  setup.unhurried = TRUE;
  match = script_start (&setup, "1 1 4 6");
  m24_match_pass (match, 0);
  script_wait (match, 60000);
  assert_scores (match, "0 2");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/computer/time-follows-difficulty", test_time_follows_difficulty);
  g_test_add_func ("/computer/bluffs-only-in-silent-slap", test_bluffs_only_in_silent_slap);
  g_test_add_func ("/computer/unhurried", test_unhurried);
  g_test_add_func ("/computer/answers-and-slips", test_answers_are_right_and_slips_wrong);
  g_test_add_func ("/computer/shows-its-merges", test_shows_its_merges);
  g_test_add_func ("/computer/agrees-after-a-fair-wait", test_agrees_after_a_fair_wait);
  g_test_add_func ("/computer/refutes-a-hasty-call", test_refutes_a_hasty_call);
  return g_test_run ();
}
