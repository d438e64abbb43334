/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Times the largest save that a player can reach: every answer of every hand, and 30 years of days.
 */

#include <stdlib.h>
#include <string.h>

#include "model/save/save-format.h"
#include "player.h"

#define N_RUNS 21
#define N_DAYS (30 * 365 + 7)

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

int
main (void)
{
  g_autoptr (M24Profile) full = new_game ();
  g_autoptr (GBytes) bytes = NULL;
  gint64 loads[N_RUNS];
  gint64 moves[N_RUNS];
  gint64 wins[N_RUNS];
  gint64 choices[N_RUNS];
  char *text;

  play_everything (full, N_DAYS);
  attempt_for_years (full, 10);
  text = print_game (full);
  bytes = g_bytes_new_take (text, strlen (text));
  g_print ("The file has %" G_GSIZE_FORMAT " KiB\n", g_bytes_get_size (bytes) / 1024);

  for (guint i = 0; i < N_RUNS; i++)
    {
      gint64 start = g_get_monotonic_time ();
      g_autoptr (M24Profile) profile = new_game ();
      JsonObject *root = m24_save_format_parse (bytes, NULL);
      M24Round *round;

      if (!m24_save_load (m24_profile_get_save (profile), root))
        return EXIT_FAILURE;
      json_object_unref (root);
      loads[i] = g_get_monotonic_time () - start;

      json_node_unref (m24_save_to_json (m24_profile_get_save (profile)));
      round = m24_mode_get_round (m24_profile_lookup (profile, M24_DAILY_MODE_ID));

      start = g_get_monotonic_time ();
      press (round, "1");
      json_node_unref (m24_save_to_json (m24_profile_get_save (profile)));
      moves[i] = g_get_monotonic_time () - start;

      /* Of a made hand, only the last merge is timed. */
      make (round);
      m24_mode_next (m24_profile_lookup (profile, M24_DAILY_MODE_ID));
      round = m24_mode_get_round (m24_profile_lookup (profile, M24_DAILY_MODE_ID));
      for (guint merge = 1; merge <= M24_N_MERGES; merge++)
        {
          m24_round_ask_hint (round);
          json_node_unref (m24_save_to_json (m24_profile_get_save (profile)));
          start = g_get_monotonic_time ();
          m24_round_merge (round, m24_round_get_hints (round)->next);
        }
      json_node_unref (m24_save_to_json (m24_profile_get_save (profile)));
      wins[i] = g_get_monotonic_time () - start;

      start = g_get_monotonic_time ();
      m24_mode_enter (m24_profile_lookup (profile, "practice"));
      choices[i] = g_get_monotonic_time () - start;
    }

  report ("Loading it", loads);
  report ("The main thread's share of a move", moves);
  report ("The main thread's share of a made hand", wins);
  report ("Choosing a hand for Practice", choices);
  return EXIT_SUCCESS;
}
