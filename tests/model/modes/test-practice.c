/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/solve/answer-ranking.h"
#include "model/modes/deck-mode.h"
#include "model/modes/lesson-mode.h"
#include "model/modes/pack-mode.h"
#include "model/progress/practice-ending.h"
#include "model/progress/suggestion.h"
#include "model/record/marks.h"
#include "model/round/guide.h"
#include "model/sets/list-draft.h"
#include "player.h"
#include "ui/speech/record-words.h"

/* To the next hand, through the round's ending if that has come. */
static void
go_on (M24Profile *profile)
{
  M24PracticeEnding ending;

  m24_mode_next (m24_profile_lookup (profile, M24_PRACTICE_MODE_ID));
  if (m24_practice_end (m24_profile_get_save (profile), &ending))
    enter (profile, M24_PRACTICE_MODE_ID);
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

      go_on (profile);
      hand = hand_on (practice);
      has_come |= m24_hand_equal (&hand, missed);
      if (m24_hand_equal (&hand, missed))
        g_assert_cmpint (m24_practice_mode_get_session (practice)
                             ->reasons[m24_mode_get_marks (practice).current],
                         ==, M24_REASON_REVIEW);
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
    .hand = hand_from_text ("1 2 3 4"), .rules = M24_STANDARD_RULES, .origin = "", .sum = ""
  };

  m24_attempts_add (record, &skip);
  g_assert_cmpuint (m24_assess (record).n_results, ==, 1);
  test_clock_pass_to (clock, "2026-03-01T12:00:00");
  g_assert_cmpuint (m24_assess (record).n_results, ==, 0);
}

static guint
level_of (M24Profile *profile)
{
  return m24_assess (m24_profile_get_record (profile)).level;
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

static M24Profile *
new_game_at (M24Start start)
{
  M24Profile *profile = new_game ();

  m24_start_choose (m24_profile_get_record (profile), start);
  return profile;
}

static const char *
deck_on (gpointer mode)
{
  M24Round *round = m24_mode_get_round (mode);
  const M24DeckSpec *deck =
      m24_ladder_find_deck (m24_round_get_hand (round), m24_round_get_rules (round));

  return deck != NULL ? deck->id : "packs";
}

static void
play_deck (M24Profile *profile, const char *id, guint n_hands)
{
  M24DeckMode *decks = m24_profile_lookup (profile, M24_DECK_MODE_ID);
  const M24DealRequest request = m24_deal_request_new (m24_deck_spec_find (id));

  m24_deck_mode_play (decks, &request, TRUE);
  for (guint i = 0; i < n_hands; i++)
    {
      make (m24_mode_get_round (M24_MODE (decks)));
      m24_mode_next (M24_MODE (decks));
    }
}

static void
test_the_choice_picks_the_lesson_and_the_rung (void)
{
  static const char *const decks[] = { "first-sums", "times-tables", "packs" };

  for (M24Start start = 0; start < M24_START_NOT_CHOSEN; start++)
    {
      g_autoptr (M24Profile) chosen = new_game_at (start);
      g_autoptr (M24Profile) profile = restart (chosen);
      M24Round *lesson = m24_mode_get_round (enter (profile, M24_LESSON_MODE_ID));

      g_assert_cmpstr (deck_on (enter (profile, M24_LESSON_MODE_ID)), ==, decks[start]);
      g_assert_cmpstr (deck_on (enter (profile, M24_PRACTICE_MODE_ID)), ==, decks[start]);
      g_assert_cmpint (m24_round_is_for_children (lesson), ==, start != M24_START_24);

      for (M24Press next = m24_guide_every_press (lesson); next.kind != M24_PRESS_NEXT;
           next = m24_guide_every_press (lesson))
        if (next.kind == M24_PRESS_TOKEN)
          m24_round_choose_token (lesson, next.number);
        else
          m24_round_pick (lesson, next.number);
      g_assert_cmpuint (totals_of (profile).n_attempts, ==, 0);
    }
}

static void
test_changing_the_choice_loses_nothing (void)
{
  g_autoptr (M24Profile) profile = new_game_at (M24_START_24);
  gpointer practice = enter (profile, M24_PRACTICE_MODE_ID);
  guint level;

  for (guint i = 0; i < 8; i++)
    {
      make (m24_mode_get_round (practice));
      go_on (profile);
    }
  level = level_of (profile);

  pass_to (profile, "2026-03-14T13:00:00");
  m24_start_choose (m24_profile_get_record (profile), M24_START_ADDING);
  g_assert_cmpstr (deck_on (enter (profile, M24_PRACTICE_MODE_ID)), ==, "first-sums");
  m24_start_choose (m24_profile_get_record (profile), M24_START_24);
  g_assert_cmpstr (deck_on (enter (profile, M24_PRACTICE_MODE_ID)), ==, "packs");
  g_assert_cmpuint (level_of (profile), ==, level);
}

static void
test_a_child_is_offered_nothing_harder (void)
{
  g_autoptr (M24Profile) profile = new_game ();
  M24Save *save = m24_profile_get_save (profile);
  gpointer practice = m24_profile_lookup (profile, M24_PRACTICE_MODE_ID);

  play_deck (profile, "first-sums", 1);
  g_assert_true (m24_suggest_other_than_daily (save) == practice);
  g_assert_true (m24_suggest_mode (save, NULL) == practice);
  g_assert_cmpstr (deck_on (enter (profile, M24_PRACTICE_MODE_ID)), ==, "first-sums");

  /* Neither any number of easy hands, nor a look at a hard one, leads two rungs up. */
  play_deck (profile, "first-sums", 150);
  m24_mode_next (enter (profile, "full-deck-puzzler"));
  pass_to (profile, "2026-03-16T12:00:00");
  go_on (profile);
  g_assert_cmpstr (deck_on (practice), ==, "up-to-twenty");
  g_assert_null (m24_suggest_side_deck (save));
  g_assert_false (m24_new_day_waits (save));
  g_assert_false (m24_suggests_daily (save));
}

static void
test_one_miss_keeps_the_rung (void)
{
  g_autoptr (M24Profile) profile = new_game_at (M24_START_TIMES_TABLES);
  gpointer practice = enter (profile, M24_PRACTICE_MODE_ID);

  go_on (profile);
  g_assert_cmpstr (deck_on (practice), ==, "times-tables");
}

static void
test_no_card_is_the_target (void)
{
  g_autoptr (M24Profile) profile = new_game_at (M24_START_ADDING);
  gpointer practice = enter (profile, M24_PRACTICE_MODE_ID);

  for (guint i = 0; i < 40; i++, go_on (profile))
    for (guint place = 0; place < hand_on (practice).n_cards; place++)
      g_assert_cmpuint (hand_on (practice).cards[place].numerator, !=,
                        m24_round_get_rules (m24_mode_get_round (practice)).target);
}

static void
test_a_look_at_24_does_not_hold_a_child_there (void)
{
  g_autoptr (M24Profile) skipper = new_game ();
  g_autoptr (M24Profile) lucky = new_game ();
  g_autoptr (M24Profile) adult = new_game_at (M24_START_24);

  m24_mode_next (enter (skipper, "one-to-nine-gentle"));
  play_deck (skipper, "first-sums", 1);
  g_assert_cmpstr (deck_on (enter (skipper, M24_PRACTICE_MODE_ID)), ==, "first-sums");

  earn (lucky, "1 2 3 4");
  play_deck (lucky, "first-sums", 2);
  g_assert_cmpstr (deck_on (enter (lucky, M24_PRACTICE_MODE_ID)), ==, "first-sums");

  play_deck (adult, "first-sums", 5);
  g_assert_cmpstr (deck_on (enter (adult, M24_PRACTICE_MODE_ID)), ==, "packs");
}

static void
test_the_same_choice_brings_a_child_back (void)
{
  g_autoptr (M24Profile) profile = new_game_at (M24_START_ADDING);
  gpointer practice = enter (profile, M24_PRACTICE_MODE_ID);
  M24PracticeEnding ending;

  /* Somebody older plays. */
  for (guint i = 0; i < 30; i++)
    {
      make (m24_mode_get_round (practice));
      go_on (profile);
    }
  g_assert_cmpstr (deck_on (practice), ==, "packs");

  pass_to (profile, "2026-03-14T13:00:00");
  m24_start_choose (m24_profile_get_record (profile), M24_START_ADDING);
  g_assert_cmpstr (deck_on (enter (profile, M24_PRACTICE_MODE_ID)), ==, "first-sums");
  for (guint i = 0; i < M24_PRACTICE_HANDS; i++)
    {
      make (m24_mode_get_round (practice));
      m24_mode_next (practice);
    }
  g_assert_true (m24_practice_end (m24_profile_get_save (profile), &ending));
  g_assert_true (ending.is_new_level);
}

static void
test_long_hands_count_as_they_are (void)
{
  g_autoptr (M24Profile) skipper = new_game_at (M24_START_24);
  g_autoptr (M24Profile) maker = new_game_at (M24_START_24);
  g_autoptr (M24Profile) idler = new_game_at (M24_START_24);
  const guint first = level_of (maker);

  for (guint i = 0; i < 4; i++)
    {
      play_deck (skipper, "five-cards", 1);
      for (guint j = 0; j < 9; j++)
        m24_mode_next (m24_profile_lookup (skipper, M24_DECK_MODE_ID));
    }
  g_assert_cmpuint (level_of (skipper), <=, first);

  play_deck (maker, "five-cards", 10);
  g_assert_cmpint (m24_rung_of_level (level_of (maker)), >=, M24_RUNG_TRICKY);

  for (guint card = 1; card < 12; card++)
    m24_attempts_add (
        m24_profile_get_record (idler),
        &(M24Attempt){ .hand = { 5, { { 1, 1 }, { 1, 1 }, { 1, 1 }, { 1, 1 }, { card, 1 } } },
                       .rules = { .target = card + 4 },
                       .result = M24_RESULT_UNAIDED,
                       .tactic = M24_TACTIC_NONE,
                       .origin = "",
                       .sum = "" });
  g_assert_cmpint (m24_rung_of_level (level_of (idler)), <, M24_RUNG_TRICKY);
}

static void
test_old_milestones_are_no_news (void)
{
  g_autoptr (M24Profile) profile = new_game ();
  g_autofree char *released = read_fixture (2);
  M24PracticeEnding ending;
  gpointer practice;

  g_assert_true (load_text (profile, released, M24_LOAD_PLAIN));
  practice = enter (profile, M24_PRACTICE_MODE_ID);
  for (guint i = 0; i < M24_PRACTICE_HANDS; i++)
    m24_mode_next (practice);
  g_assert_true (m24_practice_end (m24_profile_get_save (profile), &ending));
  g_assert_cmpuint (ending.session.milestones, !=, 0);
  g_assert_cmpuint (ending.new_milestones, ==, 0);
}

static void
test_a_child_who_chose_24_comes_down (void)
{
  g_autoptr (M24Profile) profile = new_game_at (M24_START_24);
  gpointer practice = enter (profile, M24_PRACTICE_MODE_ID);

  for (guint i = 0; i < 4; i++)
    go_on (profile);
  g_assert_cmpstr (deck_on (practice), !=, "packs");
}

static void
test_a_round_ends (void)
{
  g_autoptr (M24Profile) begun = new_game_at (M24_START_24);
  g_autoptr (M24Profile) profile = NULL;
  gpointer practice = enter (begun, M24_PRACTICE_MODE_ID);
  M24PracticeEnding ending;

  for (guint i = 0; i < 3; i++)
    {
      make (m24_mode_get_round (practice));
      m24_mode_next (practice);
    }

  profile = restart (begun);
  practice = enter (profile, M24_PRACTICE_MODE_ID);
  g_assert_cmpuint (m24_mode_get_marks (practice).current, ==, 3);

  /* A hand that is skipped and brought back keeps its place. */
  m24_mode_next (practice);
  m24_mode_bring_back (practice);
  g_assert_cmpuint (m24_mode_get_marks (practice).current, ==, 3);
  make (m24_mode_get_round (practice));
  m24_mode_next (practice);
  g_assert_false (m24_practice_end (m24_profile_get_save (profile), &ending));

  make (m24_mode_get_round (practice));
  g_assert_cmpint (m24_mode_get_next (practice), ==, M24_NEXT_FINISH);
  g_assert_true (m24_practice_end (m24_profile_get_save (profile), &ending));
  assert_text (m24_words_for_ending_headline (&ending), "You have reached Steady!");
  assert_text (m24_words_for_ending (&ending),
               "5 of 5 made, 5 unaided.\nUp from level 13 to 16.\n5 more hazelnuts for Ada.");
  assert_text (m24_words_for_new_milestones (&ending), "A first hand");
  g_assert_cmpstr (ending.side_deck->id, ==, "big-numbers");

  /* A milestone is told once, and a round of skips ends too. */
  enter (profile, M24_PRACTICE_MODE_ID);
  for (guint i = 0; i < M24_PRACTICE_HANDS; i++)
    m24_mode_next (practice);
  g_assert_true (m24_practice_end (m24_profile_get_save (profile), &ending));
  g_assert_cmpuint (ending.new_milestones, ==, 0);
  g_assert_false (ending.is_new_level);
  assert_text (m24_words_for_ending (&ending), "0 of 5 made, 0 unaided.");
}

static void
test_a_weak_table_is_named_and_improves (void)
{
  g_autoptr (M24Profile) profile = new_game_at (M24_START_TIMES_TABLES);
  gpointer practice = m24_profile_lookup (profile, M24_PRACTICE_MODE_ID);
  const M24Skill sevens = M24_SKILL_OF_TABLE (7);
  M24DealRequest request = m24_deal_request_new (m24_deck_spec_find ("times-tables"));
  M24DeckMode *decks = m24_profile_lookup (profile, M24_DECK_MODE_ID);
  M24PracticeEnding ending = { .improved_skills = 0 };

  /* It is all learnt in the deck. */
  m24_deck_mode_play (decks, &request, TRUE);
  for (guint i = 0; i < 80; i++)
    {
      M24Round *round = m24_mode_get_round (M24_MODE (decks));

      if (!(m24_skills_of_every_way (m24_round_get_hand (round), m24_round_get_rules (round)) &
            M24_SKILL_BIT (sevens)))
        make (round);
      m24_mode_next (M24_MODE (decks));
    }

  for (guint i = 0; i < 2 * M24_PRACTICE_HANDS && ending.improved_skills == 0; i++)
    {
      make (m24_mode_get_round (enter (profile, M24_PRACTICE_MODE_ID)));
      m24_mode_next (practice);
      m24_practice_end (m24_profile_get_save (profile), &ending);
    }
  g_assert_cmpuint (ending.improved_skills, ==, M24_SKILL_BIT (sevens));
}

static void
test_a_new_day_waits (void)
{
  g_autoptr (M24Profile) profile = new_game ();
  M24Save *save = m24_profile_get_save (profile);

  g_assert_false (m24_new_day_waits (save));
  earn (profile, "1 2 3 4");
  pass_to (profile, "2026-03-14T23:59:00");
  g_assert_false (m24_new_day_waits (save));
  pass_to (profile, "2026-03-15T08:00:00");
  m24_list_draft_edit (m24_profile_lookup (profile, M24_LIST_DRAFT_ID), M24_PLAIN_LIST ("1 2 3 4"));
  g_assert_true (m24_new_day_waits (save));
  press (m24_mode_get_round (enter (profile, M24_DAILY_MODE_ID)), "1+2");
  g_assert_false (m24_new_day_waits (save));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/practice/reviews", test_reviews);
  g_test_add_func ("/practice/starts-from-marks", test_starts_from_marks);
  g_test_add_func ("/practice/the-future-is-left-out", test_the_future_is_left_out);
  g_test_add_func ("/practice/the-choice-picks-the-lesson-and-the-rung",
                   test_the_choice_picks_the_lesson_and_the_rung);
  g_test_add_func ("/practice/changing-the-choice-loses-nothing",
                   test_changing_the_choice_loses_nothing);
  g_test_add_func ("/practice/a-child-is-offered-nothing-harder",
                   test_a_child_is_offered_nothing_harder);
  g_test_add_func ("/practice/a-child-who-chose-24-comes-down",
                   test_a_child_who_chose_24_comes_down);
  g_test_add_func ("/practice/a-round-ends", test_a_round_ends);
  g_test_add_func ("/practice/a-weak-table-is-named-and-improves",
                   test_a_weak_table_is_named_and_improves);
  g_test_add_func ("/practice/a-new-day-waits", test_a_new_day_waits);
  g_test_add_func ("/practice/a-look-at-24-does-not-hold-a-child-there",
                   test_a_look_at_24_does_not_hold_a_child_there);
  g_test_add_func ("/practice/the-same-choice-brings-a-child-back",
                   test_the_same_choice_brings_a_child_back);
  g_test_add_func ("/practice/long-hands-count-as-they-are", test_long_hands_count_as_they_are);
  g_test_add_func ("/practice/old-milestones-are-no-news", test_old_milestones_are_no_news);
  g_test_add_func ("/practice/one-miss-keeps-the-rung", test_one_miss_keeps_the_rung);
  g_test_add_func ("/practice/no-card-is-the-target", test_no_card_is_the_target);
  return g_test_run ();
}
