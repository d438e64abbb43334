/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Times a save of ten years: twenty attempts and the four hands every day, and every answer. */

#include <stdlib.h>
#include <string.h>

#include "game-run.h"
#include "model/modes/practice-mode.h"
#include "model/progress/suggestion.h"

#define N_RUNS 21
#define N_YEARS 10
#define N_PLAYERS 30
#define N_LADDER_HANDS 200

static int
compare_times (const void *a, const void *b)
{
  return (int) (*(const gint64 *) a - *(const gint64 *) b);
}

static void
report (const char *what, gint64 times[N_RUNS])
{
  const guint middle = N_RUNS / 2;

  qsort (times, N_RUNS, sizeof times[0], compare_times);
  g_print ("%-40s %6.2f ms (median of %d)\n", what, (double) times[middle] / 1000, N_RUNS);
}

/* All that the main thread does towards a write. */
static gint64
time_since (gint64 start, M24Profile *profile)
{
  m24_saveable_get_json (M24_SAVEABLE (m24_profile_get_save (profile)));
  return g_get_monotonic_time () - start;
}

static gint64
time_last_merge (M24Profile *profile, M24Round *round)
{
  gint64 start = 0;

  for (guint merge = 1; merge < M24_CLASSIC_CARDS; merge++)
    {
      m24_round_ask_hint (round);
      time_since (0, profile);
      start = g_get_monotonic_time ();
      m24_round_merge (round, m24_round_get_hints (round)->next);
    }
  return time_since (start, profile);
}

static GameRun
start_game (const char *path, TestClock *clock, guint64 seed)
{
  const GameRun game = game_run_start_with (path, clock, seed);

  /* As the home page does, which builds the caches. */
  m24_suggest_other_than_daily (m24_profile_get_save (game.profile));
  return game;
}

static int
print_time_to_load (const char *path)
{
  g_autoptr (TestClock) clock = test_clock_new ("2036-03-11T20:00:00", "UTC");
  const gint64 before = g_get_monotonic_time ();
  GameRun game = start_game (path, clock, 0);

  g_print ("%d", (int) time_since (before, game.profile));
  game_run_kill (&game);
  return EXIT_SUCCESS;
}

/* In a new process, as at a start. */
static gint64
time_loading (void)
{
  g_autoptr (GSubprocess) game = g_subprocess_new (G_SUBPROCESS_FLAGS_STDOUT_PIPE, NULL,
                                                   "/proc/self/exe", "--load", folder (), NULL);
  g_autofree char *output = NULL;

  g_assert_true (g_subprocess_communicate_utf8 (game, NULL, NULL, &output, NULL, NULL));
  g_assert_true (g_subprocess_get_successful (game));
  return g_ascii_strtoll (output, NULL, 10);
}

static void
time_one_player (TestClock *clock)
{
  gint64 loads[N_RUNS];
  gint64 moves[N_RUNS];
  gint64 wins[N_RUNS];
  gint64 choices[N_RUNS];

  for (guint i = 0; i < N_RUNS; i++)
    {
      GameRun game = start_game (folder (), clock, i);
      M24Mode *daily = m24_profile_lookup (game.profile, M24_DAILY_MODE_ID);
      gint64 before;

      time_since (0, game.profile);

      before = g_get_monotonic_time ();
      press (m24_mode_get_round (daily), "1");
      moves[i] = time_since (before, game.profile);

      make (m24_mode_get_round (daily));
      m24_mode_next (daily);
      wins[i] = time_last_merge (game.profile, m24_mode_get_round (daily));

      before = g_get_monotonic_time ();
      m24_mode_enter (m24_profile_lookup (game.profile, "practice"));
      choices[i] = g_get_monotonic_time () - before;
      game_run_kill (&game);
      loads[i] = time_loading ();
    }

  report ("Loading it from its three files", loads);
  report ("The main thread's share of a move", moves);
  report ("The main thread's share of a made hand", wins);
  report ("Choosing a hand for Practice", choices);
}

/* From First Sums up, as one who needs a hint for every hand that takes the 7 times table. */
static void
time_the_ladder (TestClock *clock)
{
  GameRun game = start_game (folder (), clock, 0);
  M24Record *record = m24_save_get_record (m24_profile_get_save (game.profile));
  M24Mode *practice = m24_profile_lookup (game.profile, M24_PRACTICE_MODE_ID);
  gint64 slowest[M24_N_RUNGS] = { 0 };
  M24Random random = { 1 };

  test_clock_pass_to (clock, "2036-03-12T12:00:00");
  m24_start_choose (record, M24_START_ADDING);
  for (guint i = 0; i < N_LADDER_HANDS; i++)
    {
      const M24Rung rung = m24_assess (record).rung;
      const gint64 before = g_get_monotonic_time ();
      M24Round *round;

      m24_coach_choose (record, &random);
      slowest[rung] = MAX (slowest[rung], g_get_monotonic_time () - before);

      m24_practice_mode_end_session (M24_PRACTICE_MODE (practice), 0);
      m24_mode_enter (practice);
      round = m24_mode_get_round (practice);
      if (m24_ladder_measure (m24_round_get_hand (round), m24_round_get_rules (round)).skills &
          M24_SKILL_BIT (M24_SKILL_OF_TABLE (7)))
        m24_round_ask_hint (round);
      make (round);
      m24_mode_next (practice);
    }

  for (M24Rung rung = 0; rung < M24_N_RUNGS; rung++)
    g_print ("The slowest choice in %-18s %6.2f ms\n", m24_rung_get_name (rung),
             (double) slowest[rung] / 1000);
  game_run_kill (&game);
}

static guint64
read_resident_mebibytes (void)
{
  g_autofree char *status = read_file ("/proc/self/status");

  return g_ascii_strtoull (strstr (status, "VmRSS:") + strlen ("VmRSS:"), NULL, 10) / 1024;
}

static void
visit_players (TestClock *clock, const char *text)
{
  g_auto (GameRun) game = game_run_start_with (folder (), clock, 0);
  guint64 most = 0;

  for (guint i = 0; i < N_PLAYERS; i++)
    {
      g_autofree char *number = g_strdup_printf ("%u", i);
      M24Player *player = m24_players_add (game.players, number, NULL);
      g_autofree char *name = g_strdup_printf ("players/%s/" SAVE, m24_player_get_id (player));

      write_file (name, text);
      m24_players_switch_to (game.players, player);
      m24_suggest_other_than_daily (m24_profile_get_save (m24_players_get_profile (game.players)));
      g_assert_true (m24_players_flush (game.players));
      most = MAX (most, read_resident_mebibytes ());
    }
  g_print ("Visiting %d such players takes at most %u MiB\n", N_PLAYERS, (guint) most);
}

static void
measure (void)
{
  M24Profile *full = new_game ();
  g_autoptr (TestClock) clock = g_object_ref (TEST_CLOCK (m24_profile_get_clock (full)));
  g_autofree char *text = NULL;
  GameRun first;

  attempt_for_years (full, N_YEARS);
  play_everything (full, N_YEARS * 365);
  text = print_game (full);
  g_object_unref (full);
  g_print ("The file has %zu KiB\n", strlen (text) / 1024);

  write_file (SAVE, text);
  first = game_run_start_with (folder (), clock, 0);
  game_run_end (&first);
  time_one_player (clock);
  time_the_ladder (clock);
  visit_players (clock, text);
}

int
main (int argc, char **argv)
{
  if (argc == 3 && g_str_equal (argv[1], "--load"))
    return print_time_to_load (argv[2]);

  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/save", measure);
  return run_tests_in_folders ();
}
