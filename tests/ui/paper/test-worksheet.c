/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Runs make24 --worksheet with no display, and reads what it wrote back as text. */

#include <gio/gio.h>
#include <glib/gstdio.h>
#include <string.h>

#include "core/deal/deck-spec.h"
#include "core/parse/typed-input.h"

#define MEBIBYTE (1024 * 1024)

static char *folder;

/* What the script wrote, whether output or errors. "$GAME" and "$CLI" are the two programs. */
static char *
run (int expected_status, const char *script)
{
  g_autoptr (GSubprocessLauncher) launcher =
      g_subprocess_launcher_new (G_SUBPROCESS_FLAGS_STDOUT_PIPE | G_SUBPROCESS_FLAGS_STDERR_MERGE);
  g_autoptr (GSubprocess) shell = NULL;
  char *text = NULL;

  g_subprocess_launcher_set_cwd (launcher, folder);
  g_subprocess_launcher_unsetenv (launcher, "DISPLAY");
  g_subprocess_launcher_unsetenv (launcher, "WAYLAND_DISPLAY");
  g_subprocess_launcher_setenv (launcher, "GAME", g_getenv ("MAKE24_PROGRAM"), TRUE);
  g_subprocess_launcher_setenv (launcher, "CLI", g_getenv ("MAKE24_CLI"), TRUE);
  shell = g_subprocess_launcher_spawn (launcher, NULL, "sh", "-ec", script, NULL);
  g_assert_true (g_subprocess_communicate_utf8 (shell, NULL, NULL, &text, NULL, NULL));
  if (g_subprocess_get_exit_status (shell) != expected_status)
    g_error ("%s: status %d: %s", script, g_subprocess_get_exit_status (shell), text);
  return text;
}

/* On one line, with a form feed after each page. */
static char *
read_worksheet (const char *options)
{
  g_autofree char *script =
      g_strdup_printf ("\"$GAME\" --worksheet a.pdf %s; pdftotext -raw a.pdf -", options);

  return g_strdelimit (run (0, script), "\n", ' ');
}

/* What follows the number of a hand, up to the next or to the foot of the page. */
static char *
find_entry (const char *text, guint number)
{
  g_autofree char *pattern =
      g_strdup_printf ("\\(%u\\) (.*?) (?:\\(\\d+\\)|Play in|Make 24)", number);
  g_autoptr (GRegex) regex = g_regex_new (pattern, G_REGEX_DEFAULT, G_REGEX_MATCH_DEFAULT, NULL);
  g_autoptr (GMatchInfo) match = NULL;

  g_assert_true (g_regex_match (regex, text, G_REGEX_MATCH_DEFAULT, &match));
  return g_match_info_fetch (match, 1);
}

static void
check_hands (const M24DeckSpec *spec, const char *request, const char *layout)
{
  g_autofree char *options =
      g_strdup_printf ("--deck %s --seed 19 %s %s", spec->id, request, layout);
  g_autofree char *command =
      g_strdup_printf ("\"$CLI\" deal --deck %s --seed 19 %s", spec->id, request);
  g_autofree char *dealt = run (0, command);
  g_autofree char *for_code = g_strconcat (command, " --json | grep -oE '[A-Z0-9]{10}'", NULL);
  g_autofree char *code = run (0, for_code);
  g_auto (GStrv) lines = g_strsplit (g_strchomp (dealt), "\n", -1);
  g_autofree char *text = read_worksheet (options);
  const char *key = strstr (text, "Answer key");
  g_autofree char *pupils =
      g_strndup (text, (gsize) (g_strrstr_len (text, key - text, "\f") - text));

  g_assert_nonnull (strstr (pupils, g_strchomp (code)));
  g_assert_null (strchr (pupils, '='));
  g_assert_cmpuint (g_strv_length (lines), >, 1);

  for (guint i = 1; lines[i] != NULL; i++)
    {
      g_auto (GStrv) fields = g_strsplit (lines[i], "\t", -1);
      g_autofree char *expected = g_strdup_printf ("%s Target %s", fields[0], fields[1]);
      g_autofree char *task = find_entry (pupils, i);
      g_autofree char *sum = find_entry (key, i);
      const M24Rules rules =
          m24_deck_spec_get_rules (spec, (guint) g_ascii_strtoull (fields[1], NULL, 10));
      g_autoptr (M24Expr) way = NULL;
      g_autoptr (GError) error = NULL;
      M24Hand hand;
      g_autoptr (GString) read = g_string_new (task);

      /* A fraction is printed on three lines. */
      g_string_replace (read, " / ", "/", 0);
      g_string_replace (read, "−", "-", 0);
      g_assert_cmpstr (read->str, ==, expected);
      g_assert_true (m24_typed_parse_cards (fields[0], FALSE, &hand, NULL));
      way = m24_typed_check_sum (sum, &hand, rules, M24_TYPED_PLAIN, &error);
      g_assert_no_error (error);
    }
}

static void
test_every_deck (void)
{
  for (guint i = 0; i < M24_N_DECKS; i++)
    check_hands (&m24_deck_specs[i], "--count 13", "");
}

static void
test_choices (void)
{
  check_hands (m24_deck_spec_find ("classic"), "--count 70 --tactic pairs", "--per-page 24");
  check_hands (m24_deck_spec_find ("six-numbers"), "--count 7 --large 2 --sort", "--large-print");
  check_hands (m24_deck_spec_find ("times-tables"), "--count 7 --table 7 --level hard",
               "--per-page 6");
}

static void
test_powers_are_raised (void)
{
  g_autofree char *text = read_worksheet ("--deck powers --level easy --seed 1 --count 1");

  g_assert_nonnull (strstr (text, "(1) 5² − 2 + 1 = 24"));
}

static void
test_cut_out (void)
{
  g_autofree char *text = read_worksheet ("--deck classic --seed 7 --count 1 --cut-out");

  g_assert_nonnull (strstr (text, "(1) 2 (1) 7 (1) 8 (1) 8 (1) Target 24 Play"));
}

static void
test_the_key_left_out_or_alone (void)
{
  g_autofree char *without = read_worksheet ("--deck classic --seed 7 --key none");
  g_autofree char *alone = read_worksheet ("--deck classic --seed 7 --key only");

  g_assert_true (g_pattern_match_simple ("Classic Name*(12)*Page 1 of 1 \f", without));
  g_assert_null (strchr (without, '='));
  g_assert_true (g_pattern_match_simple ("Classic Answer key*(12)*Page 1 of 1 \f", alone));
  g_assert_null (strstr (alone, "Name"));
}

static void
test_a_list (void)
{
  g_autofree char *text = run (
      0, "printf 'Week \"3\"\\n6 6 7 7\\n3 3 8 8\\n1 2 3 = 6' >list.txt;"
         "\"$GAME\" --worksheet a.pdf --set list.txt --sort; pdftotext -raw a.pdf - | tr '\\n' ' ';"
         "\"$CLI\" deal --set list.txt --json --target 26 --ops +; rm list.txt");

  g_assert_true (g_pattern_match_simple (
      "make24: Hand 3 has no answer.\nWeek \"3\" *Some hands have no answer. (1) 1 2 3 Target 6 (2) 3 3 8 8 Target 24 (3) 6 6 7 7 *(3) No Answer*"
      "{\"title\": \"Week \\\"3\\\"\", \"hands\": [{\"hand\": [6, 6, 7, 7], \"target\": 26, \"answer\": \"6 + 6 + 7 + 7\"}, "
      "{\"hand\": [3, 3, 8, 8], \"target\": 26, \"answer\": \"\"}, *",
      text));
}

static void
test_the_example_is_another_hand (void)
{
  g_autofree char *text = run (
      0,
      "echo 3 8 | \"$GAME\" --worksheet a.pdf --set - --example --key none; pdftotext -raw a.pdf - | tr '\\n' ' '");

  g_assert_true (
      g_pattern_match_simple ("*Example 4 6 Target 24 4 × 6 = 24 *(1) 3 8 Target 24*", text));
}

/* Each level's page has the code of that level's hands, and only the keys name the levels. */
static void
test_three_levels (void)
{
  static const char *const levels[][2] = { { "easy", "Easy" },
                                           { "medium", "Medium" },
                                           { "hard", "Hard" } };
  g_autofree char *text = read_worksheet ("--deck classic --seed 7 --three-levels 2>/dev/null");
  g_auto (GStrv) pages = g_strsplit (text, "\f", -1);

  g_assert_cmpuint (g_strv_length (pages), ==, 2 * G_N_ELEMENTS (levels) + 1);
  for (guint i = 0; i < G_N_ELEMENTS (levels); i++)
    {
      g_autofree char *command = g_strdup_printf (
          "\"$CLI\" deal --deck classic --seed 7 --count 12 --level %s --json | grep -oE '[A-Z0-9]{10}'",
          levels[i][0]);
      g_autofree char *code = g_strchomp (run (0, command));

      g_assert_nonnull (strstr (pages[i], code));
      g_assert_nonnull (strstr (pages[i], "Page 1 of 1"));
      g_assert_null (strstr (pages[i], levels[i][1]));
      g_assert_nonnull (strstr (pages[i + G_N_ELEMENTS (levels)], code));
      g_assert_nonnull (strstr (pages[i + G_N_ELEMENTS (levels)], levels[i][1]));
    }
}

static void
test_a_title_is_plain_text (void)
{
  g_autofree char *text = read_worksheet ("--deck classic --title '<b>%s</b> & _Zoë\n\\x'");

  g_assert_true (g_str_has_prefix (text, "<b>%s</b> & _Zoë \\x Name"));
}

static void
test_500_hands_to_standard_output (void)
{
  g_autofree char *size =
      run (0, "\"$GAME\" --worksheet - --deck six-numbers --count 500 >a.pdf; wc -c <a.pdf");
  g_autofree char *text = run (0, "pdftotext -raw a.pdf -");

  g_assert_cmpuint (g_ascii_strtoull (size, NULL, 10), <, (guint64) 2 * MEBIBYTE);
  g_assert_nonnull (strstr (text, "(500)"));
}

static void
test_longest_title (void)
{
  g_autofree char *text =
      read_worksheet ("--deck classic --cut-out --cut-out --title \" $(printf é%078d)7 \"");

  g_assert_true (g_regex_match_simple ("^é[0 ]{78,}7 ", text, 0, 0));
}

static void
test_pipes (void)
{
  static const char *const scripts[] = {
    "\"$GAME\" --worksheet /dev/stdout --deck classic | cat >a.pdf",
    "\"$GAME\" --worksheet /dev/stdout --deck classic >a.pdf",
    "\"$GAME\" --worksheet /dev/fd/3 --deck classic 3>&1 >/dev/null | cat >a.pdf",
    "exec 3<>gone; rm gone; \"$GAME\" --worksheet /dev/fd/3 --deck classic; cat /dev/fd/3 >a.pdf",
    "mkfifo pipe; cat pipe >a.pdf & \"$GAME\" --worksheet pipe --deck classic; wait; test -p pipe; rm pipe",
  };

  for (guint i = 0; i < G_N_ELEMENTS (scripts); i++)
    {
      g_autofree char *complaint = run (0, scripts[i]);
      g_autofree char *text = run (0, "pdftotext a.pdf -; rm a.pdf");

      g_assert_cmpstr (complaint, ==, "");
      g_assert_nonnull (strstr (text, "Answer key"));
    }
}

static void
test_repeats_are_told (void)
{
  g_autofree char *message =
      run (0, "\"$GAME\" --worksheet a.pdf --deck classic --tactic divide-down");

  g_assert_cmpstr (message, ==, "make24: This choice has only 1 hand, so it repeats.\n");
}

static void
test_refusals (void)
{
  static const char *const cases[][2] = {
    { "\"$GAME\" --worksheet new.pdf --deck classic --count 2001", "2000" },
    { "\"$GAME\" --worksheet new.pdf --deck classic --per-page 5", "24" },
    { "\"$GAME\" --worksheet new.pdf", "--deck" },
    { "\"$GAME\" --worksheet new.pdf --deck classic --key first", "last, none or only" },
    { "\"$GAME\" --worksheet new.pdf --deck classic --three-levels --level easy", "--level" },
    { "\"$GAME\" --worksheet new.pdf --deck classic --cut-out --example", "--cut-out" },
    { "echo 4 6 | \"$GAME\" --worksheet new.pdf --set - --three-levels", "three hands" },
    { "printf '4 6\\n1 S 5 5' | \"$GAME\" --worksheet new.pdf --set -", "Line 2" },
    { "printf '4 6\\n1 S 5 5' | \"$GAME\" --set -", "Line 2" },
    { "printf '1,3,3,8,8\\n2,1,5,5,5' | \"$CLI\" deal --set -", "Line 1: the first column" },
    { "\"$GAME\" --worksheet new.pdf --deck classic --title $(printf %081d)",
      "--title takes at most 80 characters." },
    { "\"$GAME\" --player $(printf %031d)", "--player takes at most 30 characters." },
    { "\"$GAME\" --worksheet new.pdf --deck times-tables --table 2 --table=3",
      "--table can be given only once." },
    { "\"$GAME\" --worksheet new.pdf --worksheet a.pdf --deck classic", "only once" },
    { "\"$CLI\" deal --deck times-tables --table 2 --table 3", "--table can be given only once." },
    { "\"$CLI\" solve --target 1 1 1 --target 2", "--target can be given only once." },
    { "\"$GAME\" --worksheet /dev/full --deck classic", "written: No space" },
    { "\"$GAME\" --deck classic --cut-out", "--worksheet" },
    { "\"$GAME\" --worksheet no/new.pdf --deck classic", "written: No such file" },
    { "\"$GAME\" --worksheet . --deck classic", "written: Is a directory" },
    { "\"$GAME\" --worksheet - --deck classic >/dev/full", "No space" },
    { "ulimit -f 8; \"$GAME\" --worksheet new.pdf --deck classic", "written: File too large" },
    { "ulimit -f 8; \"$GAME\" --worksheet a.pdf --deck classic", "written: File too large" },
    { "ulimit -f 8; \"$GAME\" --worksheet hard --deck classic", "written: File too large" },
    { "ulimit -f 8; \"$GAME\" --worksheet soft --deck classic", "written: File too large" },
    { "ulimit -f 8; \"$GAME\" --worksheet dangling --deck classic", "written: File too large" },
    { "\"$GAME\" --worksheet --cut-out --deck classic", "name of a file" },
  };

  g_free (run (
      0, "echo before | tee a.pdf b.pdf; ln b.pdf hard; ln -s a.pdf soft; ln -s new.pdf dangling"));
  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *message = run (2, cases[i][0]);
      g_autofree char *left = run (0, "ls -A | xargs; cat a.pdf hard");

      g_assert_nonnull (strstr (message, cases[i][1]));
      g_assert_cmpstr (strchr (message, '\n'), ==, "\n");
      g_assert_cmpstr (left, ==, "a.pdf b.pdf dangling hard soft\nbefore\nbefore\n");
    }

  g_free (
      run (0, "\"$GAME\" --worksheet dangling --deck classic && test -L dangling -a -s new.pdf"));

  /* The link's “..” is not this folder. */
  g_free (run (
      0,
      "mkdir -p far/near && ln -s far/near here && ln -s ../x.pdf here/link && \"$GAME\" --worksheet here/link --deck classic && test -s far/x.pdf"));
  g_free (run (0, "rm -r b.pdf new.pdf dangling hard soft far here"));
}

int
main (int argc, char **argv)
{
  int status;

  g_test_init (&argc, &argv, NULL);
  folder = g_dir_make_tmp ("make24-worksheet-XXXXXX", NULL);
  g_test_add_func ("/worksheet/every-deck", test_every_deck);
  g_test_add_func ("/worksheet/choices", test_choices);
  g_test_add_func ("/worksheet/powers-are-raised", test_powers_are_raised);
  g_test_add_func ("/worksheet/cut-out", test_cut_out);
  g_test_add_func ("/worksheet/the-key-left-out-or-alone", test_the_key_left_out_or_alone);
  g_test_add_func ("/worksheet/a-list", test_a_list);
  g_test_add_func ("/worksheet/the-example-is-another-hand", test_the_example_is_another_hand);
  g_test_add_func ("/worksheet/three-levels", test_three_levels);
  g_test_add_func ("/worksheet/a-title-is-plain-text", test_a_title_is_plain_text);
  g_test_add_func ("/worksheet/500-hands-to-standard-output", test_500_hands_to_standard_output);
  g_test_add_func ("/worksheet/longest-title", test_longest_title);
  g_test_add_func ("/worksheet/pipes", test_pipes);
  g_test_add_func ("/worksheet/repeats-are-told", test_repeats_are_told);
  g_test_add_func ("/worksheet/refusals", test_refusals);
  status = g_test_run ();

  g_free (run (0, "rm -f a.pdf"));
  g_rmdir (folder);
  g_free (folder);
  return status;
}
