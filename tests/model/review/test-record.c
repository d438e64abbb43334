/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Past days, and what the record makes of a save. */

#include "model/modes/own-hand-mode.h"
#include "model/modes/past-day-mode.h"
#include "model/modes/replay-mode.h"
#include "model/review/milestones.h"
#include "model/review/suggestion.h"
#include "model/save/save-format.h"
#include "player.h"

#include <string.h>

static M24DayState
state_of (M24Profile *profile, const char *date)
{
  return m24_day_book_get_state (m24_profile_lookup (profile, M24_DAY_BOOK_ID),
                                 m24_day_parse (date));
}

static M24Mode *
make_hands_of (M24Profile *profile, const char *date, guint count)
{
  M24Mode *mode = M24_MODE (m24_profile_turn_to_day (profile, m24_day_parse (date)));

  for (guint i = 0; i < count; i++)
    {
      make (m24_mode_get_round (mode));
      m24_mode_resume (mode);
    }
  return mode;
}

static void
pass_to (M24Profile *profile, const char *time)
{
  test_clock_pass_to (TEST_CLOCK (m24_profile_get_clock (profile)), time);
}

static M24Totals
totals_of (M24Profile *profile)
{
  return m24_totals_of (m24_profile_get_save (profile));
}

static void
test_a_day_made_up_joins_no_streak (void)
{
  g_autoptr (M24Profile) profile = new_game ();
  g_autoptr (M24Profile) again = NULL;

  g_assert_null (m24_profile_turn_to_day (profile, m24_day_parse ("2026-03-15")));
  make_hands_of (profile, "2026-03-12", 4);
  g_assert_true (M24_IS_PAST_DAY_MODE (make_hands_of (profile, "2026-03-13", 4)));
  g_assert_true (M24_IS_DAILY_MODE (make_hands_of (profile, "2026-03-14", 4)));

  again = restart (profile);
  g_assert_cmpint (state_of (again, "2026-03-11"), ==, M24_DAY_UNTOUCHED);
  g_assert_cmpint (state_of (again, "2026-03-13"), ==, M24_DAY_MADE_UP);
  g_assert_cmpint (state_of (again, "2026-03-14"), ==, M24_DAY_FINISHED);
  g_assert_cmpuint (totals_of (again).best_streak, ==, 1);
  g_assert_cmpuint (totals_of (again).n_days, ==, 3);
}

static void
test_a_partly_played_day_is_remembered (void)
{
  g_autoptr (M24Profile) profile = new_game ();
  g_autoptr (M24Profile) again = NULL;
  M24Mode *mode;

  make_hands_of (profile, "2026-03-14", 2);
  for (guint day = 15; day < 30; day++)
    {
      g_autofree char *date = g_strdup_printf ("2026-03-%u", day);
      g_autofree char *noon = g_strconcat (date, "T12:00:00", NULL);

      pass_to (profile, noon);
      press (m24_mode_get_round (make_hands_of (profile, date, 0)), "1+2");
    }

  again = restart (profile);
  g_assert_cmpint (state_of (again, "2026-03-14"), ==, M24_DAY_PARTLY_PLAYED);
  g_assert_cmpint (state_of (again, "2026-03-15"), ==, M24_DAY_PARTLY_PLAYED);
  mode = make_hands_of (again, "2026-03-14", 2);
  g_assert_cmpint (m24_mode_get_next (mode), ==, M24_NEXT_FINISH);
  g_assert_cmpint (state_of (again, "2026-03-14"), ==, M24_DAY_MADE_UP);

  /* Yesterday was begun in time, so it still counts. */
  press (m24_mode_get_round (make_hands_of (again, "2026-03-28", 0)), "r");
  make_hands_of (again, "2026-03-28", 4);
  g_assert_cmpint (state_of (again, "2026-03-28"), ==, M24_DAY_FINISHED);
}

static M24Round *
deal_own (M24Profile *profile, const char *cards)
{
  const M24Hand hand = hand_of (cards);
  gpointer mode = m24_profile_lookup (profile, M24_OWN_HAND_MODE_ID);

  m24_own_hand_mode_play (mode, &hand, M24_STANDARD_RULES);
  return m24_mode_get_round (mode);
}

static void
test_hazelnuts_and_weeks (void)
{
  g_autoptr (M24Profile) profile = new_game ();
  M24Mode *mode = m24_profile_lookup (profile, M24_OWN_HAND_MODE_ID);
  M24Record record;

  press (deal_own (profile, "1 2 3 4"), "1*2*3*4");
  g_assert_true (m24_mode_has_earned_hazelnut (mode));
  press (m24_mode_get_round (mode), "r 4*3*2*1");
  g_assert_false (m24_mode_has_earned_hazelnut (mode));
  press (m24_mode_get_round (mode), "r 1+2+3*4");
  g_assert_true (m24_mode_has_earned_hazelnut (mode));

  pass_to (profile, "2026-03-21T12:00:00");
  press (deal_own (profile, "3 3 8 8"), "h 3/1 2-1 4/1");

  record = m24_record_of (m24_profile_get_save (profile));
  g_assert_cmpuint (totals_of (profile).n_hazelnuts, ==, 3);
  g_assert_cmpmem (&record.weeks[M24_N_WEEKS - 2], 2 * sizeof (M24Share),
                   ((M24Share[]){ { 1, 1 }, { 1, 0 } }), 2 * sizeof (M24Share));
  g_assert_cmpuint (record.tactics[M24_TACTIC_FRACTION].n_all, ==, 1);
  g_assert_cmpuint (record.tactics[M24_TACTIC_FRACTION].n_unaided, ==, 0);
  g_assert_cmpuint (record.level_days[0], ==, m24_day_parse ("2026-03-14"));
  g_assert_cmpuint (record.level_days[record.n_level_points - 1], ==, record.today);
}

static void
test_replay_is_the_players_own_way (void)
{
  g_autoptr (M24Profile) profile = new_game ();
  g_autoptr (M24Profile) again = NULL;
  g_autoptr (M24Profile) later = NULL;
  const GArray *hands;
  gpointer replay;

  press (deal_own (profile, "1 2 3 4"), "3+1+2*4");
  again = restart (profile);
  hands = m24_recent_get_hands (m24_profile_lookup (again, M24_RECENT_ID));
  m24_replay_mode_begin (m24_profile_lookup (again, M24_REPLAY_MODE_ID),
                         &g_array_index (hands, M24RecentHand, 0));
  m24_mode_next (m24_profile_lookup (again, M24_REPLAY_MODE_ID));

  later = restart (again);
  replay = m24_profile_lookup (later, M24_REPLAY_MODE_ID);
  assert_scorepad (m24_mode_get_round (replay), "3 + 1 = 4");
  while (m24_mode_get_next (replay) == M24_NEXT_STEP)
    m24_mode_next (replay);
  assert_scorepad (m24_mode_get_round (replay), "(3 + 1 + 2) × 4 = 24");
  g_assert_cmpuint (totals_of (later).n_attempts, ==, 1);
}

static void
test_format_1_fills_it_and_invents_no_dates (void)
{
  g_autoptr (M24Profile) profile = new_game ();
  g_autofree char *text = read_fixture (1);
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));
  g_autoptr (JsonObject) root = m24_save_format_parse (bytes, NULL);
  M24Record record;
  guint n_judged = 0;

  g_assert_true (m24_save_load (m24_profile_get_save (profile), root));
  record = m24_record_of (m24_profile_get_save (profile));
  for (M24Tactic tactic = 0; tactic < M24_N_TACTICS; tactic++)
    n_judged += record.tactics[tactic].n_all;

  g_assert_cmpuint (n_judged, ==, totals_of (profile).n_hands);
  g_assert_cmpuint (totals_of (profile).n_hazelnuts, >=, n_judged);
  g_assert_true (n_judged > 0 && totals_of (profile).n_days > 0 &&
                 totals_of (profile).best_run > 0);
  g_assert_cmpuint (record.n_level_points, ==, 0);
  for (guint week = 0; week < M24_N_WEEKS; week++)
    g_assert_cmpuint (record.weeks[week].n_all, ==, 0);
}

static guint
list_earned (M24Profile *profile)
{
  const M24Totals totals = totals_of (profile);
  guint earned = 0;

  for (M24Milestone milestone = 0; milestone < M24_N_MILESTONES; milestone++)
    {
      const M24Headway headway =
          m24_milestone_measure (milestone, m24_profile_get_save (profile), &totals);

      earned |= (guint) (headway.done == headway.goal) << milestone;
      if (milestone == M24_MILESTONE_FRACTIONS)
        g_assert_cmpuint (headway.goal, ==, 16);
    }
  return earned;
}

static void
test_milestones (void)
{
  g_autoptr (M24Profile) profile = new_game ();

  g_assert_cmphex (list_earned (profile), ==, 0);
  play_everything (profile, 29);
  g_assert_cmpuint (totals_of (profile).n_hazelnuts, ==, 3196);
  g_assert_cmphex (list_earned (profile), ==,
                   1 << M24_MILESTONE_FIRST_HAND | 1 << M24_MILESTONE_HUNDRED_NUTS |
                       1 << M24_MILESTONE_THOUSAND_NUTS | 1 << M24_MILESTONE_EVERY_TACTIC |
                       1 << M24_MILESTONE_FRACTIONS | 1 << M24_MILESTONE_PACK |
                       1 << M24_MILESTONE_WEEK_STREAK);
  make_hands_of (profile, "2026-03-14", 4);
  g_assert_true (list_earned (profile) & 1 << M24_MILESTONE_MONTH_STREAK);
}

static const char *
suggest_after (M24Profile *profile, const char *id)
{
  return m24_saveable_get_id (M24_SAVEABLE (
      m24_suggest_mode (m24_profile_get_save (profile), m24_profile_lookup (profile, id))));
}

static const char *
suggest_at_home (M24Profile *profile)
{
  return m24_saveable_get_id (
      M24_SAVEABLE (m24_suggest_beside_the_day (m24_profile_get_save (profile))));
}

static void
test_newcomer_is_led_to_the_lesson (void)
{
  g_autoptr (M24Profile) profile = new_game ();
  M24Mode *lesson = m24_profile_lookup (profile, "lesson");

  g_assert_cmpstr (suggest_at_home (profile), ==, "lesson");
  m24_mode_enter (lesson);
  make (m24_mode_get_round (lesson));
  g_assert_cmpstr (suggest_at_home (profile), ==, "practice");
}

static void
test_suggestions (void)
{
  g_autoptr (M24Profile) profile = new_game ();

  g_assert_cmpstr (suggest_after (profile, "run"), ==, "daily");
  g_assert_cmpstr (suggest_after (profile, "one-to-nine-gentle"), ==, "one-to-nine-steady");
  g_assert_cmpstr (suggest_after (profile, "course-add-up"), ==, "course-come-back");
  make_hands_of (profile, "2026-03-14", 4);
  g_assert_cmpstr (suggest_after (profile, "daily"), ==, "practice");

  for (guint step = 1; step <= 5; step++)
    m24_journal_take_attempt (m24_profile_lookup (profile, M24_JOURNAL_ID),
                              &(M24Attempt){ m24_catalog_get_course_hand (M24_TACTIC_PAIRS, step),
                                             M24_STANDARD_RULES, .outcome = M24_ATTEMPT_SKIPPED },
                              M24_MARK_NOT_YET);
  g_assert_cmpstr (suggest_after (profile, "daily"), ==, "course-pairs");
  g_assert_cmpstr (suggest_at_home (profile), ==, "course-pairs");
}

static void
test_a_past_day_keeps_its_position (void)
{
  g_autoptr (M24Profile) profile = new_game ();
  M24DailyMode *daily = m24_profile_lookup (profile, M24_DAILY_MODE_ID);
  const M24Day day = m24_daily_mode_get_today (daily);

  press (m24_mode_get_round (M24_MODE (daily)), "1+2");
  test_clock_pass_to (TEST_CLOCK (m24_profile_get_clock (profile)), "2026-03-20T12:00:00");
  g_assert_true (
      m24_round_is_begun (m24_mode_get_round (M24_MODE (m24_profile_turn_to_day (profile, day)))));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/record/a-day-made-up-joins-no-streak", test_a_day_made_up_joins_no_streak);
  g_test_add_func ("/record/a-partly-played-day-is-remembered",
                   test_a_partly_played_day_is_remembered);
  g_test_add_func ("/record/a-past-day-keeps-its-position", test_a_past_day_keeps_its_position);
  g_test_add_func ("/record/hazelnuts-and-weeks", test_hazelnuts_and_weeks);
  g_test_add_func ("/record/replay-is-the-players-own-way", test_replay_is_the_players_own_way);
  g_test_add_func ("/record/format-1", test_format_1_fills_it_and_invents_no_dates);
  g_test_add_func ("/record/milestones", test_milestones);
  g_test_add_func ("/record/newcomer-is-led-to-the-lesson", test_newcomer_is_led_to_the_lesson);
  g_test_add_func ("/record/suggestions", test_suggestions);
  return g_test_run ();
}
