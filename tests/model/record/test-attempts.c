/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What the record keeps of each attempt, and how help is judged. */

#include <string.h>

#include "model/modes/deck-mode.h"
#include "model/modes/own-hand-mode.h"
#include "model/record/attempts.h"
#include "player.h"

/* The earliest first, after a restart. */
static char *
describe_attempts (M24Profile *profile)
{
  static const char *const kinds[] = { "", " again", " by a call" };
  g_autoptr (M24Profile) restarted = restart (profile);
  g_autoptr (GArray) attempts =
      m24_attempts_list_since (m24_profile_get_record (restarted), M24_NO_DAY);
  GString *text = g_string_new (NULL);

  for (guint i = attempts->len; i > 0; i--)
    {
      const M24Attempt *attempt = &g_array_index (attempts, M24Attempt, i - 1);
      g_autofree char *cards = m24_hand_to_string (&attempt->hand);
      g_autofree char *ops = m24_rules_write_ops (attempt->rules);

      g_string_append_printf (text, "%s: %s to %u by %s%s, %s%s %s\n", attempt->origin, cards,
                              attempt->rules.target, ops, attempt->rules.whole ? " whole" : "",
                              m24_result_get_id (attempt->result), kinds[attempt->kind],
                              attempt->sum);
    }
  return g_string_free (text, FALSE);
}

static void
test_every_solo_attempt (void)
{
  g_autoptr (M24Profile) profile = new_game ();
  M24Mode *decks = m24_profile_lookup (profile, M24_DECK_MODE_ID);
  M24Mode *lesson = m24_profile_lookup (profile, "lesson");
  M24DealRequest request = m24_deal_request_new (m24_deck_spec_find ("first-sums"));
  M24Round *round = deal_own (profile, "4 1 3 2");

  press (round, "a 1*2*3*4");
  press (round, "u y r 2+3+4*1");
  press (deal_own (profile, "1 1 1 1"), "n");
  press (deal_own (profile, "3 3 8 8"), "n");

  request.level = M24_LEVEL_EASY;
  m24_deck_mode_play (M24_DECK_MODE (decks), &request, TRUE);
  make (m24_mode_get_round (decks));
  m24_mode_next (decks);
  m24_mode_next (decks);

  /* The lesson is guided, and erasing and restoring only replay hands. */
  m24_mode_enter (lesson);
  make (m24_mode_get_round (lesson));
  m24_profile_erase_progress (profile);
  m24_profile_restore_progress (profile);

  assert_text (describe_attempts (profile),
               "own-hand: 4 1 3 2 to 24 by +-*/, nudged ((4×1)×3)×2\n"
               "own-hand: 4 1 3 2 to 24 by +-*/, nudged again ((1+3)+2)×4\n"
               "own-hand: 1 1 1 1 to 24 by +-*/, unaided by a call \n"
               "own-hand: 3 3 8 8 to 24 by +-*/, skipped \n"
               "first-sums/easy: 2 3 4 to 5 by +- whole, unaided (3−2)+4\n"
               "first-sums/easy: 1 2 2 to 5 by +- whole, skipped \n");
  g_assert_cmpuint (totals_of (profile).n_attempts, ==, 5);
}

static void
test_running_totals_are_those_of_a_fresh_count (void)
{
  g_autoptr (M24Profile) profile = new_game ();
  gpointer decks = m24_profile_lookup (profile, M24_DECK_MODE_ID);
  M24Record *record = m24_profile_get_record (profile);

  for (guint i = 0; i < 24; i++)
    {
      M24DealRequest request =
          m24_deal_request_new (m24_deck_spec_find (i % 2 == 0 ? "first-sums" : "classic"));
      g_autoptr (M24Profile) restarted = restart (profile);
      const M24Totals running = totals_of (profile);
      const M24Totals fresh = totals_of (restarted);

      g_assert_cmpmem (&running, sizeof running, &fresh, sizeof fresh);
      g_assert_cmpuint (m24_marks_count_in_deck (record, "first-sums"), ==,
                        m24_marks_count_in_deck (m24_profile_get_record (restarted), "first-sums"));

      request.seed = i % 5;
      m24_deck_mode_play (decks, &request, TRUE);
      press (m24_mode_get_round (decks), i % 3 == 0 ? "h" : "");
      make (m24_mode_get_round (decks));
    }
  g_assert_cmpuint (totals_of (profile).n_hands, ==, 10);
}

static M24Result
last_result (M24Profile *profile)
{
  g_autoptr (GArray) recent = m24_attempts_list_recent (m24_profile_get_record (profile), 1);

  return g_array_index (recent, M24Attempt, 0).result;
}

static void
check_all_agree (const char *keys, gboolean sees_answers, M24Result result)
{
  g_autoptr (M24Profile) profile = new_game ();
  M24Record *record = m24_profile_get_record (profile);
  gpointer daily = m24_profile_lookup (profile, M24_DAILY_MODE_ID);
  const M24Hand *hand = m24_round_get_hand (m24_mode_get_round (daily));

  if (sees_answers)
    m24_marks_note_help (record, hand, M24_STANDARD_RULES);
  press (m24_mode_get_round (daily), keys);
  make (m24_mode_get_round (daily));

  g_assert_cmpint (last_result (profile), ==, result);
  g_assert_cmpint (m24_marks_get_result (record, hand), ==, result);
  g_assert_cmpint (m24_daily_mode_get_results (daily).results[0], ==, result);
  g_assert_cmpint (m24_attempts_get_graded (record).entries[0].result, ==, result);
  g_assert_cmpuint (m24_charts_of (record).weeks[M24_N_WEEKS - 1].n_unaided, ==,
                    result == M24_RESULT_UNAIDED);
  g_assert_cmpuint (totals_of (profile).n_unaided, ==, result == M24_RESULT_UNAIDED);
}

static void
test_help_is_judged_once (void)
{
  check_all_agree ("", FALSE, M24_RESULT_UNAIDED);
  check_all_agree ("a", FALSE, M24_RESULT_NUDGED);
  check_all_agree ("h", FALSE, M24_RESULT_HINTED);
  check_all_agree ("", TRUE, M24_RESULT_HINTED);
}

static void
test_how_long_help_counts (void)
{
  static const struct
  {
    const char *time;
    M24Result result;
  } tries[] = {
    { "2026-03-16T09:00:00", M24_RESULT_HINTED },
    { "2026-03-16T23:00:00", M24_RESULT_HINTED },
    { "2026-03-17T00:10:00", M24_RESULT_UNAIDED },
  };
  const M24Hand hand = hand_of ("1 2 3");
  const M24Rules rules = { .target = 6, .whole = TRUE };
  g_autoptr (M24Profile) profile = new_game ();
  gpointer mode = m24_profile_lookup (profile, M24_OWN_HAND_MODE_ID);

  m24_own_hand_mode_play (mode, &hand, rules);
  press (m24_mode_get_round (mode), "h");
  m24_mode_next (mode);
  for (guint i = 0; i < G_N_ELEMENTS (tries); i++)
    {
      pass_to (profile, tries[i].time);
      m24_own_hand_mode_play (mode, &hand, rules);
      make (m24_mode_get_round (mode));
      g_assert_cmpint (last_result (profile), ==, tries[i].result);
    }
}

static void
test_what_cannot_be_read_is_passed_over (void)
{
  g_autoptr (M24Profile) profile = new_game ();

  g_assert_true (load_text (
      profile,
      "{\"version\": 3, \"application\": \"make24\", \"record\": {\"attempts\": {\"2026-02\": {\"2026-02-01\": \""
      "5;1;3 3 8 8;24;run;s0;@9|5;2;3 3 8 8;24;run;x0;@9|5;3;3 3 8 8;24;run;s9;@9|5;4;3;24;run;s0;@9|"
      ";;;;;;@9|5;5;3 3 8 8;24;run;@9||5;6;3 3 8 8;24;run;s0;\", \"2026-02-30\": \"5;6;3 3 8 8;24;run;s0;@9\"}}}}",
      M24_LOAD_PLAIN));
  assert_text (describe_attempts (profile), "run: 3 3 8 8 to 24 by +-*/, skipped \n");
}

static void
test_ten_years_fit_and_the_oldest_go (void)
{
  g_autoptr (M24Profile) profile = new_game ();
  g_autoptr (M24Profile) restarted = NULL;
  g_autofree char *save = NULL;

  attempt_for_years (profile, 10);
  save = print_game (profile);
  g_assert_cmpuint (strlen (save), <, 8 << 20);

  attempt_for_years (profile, 4);
  restarted = restart (profile);
  g_assert_true (load_text (restarted, save, M24_LOAD_PLAIN));
  g_assert_cmpuint (totals_of (restarted).n_attempts, >=, 100000);
  g_assert_cmpuint (totals_of (restarted).n_attempts, <, 100000 + 31 * 20);
  g_assert_cmpuint (totals_of (restarted).n_deck_hands, ==, 7300);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/attempts/every-solo-attempt", test_every_solo_attempt);
  g_test_add_func ("/attempts/running-totals-are-those-of-a-fresh-count",
                   test_running_totals_are_those_of_a_fresh_count);
  g_test_add_func ("/attempts/help-is-judged-once", test_help_is_judged_once);
  g_test_add_func ("/attempts/how-long-help-counts", test_how_long_help_counts);
  g_test_add_func ("/attempts/what-cannot-be-read-is-passed-over",
                   test_what_cannot_be_read_is_passed_over);
  g_test_add_func ("/attempts/ten-years-fit-and-the-oldest-go",
                   test_ten_years_fit_and_the_oldest_go);
  return g_test_run ();
}
