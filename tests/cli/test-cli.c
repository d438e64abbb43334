/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib.h>
#include <poll.h>
#include <pty.h>
#include <signal.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

typedef struct
{
  const char *command; /* as a shell would split it */
  int status;
  const char *out; /* patterns, with * and ? */
  const char *err;
} Case;

static GStrv
make_command_line (const char *command)
{
  g_autofree char *program =
      g_shell_quote (g_test_get_filename (G_TEST_BUILT, "..", "src", "cli", "make24-cli", NULL));
  g_autofree char *line = g_strjoin (" ", program, command, NULL);
  GStrv words = NULL;

  g_assert_true (g_shell_parse_argv (line, NULL, &words, NULL));
  return words;
}

static void
assert_matches (const char *text, const char *pattern)
{
  if (!g_pattern_match_simple (pattern, text))
    g_error ("“%s” does not match “%s”", text, pattern);
}

static guint
count_lines (const char *text)
{
  guint n_lines = 0;

  for (; *text != '\0'; text++)
    n_lines += *text == '\n';
  return n_lines;
}

/* The plainest locale there is must change nothing. */
static void
check (const Case *cases, guint n_cases)
{
  g_auto (GStrv) environment = g_environ_setenv (g_get_environ (), "LC_ALL", "C", TRUE);

  for (const Case *expected = cases; expected < cases + n_cases; expected++)
    {
      g_auto (GStrv) words = make_command_line (expected->command);
      g_autofree char *out = NULL;
      g_autofree char *err = NULL;
      int status;

      g_assert_true (g_spawn_sync (NULL, words, environment, G_SPAWN_DEFAULT, NULL, NULL, &out,
                                   &err, &status, NULL));
      assert_matches (out, expected->out);
      assert_matches (err, expected->err);
      g_assert_true (WIFEXITED (status));
      g_assert_cmpint (WEXITSTATUS (status), ==, expected->status);
      g_assert_cmpuint (count_lines (err), ==, expected->status == 0 ? 0 : 1);
      g_assert_true (g_utf8_validate (err, -1, NULL));
    }
}

static void
test_solve (void)
{
  static const Case cases[] = {
    { "solve 3 3 8 8", 0, "8 ÷ (3 − 8 ÷ 3) = 24\n", "" },
    { "solve --explain 3 3 8 8", 0,
      "8 ÷ (3 − 8 ÷ 3) = 24\n  fraction: Keep the 8, and make 1/3 from the other cards.\n", "" },
    { "solve --explain --json 1 1 1 8", 0,
      "*\"sum\": \"8 × (1 + 1 + 1)\", \"tactic\": \"partner\", \"explanation\": \"Keep the 8, *\"}]}\n",
      "" },
    { "solve --explain 3 8", 0, "3 × 8 = 24\n", "" },
    { "hands --tactics --grades --max-card 3", 0,
      "hand*\tgoes_over\ttactic\n1 1 1 1\t0*0\t\n*3 3 3 3\t*\tcome-back\n", "" },
    { "solve 3388 --all", 0, "8 ÷ (3 − (8 ÷ 3)) = 24\n", "" },
    { "solve --json '8,3;8 3'", 0,
      "{\"cards\": [8, 3, 8, 3], \"target\": 24, \"answers\": [{\"sum\": \"8 ÷ (3 − 8 ÷ 3)\"}]}\n",
      "" },
    { "solve --json --all 3 8", 0, "*[{\"sum\": \"? × ?\"}, {\"sum\": \"? × ?\"}]}\n", "" },
    { "solve --json 1 1", 1, "{\"cards\": [1, 1], \"target\": 24, \"answers\": []}\n", "*" },
    { "solve 1 1 1 5", 1, "",
      "make24-cli: No answer: the cards 1 1 1 5 cannot make 24. The nearest is 5 × (1 + 1 + 1) = 15.\n" },
    { "solve --powers 1 1 1 5", 0, "5 ^ (1 + 1) − 1 = 24\n", "" },
    { "solve --faces-ten --target=020 K q", 0, "10 + 10 = 20\n", "" },
    { "solve --target 952 3 6 25 50 75 100", 0, "* = 952\n* = 952\n", "" },
    { "solve --all --target 0 0 991 313 57 71 11", 2, "", "*too many ways*" },
    { "solve 1 2 3 4 5 6 7", 2, "", "*7 cards*" },
    { "solve -3 -8", 0, "(−8) × (−3) = 24\n", "" },
    { "solve --json -12 --target 24 -0.5", 0,
      "{\"cards\": [-12, \"-1/2\"], \"target\": 24, \"answers\": [{\"sum\": \"(−12) ÷ (−1/2)\"}]}\n",
      "" },
    { "solve -1000 8", 2, "", "*“-1000” at position 1*" },
    { "solve 3 \xff", 2, "", "*UTF-8*" },
  };

  check (cases, G_N_ELEMENTS (cases));
}

static void
test_check (void)
{
  static const Case cases[] = {
    { "check 3388 '8 ÷ (3 − 8/3)'", 0, "Right: 8 ÷ (3 − 8 ÷ 3) = 24\n", "" },
    { "check 1155 -1+5x5x1", 0, "Right: *", "" },
    { "check 1156 -(A-5)6/1 --target 24", 0, "Right: *", "" },
    { "check --faces-ten 'K Q 4' -- k+10+4", 0, "Right: 10 + 10 + 4 = 24\n", "" },
    { "check '[2♠, 6♥, 7♦, 9♣]' '9-7=2x6=12, 12x2=24.'", 0, "Right: (9 − 7) × 6 × 2 = 24\n", "" },
    { "check 2679 '9-7=2, 2x6=13'", 1, "", "*: Step 2 is wrong: 2 × 6 makes 12, not 13.\n" },
    { "check 1234 1+2+3+4", 1, "", "make24-cli: That makes 10, not 24.\n" },
    { "check 1125 5^2-1x1", 1, "", "*powers are off*" },
    { "check 1234 -1+h", 2, "", "*“h” at position 4*" },
    { "check 1234 (1+2", 2, "", "*never closed*" },
    { "check 12 1+2", 2, "", "*1 card*" },
    { "check 1234", 2, "", "*check CARDS SUM*" },
    { "check 1 2 3 4 1+2", 2, "", "*quotes*" },
  };

  check (cases, G_N_ELEMENTS (cases));
}

static void
test_sweeps (void)
{
  static const Case cases[] = {
    { "hands", 0, "hand\tanswers\n1 1 1 1\t0\n*\n2 4 4 8\t10\n*\n13 13 13 13\t0\n", "" },
    { "hands --cards 2 --max-card 2 --target 4", 0, "hand\tanswers\n1 1\t0\n1 2\t0\n2 2\t2\n", "" },
    { "hands --grades --max-card 8", 0,
      "hand\tanswers\tpack\tscore\tneeds_fraction\tneeds_division\tgoes_over\n"
      "1 1 1 1\t0\t\t\t0\t0\t0\n*\n3 3 8 8\t1\tpuzzler\t?.????\t1\t1\t0\n*",
      "" },
    { "hands --grades --powers --max-card 5", 0, "*\n1 5 5 5\t?\t\t?.????\t?\t?\t?\n*", "" },
    { "hands --grades --cards 5 --max-card 2", 0, "*\n2 2 2 2 2\t4\t\t\t0\t0\t0\n", "" },
    { "census", 0, "      1820  Hands\n      1362  Can make the target\n*", "" },
    { "census --json --max-card 9", 0,
      "{\"cards\": 4, \"max_card\": 9, \"target\": 24, \"powers\": false, \"hands\": 495, "
      "\"solvable\": 404, \"answers\": 1049, \"one_answer\": 110, \"needs_fraction\": 7, "
      "\"needs_division\": 36, \"goes_over\": 25, \"deals\": 58905, \"impossible_deals\": *}\n",
      "" },
  };

  check (cases, G_N_ELEMENTS (cases));
}

static void
test_rules_and_deal (void)
{
  static const Case cases[] = {
    { "solve --ops +- 3 5 7 9", 0, "3 + 5 + 7 + 9 = 24\n", "" },
    { "solve --ops - --target 4 1 2 5", 0, "5 − (2 − 1) = 4\n", "" },
    { "solve --whole 3 3 8 8", 1, "", "*cannot make 24. The nearest is * = 23.\n" },
    { "solve --whole --spare --target 649 3 6 8 8 10", 0, "8 × 8 × 10 + 6 + 3 = 649\n*", "" },
    { "solve --whole --spare --target 264 3 6 8 8 10 50", 0, "50 × (8 − 3) + 8 + 6 = 264\n*", "" },
    { "solve --whole --spare --target 999 1 1 2 2 3 4", 1, "", "*The nearest is * = 108.\n" },
    { "solve --spare 0 1 3 8", 0, "3 × 8 = 24\n", "" },
    { "solve --spare 24 5", 0, "24 = 24\n", "" },
    { "solve --ops % 1 2", 2, "", "*--ops takes*“%”.\n" },
    { "check --spare '3 8 5' 3x8", 0, "Right: 3 × 8 = 24\n", "" },
    { "check --ops=+ '3 8' 3x8", 1, "", "*no × token here, only +.\n" },
    { "hands --ops × --cards 2 --max-card 2 --target 2", 0,
      "hand\tanswers\n1 1\t0\n1 2\t1\n2 2\t0\n", "" },
    { "census --json --whole", 0, "*\"whole\": true, \"hands\": 1820, \"solvable\": 1346,*", "" },
    { "deal --deck first-sums --level easy --seed 1 --count 2", 0,
      "hand\ttarget\tanswer\n2 3 3\t8\t2 + 3 + 3\n1 1 8\t8\t1 − 1 + 8\n", "" },
    { "deal --deck six-numbers --seed 4294967295 --count 1 --json", 0,
      "{\"deck\": \"six-numbers\", \"seed\": 4294967295, \"code\": \"??????????????\", \"hands\": [{\"hand\": [1, 2, 3, 9, 9, 25], \"target\": 658, \"answer\": \"3 × 9 × 25 − 2 × 9 + 1\"}]}\n",
      "" },
    { "deal", 2, "", "*Say which deck*" },
    { "deal --deck tarot", 2, "", "*first-sums, *powers; not “tarot”.\n" },
    { "deal --deck classic --table 3", 2, "", "*only with the deck times-tables.\n" },
    { "deal --deck five-cards --tactic pairs", 2, "", "*classic and full-deck.\n" },
    { "deal --deck classic --tactic luck", 2, "", "*add-up, cancel, partner, *, fraction; not*" },
    { "deal --deck classic --tactic fraction --count 1 --seed 1", 0, "*\n4 4 7 7\t*", "" },
    { "deal --deck times-tables --table 13", 2, "", "*from 2 to 12*" },
    { "deal --deck times-tables --table 2,13", 2, "", "*from 2 to 12, not “13”*" },
    { "deal --deck times-tables --table 2,", 2, "", "*from 2 to 12*" },
    { "deal --deck times-tables --table '11, 12' --seed 1 --count 1", 0, "*\t*1? × *", "" },
    { "deal --deck six-numbers --large 4 --count 1", 0, "*\n* 25 50 75 100\t*", "" },
    { "deal --deck six-numbers --large 5", 2, "", "*from 0 to 4*" },
    { "deal --deck classic --large 1", 2, "", "*only with the deck six-numbers.\n" },
    { "deal --deck classic --target 10", 2, "", "*go with --set.\n" },
    { "deal --deck classic --seed 7 --count 12 --json", 0,
      "*\"code\": \"AACA8P5C5A\", \"hands\": [{\"hand\": [2, 7, 8, 8],*", "" },
    { "deal --set aaca8p5c5a", 0, "hand\ttarget\tanswer\n2 7 8 8\t24\t*", "" },
    { "deal --set AACA8P5CA5", 2, "", "*is not a set’s code*" },
    { "deal --set AACA8P5C5A --count 3", 2, "", "*does not go with --deck*" },
    { "deal --set no-such.txt", 2, "", "*no-such.txt: *No such file*" },
    { "deal --set /dev/null", 2, "", "*No hand was found*" },
    { "deal --deck classic --count 0", 2, "", "*from 1 to 100000*" },
  };

  check (cases, G_N_ELEMENTS (cases));
}

static void
test_daily (void)
{
  static const Case cases[] = {
    { "daily 2025-01-01", 0, "3 3 3 8\n1 3 8 9\n3 3 3 4\n2 3 4 10\n", "" },
    { "daily --json 2025-01-01", 0,
      "{\"date\": \"2025-01-01\", \"hands\": [[3, 3, 3, 8], [1, 3, 8, 9], [3, 3, 3, 4], [2, 3, 4, 10]]}\n",
      "" },
    { "daily", 0, "? ? ? ?\n? ? ? ?\n? ? ? ?\n* 1?\n", "" },
    { "daily 2025-02-30", 2, "", "*“2025-02-30” is not a calendar date*" },
    { "daily 'one\ntwo\xff'", 2, "", "*“one two?”*" },
    { "daily --powers", 2, "", "*--powers*" },
  };

  check (cases, G_N_ELEMENTS (cases));
}

static void
test_usage (void)
{
  static const Case cases[] = {
    { "--version", 0, "make24-cli " PACKAGE_VERSION "\n", "" },
    { "--help", 0, "*solve*check*hands*census*daily*", "" },
    { "solve --help", 0, "*make24-cli solve [OPTION…] CARD…*--all*--target*", "" },
    { "", 2, "", "*A command is missing*" },
    { "slove 3388", 2, "", "*“slove” is not a command*" },
    { "solve", 2, "", "*solve CARD…*" },
    { "solve 3388 --target", 2, "", "*--target*" },
    { "solve 3388 --target -1", 2, "", "*from 0 to 9999, not “-1”*" },
    { "solve 3388 --target 10000", 2, "", "*from 0 to 9999*" },
    { "hands --cards 7", 2, "", "*from 2 to 6*" },
    { "census --max-card 0", 2, "", "*from 1 to 999*" },
    { "hands 3388", 2, "", "*Unexpected argument “3388”*" },
  };

  check (cases, G_N_ELEMENTS (cases));
}

/* Starts a job that would run for years, and reads @from until it has said @wanted. */
static void
assert_says_while_running (const char *command, int out, int err, int from, const char *wanted)
{
  g_auto (GStrv) words = make_command_line (command);
  g_autoptr (GString) heard = g_string_new (NULL);
  GPid child;

  g_assert_true (g_spawn_async_with_fds (NULL, words, NULL, G_SPAWN_DO_NOT_REAP_CHILD, NULL, NULL,
                                         &child, -1, out, err, NULL));
  while (strstr (heard->str, wanted) == NULL &&
         poll (&(struct pollfd){ from, POLLIN, 0 }, 1, 60000) == 1)
    {
      char bytes[256];
      const gssize length = read (from, bytes, sizeof bytes);

      g_string_append_len (heard, bytes, MAX (length, 0));
    }

  kill (child, SIGKILL);
  waitpid (child, NULL, 0);
  g_assert_nonnull (strstr (heard->str, wanted));
}

static void
test_rows_stream (void)
{
  int ends[2];

  g_assert_no_errno (pipe (ends));
  assert_says_while_running ("hands --cards 6 --max-card 999", ends[1], -1, ends[0],
                             "1 1 1 1 1 9\t");
  close (ends[0]);
  close (ends[1]);
}

static void
test_progress_on_a_terminal (void)
{
  int screen, terminal;

  g_assert_no_errno (openpty (&screen, &terminal, NULL, NULL, NULL));
  assert_says_while_running ("census --cards 6 --max-card 100", terminal, terminal, screen,
                             " of 1609344100…");
  close (screen);
  close (terminal);
}

/* The sweep would run for hours if the failure did not end it. */
static void
test_full_disk (void)
{
  static const char *const commands[] = {
    "hands --max-card 999",
    "solve 3388",
    "check 3,8 3x8",
    "census --max-card 2",
    "daily",
    "--help",
    "--version",
    "solve --help",
    "check -h",
    "hands --help",
    "census --help",
    "daily --help-all",
  };
  g_auto (GStrv) program = make_command_line ("");
  g_auto (GStrv) environment = g_environ_setenv (g_get_environ (), "LC_ALL", "C", TRUE);

  for (guint i = 0; i < G_N_ELEMENTS (commands); i++)
    {
      const char *words[] = { "sh", "-c", "\"$0\" $1 >/dev/full", program[0], commands[i], NULL };
      g_autofree char *err = NULL;
      int status;

      g_assert_true (g_spawn_sync (NULL, (char **) words, environment, G_SPAWN_SEARCH_PATH, NULL,
                                   NULL, NULL, &err, &status, NULL));
      g_assert_cmpint (WEXITSTATUS (status), ==, 2);
      g_assert_cmpstr (err, ==,
                       "make24-cli: The output could not be written: No space left on device\n");
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/cli/solve", test_solve);
  g_test_add_func ("/cli/check", test_check);
  g_test_add_func ("/cli/sweeps", test_sweeps);
  g_test_add_func ("/cli/rules-and-deal", test_rules_and_deal);
  g_test_add_func ("/cli/daily", test_daily);
  g_test_add_func ("/cli/usage", test_usage);
  g_test_add_func ("/cli/rows-stream", test_rows_stream);
  g_test_add_func ("/cli/progress-on-a-terminal", test_progress_on_a_terminal);
  g_test_add_func ("/cli/full-disk", test_full_disk);

  return g_test_run ();
}
