/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Playing sets, and keeping them. */

#include "model/modes/set-mode.h"
#include "model/sets/list-draft.h"
#include "player.h"
#include "sets.h"

#define THREE_HANDS "Week 3\n1 2 3 4\n3 3 8 8\n2 3 5 7 = 17"

static gpointer
mode_of (M24Profile *profile)
{
  return m24_profile_lookup (profile, M24_SET_MODE_ID);
}

static M24OwnSets *
sets_of (M24Profile *profile)
{
  return m24_profile_lookup (profile, M24_OWN_SETS_ID);
}

static M24Round *
round_of (M24Profile *profile)
{
  return m24_mode_get_round (mode_of (profile));
}

/* A letter for each hand, in capitals for the one on the table: open, skipped, hinted, nudged or
 * unaided. */
static char *
marks_of (M24Profile *profile)
{
  char *letters = g_strnfill (m24_set_mode_get_set (mode_of (profile))->deals->len, ' ');

  for (guint i = 0; letters[i] != '\0'; i++)
    letters[i] = (i == m24_set_mode_get_index (mode_of (profile))
                      ? "OSHNU"
                      : "oshnu")[m24_set_mode_get_marks (mode_of (profile))->marks[i]];
  return letters;
}

static char *
titles_of (M24Profile *profile)
{
  g_autoptr (GPtrArray) sets = m24_own_sets_list (sets_of (profile));
  GString *titles = g_string_new (NULL);

  for (guint i = 0; i < sets->len; i++)
    g_string_append_printf (titles, "%s;", ((M24HandSet *) sets->pdata[i])->title);
  return g_string_free (titles, FALSE);
}

static void
merge (M24Profile *into, M24Profile *from, M24LoadFlags flags)
{
  g_autofree char *text = print_game (from);

  g_assert_true (load_text (into, text, flags));
}

static void
count_call (guint *count)
{
  ++*count;
}

static void
test_to_the_end (void)
{
  g_autoptr (M24Profile) profile = new_game ();
  g_autoptr (M24HandSet) set = read_set (THREE_HANDS);
  guint n_endings = 0;

  g_signal_connect_swapped (mode_of (profile), "exhausted", G_CALLBACK (count_call), &n_endings);
  m24_set_mode_play (mode_of (profile), set);
  assert_text (m24_words_for_mode_title (mode_of (profile)), "Week 3");
  assert_text (m24_words_for_mode_status (mode_of (profile)), "1 of 3");

  press (round_of (profile), "a");
  make (round_of (profile));
  m24_mode_next (mode_of (profile));
  m24_mode_next (mode_of (profile));
  assert_text (marks_of (profile), "nsO");
  g_assert_cmpuint (m24_round_get_rules (round_of (profile)).target, ==, 17);

  make (round_of (profile));
  g_assert_cmpint (m24_mode_get_next (mode_of (profile)), ==, M24_NEXT_FINISH);
  m24_mode_next (mode_of (profile));
  g_assert_cmpuint (n_endings, ==, 1);

  /* Going on from the summary leads to what was skipped, and skipping the last ends it again. */
  m24_set_mode_play (mode_of (profile), set);
  assert_text (marks_of (profile), "nSu");
  m24_mode_next (mode_of (profile));
  g_assert_cmpuint (n_endings, ==, 2);
  press (round_of (profile), "h");
  make (round_of (profile));
  assert_text (marks_of (profile), "nHu");
  g_assert_cmpuint (totals_of (profile).n_hands, ==, 3);
}

static void
test_any_order (void)
{
  g_autoptr (M24Profile) profile = new_game ();
  g_autoptr (M24HandSet) set = read_set (THREE_HANDS);

  m24_set_mode_choose (mode_of (profile), set, 2);
  make (round_of (profile));
  m24_mode_next (mode_of (profile));
  assert_text (marks_of (profile), "Oou");

  press (round_of (profile), "1+2");
  m24_mode_next (mode_of (profile));
  m24_mode_bring_back (mode_of (profile));
  assert_text (marks_of (profile), "Sou");
  assert_scorepad (round_of (profile), "1 + 2 = 3");
}

static void
test_impossible_hands (void)
{
  g_autoptr (M24Profile) profile = new_game ();
  g_autoptr (M24HandSet) set = read_set ("6 6 7 7\n3 3 8 8");
  g_autoptr (M24HandSet) possible = read_set (THREE_HANDS);

  m24_set_mode_play (mode_of (profile), set);
  press (round_of (profile), "n");
  m24_mode_next (mode_of (profile));
  press (round_of (profile), "n");
  assert_text (marks_of (profile), "uS");

  /* The wrong call showed the way. */
  m24_set_mode_play (mode_of (profile), set);
  make (round_of (profile));
  assert_text (marks_of (profile), "uH");

  m24_set_mode_play (mode_of (profile), possible);
  g_assert_false (m24_round_get_flags (round_of (profile)) & M24_ROUND_WITH_CALLS);
}

static void
test_each_set_keeps_its_place (void)
{
  g_autoptr (M24Profile) before = new_game ();
  g_autoptr (M24HandSet) listed = read_set (THREE_HANDS);
  g_autoptr (M24HandSet) dealt = deal_set ("first-sums", 1, 2);
  g_autoptr (M24Profile) after = NULL;

  m24_set_mode_choose (mode_of (before), listed, 1);
  press (round_of (before), "3/1");
  m24_set_mode_play (mode_of (before), dealt);
  make (round_of (before));
  m24_mode_next (mode_of (before));

  after = restart (before);
  assert_text (marks_of (after), "uO");
  g_assert_cmpstr (m24_set_mode_get_set (mode_of (after))->code, ==, dealt->code);
  g_assert_true (m24_round_get_flags (round_of (after)) & M24_ROUND_WITH_PIPS);
  g_assert_cmpuint (m24_marks_count_in_deck (m24_profile_get_record (after), "first-sums"), ==, 1);

  m24_set_mode_play (mode_of (after), listed);
  assert_text (marks_of (after), "oOo");
  assert_scorepad (round_of (after), "8 ÷ 3 = 8/3");
}

static void
test_a_code_does_not_replace_a_title (void)
{
  g_autoptr (M24Profile) profile = new_game ();
  g_autoptr (M24HandSet) dealt = read_set (CLASSIC_SET_CODE);
  g_autoptr (M24HandSet) named = m24_hand_set_new ("Monday", NULL, dealt->deals);

  m24_set_mode_play (mode_of (profile), named);
  m24_set_mode_play (mode_of (profile), dealt);
  m24_set_mode_play (mode_of (profile), named);
  assert_text (titles_of (profile), "Monday;");
  assert_text (m24_words_for_mode_status (mode_of (profile)), "1 of 12 · Code " CLASSIC_SET_CODE);
}

static void
test_two_computers (void)
{
  g_autoptr (M24Profile) here = new_game ();
  g_autoptr (M24HandSet) set = read_set (THREE_HANDS);
  g_autoptr (M24HandSet) other = read_set ("Other\n4 6");
  g_autoptr (M24Profile) there = NULL;

  m24_set_mode_play (mode_of (here), set);
  there = restart (here);
  make (round_of (here));
  pass_to (here, "2026-03-14T13:00:00");
  m24_own_sets_keep (sets_of (here), other);
  m24_set_mode_choose (mode_of (there), set, 2);
  make (round_of (there));

  merge (here, there, M24_LOAD_PLAIN);
  merge (there, here, M24_LOAD_PLAIN);
  assert_text (marks_of (here), "uoU");
  assert_text (marks_of (there), "uoU");
  assert_text (titles_of (there), "Other;Week 3;");

  /* A removal reaches the other computer, but not by an import, which only adds. */
  m24_own_sets_remove (sets_of (there), other);
  merge (here, there, M24_LOAD_IMPORT);
  assert_text (titles_of (here), "Other;Week 3;");
  merge (there, here, M24_LOAD_PLAIN);
  merge (here, there, M24_LOAD_PLAIN);
  assert_text (titles_of (here), "Week 3;");
  assert_text (titles_of (there), "Week 3;");
}

static void
test_playing_does_not_undo_a_new_title (void)
{
  g_autoptr (M24Profile) here = new_game ();
  g_autoptr (M24HandSet) set = read_set (THREE_HANDS);
  g_autoptr (M24HandSet) renamed = m24_hand_set_new_renamed (set, "Monday");
  g_autoptr (M24Profile) there = NULL;

  m24_own_sets_keep (sets_of (here), set);
  there = restart (here);
  m24_own_sets_keep (sets_of (here), renamed);
  pass_to (there, "2026-03-15T12:00:00");
  m24_set_mode_play (mode_of (there), set);
  merge (there, here, M24_LOAD_PLAIN);
  assert_text (titles_of (there), "Monday;");
}

static void
test_a_hand_is_returned_to_as_it_was_left (void)
{
  g_autoptr (M24Profile) profile = new_game ();
  g_autoptr (M24HandSet) set = read_set (THREE_HANDS);

  m24_set_mode_choose (mode_of (profile), set, 0);
  m24_mode_next (mode_of (profile));
  m24_mode_next (mode_of (profile));
  press (round_of (profile), "1+2");
  m24_mode_next (mode_of (profile));
  m24_set_mode_choose (mode_of (profile), set, 0);
  g_assert_cmpuint (totals_of (profile).n_attempts, ==, 3);

  m24_set_mode_choose (mode_of (profile), set, 2);
  assert_scorepad (round_of (profile), "2 + 3 = 5");
}

static void
test_removing_and_resetting_can_be_undone (void)
{
  g_autoptr (M24Profile) profile = new_game ();
  g_autoptr (M24HandSet) set = read_set (THREE_HANDS);

  m24_set_mode_play (mode_of (profile), set);
  make (round_of (profile));
  m24_mode_next (mode_of (profile));
  m24_own_sets_remove (sets_of (profile), set);
  assert_text (titles_of (profile), "");
  m24_mode_enter (mode_of (profile));
  g_assert_null (round_of (profile));
  m24_set_mode_play (mode_of (profile), m24_own_sets_get_removed (sets_of (profile)));
  assert_text (marks_of (profile), "uOo");

  m24_profile_erase_progress (profile);
  g_assert_null (m24_set_mode_get_set (mode_of (profile)));
  assert_text (titles_of (profile), "Week 3;");
  m24_profile_restore_progress (profile);
  assert_text (marks_of (profile), "uOo");
}

static void
test_damage_is_noticed (void)
{
  static const char *const damages[][2] = {
    { "3 3 8 8;24", "3 3 8 9;24" },
    { "|2 3 5 7;17", "|2 3 5 7;x" },
    { "\"hands\"", "\"hans\"" },
    { "\"hand\"", "\"hant\"" },
  };
  g_autoptr (M24Profile) profile = new_game ();
  g_autoptr (M24HandSet) set = read_set (THREE_HANDS);

  m24_set_mode_play (mode_of (profile), set);
  for (guint i = 0; i < G_N_ELEMENTS (damages); i++)
    {
      g_autoptr (M24Profile) loaded = new_game ();
      g_autofree char *whole = print_game (profile);
      g_autoptr (GString) text = g_string_new (whole);

      g_assert_cmpuint (g_string_replace (text, damages[i][0], damages[i][1], 0), >, 0);
      g_assert_false (load_text (loaded, text->str, M24_LOAD_PLAIN));
    }
}

static M24ListDraft *
draft_of (M24Profile *profile)
{
  return m24_profile_lookup (profile, M24_LIST_DRAFT_ID);
}

static const char *
draft_text_of (M24Profile *profile)
{
  return m24_json_get_string (m24_saveable_get_json (M24_SAVEABLE (draft_of (profile))), "text");
}

static const char *
shown_text_of (M24Profile *profile)
{
  return m24_list_draft_get (draft_of (profile)).text;
}

static void
type_list (M24Profile *profile, const char *text)
{
  m24_list_draft_edit (draft_of (profile), M24_PLAIN_LIST (text));
}

static void
merge_into (M24Profile *profile, M24Profile *other)
{
  g_autofree char *text = print_game (other);

  g_assert_true (load_text (profile, text, M24_LOAD_IN_PLAY));
}

static void
test_a_draft_keeps_its_choices (void)
{
  const M24Rules rules = {
    .target = 10, .missing_ops = 1U << M24_OP_DIVIDE, .whole = TRUE, .spare = TRUE, .powers = TRUE
  };
  const M24TypedList typed = { "Week 4\n1 2 3 4 5\n1 2 x\n",
                               "Mine",
                               { rules, { M24_COLUMN_NUMBERING, M24_COLUMN_TARGETS } },
                               M24_SET_SORTED | M24_SET_ONLY_POSSIBLE,
                               "week.txt" };
  g_autoptr (M24Profile) before = new_game ();
  g_autoptr (M24Profile) after = NULL;
  M24TypedList list;

  m24_list_draft_edit (draft_of (before), typed);
  m24_profile_erase_progress (before);
  after = restart (before);

  list = m24_list_draft_get (draft_of (after));
  g_assert_cmpstr (list.text, ==, typed.text);
  g_assert_cmpstr (list.title, ==, "Mine");
  g_assert_cmpstr (list.file_name, ==, "week.txt");
  g_assert_true (m24_rules_equal (list.choices.rules, rules));
  g_assert_cmpint (list.choices.columns[M24_FIRST_COLUMN], ==, M24_COLUMN_NUMBERING);
  g_assert_cmpint (list.choices.columns[M24_LAST_COLUMN], ==, M24_COLUMN_TARGETS);
  g_assert_cmpint (list.flags, ==, typed.flags);
}

static void
test_the_later_draft_wins (void)
{
  g_autoptr (M24Profile) home = new_game ();
  g_autoptr (M24Profile) school = new_game ();

  type_list (school, "1 2 3 4");
  pass_to (home, "2026-03-14T18:00:00");
  type_list (home, "3 3 8 8");
  merge_into (home, school);
  merge_into (school, home);
  g_assert_cmpstr (draft_text_of (home), ==, "3 3 8 8");
  g_assert_cmpstr (draft_text_of (school), ==, "3 3 8 8");

  pass_to (school, "2026-03-15T09:00:00");
  m24_list_draft_open (draft_of (school), "1 2 3 4", "");
  m24_list_draft_note_used (draft_of (school));
  g_assert_cmpstr (draft_text_of (school), ==, "3 3 8 8");
  m24_list_draft_return_to (draft_of (school), "3 3 8 8", M24_DRAFT_UNDO);
  m24_list_draft_note_used (draft_of (school));
  merge_into (home, school);
  g_assert_null (draft_text_of (home));
  g_assert_cmpstr (shown_text_of (home), ==, "3 3 8 8");
}

static void
test_a_later_draft_is_always_shown (void)
{
  g_autoptr (M24Profile) home = new_game ();
  g_autoptr (M24Profile) school = new_game ();

  m24_list_draft_open (draft_of (school), "1 2 3 4", "");
  type_list (home, "3 3 8 8");
  merge_into (school, home);
  g_assert_cmpstr (shown_text_of (school), ==, "3 3 8 8");

  /* The same list again is no news. */
  m24_list_draft_open (draft_of (school), "4 6", "");
  pass_to (home, "2026-03-15T09:00:00");
  type_list (home, "3 3 8");
  type_list (home, "3 3 8 8");
  merge_into (school, home);
  g_assert_cmpstr (shown_text_of (school), ==, "4 6");
}

static void
test_a_cleared_draft_forgets_its_file (void)
{
  g_autoptr (M24Profile) profile = new_game ();
  M24TypedList list;

  m24_list_draft_open (draft_of (profile), "1 2 3 4 5", "/lists/week.txt");
  list = m24_list_draft_get (draft_of (profile));
  list.choices.columns[M24_FIRST_COLUMN] = M24_COLUMN_NUMBERING;
  m24_list_draft_edit (draft_of (profile), list);

  list = m24_list_draft_get (draft_of (profile));
  g_assert_cmpstr (list.file_name, ==, "week.txt");
  list.text = "";
  m24_list_draft_edit (draft_of (profile), list);

  list = m24_list_draft_get (draft_of (profile));
  g_assert_cmpstr (list.file_name, ==, "");
  g_assert_cmpint (list.choices.columns[M24_FIRST_COLUMN], ==, M24_COLUMN_UNDECIDED);

  m24_list_draft_return_to (draft_of (profile), "1 2 3 4 5", M24_DRAFT_UNDO);
  list = m24_list_draft_get (draft_of (profile));
  g_assert_cmpstr (list.file_name, ==, "week.txt");
  g_assert_cmpint (list.choices.columns[M24_FIRST_COLUMN], ==, M24_COLUMN_NUMBERING);
}

static void
test_undo_goes_past_the_drafts_history (void)
{
  g_autoptr (M24Profile) profile = new_game ();
  M24ListDraft *draft = draft_of (profile);

  for (guint i = 0; i < 1500; i++)
    {
      g_autofree char *text = g_strdup_printf ("4 %u", i);

      m24_list_draft_open (draft, text, text);
    }
  m24_list_draft_return_to (draft, "4 600", M24_DRAFT_UNDO);
  g_assert_cmpstr (m24_list_draft_get (draft).file_name, ==, "4 600");
  m24_list_draft_return_to (draft, "4 6", M24_DRAFT_UNDO);
  g_assert_cmpstr (m24_list_draft_get (draft).file_name, ==, "4 600");
  g_assert_cmpstr (draft_text_of (profile), ==, "4 6");
}

static void
test_a_long_list_is_edited_and_undone (void)
{
  g_autoptr (M24Profile) profile = new_game ();
  g_autofree char *text = g_strnfill (1000000, '1');
  M24TypedList list = M24_PLAIN_LIST ("3 3 8 8");

  list.title = "Week 4";
  m24_list_draft_edit (draft_of (profile), list);
  m24_list_draft_open (draft_of (profile), text, "");
  for (guint i = 1; i < 30; i++)
    type_list (profile, text + i);
  m24_list_draft_return_to (draft_of (profile), "3 3 8 8", M24_DRAFT_UNDO);
  g_assert_cmpstr (m24_list_draft_get (draft_of (profile)).title, ==, "Week 4");
}

static void
test_redo_brings_back_the_columns (void)
{
  g_autoptr (M24Profile) profile = new_game ();
  M24TypedList list = M24_PLAIN_LIST ("1 3 3 8 8");

  list.choices.columns[M24_FIRST_COLUMN] = M24_COLUMN_NUMBERING;
  m24_list_draft_edit (draft_of (profile), list);
  m24_list_draft_return_to (draft_of (profile), "", M24_DRAFT_UNDO);
  g_assert_null (draft_text_of (profile));
  m24_list_draft_return_to (draft_of (profile), "1 3 3 8 8", M24_DRAFT_REDO);
  list = m24_list_draft_get (draft_of (profile));
  g_assert_cmpint (list.choices.columns[M24_FIRST_COLUMN], ==, M24_COLUMN_NUMBERING);
}

static void
test_drafts_that_are_not_kept (void)
{
  g_autoptr (M24Profile) profile = new_game ();
  g_autofree char *text = g_strnfill (M24_MAX_DRAFT_BYTES + 1, '1');

  type_list (profile, text + 1);
  g_assert_cmpstr (draft_text_of (profile), ==, text + 1);
  type_list (profile, text);
  g_assert_cmpstr (draft_text_of (profile), ==, text + 1);

  m24_list_draft_open (draft_of (profile), "4 6", "");
  type_list (profile, text);
  type_list (profile, "");
  g_assert_cmpstr (draft_text_of (profile), ==, text + 1);

  m24_list_draft_revisit (draft_of (profile));
  type_list (profile, "");
  g_assert_null (draft_text_of (profile));
  g_assert_false (load_text (
      profile, "{\"version\": 3, \"application\": \"make24\", \"list-draft\": {\"text\": 5}}",
      M24_LOAD_PLAIN));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/sets/to-the-end", test_to_the_end);
  g_test_add_func ("/sets/any-order", test_any_order);
  g_test_add_func ("/sets/impossible-hands", test_impossible_hands);
  g_test_add_func ("/sets/each-set-keeps-its-place", test_each_set_keeps_its_place);
  g_test_add_func ("/sets/a-code-does-not-replace-a-title", test_a_code_does_not_replace_a_title);
  g_test_add_func ("/sets/two-computers", test_two_computers);
  g_test_add_func ("/sets/removing-and-resetting-can-be-undone",
                   test_removing_and_resetting_can_be_undone);
  g_test_add_func ("/sets/playing-does-not-undo-a-new-title",
                   test_playing_does_not_undo_a_new_title);
  g_test_add_func ("/sets/a-hand-is-returned-to-as-it-was-left",
                   test_a_hand_is_returned_to_as_it_was_left);
  g_test_add_func ("/sets/damage-is-noticed", test_damage_is_noticed);
  g_test_add_func ("/sets/a-draft-keeps-its-choices", test_a_draft_keeps_its_choices);
  g_test_add_func ("/sets/the-later-draft-wins", test_the_later_draft_wins);
  g_test_add_func ("/sets/a-later-draft-is-always-shown", test_a_later_draft_is_always_shown);
  g_test_add_func ("/sets/a-cleared-draft-forgets-its-file", test_a_cleared_draft_forgets_its_file);
  g_test_add_func ("/sets/undo-goes-past-the-drafts-history",
                   test_undo_goes_past_the_drafts_history);
  g_test_add_func ("/sets/a-long-list-is-edited-and-undone", test_a_long_list_is_edited_and_undone);
  g_test_add_func ("/sets/redo-brings-back-the-columns", test_redo_brings_back_the_columns);
  g_test_add_func ("/sets/drafts-that-are-not-kept", test_drafts_that_are_not_kept);

  return g_test_run ();
}
