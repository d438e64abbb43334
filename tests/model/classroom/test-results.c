/* SPDX-License-Identifier: GPL-3.0-or-later */

/* From what pupils do at the table to the rows that a teacher sees. */

#include <glib/gstdio.h>
#include <string.h>

#include "game-run.h"
#include "model/classroom/results-csv.h"
#include "model/modes/set-mode.h"
#include "model/players/class-report.h"
#include "model/save/save-format.h"
#include "pupils.h"
#include "sets.h"
#include "ui/speech/math-words.h"
#include "ui/speech/results-words.h"

#define LIST "Week 3\n1 2 3 4\n3 3 8 8\n4 7 8 8\n6 6 6 6"

static void
hand_in (M24Profile *profile, M24HandSet *set, const char *name, const char *file)
{
  g_autofree char *path = path_of (file);

  g_mkdir_with_parents (folder (), 0700);
  write_hand_in (profile, set, name, path);
}

static void
hand_in_new (M24HandSet *set, const char *name, const char *how, const char *file)
{
  g_autoptr (M24Profile) pupil = new_pupil (name, set, how);

  hand_in (pupil, set, name, file);
}

static void
write_save (M24Profile *profile, const char *file)
{
  g_autofree char *text = print_game (profile);
  g_autofree char *path = path_of (file);
  g_autofree char *parent = g_path_get_dirname (path);

  g_mkdir_with_parents (parent, 0700);
  write_file (file, text);
}

static GListModel *
list_files (const char *names)
{
  g_auto (GStrv) words = g_strsplit (names, " ", -1);
  GListStore *files = g_list_store_new (G_TYPE_FILE);

  for (char **name = words; *name != NULL; name++)
    {
      g_autoptr (GFile) file = g_file_new_build_filename (folder (), *name, NULL);

      g_list_store_append (files, file);
    }
  return G_LIST_MODEL (files);
}

static GPtrArray *
gather (const char *names)
{
  g_autoptr (GListModel) files = list_files (names);
  g_autoptr (GPtrArray) hand_ins = m24_hand_ins_new ();

  for (guint i = 0; i < g_list_model_get_n_items (files); i++)
    {
      g_autoptr (GFile) file = g_list_model_get_item (files, i);
      g_autoptr (GError) error = NULL;

      m24_hand_ins_read (hand_ins, file, NULL, &error);
      g_assert_no_error (error);
    }
  return m24_class_results_gather (hand_ins, NULL);
}

/* "Ann uns., Ben hu..", by the letters of play_set(). */
static char *
describe (const M24ClassResults *results)
{
  GString *text = g_string_new (NULL);

  for (guint row = 0; row < results->pupils->len; row++)
    {
      g_string_append_printf (text, "%s%s ", row > 0 ? ", " : "",
                              m24_class_results_get (results, row)->name);
      for (guint i = 0; i < results->set->deals->len; i++)
        g_string_append_c (text, ".shnu"[m24_class_results_get (results, row)->marks.marks[i]]);
    }
  return g_string_free (text, FALSE);
}

static char *
rows_of (const char *names)
{
  g_autoptr (GPtrArray) all = gather (names);

  g_assert_cmpuint (all->len, ==, 1);
  return describe (all->pdata[0]);
}

static char *
tries_of (const M24ClassResults *results, guint index)
{
  g_autoptr (GPtrArray) tries = m24_class_results_list_tries (results, 0, index);

  g_ptr_array_add (tries, NULL);
  return g_strjoinv ("; ", (char **) tries->pdata);
}

static void
test_sums_and_tries (void)
{
  g_autoptr (M24HandSet) set = read_set (LIST);
  g_autoptr (M24Profile) first_run = new_pupil ("Ann", set, "");
  g_autoptr (M24Profile) pupil = NULL;
  g_autoptr (GPtrArray) all = NULL;
  M24Mode *mode = m24_profile_lookup (first_run, M24_SET_MODE_ID);

  m24_set_mode_play (M24_SET_MODE (mode), set);
  press (m24_mode_get_round (mode), "1+2 +3 +4 u u u");
  pass_to (first_run, "2026-03-14T12:01:00");
  press (m24_mode_get_round (mode), "4-1");

  pupil = restart (first_run);
  mode = m24_profile_lookup (pupil, M24_SET_MODE_ID);
  press (m24_mode_get_round (mode), "r 4*3 *2 *1 r 1+4 u");
  m24_mode_next (mode);
  press (m24_mode_get_round (mode), "1*3");
  m24_mode_next (mode);
  press (m24_mode_get_round (mode), "2-1");
  m24_set_mode_choose (M24_SET_MODE (mode), set, 3);

  hand_in (pupil, set, "Ann", "ann");
  all = gather ("ann");
  assert_text (describe (all->pdata[0]), "Ann us..");
  g_assert_cmpstr (m24_class_results_get (all->pdata[0], 0)->sums[0], ==, "4 × 3 × 2 × 1");
  assert_text (tries_of (all->pdata[0], 0), "1 + 2 + 3 + 4 = 10; 4 − 1 = 3");
  assert_text (tries_of (all->pdata[0], 1), "3 × 8 = 24");
  assert_text (tries_of (all->pdata[0], 2), "7 − 4 = 3");
}

static void
test_nothing_else_is_handed_in (void)
{
  g_autoptr (M24HandSet) set = read_set (LIST);
  g_autoptr (M24HandSet) other = deal_set ("classic", 7, 12);
  g_autoptr (M24Profile) pupil = new_pupil ("Ann", other, "uu");
  g_autofree char *text = NULL;

  earn (pupil, "1 5 5 5");
  play_set (pupil, set, "unhs");
  hand_in (pupil, set, "Ann", "ann");
  text = read_file ("ann");
  g_assert_cmpuint (strlen (text), <, 700);
  g_assert_null (strstr (text, other->id));
  g_assert_null (strstr (text, "5 5"));
  assert_text (rows_of ("ann"), "Ann unhs");
}

static void
test_one_pupil_is_one_row (void)
{
  g_autoptr (M24HandSet) set = read_set (LIST);
  g_autoptr (M24Profile) pupil = new_pupil ("", set, "us");

  write_save (pupil, "unnamed");
  write_save (pupil, "desk-4/make24/save.json");
  hand_in (pupil, set, "Sam", "first");
  pass_to (pupil, "2026-03-15T12:00:00");
  play_set (pupil, set, ".uh");
  hand_in (pupil, set, "Sam K", "renamed");
  write_save (pupil, "bare");
  assert_text (rows_of ("unnamed"), "unnamed us..");
  assert_text (rows_of ("desk-4/make24/save.json"), "desk-4 us..");
  assert_text (rows_of ("bare"), "Sam K uuh.");
  assert_text (rows_of ("renamed first first unnamed bare"), "Sam K uuh.");
  assert_text (rows_of ("unnamed first renamed"), "Sam K uuh.");

  m24_profile_erase_progress (pupil);
  play_set (pupil, set, "...n");
  hand_in (pupil, set, "Sam K", "reset");
  assert_text (rows_of ("reset"), "Sam K ...n");
  assert_text (rows_of ("reset renamed"), "Sam K uuhn");
}

static void
test_namesakes_are_two_rows (void)
{
  g_autoptr (M24HandSet) set = read_set (LIST);
  g_autofree char *rows = NULL;

  hand_in_new (set, "Sam", "u", "a");
  hand_in_new (set, "Sam", "s", "b");
  rows = rows_of ("a b");
  g_assert_true (g_str_equal (rows, "Sam u..., Sam (2) s...") ||
                 g_str_equal (rows, "Sam s..., Sam (2) u..."));
  assert_text (rows_of ("b a"), rows);
}

static char *
heading_of (const char *names, int row)
{
  g_autoptr (GPtrArray) all = gather (names);
  g_autoptr (M24ClassAdvice) advice = m24_class_advice_new (all->pdata[0], NULL);

  return m24_words_for_cell (advice, row, M24_ALL, FALSE);
}

static void
test_an_earlier_name_is_told (void)
{
  g_autoptr (M24HandSet) set = read_set (LIST);
  g_autoptr (M24Profile) pupil = new_pupil ("Sam", set, "u");
  g_autofree char *renamed = NULL;
  g_autofree char *namesake = NULL;
  g_autofree char *spoken = NULL;

  hand_in (pupil, set, "Sam", "sam");
  pass_to (pupil, "2026-03-15T12:00:00");
  hand_in (pupil, set, "Samira", "samira");
  renamed = heading_of ("sam samira", 0);
  g_assert_true (g_str_has_prefix (renamed, "Samira, "));
  g_assert_true (g_str_has_suffix (renamed, "Also played as Sam."));

  hand_in_new (set, "Sam", "s", "namesake");
  namesake = heading_of ("sam namesake", 1);
  spoken = m24_words_for_text (namesake);
  g_assert_true (g_str_has_prefix (spoken, "Sam (2), "));
  g_assert_null (strstr (namesake, "Also played as"));
}

/* The teacher tried the set before the folder was copied to every computer. */
static void
test_copies_of_a_folder_are_different_pupils (void)
{
  g_autoptr (M24HandSet) set = read_set (LIST);
  g_autoptr (M24Profile) original = new_pupil ("Teacher", set, "...s");
  g_autoptr (M24Profile) ann = restart (original);
  g_autoptr (M24Profile) ben = restart (original);

  play_set (ann, set, "u");
  play_set (ben, set, "s");
  hand_in (ann, set, "Ann", "ann");
  hand_in (ben, set, "Ben", "ben");
  write_save (original, "teacher");
  assert_text (rows_of ("ben ann"), "Ann u..s, Ben s..s");
  assert_text (rows_of ("ben teacher ann"), "Ann u..s, Ben s..s, Teacher ...s");
}

static void
test_csv (void)
{
  static const char *const names[][2] = {
    { "Zoë", "Zoë" },
    { "Smith, Jo", "\"Smith, Jo\"" },
    { "Jo \"JJ\"; X", "\"Jo \"\"JJ\"\"; X\"" },
    { "Mark", "Mark" },
    { "=1+1", "\u200b=1+1" },
    { "-Al", "\u200b-Al" },
    { "@x,y", "\"\u200b@x,y\"" },
    { "007", "\u200b007" },
    { "March 3", "\u200bMarch 3" },
    { "True", "\u200bTrue" },
  };
  g_autoptr (M24HandSet) set = read_set ("Make 24 · 3/4\n5 100 = 20\n6 6 6 6\n-3 -8\n3 -8\n1/2 12");

  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_autoptr (GPtrArray) all = NULL;
      g_autoptr (GBytes) csv = NULL;
      g_autofree char *expected =
          g_strdup_printf ("\ufeffplayer,set,number,hand,target,result,sum\n"
                           "%s,\u200b3/4,1,\u200b5 100,20,hinted,100 ÷ 5\n"
                           "%s,\u200b3/4,2,6 6 6 6,24,open,\n"
                           "%s,\u200b3/4,3,\u200b-3 -8,24,open,\n"
                           "%s,\u200b3/4,4,\u200b3 -8,24,open,\n"
                           "%s,\u200b3/4,5,\u200b1/2 12,24,open,\n",
                           names[i][1], names[i][1], names[i][1], names[i][1], names[i][1]);

      hand_in_new (set, names[i][0], "h", "file");
      all = gather ("file");
      csv = m24_class_results_to_csv ((const M24ClassResults *const *) all->pdata, all->len);
      assert_text (g_strndup (g_bytes_get_data (csv, NULL), g_bytes_get_size (csv)), expected);
    }
}

static void
on_loaded (gpointer place, gpointer report)
{
  *(M24ClassReport **) place = m24_class_report_ref (report);
}

static M24ClassReport *
load (const GameRun *game, M24ClassRequest request)
{
  M24ClassReport *report = NULL;

  m24_class_report_load (game->players, request, NULL, on_loaded, &report);
  while (report == NULL)
    g_main_context_iteration (NULL, TRUE);
  return report;
}

static M24ClassReport *
open_files (const GameRun *game, const char *names)
{
  g_autoptr (GListModel) files = list_files (names);

  return load (game, (M24ClassRequest){ .to_open = files });
}

static GameRun
start_teacher (void)
{
  g_autofree char *path = path_of ("teacher");

  return game_run_start_in (path);
}

static void
write_changed (const char *name, const char *text, const char *old, const char *new)
{
  g_autoptr (GString) changed = g_string_new (text);

  g_assert_cmpuint (g_string_replace (changed, old, new, 1), ==, 1);
  write_file (name, changed->str);
}

static void
test_bad_files_are_named (void)
{
  static const char *const problems[] = {
    "“other”*not a Make 24 file*",
    "“cut”*damaged*",
    "“sum”*damaged*",
    "“hands”*damaged*",
    "“mark”*damaged*",
    "“time”*damaged*",
    "“newer”*newer version*",
    "“huge”*32 MiB*",
    "“old”*no results*",
    "“missing”*",
  };
  g_autoptr (M24HandSet) set = read_set (LIST);
  g_auto (GameRun) game = start_teacher ();
  g_autoptr (M24ClassReport) report = NULL;
  g_autofree char *huge = g_strnfill (M24_SAVE_MAX_SIZE + 1, ' ');
  g_autofree char *old = read_fixture (2);
  g_autofree char *text = NULL;

  hand_in_new (set, "Ann", "us", "ann");
  hand_in_new (set, "Ben", "hn", "ben");
  text = read_file ("ann");
  write_file ("other", "name,mark\nAnn,3\n");
  write_changed ("sum", text, "×", "+");
  write_changed ("hands", text, "3 3 8 8", "3 3 8 9");
  write_changed ("mark", text, "skipped", "skipper");
  write_changed ("time", text, "skipped\" : ", "skipped\" : -");
  write_file ("newer", newer_save (""));
  write_file ("huge", huge);
  write_file ("old", old);
  text[strlen (text) / 2] = '\0';
  write_file ("cut", text);

  report = open_files (&game, "other ann cut sum hands mark time newer huge old missing ben");
  assert_text (describe (report->advice->results), "Ann us.., Ben hn..");
  g_assert_cmpuint (report->n_opened, ==, 2);
  g_assert_cmpuint (report->problems->len, ==, G_N_ELEMENTS (problems));
  for (guint i = 0; i < G_N_ELEMENTS (problems); i++)
    if (!g_pattern_match_simple (problems[i], report->problems->pdata[i]))
      g_test_fail_printf ("%s", (char *) report->problems->pdata[i]);
}

static void
test_kept_until_removed (void)
{
  g_autoptr (M24HandSet) set = read_set (LIST);
  g_autoptr (M24HandSet) other = deal_set ("classic", 7, 2);
  g_auto (GameRun) game = start_teacher ();
  g_autofree char *before = print_game (game.profile);
  g_autofree char *set_folder = g_build_filename (folder (), "teacher", "class", other->id, NULL);
  g_autofree char *damaged = g_build_filename (set_folder, "cut.json", NULL);
  g_autoptr (M24ClassReport) opened = NULL;
  g_autoptr (M24ClassReport) later = NULL;
  g_autoptr (M24ClassReport) fewer = NULL;
  g_autoptr (M24ClassReport) back = NULL;
  g_autoptr (M24ClassReport) none = NULL;
  GPtrArray *removed;

  hand_in_new (other, "Cy", "u", "cy");
  hand_in_new (set, "Ann", "us", "ann");
  hand_in_new (set, "Ben", "hn", "ben");
  opened = open_files (&game, "cy ann ben");
  g_assert_cmpstr (opened->advice->results->set->title, ==, "Week 3");
  assert_text (print_game (game.profile), before);
  remove_file ("ann");
  game_run_end (&game);

  game = start_teacher ();
  later = load (&game, (M24ClassRequest){ .set_id = set->id });
  assert_text (describe (later->advice->results), "Ann us.., Ben hn..");
  g_assert_cmpuint (later->other_sets->len, ==, 1);
  assert_not_told (&game);

  removed = m24_class_results_get (later->advice->results, 0)->hand_ins;
  fewer = load (&game, (M24ClassRequest){ set->id, .to_remove = removed });
  assert_text (describe (fewer->advice->results), "Ben hn..");
  back = load (&game, (M24ClassRequest){ .to_keep = removed });
  assert_text (describe (back->advice->results), "Ann us.., Ben hn..");

  m24_class_report_unref (back);
  write_file (damaged, "{");
  back = load (&game, (M24ClassRequest){ .set_id = other->id });
  g_assert_cmpuint (back->problems->len, ==, 1);
  none = load (
      &game,
      (M24ClassRequest){ other->id,
                         .to_remove = m24_class_results_get (back->advice->results, 0)->hand_ins });
  g_assert_null (none->advice);
  g_assert_false (g_file_test (set_folder, G_FILE_TEST_EXISTS));
}

static void
test_another_level_has_the_teachers_title (void)
{
  g_autoptr (M24HandSet) dealt = deal_set ("classic", 7, 2);
  g_autoptr (M24HandSet) named = m24_hand_set_new_renamed (dealt, "Monday");
  g_autoptr (M24HandSet) hard = NULL;
  g_auto (GameRun) game = start_teacher ();
  g_autoptr (M24ClassReport) report = NULL;
  M24DealRequest request = dealt->request;

  request.level = M24_LEVEL_HARD;
  hard = m24_hand_set_deal (&request, NULL, NULL);
  m24_own_sets_keep (m24_profile_lookup (game.profile, M24_OWN_SETS_ID), named);
  hand_in_new (dealt, "Ann", "us", "ann");
  hand_in_new (dealt, "Ben", "hn", "ben");
  hand_in_new (hard, "Cy", "u", "cy");

  report = open_files (&game, "cy ann ben");
  g_assert_cmpuint (report->n_elsewhere, ==, 1);
  g_assert_cmpstr (((M24HandSet *) report->other_sets->pdata[0])->title, ==, "Monday");
}

static void
test_shown_though_not_kept (void)
{
  g_autoptr (M24HandSet) set = read_set (LIST);
  g_auto (GameRun) game = start_teacher ();
  g_autoptr (M24ClassReport) report = NULL;

  g_assert_true (game_run_move (&game));
  write_file ("teacher/class", "in the way");
  hand_in_new (set, "Ann", "us", "ann");
  report = open_files (&game, "ann");
  assert_text (describe (report->advice->results), "Ann us..");
  g_assert_nonnull (strstr (report->problems->pdata[0], "could not be kept"));

  m24_class_report_unref (load (
      &game, (M24ClassRequest){
                 .to_remove = m24_class_results_get (report->advice->results, 0)->hand_ins }));
  assert_file_has ("ann", "Ann");
}

static void
test_players_of_this_login (void)
{
  g_autoptr (M24HandSet) set = read_set (LIST);
  g_auto (GameRun) game = start_teacher ();
  g_auto (GStrv) names = m24_players_read_class (game.players, "Ann\nBen\nCy\nDi\nEd\n", NULL);
  g_autoptr (M24HandSet) given = NULL;
  g_autoptr (M24ClassReport) report = NULL;

  m24_players_add_class (game.players, (const char *const *) names);
  m24_players_give_set (game.players, set);
  play_set (become (&game, "Ben"), set, "hu");
  hand_in (become (&game, "Ben"), set, "Ben", "ben");
  play_set (become (&game, "Cy"), set, "u");
  m24_own_sets_remove (m24_profile_lookup (become (&game, "Cy"), M24_OWN_SETS_ID), set);
  game_run_end (&game);

  game = start_teacher ();
  given = m24_own_sets_find (m24_profile_lookup (become (&game, "Ed"), M24_OWN_SETS_ID), set->id);
  g_assert_cmpstr (given->title, ==, "Week 3");
  g_assert_true (g_str_has_suffix (m24_profile_get_screen (become (&game, "Ed")), set->id));
  play_set (become (&game, "Ann"), set, "uus");
  become (&game, "Player 1");
  hand_in_new (set, "di", "n", "di");
  report = open_files (&game, "ben di");
  assert_text (describe (report->advice->results), "Ann uus., Ben hu.., di n...");
  g_assert_cmpuint (report->absent->len, ==, 2);
  g_assert_cmpstr (report->absent->pdata[0], ==, "Cy");
  g_assert_cmpstr (report->absent->pdata[1], ==, "Ed");
}

static void
test_the_teachers_title (void)
{
  g_autoptr (M24HandSet) by_code = deal_set ("classic", 7, 2);
  g_autoptr (M24HandSet) titled = m24_hand_set_new_renamed (by_code, "Week 4");
  g_auto (GameRun) game = start_teacher ();
  g_autoptr (M24ClassReport) report = NULL;

  m24_own_sets_keep (m24_profile_lookup (game.profile, M24_OWN_SETS_ID), titled);
  hand_in_new (by_code, "Ann", "us", "ann");
  report = open_files (&game, "ann");
  g_assert_cmpstr (report->advice->results->set->title, ==, "Week 4");
}

/* An import brings the results of a removed set, and no word of the set. */
static void
test_a_removed_set_is_no_damage (void)
{
  g_autoptr (M24HandSet) set = read_set (LIST);
  g_autoptr (M24HandSet) removed = deal_set ("classic", 7, 2);
  g_autoptr (M24Profile) at_school = new_pupil ("Ann", removed, "u");
  g_autoptr (M24Profile) at_home = new_pupil ("Ann", set, "n");
  g_autofree char *text = NULL;

  m24_own_sets_remove (m24_profile_lookup (at_school, M24_OWN_SETS_ID), removed);
  text = print_game (at_school);
  g_assert_true (load_text (at_home, text, M24_LOAD_IMPORT));
  write_save (at_home, "ann");
  assert_text (rows_of ("ann"), "Ann n...");
}

static char *
read_class (const GameRun *game, const char *text)
{
  g_autoptr (GError) error = NULL;
  g_auto (GStrv) names = m24_players_read_class (game->players, text, &error);

  if (names == NULL)
    return g_strdup (error->message);

  m24_players_add_class (game->players, (const char *const *) names);
  return g_strjoinv ("|", names);
}

static void
test_a_class_is_pasted (void)
{
  g_auto (GameRun) game = start_teacher ();
  g_autoptr (GString) school = g_string_new (NULL);

  assert_text (read_class (&game, "Class 4b:\r\n1. Ann\r\n2) Sam\r\n\r\n- sam\r\n• Zoë  Ng \r\n"),
               "Ann|Sam|sam (2)|Zoë Ng");
  assert_text (read_class (&game, "Ann\nSam\nSam"), "That list has no new names.");
  assert_text (
      read_class (
          &game,
          "No.\tFirst name\tLast name\n7\tJo\tO'Neil\tjo@school.example\n8\t\"Li, Wei\"\t\n"),
      "Jo O'Neil|Li, Wei");

  m24_players_remove (game.players, m24_players_find (game.players, "Ann"));
  assert_text (read_class (&game, "Ann\nSam"), "Ann");
  g_assert_false (m24_player_is_removed (m24_players_find (game.players, "Ann")));

  assert_text (read_class (&game, "Student 1\nPupil B"), "Student 1|Pupil B");

  for (guint i = 0; i < 92; i++)
    g_string_append_printf (school, "P%u\n", i);
  assert_text (read_class (&game, school->str),
               "That list is too long. There can be 100 players at most.");
  g_assert_cmpuint (g_list_model_get_n_items (m24_players_get_list (game.players)), ==, 9);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/results/sums-and-tries", test_sums_and_tries);
  g_test_add_func ("/results/nothing-else-is-handed-in", test_nothing_else_is_handed_in);
  g_test_add_func ("/results/one-pupil-is-one-row", test_one_pupil_is_one_row);
  g_test_add_func ("/results/namesakes-are-two-rows", test_namesakes_are_two_rows);
  g_test_add_func ("/results/an-earlier-name-is-told", test_an_earlier_name_is_told);
  g_test_add_func ("/results/copies-of-a-folder-are-different-pupils",
                   test_copies_of_a_folder_are_different_pupils);
  g_test_add_func ("/results/csv", test_csv);
  g_test_add_func ("/results/bad-files-are-named", test_bad_files_are_named);
  g_test_add_func ("/results/kept-until-removed", test_kept_until_removed);
  g_test_add_func ("/results/shown-though-not-kept", test_shown_though_not_kept);
  g_test_add_func ("/results/players-of-this-login", test_players_of_this_login);
  g_test_add_func ("/results/the-teachers-title", test_the_teachers_title);
  g_test_add_func ("/results/a-removed-set-is-no-damage", test_a_removed_set_is_no_damage);
  g_test_add_func ("/results/a-class-is-pasted", test_a_class_is_pasted);

  g_test_add_func ("/results/another-level", test_another_level_has_the_teachers_title);
  return run_tests_in_folders ();
}
