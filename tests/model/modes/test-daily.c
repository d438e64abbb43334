/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "player.h"

typedef struct
{
  TestClock *clock;
  M24Profile *profile;
  M24DailyMode *daily;
} Fixture;

static void
fixture_clear (Fixture *fixture)
{
  g_object_unref (fixture->profile);
  g_object_unref (fixture->clock);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Fixture, fixture_clear)

static Fixture
start_at (const char *time, const char *zone)
{
  Fixture fixture = { .clock = test_clock_new (time, zone) };

  fixture.profile = m24_profile_new (M24_CLOCK (fixture.clock), 1);
  fixture.daily = m24_profile_lookup (fixture.profile, M24_DAILY_MODE_ID);
  return fixture;
}

static void
start_again (Fixture *fixture)
{
  M24Profile *profile = restart (fixture->profile);

  g_object_unref (fixture->profile);
  fixture->profile = profile;
  fixture->daily = m24_profile_lookup (profile, M24_DAILY_MODE_ID);
}

static void
finish_day_at (Fixture *fixture, const char *time)
{
  test_clock_pass_to (fixture->clock, time);
  make_daily_hands (fixture->daily, 4);
}

/* "date, hands made, streak, best" */
static char *
describe (const Fixture *fixture)
{
  const M24DailyHands *hands = m24_daily_mode_get_current (fixture->daily);
  const M24Hand hand = m24_day_get_hand (hands->day, hands->current);
  g_autofree char *date = m24_day_to_string (hands->day);

  g_assert_true (
      m24_hand_equal (&hand, m24_round_get_hand (m24_mode_get_round (M24_MODE (fixture->daily)))));
  return g_strdup_printf (
      "%s made %u streak %u best %u", date, m24_daily_mode_get_results (fixture->daily).n_made,
      m24_daily_mode_count_streak (fixture->daily), totals_of (fixture->profile).best_streak);
}

#define assert_day(fixture, expected) assert_text (describe (&(fixture)), expected)

static void
test_three_days_running (void)
{
  g_auto (Fixture) f = start_at ("2026-03-14T08:00:00", "UTC");
  g_autoptr (GPtrArray) messages = collect_messages (f.daily);

  finish_day_at (&f, "2026-03-14T09:00:00");
  finish_day_at (&f, "2026-03-15T23:00:00");
  finish_day_at (&f, "2026-03-16T00:30:00");
  assert_day (f, "2026-03-16 made 4 streak 3 best 3");
  g_assert_cmpint (m24_mode_get_next (M24_MODE (f.daily)), ==, M24_NEXT_FINISH);

  press (m24_mode_get_round (M24_MODE (f.daily)), "u");
  make_daily_hands (f.daily, 1);
  g_assert_cmpuint (messages->len, ==, 3);
  g_assert_cmpstr (g_ptr_array_index (messages, 2), ==, "All four made! Your streak is 3 days.");
}

static void
test_three_of_four (void)
{
  g_auto (Fixture) f = start_at ("2026-03-14T08:00:00", "UTC");

  make_daily_hands (f.daily, 3);
  assert_day (f, "2026-03-14 made 3 streak 0 best 0");
  m24_mode_next (M24_MODE (f.daily));
  g_assert_cmpint (m24_mode_get_next (M24_MODE (f.daily)), ==, M24_NEXT_NOT_YET);
  test_clock_pass_to (f.clock, "2026-03-15T08:00:00");
  assert_day (f, "2026-03-15 made 0 streak 0 best 0");
}

static void
test_missed_day (void)
{
  g_auto (Fixture) f = start_at ("2026-03-14T08:00:00", "UTC");

  finish_day_at (&f, "2026-03-14T09:00:00");
  finish_day_at (&f, "2026-03-15T09:00:00");
  test_clock_pass_to (f.clock, "2026-03-16T23:59:59");
  assert_day (f, "2026-03-16 made 0 streak 2 best 2");
  test_clock_pass_to (f.clock, "2026-03-17T00:00:00");
  assert_day (f, "2026-03-17 made 0 streak 0 best 2");
  finish_day_at (&f, "2026-03-17T09:00:00");
  assert_day (f, "2026-03-17 made 4 streak 1 best 2");
}

static void
test_across_midnight (void)
{
  g_auto (Fixture) f = start_at ("2026-03-14T23:59:00", "Europe/Berlin");

  press (m24_mode_get_round (M24_MODE (f.daily)), "1e");
  test_clock_pass_to (f.clock, "2026-03-15T00:01:00");
  start_again (&f);
  g_assert_cmpuint (m24_daily_mode_get_current (f.daily)->day, ==,
                    m24_daily_mode_get_today (f.daily) - 1);
  make_daily_hands (f.daily, 4);
  assert_day (f, "2026-03-14 made 4 streak 1 best 1");

  m24_mode_enter (M24_MODE (f.daily));
  assert_text (result_of_day (f.daily), "2026-03-14 made 4 hints 0 streak 1");

  m24_daily_mode_resume (f.daily);
  assert_day (f, "2026-03-15 made 0 streak 1 best 1");
  make_daily_hands (f.daily, 4);
  assert_day (f, "2026-03-15 made 4 streak 2 best 2");
}

static void
test_finished_before_midnight (void)
{
  g_auto (Fixture) f = start_at ("2026-03-14T23:50:00", "UTC");

  make_daily_hands (f.daily, 4);
  test_clock_pass_to (f.clock, "2026-03-15T00:00:00");
  assert_day (f, "2026-03-15 made 0 streak 1 best 1");
}

static void
test_restoring_joins_the_day (void)
{
  g_auto (Fixture) f = start_at ("2026-03-14T08:00:00", "UTC");

  make_daily_hands (f.daily, 2);
  m24_profile_erase_progress (f.profile);
  m24_daily_mode_choose (f.daily, 2);
  make_daily_hands (f.daily, 2);
  m24_profile_restore_progress (f.profile);
  assert_day (f, "2026-03-14 made 4 streak 1 best 1");
}

static void
test_left_open_overnight (void)
{
  g_auto (Fixture) f = start_at ("2026-03-14T23:50:00", "UTC");

  make_daily_hands (f.daily, 2);
  test_clock_pass_to (f.clock, "2026-03-15T07:00:00");
  assert_day (f, "2026-03-15 made 0 streak 0 best 0");

  /* Yesterday's is still there to be finished, and today's to come back to. */
  m24_daily_mode_switch_day (f.daily);
  assert_day (f, "2026-03-14 made 2 streak 0 best 0");
  m24_daily_mode_switch_day (f.daily);
  assert_day (f, "2026-03-15 made 0 streak 0 best 0");
  m24_daily_mode_switch_day (f.daily);
  make_daily_hands (f.daily, 2);
  assert_day (f, "2026-03-14 made 4 streak 1 best 1");
}

static void
test_a_day_not_begun_is_gone (void)
{
  g_auto (Fixture) f = start_at ("2026-03-14T23:59:00", "UTC");

  test_clock_pass_to (f.clock, "2026-03-15T00:00:00");
  assert_day (f, "2026-03-15 made 0 streak 0 best 0");
  g_assert_cmpuint (m24_daily_mode_get_other_day (f.daily), ==, M24_NO_DAY);
}

static void
test_evening_in_chicago (void)
{
  g_auto (Fixture) f = start_at ("2026-01-15T05:00:00Z", "America/Chicago");

  make_daily_hands (f.daily, 4);
  assert_day (f, "2026-01-14 made 4 streak 1 best 1");
}

static void
test_summer_time (void)
{
  g_auto (Fixture) f = start_at ("2024-03-09T23:30:00", "America/New_York");

  finish_day_at (&f, "2024-03-09T23:31:00");
  finish_day_at (&f, "2024-03-10T23:59:00");
  assert_day (f, "2024-03-10 made 4 streak 2 best 2");
  finish_day_at (&f, "2024-03-11T00:01:00");
  assert_day (f, "2024-03-11 made 4 streak 3 best 3");
}

/* In Santiago summer time ends at midnight, so 23:30 comes twice; when it begins, 00:00 never does.
 */
static void
test_summer_time_at_midnight (void)
{
  g_auto (Fixture) f = start_at ("2024-04-06T23:30:00-03:00", "America/Santiago");

  test_clock_pass_to (f.clock, "2024-04-06T23:30:00-04:00");
  assert_day (f, "2024-04-06 made 0 streak 0 best 0");
  test_clock_pass_to (f.clock, "2024-04-07T00:00:00-04:00");
  assert_day (f, "2024-04-07 made 0 streak 0 best 0");
  test_clock_pass_to (f.clock, "2024-09-08T01:00:00-03:00");
  assert_day (f, "2024-09-08 made 0 streak 0 best 0");
}

static void
test_same_date_same_hands (void)
{
  g_auto (Fixture) east = start_at ("2026-06-01T00:30:00", "+02:00");
  g_auto (Fixture) west = start_at ("2026-06-01T23:30:00", "-01:00");

  for (guint i = 0; i < M24_HANDS_PER_DAY; i++)
    g_assert_true (
        m24_hand_equal (m24_round_get_hand (m24_daily_mode_get_current (east.daily)->rounds[i]),
                        m24_round_get_hand (m24_daily_mode_get_current (west.daily)->rounds[i])));
  assert_day (west, "2026-06-01 made 0 streak 0 best 0");
}

static void
test_clock_set_back (void)
{
  g_auto (Fixture) f = start_at ("2026-03-14T08:00:00", "UTC");

  finish_day_at (&f, "2026-03-14T09:00:00");
  finish_day_at (&f, "2026-03-15T09:00:00");
  test_clock_set (f.clock, "2026-03-14T09:00:00", "UTC");
  assert_day (f, "2026-03-14 made 4 streak 2 best 2");

  press (m24_mode_get_round (M24_MODE (f.daily)), "r");
  make_daily_hands (f.daily, 1);
  test_clock_set (f.clock, "2026-03-15T09:00:00", "UTC");
  assert_day (f, "2026-03-15 made 4 streak 2 best 2");
}

static void
test_clock_forward_a_year_and_back (void)
{
  g_auto (Fixture) f = start_at ("2026-03-14T08:00:00", "UTC");

  finish_day_at (&f, "2026-03-14T09:00:00");
  test_clock_pass_to (f.clock, "2026-03-15T09:00:00");
  make_daily_hands (f.daily, 2);

  test_clock_set (f.clock, "2027-03-15T09:00:00", "UTC");
  assert_day (f, "2027-03-15 made 0 streak 0 best 1");
  make_daily_hands (f.daily, 4);
  start_again (&f);

  test_clock_set (f.clock, "2026-03-15T10:00:00", "UTC");
  assert_day (f, "2026-03-15 made 2 streak 1 best 1");
  make_daily_hands (f.daily, 2);
  assert_day (f, "2026-03-15 made 4 streak 2 best 2");
}

static void
test_leap_day (void)
{
  g_auto (Fixture) f = start_at ("2028-02-28T08:00:00", "UTC");

  finish_day_at (&f, "2028-02-28T09:00:00");
  finish_day_at (&f, "2028-02-29T09:00:00");
  assert_day (f, "2028-02-29 made 4 streak 2 best 2");
  finish_day_at (&f, "2028-03-01T09:00:00");
  assert_day (f, "2028-03-01 made 4 streak 3 best 3");
}

static void
test_result_line (void)
{
  g_auto (Fixture) f = start_at ("2026-03-13T08:00:00", "UTC");

  make_daily_hands (f.daily, 4);
  test_clock_pass_to (f.clock, "2026-03-14T08:00:00");
  press (m24_mode_get_round (M24_MODE (f.daily)), "h");
  make_daily_hands (f.daily, 2);
  assert_text (result_of_day (f.daily), "2026-03-14 made 2 hints 1 streak 1");

  /* A hint while looking for another answer is not one that the day needed. */
  press (m24_mode_get_round (M24_MODE (f.daily)), "rh");
  start_again (&f);
  assert_text (result_of_day (f.daily), "2026-03-14 made 2 hints 1 streak 1");
  assert_text (m24_words_for_mode_status (M24_MODE (f.daily)), "Hand 2 of 4");
  assert_text (m24_words_for_mode_result (M24_MODE (f.daily)),
               "Make 24 · 2026-03-14 · 2 of 4 made · 1 hint · streak 1 · ◐★✕✕");

  m24_daily_mode_choose (f.daily, 2);
  press (m24_mode_get_round (M24_MODE (f.daily)), "a");
  make_daily_hands (f.daily, 1);
  m24_daily_mode_choose (f.daily, 3);
  press (m24_mode_get_round (M24_MODE (f.daily)), "hh");
  make_daily_hands (f.daily, 1);
  start_again (&f);
  assert_text (m24_words_for_mode_result (M24_MODE (f.daily)),
               "Make 24 · 2026-03-14 · 4 of 4 made · 3 hints · streak 2 · ◐★◆○");
}

static void
test_marks_agree_with_the_packs (void)
{
  static const M24Result marks[] = { M24_RESULT_HINTED, M24_RESULT_HINTED, M24_RESULT_HINTED,
                                     M24_RESULT_UNAIDED };
  g_auto (Fixture) f = start_at ("2026-03-14T08:00:00", "UTC");
  M24Record *record = m24_profile_get_record (f.profile);
  M24Round *const *rounds = m24_daily_mode_get_current (f.daily)->rounds;

  press (rounds[0], "h");
  m24_marks_note_help (record, m24_round_get_hand (rounds[1]), M24_STANDARD_RULES);
  m24_marks_note_help (record, m24_round_get_hand (rounds[2]), M24_STANDARD_RULES);
  g_assert_cmpint (m24_daily_mode_get_results (f.daily).results[1], ==, M24_RESULT_NOT_MADE);
  make_daily_hands (f.daily, 4);
  m24_marks_note_help (record, m24_round_get_hand (rounds[3]), M24_STANDARD_RULES);

  for (guint i = 0; i < M24_HANDS_PER_DAY; i++)
    {
      g_assert_cmpint (m24_daily_mode_get_results (f.daily).results[i], ==, marks[i]);
      g_assert_cmpint (m24_marks_get_result (record, m24_round_get_hand (rounds[i])), ==, marks[i]);
    }
}

static void
test_skipping_keeps_positions (void)
{
  g_auto (Fixture) f = start_at ("2026-03-14T08:00:00", "UTC");
  M24Mode *mode = M24_MODE (f.daily);

  press (m24_mode_get_round (mode), "1+2");
  for (guint i = 0; i < M24_HANDS_PER_DAY; i++)
    {
      g_assert_cmpint (m24_mode_get_next (mode), ==, M24_NEXT_SKIP);
      m24_mode_next (mode);
    }
  g_assert_true (m24_round_can_undo (m24_mode_get_round (mode)));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/daily/three-days-running", test_three_days_running);
  g_test_add_func ("/daily/three-of-four", test_three_of_four);
  g_test_add_func ("/daily/missed-day", test_missed_day);
  g_test_add_func ("/daily/across-midnight", test_across_midnight);
  g_test_add_func ("/daily/finished-before-midnight", test_finished_before_midnight);
  g_test_add_func ("/daily/restoring-joins-the-day", test_restoring_joins_the_day);
  g_test_add_func ("/daily/left-open-overnight", test_left_open_overnight);
  g_test_add_func ("/daily/a-day-not-begun-is-gone", test_a_day_not_begun_is_gone);
  g_test_add_func ("/daily/evening-in-chicago", test_evening_in_chicago);
  g_test_add_func ("/daily/summer-time", test_summer_time);
  g_test_add_func ("/daily/summer-time-at-midnight", test_summer_time_at_midnight);
  g_test_add_func ("/daily/same-date-same-hands", test_same_date_same_hands);
  g_test_add_func ("/daily/clock-set-back", test_clock_set_back);
  g_test_add_func ("/daily/clock-forward-a-year-and-back", test_clock_forward_a_year_and_back);
  g_test_add_func ("/daily/leap-day", test_leap_day);
  g_test_add_func ("/daily/result-line", test_result_line);
  g_test_add_func ("/daily/marks-agree-with-the-packs", test_marks_agree_with_the_packs);
  g_test_add_func ("/daily/skipping-keeps-positions", test_skipping_keeps_positions);
  return g_test_run ();
}
