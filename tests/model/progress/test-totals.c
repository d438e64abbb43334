/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Past days, and what the record makes of a save. */

#include "core/deal/catalog.h"
#include "model/modes/own-hand-mode.h"
#include "model/modes/replay-mode.h"
#include "model/progress/milestones.h"
#include "model/progress/suggestion.h"
#include "player.h"

static M24DayState
state_of (M24Profile *profile, const char *date)
{
  return m24_days_get (m24_profile_get_record (profile), m24_day_parse (date)).state;
}

static M24Mode *
make_hands_of (M24Profile *profile, const char *date, guint count)
{
  M24Mode *mode = m24_profile_lookup (profile, M24_DAILY_MODE_ID);

  g_assert_true (m24_daily_mode_turn_to (M24_DAILY_MODE (mode), m24_day_parse (date)));
  for (guint i = 0; i < count; i++)
    {
      make (m24_mode_get_round (mode));
      m24_mode_resume (mode);
    }
  return mode;
}

static void
test_a_day_made_up_joins_no_streak (void)
{
  g_autoptr (M24Profile) profile = new_game ();
  g_autoptr (M24Profile) again = NULL;

  g_assert_false (m24_daily_mode_turn_to (m24_profile_lookup (profile, M24_DAILY_MODE_ID),
                                          m24_day_parse ("2026-03-15")));
  make_hands_of (profile, "2026-03-12", 4);
  assert_text (m24_words_for_mode_title (make_hands_of (profile, "2026-03-13", 4)), "13 Mar 2026");
  assert_text (m24_words_for_mode_title (make_hands_of (profile, "2026-03-14", 4)), "Today’s Four");

  again = restart (profile);
  g_assert_cmpint (state_of (again, "2026-03-11"), ==, M24_DAY_UNTOUCHED);
  g_assert_cmpint (state_of (again, "2026-03-13"), ==, M24_DAY_FINISHED_LATE);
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
  g_assert_cmpint (state_of (again, "2026-03-14"), ==, M24_DAY_FINISHED_LATE);

  /* Yesterday was begun in time, so it still counts, whatever else has been played since. */
  for (guint day = 10; day < 25; day++)
    {
      g_autofree char *date = g_strdup_printf ("2026-02-%u", day);

      press (m24_mode_get_round (make_hands_of (again, date, 0)), "1+2");
    }
  press (m24_mode_get_round (make_hands_of (again, "2026-03-28", 0)), "r");
  make_hands_of (again, "2026-03-28", 4);
  g_assert_cmpint (state_of (again, "2026-03-28"), ==, M24_DAY_FINISHED);
}

static void
test_hazelnuts_and_weeks (void)
{
  g_autoptr (M24Profile) profile = new_game ();
  M24Mode *mode = m24_profile_lookup (profile, M24_OWN_HAND_MODE_ID);
  M24Charts charts;

  press (deal_own (profile, "1 2 3 4"), "1*2*3*4");
  g_assert_true (m24_mode_has_earned_hazelnut (mode));
  press (m24_mode_get_round (mode), "r 4*3*2*1");
  g_assert_false (m24_mode_has_earned_hazelnut (mode));
  press (m24_mode_get_round (mode), "r 1+2+3*4");
  g_assert_true (m24_mode_has_earned_hazelnut (mode));

  pass_to (profile, "2026-03-21T12:00:00");
  press (deal_own (profile, "3 3 8 8"), "h 3/1 2-1 4/1");

  charts = m24_charts_of (m24_profile_get_record (profile));
  g_assert_cmpuint (totals_of (profile).n_hazelnuts, ==, 3);
  g_assert_cmpmem (&charts.weeks[M24_N_WEEKS - 2], 2 * sizeof (M24UnaidedCount),
                   ((M24UnaidedCount[]){ { 1, 1 }, { 1, 0 } }), 2 * sizeof (M24UnaidedCount));
  g_assert_cmpuint (charts.skills[M24_SKILL_OF_TACTIC (M24_TACTIC_FRACTION)].n_all, ==, 1);
  g_assert_cmpuint (charts.skills[M24_SKILL_OF_TACTIC (M24_TACTIC_FRACTION)].n_unaided, ==, 0);
  g_assert_cmpuint (charts.level_days[0], ==, m24_day_parse ("2026-03-14"));
  g_assert_cmpuint (charts.level_days[charts.n_level_points - 1], ==, charts.today);
}

static void
test_replay_is_the_players_own_way (void)
{
  g_autoptr (M24Profile) profile = new_game ();
  g_autoptr (M24Profile) again = NULL;
  g_autoptr (M24Profile) later = NULL;
  g_autoptr (GArray) hands = NULL;
  gpointer replay;

  press (deal_own (profile, "1 2 3 4"), "3+1+2*4");
  again = restart (profile);
  hands = m24_attempts_list_recent (m24_profile_get_record (again), 1);
  m24_replay_mode_begin (m24_profile_lookup (again, M24_REPLAY_MODE_ID),
                         &g_array_index (hands, M24Attempt, 0));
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
  M24Charts charts;
  guint n_judged = 0;

  g_assert_true (load_text (profile, text, M24_LOAD_PLAIN));
  charts = m24_charts_of (m24_profile_get_record (profile));
  for (M24Tactic tactic = 0; tactic < M24_N_TACTICS; tactic++)
    n_judged += charts.skills[M24_SKILL_OF_TACTIC (tactic)].n_all;

  g_assert_cmpuint (n_judged, ==, totals_of (profile).n_hands);
  g_assert_cmpuint (totals_of (profile).n_hazelnuts, >=, n_judged);
  g_assert_true (n_judged > 0 && totals_of (profile).n_days > 0 &&
                 totals_of (profile).best_run > 0);
  g_assert_cmpuint (charts.n_level_points, ==, 0);
  for (guint week = 0; week < M24_N_WEEKS; week++)
    g_assert_cmpuint (charts.weeks[week].n_all, ==, 0);
}

static guint
list_earned (M24Profile *profile)
{
  const M24Totals totals = totals_of (profile);
  guint earned = 0;

  for (M24Milestone milestone = 0; milestone < M24_N_MILESTONES; milestone++)
    {
      const M24MilestoneProgress progress =
          m24_milestone_measure (milestone, m24_profile_get_save (profile), &totals);

      earned |= (guint) (progress.done == progress.goal) << milestone;
      if (milestone == M24_MILESTONE_FRACTIONS)
        g_assert_cmpuint (progress.goal, ==, 16);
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
      M24_SAVEABLE (m24_suggest_other_than_daily (m24_profile_get_save (profile))));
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
    m24_attempts_add (m24_profile_get_record (profile),
                      &(M24Attempt){ .hand = m24_catalog_get_course_hand (M24_TACTIC_PAIRS, step),
                                     .rules = M24_STANDARD_RULES,
                                     .tactic = M24_TACTIC_PAIRS,
                                     .origin = "",
                                     .sum = "" });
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
  g_assert_true (m24_daily_mode_turn_to (daily, day));
  g_assert_true (m24_round_is_begun (m24_mode_get_round (M24_MODE (daily))));

  m24_daily_mode_resume (daily);
  g_assert_false (m24_round_is_begun (m24_mode_get_round (M24_MODE (daily))));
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
