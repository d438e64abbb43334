/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Head starts. */

#include <math.h>

#include "core/deal/hand-set.h"
#include "core/math/expr.h"
#include "model/match/computer-strategy.h"
#include "model/match/match-json.h"
#include "script.h"

static guint
seconds_to_wait (M24Match *match, guint index)
{
  g_autoptr (M24Seat) seat = g_list_model_get_item (m24_match_get_seats (match), index);
  guint seconds = 0;

  g_object_get (seat, "seconds-to-wait", &seconds, NULL);
  return seconds;
}

static void
test_the_others_wait (gconstpointer variant)
{
  M24Setup setup = script_people (variant, 2);
  g_autoptr (M24Match) match = NULL;

  setup.head_starts[ANN] = 10;
  setup.head_starts[BEN] = 4;
  match = script_start (&setup, "1 2 5 6 | 3 4 7 8");
  g_assert_true (m24_match_can_slap (match, ANN));

  g_assert_cmpuint (seconds_to_wait (match, ANN), ==, 0);
  g_assert_cmpuint (seconds_to_wait (match, BEN), ==, 6);

  script_wait (match, 5999);
  g_assert_cmpint (m24_match_get_head_start_left (match), ==, 1);
  m24_match_slap (match, BEN);
  assert_refused (match, "Ben must wait until the head start is over.");
  g_assert_false (m24_match_can_pass (match, BEN));
  g_assert_cmpuint (seconds_to_wait (match, BEN), ==, 1);

  script_wait (match, 1);
  assert_message (match, "Ben may slap now.");
  g_assert_true (m24_match_can_slap (match, BEN));
}

static void
test_it_ends_with_a_call_or_a_miss (void)
{
  M24Setup setup = script_people (&m24_points, 2);
  g_autoptr (M24Match) called = NULL;
  g_autoptr (M24Match) missed = NULL;

  setup.head_starts[ANN] = M24_MAX_HEAD_START;
  called = script_start (&setup, "1 2 3 4 | 5 6 7 8");
  m24_match_pass (called, ANN);
  g_assert_true (m24_match_can_slap (called, BEN));

  missed = script_start (&setup, "1 2 3 4 | 5 6 7 8");
  m24_match_slap (missed, ANN);
  script_give_up (missed);
  script_wake_next (missed);
  g_assert_true (m24_match_can_slap (missed, BEN));
}

static void
test_a_pause_does_not_use_it_up (void)
{
  M24Setup setup = script_people (&m24_points, 2);
  g_autoptr (M24Match) match = NULL;

  setup.head_starts[ANN] = 5;
  match = m24_match_new (&setup, 1, script_clock);
  script_wake_next (match);
  script_wait (match, 2000);
  m24_match_set_paused (match, TRUE);
  script_skip (60000);
  match = script_reload (match);
  g_assert_cmpint (m24_match_get_wait (match), ==, 3000);
}

/* People's times are spread on a logarithmic scale, about the hand's own. */
static gint64
draw_time (M24Match *match, double slowness, M24Random *random)
{
  M24Round *round = m24_match_get_round (match);
  const double up = m24_random_fraction (random);
  const double down = m24_random_fraction (random);

  return (
      gint64) (1000 * slowness * pow (3, up - down) *
               m24_hand_analyze (m24_round_get_hand (round), m24_round_get_rules (round))->seconds);
}

/* Ann takes twice as long as the usual player. Ben is that player, who thinks while he waits and
 * slaps when he may, unless his seat is the computer's. */
static gboolean
does_ann_win (const M24Setup *setup, guint64 seed)
{
  g_autoptr (M24Match) match = m24_match_new (setup, seed, script_clock);
  M24Random random = { ~seed };

  while (m24_match_get_phase (match) != M24_PHASE_OVER)
    if (m24_match_get_phase (match) == M24_PHASE_LOOKING && m24_match_can_slap (match, ANN))
      {
        const gint64 anns = draw_time (match, 2, &random);
        const gint64 plan = draw_time (match, 1, &random);
        const gint64 bens = m24_setup_is_person (setup, BEN)
                                ? MAX (plan, m24_setup_get_wait (setup, BEN))
                                : M24_NEVER;

        script_wait (match, MIN (anns, bens));
        if (m24_match_can_slap (match, ANN))
          script_slap_and_answer (match, anns < bens ? ANN : BEN);
      }
    else if (m24_match_can_deal (match))
      m24_match_next_hand (match);
    else
      script_wake_next (match);

  return m24_match_is_winner (match, ANN);
}

static guint
percent_won (M24Occupant rival, guint head_start)
{
  const guint n_games = g_test_thorough () ? 400 : 50;
  M24Setup setup = script_people (&m24_points, 2);
  M24DealRequest request = m24_deal_request_new (m24_deck_spec_find ("classic"));
  guint n_won = 0;

  request.level = M24_LEVEL_EASY;
  request.count = 60;
  setup.occupants[BEN] = rival;
  setup.head_starts[ANN] = head_start;
  for (request.seed = 0; request.seed < n_games; request.seed++)
    {
      g_autoptr (M24HandSet) set = m24_hand_set_deal (&request, NULL, NULL);

      m24_setup_race (&setup, set);
      n_won += does_ann_win (&setup, request.seed);
    }

  g_test_message ("Against %s with %u s: %u of %u", m24_name_occupant (rival), head_start, n_won,
                  n_games);
  return 100 * n_won / n_games;
}

static void
test_it_evens_out (void)
{
  const guint against_person = percent_won (M24_OCCUPANT_PERSON, 12);
  const guint against_expert = percent_won (M24_OCCUPANT_EXPERT, 7);

  g_assert_cmpuint (percent_won (M24_OCCUPANT_PERSON, 0), <=, 4);
  g_assert_cmpfloat_with_epsilon (against_person, 50, 15);
  g_assert_cmpuint (percent_won (M24_OCCUPANT_EXPERT, 0), <=, 4);
  g_assert_cmpfloat_with_epsilon (against_expert, 50, 15);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_data_func ("/head-start/the-others-wait/duel", &m24_duel, test_the_others_wait);
  g_test_add_data_func ("/head-start/the-others-wait/points", &m24_points, test_the_others_wait);
  g_test_add_func ("/head-start/a-pause-does-not-use-it-up", test_a_pause_does_not_use_it_up);
  g_test_add_func ("/head-start/it-ends-with-a-call-or-a-miss", test_it_ends_with_a_call_or_a_miss);
  g_test_add_func ("/head-start/it-evens-out", test_it_evens_out);
  return g_test_run ();
}
