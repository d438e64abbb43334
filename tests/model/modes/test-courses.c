/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/deal/catalog.h"
#include "core/solve/answer-ranking.h"
#include "model/modes/course-mode.h"
#include "model/modes/pack-mode.h"
#include "model/record/marks.h"
#include "player.h"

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

/* Format 2's Fraction course had this hand. */
static void
test_a_hand_from_an_older_course_stays (void)
{
  g_autoptr (M24Profile) profile = new_game ();
  const M24Hand hand = hand_of ("4 4 7 7");
  M24Hand shown;
  gpointer course;

  g_assert_true (load_text (
      profile,
      "{\"version\": 2, \"application\": \"make24\", \"course-fraction\": {\"made\": 1, \"round\": {\"cards\": [\"4s\", \"4h\", \"7s\", \"7h\"], \"target\": 24, \"moves\": [\"1/3\"]}}}",
      M24_LOAD_PLAIN));
  course = enter (profile, "course-fraction");
  shown = hand_on (course);
  g_assert_true (m24_hand_equal (&shown, &hand));
  g_assert_cmpuint (m24_course_mode_get_step (course), ==, 2);
  make (m24_mode_get_round (course));
  press (m24_mode_get_round (course), "r");
  make (m24_mode_get_round (course));
  g_assert_cmpuint (m24_course_mode_count_made (course), ==, 2);
}

static void
test_an_older_example_is_still_an_example (void)
{
  g_autoptr (M24Profile) profile = new_game ();
  gpointer course;

  g_assert_true (load_text (
      profile,
      "{\"version\": 2, \"application\": \"make24\", \"course-cancel\": {\"round\": {\"cards\": [\"1s\", \"1h\", \"12s\", \"12h\"], \"target\": 24, \"moves\": [\"3+4\"]}}, \"course-pairs\": {\"round\": {\"cards\": [\"1s\", \"1h\", \"5s\", \"7h\"], \"target\": 24, \"moves\": []}}}",
      M24_LOAD_PLAIN));
  g_assert_true (m24_round_is_open (m24_mode_get_round (enter (profile, "course-pairs"))));

  course = enter (profile, "course-cancel");
  g_assert_cmpint (m24_mode_get_next (course), ==, M24_NEXT_STEP);
  while (m24_mode_get_next (course) == M24_NEXT_STEP)
    m24_mode_next (course);
  g_assert_cmpuint (m24_course_mode_count_made (course), ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/courses/course", test_course);
  g_test_add_func ("/courses/course-shows-its-way", test_course_shows_its_way);
  g_test_add_func ("/courses/a-hand-from-an-older-course-stays",
                   test_a_hand_from_an_older_course_stays);
  g_test_add_func ("/courses/packs-vary-the-tactic", test_packs_vary_the_tactic);
  g_test_add_func ("/courses/a-skipped-hand-is-not-pushed", test_a_skipped_hand_is_not_pushed);
  g_test_add_func ("/courses/an-older-example-is-still-an-example",
                   test_an_older_example_is_still_an_example);
  return g_test_run ();
}
