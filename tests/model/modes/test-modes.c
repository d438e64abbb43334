/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <string.h>
#include <sys/timerfd.h>

#include "model/base/system-clock.h"
#include "model/modes/lesson-mode.h"
#include "model/modes/own-hand-mode.h"
#include "model/modes/pack-mode.h"
#include "model/modes/run-mode.h"
#include "player.h"

#define GENTLE "one-to-nine-gentle"

static M24Round *
play_own (M24Profile *profile, const char *cards, M24Rules rules)
{
  const M24Hand hand = hand_of (cards);
  gpointer mode = m24_profile_lookup (profile, M24_OWN_HAND_MODE_ID);

  m24_own_hand_mode_play (mode, &hand, rules);
  return m24_mode_get_round (mode);
}

static guint
count_found (M24Profile *profile, const char *cards)
{
  const M24Hand hand = hand_of (cards);

  return m24_marks_count_found (m24_profile_get_record (profile), &hand);
}

static void
test_pack_next_is_unmade (void)
{
  g_autoptr (M24Profile) profile = new_game ();
  gpointer pack = enter (profile, GENTLE);

  m24_pack_mode_choose (pack, 2);
  make (m24_mode_get_round (pack));
  m24_pack_mode_choose (pack, 0);
  g_assert_cmpint (m24_mode_get_next (pack), ==, M24_NEXT_SKIP);
  m24_mode_next (pack);
  assert_text (m24_words_for_mode_status (pack), "Hand 2 of 98");
  assert_text (m24_words_for_mode_title (pack), "Gentle");

  make (m24_mode_get_round (pack));
  m24_mode_resume (pack);
  g_assert_cmpuint (m24_pack_mode_get_index (pack), ==, 3);

  m24_pack_mode_choose (pack, 97);
  m24_mode_next (pack);
  g_assert_cmpuint (m24_pack_mode_get_index (pack), ==, 0);
}

static void
test_pack_is_celebrated_once (void)
{
  g_autoptr (M24Profile) profile = new_game ();
  gpointer pack = enter (profile, GENTLE);
  g_autoptr (GPtrArray) messages = collect_messages (pack);
  guint n_made = 0;

  for (; m24_mode_get_next (pack) != M24_NEXT_FINISH; n_made++)
    {
      g_assert_cmpuint (messages->len, ==, 0);
      m24_mode_resume (pack);
      make (m24_mode_get_round (pack));
    }
  g_assert_cmpuint (n_made, ==, m24_pack_mode_get_pack (pack)->n_hands);

  m24_pack_mode_choose (pack, 5);
  make (m24_mode_get_round (pack));
  m24_mode_next (pack);
  g_assert_cmpuint (m24_pack_mode_get_index (pack), ==, 6);
  g_assert_cmpuint (messages->len, ==, 1);
  g_assert_nonnull (strstr (g_ptr_array_index (messages, 0), "every hand of Gentle"));
}

static void
test_each_mode_keeps_its_position (void)
{
  static const char *const ids[] = { GENTLE,          "full-deck-puzzler",  M24_DAILY_MODE_ID,
                                     M24_RUN_MODE_ID, M24_OWN_HAND_MODE_ID, M24_LESSON_MODE_ID };
  g_autoptr (M24Profile) profile = new_game ();
  g_autoptr (M24Profile) restarted = NULL;

  for (guint i = 0; i < G_N_ELEMENTS (ids); i++)
    press (m24_mode_get_round (enter (profile, ids[i])), "1+2*");
  m24_profile_set_screen (profile, "play/run");

  restarted = restart (profile);
  g_assert_cmpstr (m24_profile_get_screen (restarted), ==, "play/run");
  for (guint i = 0; i < G_N_ELEMENTS (ids); i++)
    {
      M24Round *before = m24_mode_get_round (enter (profile, ids[i]));
      M24Round *after = m24_mode_get_round (enter (restarted, ids[i]));
      g_autofree char *expected = NULL;

      press (before, "3");
      press (after, "3");
      expected = scorepad_of (before);
      g_assert_nonnull (strstr (expected, ") × "));
      assert_scorepad (after, expected);
    }
}

static void
test_marks (void)
{
  g_autoptr (M24Profile) profile = new_game ();
  const M24Hand uncovered = hand_of ("5 1 5 5");
  M24Round *round = play_own (profile, "8 3 8 3", M24_STANDARD_RULES);

  press (round, "h");
  make (round);
  g_assert_cmpint (mark_of (profile, "3 3 8 8"), ==, M24_RESULT_HINTED);
  pass_to (profile, "2026-03-15T12:00:00");
  make (play_own (profile, "3 8 3 8", M24_STANDARD_RULES));
  g_assert_cmpint (mark_of (profile, "3 3 8 8"), ==, M24_RESULT_UNAIDED);
  round = play_own (profile, "3 3 8 8", M24_STANDARD_RULES);
  press (round, "h");
  make (round);
  g_assert_cmpint (mark_of (profile, "3 3 8 8"), ==, M24_RESULT_UNAIDED);

  m24_marks_note_help (m24_profile_get_record (profile), &uncovered, M24_STANDARD_RULES);
  g_assert_cmpint (mark_of (profile, "1 5 5 5"), ==, M24_RESULT_NOT_MADE);
  make (play_own (profile, "5 5 5 1", M24_STANDARD_RULES));
  g_assert_cmpint (mark_of (profile, "1 5 5 5"), ==, M24_RESULT_HINTED);

  press (play_own (profile, "4 4 7 7", M24_STANDARD_RULES), "n");
  make (play_own (profile, "4 4 7 7", M24_STANDARD_RULES));
  g_assert_cmpint (mark_of (profile, "4 4 7 7"), ==, M24_RESULT_HINTED);
}

static void
test_hints_outlive_a_skip (void)
{
  g_autoptr (M24Profile) profile = new_game ();
  g_autoptr (M24Profile) restarted = NULL;

  press (play_own (profile, "3 3 8 8", M24_STANDARD_RULES), "hh");
  m24_mode_next (m24_profile_lookup (profile, M24_OWN_HAND_MODE_ID));
  restarted = restart (profile);
  make (play_own (restarted, "8 8 3 3", M24_STANDARD_RULES));
  g_assert_cmpint (mark_of (restarted, "3 3 8 8"), ==, M24_RESULT_HINTED);
}

static void
test_house_rules_do_not_count (void)
{
  g_autoptr (M24Profile) profile = new_game ();
  gpointer mode = m24_profile_lookup (profile, M24_OWN_HAND_MODE_ID);

  make (play_own (profile, "1 2 3 4", (M24Rules){ .target = 24, .powers = TRUE }));
  assert_text (m24_words_for_mode_status (mode), "Target 24, with powers");
  make (play_own (profile, "1 2 3 4", (M24Rules){ .target = 10 }));
  assert_text (m24_words_for_mode_status (mode), "Target 10");
  g_assert_cmpint (mark_of (profile, "1 2 3 4"), ==, M24_RESULT_NOT_MADE);
}

static void
test_own_hand_is_not_dealt_twice (void)
{
  g_autoptr (M24Profile) profile = new_game ();

  press (play_own (profile, "3 3 8 8", M24_STANDARD_RULES), "3/1");
  assert_scorepad (play_own (profile, "3 3 8 8", M24_STANDARD_RULES), "8 ÷ 3 = 8/3");
  assert_scorepad (play_own (profile, "8 8 3 3", M24_STANDARD_RULES), "");
}

static void
test_found_answers (void)
{
  g_autoptr (M24Profile) profile = new_game ();
  g_autoptr (M24Profile) restarted = NULL;
  M24Round *round = play_own (profile, "1 2 3 4", M24_STANDARD_RULES);
  M24Mode *mode = m24_profile_lookup (profile, M24_OWN_HAND_MODE_ID);

  press (round, "1*2*3*4");
  g_assert_false (m24_mode_made_known_answer (mode));
  press (round, "r 4*3*2/1");
  g_assert_true (m24_mode_made_known_answer (mode));
  press (round, "r 1+2+3*4 r u");
  g_assert_false (m24_mode_made_known_answer (mode));

  restarted = restart (profile);
  g_assert_cmpuint (count_found (restarted, "4 3 2 1"), ==, 2);
}

static void
score_a_point (M24Mode *run)
{
  if (!try_to_make (m24_mode_get_round (run)))
    press (m24_mode_get_round (run), "n");
  g_assert_cmpint (m24_mode_get_next (run), ==, M24_NEXT_HAND);
}

static void
test_run_deals_impossible_hands (void)
{
  g_autoptr (M24Profile) profile = new_game ();
  g_autoptr (M24RunMode) run =
      m24_mode_new (M24_TYPE_RUN_MODE, M24_RUN_MODE_ID, m24_profile_get_record (profile), 52);
  const guint n_deals = 5000;
  guint n_impossible = 0;

  m24_mode_enter (M24_MODE (run));
  for (guint i = 0; i < n_deals; i++)
    {
      score_a_point (M24_MODE (run));
      n_impossible +=
          m24_round_get_state (m24_mode_get_round (M24_MODE (run))) == M24_ROUND_CALLED_RIGHTLY;
      m24_mode_next (M24_MODE (run));
    }

  assert_text (result_of_run (M24_MODE (run)), "score 5000 best 5000");
  g_assert_cmpfloat_with_epsilon ((double) n_impossible / n_deals, 0.195, 0.012);
}

static void
test_run_ends_and_resumes (void)
{
  g_autoptr (M24Profile) profile = new_game ();
  g_autoptr (M24Profile) restarted = NULL;
  gpointer run = enter (profile, M24_RUN_MODE_ID);
  g_autofree char *status = NULL;
  gpointer resumed;
  guint score = 0;

  m24_mode_next (run);
  g_assert_cmpint (m24_mode_get_next (run), ==, M24_NEXT_NOT_YET);
  score_a_point (run);

  /* Neither undoing nor restarting scores a hand again, or changes the cards to come. */
  restarted = restart (profile);
  resumed = enter (restarted, M24_RUN_MODE_ID);
  g_assert_false (m24_round_can_undo (m24_mode_get_round (run)));
  g_assert_false (m24_round_can_undo (m24_mode_get_round (resumed)));
  m24_mode_next (run);
  m24_mode_next (resumed);
  g_assert_cmpmem (m24_round_get_cards (m24_mode_get_round (run)), 4 * sizeof (M24Card),
                   m24_round_get_cards (m24_mode_get_round (resumed)), 4 * sizeof (M24Card));

  for (; m24_mode_get_next (resumed) != M24_NEXT_NEW_RUN; score++)
    {
      m24_mode_next (resumed);
      press (m24_mode_get_round (resumed), "hn");
    }
  g_assert_nonnull (m24_round_get_hints (m24_mode_get_round (resumed))->way);
  g_assert_cmpuint (m24_run_mode_get_best (resumed), ==, score);

  m24_mode_next (resumed);
  status = g_strdup_printf ("score 0 best %u", score);
  assert_text (result_of_run (resumed), status);
}

/* Does just what the advice says, and nothing else. */
static void
obey (M24Round *round, const char *advice)
{
  static const char *const commands[][2] = { { "key 1", "1" },  { "key 2", "2" }, { "key 3", "3" },
                                             { "key 4", "4" },  { "key U", "u" }, { "key R", "r" },
                                             { "Escape", "e" }, { "+", "+" },     { "−", "-" },
                                             { "×", "*" },      { "÷", "/" } };

  for (guint i = 0; i < G_N_ELEMENTS (commands); i++)
    if (strstr (advice, commands[i][0]) != NULL)
      {
        press (round, commands[i][1]);
        return;
      }
  g_error ("Nothing to do in “%s”", advice);
}

static void
test_lesson_leads_from_anywhere (void)
{
  static const char *const wanderings[] = { "",    "1",     "2-",      "4*",
                                            "1*2", "1/2/3", "1+2+3+4", "1+2 3-4" };

  for (guint i = 0; i < G_N_ELEMENTS (wanderings); i++)
    {
      g_autoptr (M24Profile) profile = new_game ();
      M24Mode *lesson = enter (profile, M24_LESSON_MODE_ID);
      M24Round *round = m24_mode_get_round (lesson);

      press (round, wanderings[i]);
      for (guint n_moves = 0; !m24_round_is_over (round); n_moves++)
        {
          g_autofree char *advice = m24_words_for_mode_advice (lesson);

          g_assert_cmpuint (n_moves, <, 15);
          obey (round, advice);
        }

      g_assert_cmpint (m24_mode_get_next (lesson), ==, M24_NEXT_FINISH);
      m24_mode_enter (lesson);
      g_assert_false (m24_round_is_over (m24_mode_get_round (lesson)));
    }
}

static void
test_reset_has_a_way_back (void)
{
  g_autoptr (M24Profile) profile = new_game ();
  g_autoptr (M24Profile) restarted = NULL;
  M24DailyMode *daily = enter (profile, M24_DAILY_MODE_ID);

  make (play_own (profile, "3 3 8 8", M24_STANDARD_RULES));
  make_daily_hands (daily, 4);
  score_a_point (enter (profile, M24_RUN_MODE_ID));
  g_assert_false (m24_profile_can_restore_progress (profile));

  m24_profile_erase_progress (profile);
  g_assert_cmpint (mark_of (profile, "3 3 8 8"), ==, M24_RESULT_NOT_MADE);
  assert_text (result_of_day (daily), "2026-03-14 made 0 hints 0 streak 0");
  assert_text (result_of_run (enter (profile, M24_RUN_MODE_ID)), "score 0 best 0");

  make (play_own (profile, "1 5 5 5", M24_STANDARD_RULES));
  m24_profile_erase_progress (profile);
  make (play_own (profile, "4 4 7 7", M24_STANDARD_RULES));

  restarted = restart (profile);
  m24_profile_restore_progress (restarted);
  g_assert_false (m24_profile_can_restore_progress (restarted));
  g_assert_cmpuint (count_found (restarted, "3 3 8 8") + count_found (restarted, "1 5 5 5") +
                        count_found (restarted, "4 4 7 7"),
                    ==, 3);
  assert_text (result_of_day (enter (restarted, M24_DAILY_MODE_ID)),
               "2026-03-14 made 4 hints 0 streak 1");
  assert_text (result_of_run (enter (restarted, M24_RUN_MODE_ID)), "score 1 best 1");
}

static void
test_restoring_keeps_games_under_way (void)
{
  g_autoptr (M24Profile) profile = new_game ();
  gpointer run = enter (profile, M24_RUN_MODE_ID);

  press (play_own (profile, "1 2 3 4", M24_STANDARD_RULES), "1+2");
  m24_profile_erase_progress (profile);
  press (play_own (profile, "3 3 8 8", M24_STANDARD_RULES), "3/1");
  m24_mode_enter (run);
  score_a_point (run);
  m24_mode_next (run);

  m24_profile_restore_progress (profile);
  assert_text (result_of_run (run), "score 1 best 1");
  assert_scorepad (m24_mode_get_round (enter (profile, M24_OWN_HAND_MODE_ID)), "8 ÷ 3 = 8/3");
}

static void
test_system_clock_rings (void)
{
  g_autoptr (M24Clock) clock = m24_system_clock_new ();
  g_autoptr (GMainLoop) loop = g_main_loop_new (NULL, FALSE);
  g_autoptr (GDateTime) start = m24_clock_now (clock);
  g_autoptr (GDateTime) alarm = g_date_time_add_seconds (start, 0.05);
  g_autoptr (GDateTime) end = NULL;

  m24_clock_set_alarm (clock, alarm);
  g_signal_connect_swapped (clock, "alarm", G_CALLBACK (g_main_loop_quit), loop);
  g_main_loop_run (loop);

  end = m24_clock_now (clock);
  g_assert_cmpint (g_date_time_compare (end, alarm), >=, 0);
  g_assert_false (g_main_context_pending (NULL));
}

/* A test may not set the computer's clock, so it asks the kernel what would happen. */
static void
test_system_clock_hears_of_jumps (void)
{
  g_autoptr (M24Clock) clock = m24_system_clock_new ();
  g_autoptr (GDir) files = g_dir_open ("/proc/self/fdinfo", 0, NULL);
  g_autofree char *pattern =
      g_strdup_printf ("clockid: %d\nticks: 0\nsettime flags: 0%o\nit_value: \\([1-9]",
                       CLOCK_REALTIME, TFD_TIMER_ABSTIME | TFD_TIMER_CANCEL_ON_SET);
  guint n_watching = 0;

  for (const char *name = g_dir_read_name (files); name != NULL; name = g_dir_read_name (files))
    {
      g_autofree char *path = g_build_filename ("/proc/self/fdinfo", name, NULL);
      g_autofree char *info = NULL;

      n_watching += g_file_get_contents (path, &info, NULL, NULL) &&
                    g_regex_match_simple (pattern, info, G_REGEX_DEFAULT, G_REGEX_MATCH_DEFAULT);
    }

  g_assert_cmpuint (n_watching, ==, 1);
  g_assert_false (g_main_context_pending (NULL));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/pack/next-is-unmade", test_pack_next_is_unmade);
  g_test_add_func ("/pack/is-celebrated-once", test_pack_is_celebrated_once);
  g_test_add_func ("/modes/each-keeps-its-position", test_each_mode_keeps_its_position);
  g_test_add_func ("/progress/marks", test_marks);
  g_test_add_func ("/progress/found-answers", test_found_answers);
  g_test_add_func ("/progress/reset-has-a-way-back", test_reset_has_a_way_back);
  g_test_add_func ("/progress/restoring-keeps-games-under-way",
                   test_restoring_keeps_games_under_way);
  g_test_add_func ("/progress/hints-outlive-a-skip", test_hints_outlive_a_skip);
  g_test_add_func ("/own-hand/house-rules-do-not-count", test_house_rules_do_not_count);
  g_test_add_func ("/own-hand/is-not-dealt-twice", test_own_hand_is_not_dealt_twice);
  g_test_add_func ("/run/deals-impossible-hands", test_run_deals_impossible_hands);
  g_test_add_func ("/run/ends-and-resumes", test_run_ends_and_resumes);
  g_test_add_func ("/lesson/leads-from-anywhere", test_lesson_leads_from_anywhere);
  g_test_add_func ("/clock/rings", test_system_clock_rings);
  g_test_add_func ("/clock/hears-of-jumps", test_system_clock_hears_of_jumps);
  return g_test_run ();
}
