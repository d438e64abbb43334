/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What a slap commits a person to. */

#include "script.h"

#define EASY "1 2 5 6 | 3 4 7 8"

static M24Match *
start_and_slap (void)
{
  const M24Setup setup = script_people (&m24_duel, 2);
  M24Match *match = script_start (&setup, EASY);

  m24_match_slap (match, ANN);
  return match;
}

static void
test_right_sum (void)
{
  g_autoptr (M24Match) match = start_and_slap ();

  m24_match_answer_with_sum (match, "1*2*3*4");
  assert_message (match, "Ann makes 24! Ben takes the cards.");
}

static void
test_wrong_sums (void)
{
  static const struct
  {
    const char *sum;
    const char *cause;
  } cases[] = {
    { "1+2+3+4", "That makes 10, not 24." },
    { "2*3*4", "A card is missing: 1." },
    { "1*2*3*4*1", "The card 1 is used twice" },
    { "1*2*3*9", "9 is not one of the cards." },
    { "4/(1+2-3)", "zero" },
    { "1^2*3*4", "powers are off" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (M24Match) match = start_and_slap ();

      m24_match_answer_with_sum (match, cases[i].sum);
      assert_stacks (match, "5 6 1 2 3 4 | 7 8");
      g_assert_true (g_str_has_prefix (script_get_message (match), "Ann misses 24. "));
      g_assert_nonnull (strstr (script_get_message (match), cases[i].cause));
    }
}

static void
test_unreadable_sums_may_be_mended (void)
{
  static const char *const sums[] = { "", "(1*2*3*4", "1*2*3*", "1*2#3*4" };
  g_autoptr (M24Match) match = start_and_slap ();

  for (guint i = 0; i < G_N_ELEMENTS (sums); i++)
    {
      m24_match_answer_with_sum (match, sums[i]);
      assert_phase (match, M24_PHASE_ANSWERING);
    }
  g_assert_nonnull (strstr (script_get_refusal (match), "#"));
  m24_match_answer_with_sum (match, "(1*2*3*4)");
  assert_message (match, "Ann makes 24! Ben takes the cards.");
}

static void
test_sum_out_of_turn_costs_nothing (void)
{
  const M24Setup setup = script_people (&m24_duel, 2);
  g_autoptr (M24Match) match = script_start (&setup, EASY);

  m24_match_answer_with_sum (match, "1+2+3+4");
  assert_refused (match, "Slap first, then answer.");
  assert_phase (match, M24_PHASE_LOOKING);
}

static void
test_empty_slap (void)
{
  g_autoptr (M24Match) match = start_and_slap ();

  /* Neither picking a card nor a pause puts the moment off. */
  script_wait (match, 3000);
  script_type (match, "1+");
  m24_match_set_paused (match, TRUE);
  script_skip (60000);
  m24_match_begin_sum (match);
  m24_match_set_paused (match, FALSE);

  script_wait (match, 1999);
  g_assert_cmpint (m24_match_get_time_to_begin (match), ==, 1);
  script_wait (match, 1);
  assert_message (match, "Ann did not begin in time. Ann takes the cards.");
}

static void
test_a_beginning_leaves_the_rest (void)
{
  for (gboolean by_typing = FALSE; by_typing <= TRUE; by_typing++)
    {
      g_autoptr (M24Match) match = start_and_slap ();

      script_wait (match, 4999);
      if (by_typing)
        m24_match_begin_sum (match);
      else
        script_type (match, "1+2 u");
      g_assert_cmpint (m24_match_get_time_to_begin (match), ==, M24_NEVER);
      g_assert_cmpint (m24_match_get_wait (match), ==, 25001);
    }
}

static void
test_no_haste_when_unhurried (void)
{
  M24Setup setup = script_people (&m24_duel, 2);
  g_autoptr (M24Match) match = NULL;

  setup.unhurried = TRUE;
  match = script_start (&setup, EASY);
  m24_match_slap (match, ANN);
  g_assert_cmpint (m24_match_get_wait (match), ==, 30000);
}

static void
test_computers_name_a_blind_slapper (void)
{
  M24Setup setup = script_computers (&m24_silent_slap, 4, M24_OCCUPANT_BEGINNER);
  g_autoptr (M24Match) match = NULL;

  setup.occupants[ANN] = setup.occupants[CAT] = M24_OCCUPANT_PERSON;
  match = script_start (&setup, "1 5 | 2 5 | 3 5 | 4 5");
  script_wait (match, 1999);
  m24_match_slap (match, CAT);
  script_wait (match, 1);
  m24_match_slap (match, ANN);
  script_wait (match, 2200);
  assert_phase (match, M24_PHASE_ANSWERING);
  assert_turn (match, CAT);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/answering/right-sum", test_right_sum);
  g_test_add_func ("/answering/wrong-sums", test_wrong_sums);
  g_test_add_func ("/answering/unreadable-sums", test_unreadable_sums_may_be_mended);
  g_test_add_func ("/answering/sum-out-of-turn", test_sum_out_of_turn_costs_nothing);
  g_test_add_func ("/answering/empty-slap", test_empty_slap);
  g_test_add_func ("/answering/a-beginning-leaves-the-rest", test_a_beginning_leaves_the_rest);
  g_test_add_func ("/answering/unhurried", test_no_haste_when_unhurried);
  g_test_add_func ("/answering/blind-slapper-is-named", test_computers_name_a_blind_slapper);
  return g_test_run ();
}
