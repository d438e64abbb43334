/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Moving a player as one file. */

#include <string.h>

#include "core/deal/catalog.h"
#include "game-run.h"
#include "model/modes/deck-mode.h"
#include "model/players/import-export.h"
#include "model/save/save-format.h"

#define ODD_NAME "../<b>Zoë_%s</b>"

static void
keep_import (gpointer place, gpointer import)
{
  *(M24Import **) place = m24_import_ref (import);
}

static M24Import *
read_path (const char *path, M24Profile *profile, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (M24Import) import = NULL;

  m24_import_read (file, profile, NULL, keep_import, &import);
  while (import == NULL)
    g_main_context_iteration (NULL, TRUE);
  if (import->error == NULL)
    return g_steal_pointer (&import);

  g_propagate_error (error, g_error_copy (import->error));
  return NULL;
}

static M24Import *
read_bytes (const char *contents, gssize size, M24Profile *profile, GError **error)
{
  g_autofree char *path = path_of ("import");

  g_assert_cmpint (g_mkdir_with_parents (folder (), 0700), ==, 0);
  g_assert_true (g_file_set_contents (path, contents, size, NULL));
  return read_path (path, profile, error);
}

/* The totals that it foretells are those that it leaves. */
static void
import (const char *contents, gssize size, M24Profile *profile)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (M24Import) found = read_bytes (contents, size, profile, &error);
  M24Totals totals = totals_of (profile);

  g_assert_no_error (error);
  g_assert_cmpmem (&found->before, sizeof totals, &totals, sizeof totals);
  m24_import_apply (found, profile);
  totals = totals_of (profile);
  g_assert_cmpmem (&found->after, sizeof totals, &totals, sizeof totals);
}

static void
test_export_and_import (void)
{
  g_auto (GameRun) game = game_run_start ();
  g_autoptr (JsonObject) export = NULL;
  g_autoptr (GBytes) bytes = NULL;
  g_autoptr (M24Profile) elsewhere = new_game ();
  g_autoptr (M24Import) found = NULL;

  earn (become (&game, ODD_NAME), "3 3 8 8");
  g_assert_true (m24_players_flush (game.players));
  export = m24_export_new (m24_players_get_profile (game.players),
                           m24_players_get_current (game.players));
  bytes = m24_save_format_print (export, NULL);
  game_run_end (&game);

  found = read_bytes (g_bytes_get_data (bytes, NULL), (gssize) g_bytes_get_size (bytes), elsewhere,
                      NULL);
  g_assert_cmpstr (found->name, ==, ODD_NAME);
  g_assert_cmpuint (found->portrait, ==, 1);
  assert_not_made (elsewhere, "3 3 8 8");
  m24_import_apply (found, elsewhere);
  assert_made (elsewhere, "3 3 8 8");
}

static void
test_files_as_people_save_them (void)
{
  for (guint version = 1; version <= M24_SAVE_VERSION; version++)
    {
      g_autoptr (M24Profile) plain = new_game ();
      g_autoptr (M24Profile) profile = new_game ();
      g_autofree char *fixture = read_fixture (version);
      g_autoptr (GString) text = g_string_new (fixture);
      g_autofree char *expected = NULL;

      g_string_replace (text, "\n", "\r\n\t", 0);
      import (g_string_prepend (text, "\ufeff")->str, -1, profile);
      import (fixture, -1, plain);
      expected = print_game (plain);
      assert_text (print_game (profile), expected);
      assert_made (profile, "1 2 3 4");
    }
}

static void
test_refusals (void)
{
  g_autoptr (M24Profile) profile = new_game ();
  g_autofree char *before = print_game (profile);
  g_autofree char *fixture = read_fixture (1);
  g_autofree char *cut = g_strndup (fixture, strlen (fixture) / 2);
  g_autofree char *huge = g_strnfill (M24_SAVE_MAX_SIZE + 1, ' ');
  const char *const cases[][2] = {
    { "", "not a Make 24 file" },
    { "\x89PNG\r\n", "not a Make 24 file" },
    { "{\"version\": 1, \"dependencies\": {}}", "not a Make 24 file" },
    { "{\"version\": 1, \"hands\": {\"1 2 3 4\": 7}}", "damaged" },
    { "{\"version\": 9, \"name\": \"left-pad\"}", "not a Make 24 file" },
    { "\xff\xfe{", "UTF-16" },
    { cut, "damaged" },
    { newer_save (", \"hands\": {}"), "newer" },
    { huge, "32 MiB" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_null (read_bytes (cases[i][0], -1, profile, &error));
      g_assert_nonnull (strstr (error->message, cases[i][1]));
      assert_text (print_game (profile), before);
    }
}

static void
finish_round (M24Round *round, M24Random *random)
{
  press (round, m24_random_below (random, 3) == 0 ? "h" : "");
  if (!m24_round_is_over (round) && !try_to_make (round))
    press (round, "n");
}

/* A few days of every kind of solo play. */
static char *
print_random_game (M24Random *random)
{
  static const char *const ids[] = { "daily",         "daily",    "daily",
                                     "run",           "practice", "one-to-nine-gentle",
                                     M24_DECK_MODE_ID };
  g_autoptr (TestClock) clock = test_clock_new ("2026-03-10T08:00:00", "UTC");
  g_autoptr (M24Profile) profile = m24_profile_new (M24_CLOCK (clock), m24_random_next (random));
  gpointer daily = m24_profile_lookup (profile, M24_DAILY_MODE_ID);

  for (guint day = 10; day <= 14; day++)
    {
      g_autofree char *time =
          g_strdup_printf ("2026-03-%uT09:%02u:00", day, m24_random_below (random, 60));
      const M24Day past = m24_day_parse ("2026-03-01") + m24_random_below (random, 9);

      test_clock_pass_to (clock, time);
      m24_daily_mode_turn_to (daily, past);
      finish_round (m24_mode_get_round (daily), random);
      m24_daily_mode_turn_to (daily, m24_day_parse ("2026-03-01") + day - 1);
      for (guint n = m24_random_below (random, 14); n > 0; n--)
        {
          M24Mode *mode =
              m24_profile_lookup (profile, ids[m24_random_below (random, G_N_ELEMENTS (ids))]);

          m24_mode_resume (mode);
          finish_round (m24_mode_get_round (mode), random);
        }
    }
  return print_game (profile);
}

static char *
print_earnings (M24Profile *profile)
{
  return print_sorted (m24_record_get_facts (m24_profile_get_record (profile)));
}

static void
assert_no_lower (M24Profile *merged, const char *source)
{
  g_autoptr (M24Profile) alone = new_game ();
  M24Totals all;
  M24Totals own;

  import (source, -1, alone);
  all = totals_of (merged);
  own = totals_of (alone);
  g_assert_true (all.streak >= own.streak && all.best_streak >= own.best_streak &&
                 all.best_run >= own.best_run && all.n_hazelnuts >= own.n_hazelnuts &&
                 all.n_days >= own.n_days);
  for (guint i = 0; i < M24_CATALOG_SIZE; i++)
    {
      const M24Hand hand = m24_catalog_get_hand (&m24_catalog[i]);

      g_assert_cmpint (m24_marks_get_result (m24_profile_get_record (merged), &hand), >=,
                       m24_marks_get_result (m24_profile_get_record (alone), &hand));
    }
}

static void
test_merging (void)
{
  M24Random random = { 18 };

  for (guint trial = 0; trial < (g_test_thorough () ? 25 : 3); trial++)
    {
      g_auto (GStrv) games = g_new0 (char *, 4);
      g_autoptr (M24Profile) forward = new_game ();
      g_autoptr (M24Profile) backward = new_game ();
      g_autofree char *earnings = NULL;
      g_autofree char *once = NULL;

      for (guint i = 0; i < 3; i++)
        games[i] = print_random_game (&random);
      for (guint i = 0; i < 3; i++)
        {
          import (games[i], -1, forward);
          import (games[2 - i], -1, backward);
        }

      earnings = print_earnings (forward);
      assert_text (print_earnings (backward), earnings);
      for (guint i = 0; i < 3; i++)
        assert_no_lower (forward, games[i]);

      once = print_game (forward);
      import (games[2], -1, forward);
      assert_text (print_game (forward), once);
    }
}

static void
test_every_deck_is_kept (void)
{
  g_autoptr (M24Profile) here = new_game ();
  g_autoptr (M24Profile) there = new_game ();
  g_autoptr (M24Profile) restarted = NULL;
  g_autofree char *text = NULL;
  M24DeckMode *decks = m24_profile_lookup (there, M24_DECK_MODE_ID);

  for (guint target = 0; target < 50; target++)
    keep_deck (target < 30 ? here : there, target, "Deck");

  /* Not even one that was removed there. */
  keep_deck (there, 7, "Deck");
  m24_deck_mode_remove (decks, m24_deck_mode_find (decks, "own-3-20-7-7-0-0-0"));

  text = print_game (there);
  import (text, -1, here);
  restarted = restart (here);
  g_assert_cmpuint (totals_of (restarted).n_own_decks, ==, 50);
}

static void
test_no_reset_reaches_across (void)
{
  g_autoptr (M24Profile) here = new_game ();
  g_autoptr (M24Profile) there = new_game ();
  g_autofree char *text = NULL;

  earn (here, "1 2 3 4");
  earn (there, "4 4 7 7");
  m24_profile_erase_progress (there);
  earn (there, "3 3 8 8");
  text = print_game (there);

  import (text, -1, here);
  assert_made (here, "1 2 3 4");
  assert_not_made (here, "4 4 7 7");

  pass_to (here, "2026-03-14T13:00:00");
  m24_profile_erase_progress (here);
  import (text, -1, here);
  assert_made (here, "3 3 8 8");
  assert_not_made (here, "1 2 3 4");

  m24_profile_restore_progress (here);
  g_assert_cmpuint (totals_of (here).n_hands, ==, 3);
  g_assert_cmpuint (totals_of (here).n_attempts, ==, 3);
}

static void
test_a_hand_under_way_stays (void)
{
  g_autoptr (M24Profile) here = new_game ();
  g_autoptr (M24Profile) there = new_game ();
  g_autofree char *text = NULL;

  press (deal_own (here, "3 3 8 8"), "3/1");
  pass_to (there, "2026-03-14T13:00:00");
  earn (there, "1 2 3 4");
  text = print_game (there);
  import (text, -1, here);
  assert_scorepad (m24_mode_get_round (m24_profile_lookup (here, "own-hand")), "8 ÷ 3 = 8/3");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/import/export-and-import", test_export_and_import);
  g_test_add_func ("/import/files-as-people-save-them", test_files_as_people_save_them);
  g_test_add_func ("/import/refusals", test_refusals);
  g_test_add_func ("/import/merging", test_merging);
  g_test_add_func ("/import/every-deck-is-kept", test_every_deck_is_kept);
  g_test_add_func ("/import/no-reset-reaches-across", test_no_reset_reaches_across);
  g_test_add_func ("/import/a-hand-under-way-stays", test_a_hand_under_way_stays);
  return run_tests_in_folders ();
}
