/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <math.h>
#include <string.h>

#include "core/grade/difficulty.h"
#include "core/math/expr.h"
#include "core/solve/answer-ranking.h"
#include "model/modes/course-mode.h"
#include "model/modes/pack-mode.h"
#include "model/modes/practice-mode.h"
#include "player.h"

#define N_SETTLING 40
#define N_MEASURED 160

/* Nothing here is the coach's formula. A player thinks for as long as their patience lasts, and
 * needs a time that is log-normal round the hand's score. They overlook the answers of one tactic,
 * slip now and then, and are a little quicker on a hand that they have met. */
typedef struct
{
  double seconds;
  M24Tactic blind_spot;
} Person;

typedef struct
{
  guint n_unaided;
  guint n_blind;
} Tally;

static double
get_score (const M24CatalogEntry *entry)
{
  static double scores[M24_CATALOG_SIZE];
  const M24Hand hand = m24_catalog_get_hand (entry);

  if (scores[entry - m24_catalog] == 0)
    scores[entry - m24_catalog] = m24_grade_hand (&hand, M24_STANDARD_RULES).score;
  return scores[entry - m24_catalog];
}

static double
draw (M24Random *random)
{
  return m24_random_below (random, 1000000) / 1e6;
}

static double
get_chance (const Person *person, const M24CatalogEntry *entry, guint n_met)
{
  const double need =
      get_score (entry) + (entry->tactic == person->blind_spot ? 0.6 : 0) - 0.05 * n_met;

  return 0.97 * 0.5 * erfc ((need - log (person->seconds)) / (0.25 * G_SQRT2));
}

/* Twenty hands a day. */
static Tally
practise (const Person *person, guint64 seed)
{
  g_autoptr (TestClock) clock = test_clock_new ("2026-03-01T12:00:00", "UTC");
  g_autoptr (M24Record) record = m24_record_new (M24_CLOCK (clock), 1);
  guint8 n_met[M24_CATALOG_SIZE] = { 0 };
  M24Random random = { seed };
  Tally tally = { 0 };

  for (guint i = 0; i < N_SETTLING + N_MEASURED; i++)
    {
      g_autofree char *noon = g_strdup_printf ("2026-03-%02uT12:00:00", 1 + i / 20);
      M24Attempt attempt = { .rules = M24_STANDARD_RULES, .origin = "practice", .sum = "" };
      const M24CatalogEntry *entry;
      gboolean is_unaided;

      test_clock_pass_to (clock, noon);
      entry = m24_coach_choose (record, &random).hand;
      is_unaided = draw (&random) < get_chance (person, entry, n_met[entry - m24_catalog]++);

      attempt.hand = m24_catalog_get_hand (entry);
      attempt.tactic = entry->tactic;
      attempt.result = M24_RESULT_UNAIDED;
      if (!is_unaided)
        attempt.result = draw (&random) < 0.6 ? M24_RESULT_HINTED : M24_RESULT_NUDGED;
      if (!is_unaided && draw (&random) >= 0.8)
        attempt.result = M24_RESULT_NOT_MADE;
      m24_attempts_add (record, &attempt);

      if (i < N_SETTLING)
        continue;
      tally.n_unaided += is_unaided ? 1 : 0;
      tally.n_blind += entry->tactic == person->blind_spot;
    }
  return tally;
}

static double
get_share (M24Tactic tactic)
{
  guint count = 0;

  for (guint i = 0; i < M24_CATALOG_SIZE; i++)
    count += m24_catalog[i].tactic == tactic;
  return (double) count / M24_CATALOG_SIZE;
}

static void
test_simulated_players (void)
{
  static const Person people[] = {
    { 6, M24_TACTIC_NONE },      { 7.5, M24_TACTIC_NONE },     { 10, M24_TACTIC_NONE },
    { 14, M24_TACTIC_NONE },     { 20, M24_TACTIC_NONE },      { 7.5, M24_TACTIC_CANCEL },
    { 8, M24_TACTIC_ADD_UP },    { 10, M24_TACTIC_PARTNER },   { 10, M24_TACTIC_PAIRS },
    { 10, M24_TACTIC_TOP_UP },   { 14, M24_TACTIC_COME_BACK }, { 16, M24_TACTIC_DIVIDE_DOWN },
    { 25, M24_TACTIC_FRACTION },
  };
  const guint n_seeds = g_test_thorough () ? 20 : 5;

  for (guint i = 0; i < G_N_ELEMENTS (people); i++)
    {
      double unaided = 0, blind = 0, least = 1, most = 0;

      for (guint seed = 0; seed < n_seeds; seed++)
        {
          const Tally tally = practise (&people[i], seed);
          const double share = (double) tally.n_unaided / N_MEASURED;

          unaided += share / n_seeds;
          least = MIN (least, share);
          most = MAX (most, share);
          blind += (double) tally.n_blind / N_MEASURED / n_seeds;
        }

      g_test_message (
          "%4.1f s, blind to “%s”: %.0f%% unaided (%.0f to %.0f), and that is dealt %.1f times its share",
          people[i].seconds, m24_tactic_get_id (people[i].blind_spot), 100 * unaided, 100 * least,
          100 * most,
          people[i].blind_spot != M24_TACTIC_NONE ? blind / get_share (people[i].blind_spot) : 0);
      if (unaided < 0.65 || unaided > 0.85 || blind < 2 * get_share (people[i].blind_spot))
        g_test_fail ();
    }
}

static gpointer
enter (M24Profile *profile, const char *id)
{
  m24_mode_enter (m24_profile_lookup (profile, id));
  return m24_profile_lookup (profile, id);
}

static M24Hand
hand_on (gpointer mode)
{
  return *m24_round_get_hand (m24_mode_get_round (mode));
}

/* Makes a few hands, but skips @missed. Returns whether it came. */
static gboolean
play_a_day (M24Profile *profile, guint day, const M24Hand *missed, gboolean skips)
{
  g_autofree char *noon = g_strdup_printf ("2026-03-%02uT12:00:00", day);
  gpointer practice = enter (profile, M24_PRACTICE_MODE_ID);
  gboolean has_come = FALSE;

  test_clock_pass_to (TEST_CLOCK (m24_profile_get_clock (profile)), noon);
  for (guint i = 0; i < 4; i++)
    {
      M24Hand hand;

      m24_mode_next (practice);
      hand = hand_on (practice);
      has_come |= m24_hand_equal (&hand, missed);
      if (m24_hand_equal (&hand, missed))
        g_assert_cmpint (m24_practice_mode_get_reason (practice), ==, M24_REASON_REVIEW);
      if (m24_hand_equal (&hand, missed) && skips)
        press (m24_mode_get_round (practice), "hr");
      make (m24_mode_get_round (practice));
    }
  return has_come;
}

static void
test_reviews (void)
{
  g_autoptr (M24Profile) profile = new_game ();
  g_autoptr (GString) days = g_string_new (NULL);
  gpointer practice = enter (profile, M24_PRACTICE_MODE_ID);
  const M24Hand missed = hand_on (practice);

  m24_mode_next (practice);
  make (m24_mode_get_round (practice));
  for (guint day = 14; day <= 31; day++)
    if (play_a_day (profile, day, &missed, day < 20))
      g_string_append_printf (days, "%u ", day);
  g_assert_cmpstr (days->str, ==, "15 18 25 ");
}

static void
test_the_future_is_left_out (void)
{
  g_autoptr (TestClock) clock = test_clock_new ("2031-03-01T12:00:00", "UTC");
  g_autoptr (M24Record) record = m24_record_new (M24_CLOCK (clock), 1);
  const M24Attempt skip = {
    .hand = { 4, { 1, 2, 3, 4 } }, .rules = M24_STANDARD_RULES, .origin = "", .sum = ""
  };

  m24_attempts_add (record, &skip);
  g_assert_cmpuint (m24_coach_assess (record).n_results, ==, 1);
  test_clock_pass_to (clock, "2026-03-01T12:00:00");
  g_assert_cmpuint (m24_coach_assess (record).n_results, ==, 0);
}

static guint
level_of (M24Profile *profile)
{
  return m24_practice_mode_get_level (enter (profile, M24_PRACTICE_MODE_ID));
}

static guint
level_after_marks (M24PackTier tier, gboolean with_hints)
{
  g_autoptr (M24Profile) profile = new_game ();
  const M24Pack *pack = m24_pack_get (M24_RANGE_ONE_TO_NINE, tier);

  for (guint i = 0; i < 40; i++)
    {
      const M24Hand hand = m24_pack_get_hand (pack, i);
      g_autoptr (GArray) answers = m24_ranking_list_answers (&hand, M24_STANDARD_RULES);

      m24_marks_add (m24_profile_get_record (profile), &hand, M24_STANDARD_RULES,
                     g_array_index (answers, M24Answer, 0).way,
                     with_hints ? M24_RESULT_HINTED : M24_RESULT_UNAIDED, NULL);
    }
  return level_of (profile);
}

static void
test_starts_from_marks (void)
{
  g_autoptr (M24Profile) newcomer = new_game ();

  g_assert_cmpuint (level_after_marks (M24_TIER_GENTLE, TRUE), <=, level_of (newcomer));
  g_assert_cmpuint (level_after_marks (M24_TIER_GENTLE, FALSE), >, level_of (newcomer));
  g_assert_cmpuint (level_after_marks (M24_TIER_TRICKY, FALSE), >,
                    level_after_marks (M24_TIER_GENTLE, FALSE));
}

static void
test_course (void)
{
  g_autoptr (M24Profile) profile = new_game ();
  g_autoptr (M24Profile) restarted = NULL;
  g_autoptr (GPtrArray) messages = NULL;
  gpointer course = enter (profile, "course-pairs");
  const M24Hand example = hand_on (course);

  m24_mode_next (course);
  restarted = restart (profile);
  course = enter (restarted, "course-pairs");
  messages = collect_messages (course);
  g_assert_false (m24_round_is_open (m24_mode_get_round (course)));
  while (m24_mode_get_next (course) == M24_NEXT_STEP)
    m24_mode_next (course);
  g_assert_cmpint (m24_marks_get_result (m24_profile_get_record (restarted), &example), ==,
                   M24_RESULT_NOT_MADE);

  m24_mode_next (course);
  m24_mode_next (course);
  for (guint i = 0; i < M24_COURSE_LENGTH; i++)
    {
      g_assert_cmpuint (m24_course_mode_get_step (course), ==, (i + 1) % M24_COURSE_LENGTH + 1);
      make (m24_mode_get_round (course));
      g_assert_cmpint (m24_mode_get_next (course) == M24_NEXT_FINISH, ==,
                       i == M24_COURSE_LENGTH - 1);
      m24_mode_next (course);
    }
  g_assert_cmpuint (messages->len, ==, 1);
  g_assert_cmpstr (messages->pdata[0], ==, "You have finished the Pairs course!");
  g_assert_true (m24_marks_has_used (m24_profile_get_record (restarted), M24_TACTIC_PAIRS));
  g_assert_false (m24_marks_has_used (m24_profile_get_record (restarted), M24_TACTIC_TOP_UP));
}

static void
test_course_shows_its_way (void)
{
  g_autoptr (M24Profile) profile = new_game ();
  gpointer course = enter (profile, "course-cancel");
  g_autoptr (GPtrArray) messages = collect_messages (course);

  for (guint press = 0; messages->len == 0 && press < 20; press++)
    {
      M24Hand hand;
      g_autoptr (GArray) answers = NULL;

      m24_mode_next (course);
      hand = hand_on (course);
      answers = m24_ranking_list_answers (&hand, M24_STANDARD_RULES);
      for (guint i = 0; i < answers->len && m24_course_mode_get_step (course) > 0; i++)
        if (g_array_index (answers, M24Answer, i).tactic != M24_TACTIC_CANCEL)
          {
            g_autofree char *sum = m24_expr_format (g_array_index (answers, M24Answer, i).way);

            m24_round_play_sum (m24_mode_get_round (course), sum, NULL);
          }
    }
  g_assert_true (messages->len > 0 &&
                 g_str_has_prefix (messages->pdata[0], "That counts! With Cancel Out it goes: "));
  g_assert_cmpuint (m24_course_mode_count_made (course), ==, 1);
}

static void
test_packs_vary_the_tactic (void)
{
  g_autoptr (M24Profile) profile = new_game ();
  gpointer pack = enter (profile, "one-to-nine-gentle");
  guint tactics[2] = { M24_TACTIC_NONE, M24_TACTIC_NONE };

  for (guint i = 0; i < 60; i++)
    {
      const M24Hand hand = hand_on (pack);
      const guint tactic = m24_catalog_find (&hand)->tactic;

      g_assert_false (tactic == tactics[0] && tactic == tactics[1]);
      tactics[i % 2] = tactic;
      make (m24_mode_get_round (pack));
      m24_mode_next (pack);
    }

  /* Those that were passed over have had their turn. */
  for (guint i = 0; i < 30; i++)
    {
      const M24Hand hand = m24_pack_get_hand (m24_pack_mode_get_pack (pack), i);

      g_assert_cmpint (m24_marks_get_result (m24_profile_get_record (profile), &hand), ==,
                       M24_RESULT_UNAIDED);
    }
}

static void
test_a_skipped_hand_is_not_pushed (void)
{
  g_autoptr (M24Profile) profile = new_game ();
  gpointer pack = enter (profile, "one-to-nine-gentle");
  guint n_dealt[M24_CATALOG_SIZE] = { 0 };

  /* Once out of turn, and once in it. */
  for (guint i = 0; i < 60; i++)
    {
      g_assert_cmpuint (++n_dealt[m24_pack_mode_get_index (pack)], <=, 2);
      m24_mode_next (pack);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_set_nonfatal_assertions ();
  g_test_add_func ("/coach/simulated-players", test_simulated_players);
  g_test_add_func ("/coach/reviews", test_reviews);
  g_test_add_func ("/coach/starts-from-marks", test_starts_from_marks);
  g_test_add_func ("/coach/course", test_course);
  g_test_add_func ("/coach/course-shows-its-way", test_course_shows_its_way);
  g_test_add_func ("/coach/packs-vary-the-tactic", test_packs_vary_the_tactic);
  g_test_add_func ("/coach/a-skipped-hand-is-not-pushed", test_a_skipped_hand_is_not_pushed);
  g_test_add_func ("/coach/the-future-is-left-out", test_the_future_is_left_out);
  return g_test_run ();
}
