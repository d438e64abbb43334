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
assert_is_due_in (M24Match *match, gint64 time)
{
  script_wait (match, time - 1);
  assert_phase (match, M24_PHASE_ANSWERING);
  script_wait (match, 1);
  assert_message (match, "Ann hesitated too long. Ann takes the cards.");
}

static void
test_empty_slap (void)
{
  g_autoptr (M24Match) match = start_and_slap ();

  /* Neither picking a card, nor typing one, nor a pause puts the moment off. */
  script_wait (match, 3000);
  script_type (match, "1+");
  m24_match_edit_sum (match, "(1 +");
  m24_match_set_paused (match, TRUE);
  script_skip (60000);
  m24_match_edit_sum (match, "(1 + 2");
  m24_match_set_paused (match, FALSE);
  assert_is_due_in (match, 1000);
}

static void
test_merges_follow_steadily (void)
{
  g_autoptr (M24Match) match = start_and_slap ();

  /* The match is not woken in between, as it need not be. */
  script_skip (3999);
  script_type (match, "1*2");
  script_skip (3999);
  script_type (match, "*3");
  g_assert_cmpint (m24_match_get_time_left (match), ==, 30000 - 2 * 3999);
  assert_is_due_in (match, 4000);
}

static void
test_merges_are_final (void)
{
  g_autoptr (M24Match) match = start_and_slap ();
  g_autoptr (M24Round) round = g_object_ref (m24_match_get_round (match));

  script_type (match, "1-2 u");
  g_assert_cmpint (script_get_round_refusal (match), ==, M24_REFUSAL_MOVES_ARE_FINAL);
  g_assert_false (m24_round_can_undo (round) || m24_round_can_reset (round));
  m24_round_reset (round);

  script_wait (match, 3000);
  script_edit_sum (match, "1*2*3*4", 4);
  m24_match_answer_with_sum (match, "1*2*3*4");
  assert_refused (match, "An answer cannot be taken back or started over.");
  g_assert_null (m24_round_get_place (round, 0));
  assert_is_due_in (match, 1000);
}

/* Each bar is a wait of nearly all the time, and the last is before Enter. */
static void
test_typing_follows_steadily (void)
{
  static const char *const cases[][2] = {
    { EASY, "|1*2|*3|*4|" },
    { EASY, "|24 = (1 + 2| + 3|) x 4|" },
    { EASY, "|1+2|=3, 3+3|=6, 6x4|=24" },
    { EASY, "|1+2|=3, +3|=6, x4|=24" },
    { EASY, "|1+2|=3+3|=6x4|=24" },
    { EASY, "|4(1|+2|+3|)" },
    { EASY, "|(4)[1|+(2|+3|)]" },
    { EASY, "|ace times two| times three| times four|" },
    { EASY, "|24=4*6=4*(1+2+3)" },
    { "9 3 5 6 | 2 1 7 8", "|9*3|=27, -2|=25, -1|=24" },
    { "1 5 2 6 | 5 5 7 8", "|1/5|=1/5, 5-1/5|=24/5, 24/5*5|=24" },
    { "3 3 5 6 | 8 8 7 8", "|8/3|=8/3, 3-8/3|=1/3, 8:1/3|=24" },
    { "12 1 5 6 | 1 2 7 8", "|12/(1|-1|/2|)" },
    { "12 1 5 6 | 1 2 7 8", "|12/(1|−1|/2|)" },
    { "10 1 5 6 | 4 10 7 8", "|4*1|+10|+10|" },
    { "10 1 5 6 | 2 4 7 8", "|2*10|+4|*1|" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      const M24Setup setup = script_people (&m24_duel, 2);
      g_autoptr (M24Match) match = script_start (&setup, cases[i][0]);
      g_autoptr (GString) sum = g_string_new (NULL);

      g_test_message ("%s", cases[i][1]);
      m24_match_slap (match, ANN);
      for (const char *key = cases[i][1]; *key != '\0'; key++)
        if (*key == '|')
          script_wait (match, 3999);
        else
          m24_match_edit_sum (match, g_string_append_c (sum, *key)->str);
      m24_match_answer_with_sum (match, sum->str);
      assert_message (match, "Ann makes 24! Ben takes the cards.");
    }
}

static void
test_opening_bracket_may_come_last (void)
{
  g_autoptr (M24Match) match = start_and_slap ();

  for (guint n_numbers = 2; n_numbers <= 4; n_numbers++)
    {
      script_wait (match, 3999);
      script_edit_sum (match, "1+2+3)*4", n_numbers);
    }
  script_wait (match, 3999);
  m24_match_answer_with_sum (match, "(1+2+3)*4");
  assert_message (match, "Ann makes 24! Ben takes the cards.");
}

static void
test_what_follows_a_step_may_be_corrected (void)
{
  static const char *const slips[] = { "1+2+3)*4", "1+2=4, 4+3", "1+2=3, 3+9", "1+2*/3" };

  for (guint i = 0; i < G_N_ELEMENTS (slips); i++)
    {
      g_autoptr (M24Match) match = start_and_slap ();

      script_edit_sum (match, slips[i], G_MAXUINT);
      m24_match_answer_with_sum (match, "(1+2+3)*4");
      assert_message (match, "Ann makes 24! Ben takes the cards.");
    }
}

static void
test_slips_in_typing_may_be_corrected (void)
{
  static const char *const slips[] = { "1*9", "1*/2", "1 2+3", "1*#2", "3+", "4*4" };

  for (guint i = 0; i < G_N_ELEMENTS (slips); i++)
    {
      g_autoptr (M24Match) match = start_and_slap ();

      script_wait (match, 1000);
      script_edit_sum (match, slips[i], 4);
      g_assert_cmpint (m24_match_get_step_time_left (match), ==, 3000);
      m24_match_answer_with_sum (match, "1*2*3*4");
      assert_message (match, "Ann makes 24! Ben takes the cards.");
    }
}

static void
test_typing_is_final (void)
{
  g_autoptr (M24Match) match = start_and_slap ();

  script_edit_sum (match, "1-2", 2);
  script_wait (match, 3000);
  script_edit_sum (match, "1*2*3*4", 4);
  m24_match_answer_with_sum (match, "1*2*3*4");
  assert_refused (match, "An answer cannot be taken back or started over.");

  script_type (match, "1*2");
  g_assert_cmpint (script_get_round_refusal (match), ==, M24_REFUSAL_MOVES_ARE_FINAL);
  script_edit_sum (match, "1-2", 2);
  assert_is_due_in (match, 1000);
}

static void
test_typing_cannot_be_drawn_out (void)
{
  g_autoptr (M24Match) match = start_and_slap ();

  script_edit_sum (match, "1+2", 2);
  script_wait (match, 3000);
  script_edit_sum (match, "1+2 = 2+1 = 7-4 = 3", 7);
  assert_is_due_in (match, 1000);
}

/* Elsewhere each is a right sum, with a remark or a list's number before it. */
static void
test_junk_before_a_sum_counts (void)
{
  static const char *const sums[] = { "1-2+25 = 1*2*3*4", "(4) (1*2*3*4)" };

  for (guint i = 0; i < G_N_ELEMENTS (sums); i++)
    {
      g_autoptr (M24Match) match = start_and_slap ();

      script_edit_sum (match, sums[i], G_MAXUINT);
      m24_match_answer_with_sum (match, sums[i]);
      assert_stacks (match, "5 6 1 2 3 4 | 7 8");
    }
}

static void
test_no_haste_off_the_clock (void)
{
  for (gboolean is_unhurried = FALSE; is_unhurried <= TRUE; is_unhurried++)
    {
      M24Setup setup = script_people (&m24_duel, 2);
      g_autoptr (M24Match) match = NULL;

      setup.unhurried = is_unhurried;
      setup.answer_time = is_unhurried ? M24_ANSWER_TIME_30_SECONDS : M24_ANSWER_TIME_NO_LIMIT;
      match = script_start (&setup, EASY);
      m24_match_slap (match, ANN);
      script_type (match, "1-2 u 3+4");
      script_edit_sum (match, "1-2", 2);
      g_assert_cmpint (m24_match_get_wait (match), ==, is_unhurried ? 30000 : M24_NEVER);
      m24_match_answer_with_sum (match, "1*2*3*4");
      assert_message (match, "Ann makes 24! Ben takes the cards.");
    }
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
  g_test_add_func ("/answering/merges-follow-steadily", test_merges_follow_steadily);
  g_test_add_func ("/answering/merges-are-final", test_merges_are_final);
  g_test_add_func ("/answering/typing-follows-steadily", test_typing_follows_steadily);
  g_test_add_func ("/answering/slips-in-typing-may-be-corrected",
                   test_slips_in_typing_may_be_corrected);
  g_test_add_func ("/answering/opening-bracket-last", test_opening_bracket_may_come_last);
  g_test_add_func ("/answering/what-follows-a-step", test_what_follows_a_step_may_be_corrected);
  g_test_add_func ("/answering/typing-is-final", test_typing_is_final);
  g_test_add_func ("/answering/typing-cannot-be-drawn-out", test_typing_cannot_be_drawn_out);
  g_test_add_func ("/answering/junk-before-a-sum-counts", test_junk_before_a_sum_counts);
  g_test_add_func ("/answering/no-haste-off-the-clock", test_no_haste_off_the_clock);
  g_test_add_func ("/answering/blind-slapper-is-named", test_computers_name_a_blind_slapper);
  return g_test_run ();
}
