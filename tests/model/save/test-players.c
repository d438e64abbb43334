/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Several players in one folder, and moving one of them as a file. */

#include <signal.h>
#include <string.h>
#include <unistd.h>

#include "core/catalog.h"
#include "model/import.h"
#include "model/modes/deck-mode.h"
#include "model/players.h"
#include "model/save/save-format.h"
#include "sitting.h"

#define ODD_NAME "../<b>Zoë_%s</b>"

static M24Players *
start_in (const char *path)
{
  g_autoptr (TestClock) clock = test_clock_new ("2026-03-14T12:00:00", "UTC");

  return m24_players_new (path, M24_CLOCK (clock), 1);
}

static void
end (M24Players *players)
{
  g_autoptr (GArray) notices = m24_players_close (players);

  g_assert_cmpuint (notices->len, ==, 0);
  g_object_unref (players);
}

static M24Profile *
become (M24Players *players, const char *name)
{
  M24Player *player = m24_players_find (players, name);

  m24_players_switch_to (players, player != NULL ? player : m24_players_add (players, name, NULL));
  return m24_players_get_profile (players);
}

static M24Totals
totals_of (M24Profile *profile)
{
  return m24_totals_of (m24_profile_get_save (profile));
}

static M24Round *
enter (M24Profile *profile, const char *id)
{
  m24_mode_resume (m24_profile_lookup (profile, id));
  return m24_mode_get_round (m24_profile_lookup (profile, id));
}

static void
test_each_has_their_own (void)
{
  M24Players *players = start_in (folder ());

  earn (m24_players_get_profile (players), "1 2 3 4");
  press (enter (m24_players_get_profile (players), "lesson"), "1+2");
  g_assert_false (m24_players_are_several (players));
  g_assert_cmpuint (count_files ("players"), ==, 0);

  earn (become (players, ODD_NAME), "3 3 8 8");
  press (enter (m24_players_get_profile (players), "lesson"), "3*4");
  end (players);
  assert_file_has (SAVE, "1 2 3 4");
  assert_file_has ("players/2/" SAVE, "3 3 8 8");

  players = start_in (folder ());
  g_assert_cmpstr (m24_player_get_name (m24_players_get_current (players)), ==, ODD_NAME);
  assert_not_made (m24_players_get_profile (players), "1 2 3 4");
  assert_scorepad (enter (m24_players_get_profile (players), "lesson"), "8 × 6 = 48");
  m24_profile_erase_progress (m24_players_get_profile (players));
  assert_made (become (players, " player  1"), "1 2 3 4");
  assert_scorepad (enter (m24_players_get_profile (players), "lesson"), "5 + 7 = 12");
  end (players);
}

static void
test_names (void)
{
  M24Players *players = start_in (folder ());
  g_autoptr (GError) taken = NULL;
  g_autoptr (GError) empty = NULL;

  become (players, "Zoë");
  g_assert_null (m24_players_add (players, "ZOE\u0308 ", &taken));
  g_assert_error (taken, M24_PLAYERS_ERROR, M24_PLAYERS_ERROR_NAME_TAKEN);
  g_assert_false (
      m24_players_rename (players, m24_players_get_current (players), " \n\u200e", &empty));
  g_assert_error (empty, M24_PLAYERS_ERROR, M24_PLAYERS_ERROR_NO_NAME);
  g_assert_true (m24_players_rename (players, m24_players_get_current (players), "zoë", NULL));
  end (players);
}

static void
test_removing_is_undone (void)
{
  M24Players *players = start_in (folder ());

  earn (m24_players_get_profile (players), "1 2 3 4");
  m24_players_add (players, "Ben", NULL);
  m24_players_remove (players, m24_players_get_current (players));
  end (players);

  players = start_in (folder ());
  g_assert_cmpstr (m24_player_get_name (m24_players_get_current (players)), ==, "Ben");
  g_assert_false (m24_players_are_several (players));
  assert_made (become (players, "Player 1"), "1 2 3 4");
  g_assert_true (m24_players_are_several (players));
  end (players);
}

static void
test_a_damaged_list_loses_no_progress (void)
{
  M24Players *players = start_in (folder ());

  earn (become (players, "Ben"), "3 3 8 8");
  end (players);
  write_file ("players.json", "{\"version\": 2, \"players\": [{\"name\": \"Be");

  players = start_in (folder ());
  g_assert_true (m24_players_was_list_unread (players));
  assert_made (become (players, "Player 2"), "3 3 8 8");
  assert_file_has ("players.unread-1.json", "\"Be");
  end (players);
}

static void
test_switching_during_a_write (void)
{
  M24Players *players = start_in (folder ());

  become (players, "Ben");
  for (guint i = 0; i < 60; i++)
    {
      const M24Hand hand = m24_catalog_get_hand (&m24_catalog[i]);
      g_autofree char *cards = m24_hand_to_string (&hand);

      earn (become (players, "Player 1"), cards);
      while (g_main_context_iteration (NULL, FALSE))
        ;
      g_usleep ((gulong) i * 50);
      become (players, "Ben");
      assert_file_has ("players.json", "Ben");
    }
  end (players);
  assert_file_has (SAVE, "\"hands\"");
}

static void
test_two_copies (void)
{
  M24Players *first = start_in (folder ());
  M24Players *second = start_in (folder ());

  earn (become (first, "Ann"), "3 3 8 8");
  g_assert_true (m24_profile_flush (m24_players_get_profile (first)));
  assert_not_made (become (second, "Ben"), "3 3 8 8");
  become (first, "Player 1");
  assert_file_has ("players.json", "Ann");
  assert_file_has ("players.json", "Ben");
  g_array_unref (m24_players_close (second));
  g_object_unref (second);
  end (first);
}

static void
keep_result (GObject *source, GAsyncResult *result, gpointer data)
{
  *(GAsyncResult **) data = g_object_ref (result);
}

static void
await (GAsyncResult **result)
{
  while (*result == NULL)
    g_main_context_iteration (NULL, TRUE);
}

static M24Import *
read_path (const char *path, M24Profile *profile, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GAsyncResult) result = NULL;

  m24_import_read_async (file, profile, NULL, keep_result, &result);
  await (&result);
  return m24_import_read_finish (result, error);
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
  M24Players *players = start_in (folder ());
  g_autofree char *path = path_of ("exported");
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GAsyncResult) result = NULL;
  g_autoptr (M24Profile) elsewhere = new_game ();
  g_autoptr (M24Import) found = NULL;

  earn (become (players, ODD_NAME), "3 3 8 8");
  m24_export_async (file, m24_players_get_profile (players), m24_players_get_current (players),
                    keep_result, &result);
  await (&result);
  g_assert_true (m24_export_finish (result, NULL));
  end (players);

  found = read_path (path, elsewhere, NULL);
  g_assert_cmpstr (found->name, ==, ODD_NAME);
  g_assert_cmpuint (found->portrait, ==, 1);
  assert_not_made (elsewhere, "3 3 8 8");
  m24_import_apply (found, elsewhere);
  assert_made (elsewhere, "3 3 8 8");
}

static void
test_files_as_people_save_them (void)
{
  static const char *const encodings[] = { "UTF-8", "UTF-16LE", "UTF-16BE" };
  guint n_hands = 0;

  for (guint i = 0; i < M24_SAVE_VERSION * G_N_ELEMENTS (encodings); i++)
    {
      g_autoptr (M24Profile) profile = new_game ();
      g_autofree char *fixture = read_fixture (1 + i / G_N_ELEMENTS (encodings));
      g_autoptr (GString) text = g_string_new (fixture);
      g_autofree char *bytes = NULL;
      gsize size = 0;

      g_string_replace (text, "\n", "\r\n\t", 0);
      g_string_prepend (text, "\ufeff");
      bytes = g_convert (text->str, -1, encodings[i % G_N_ELEMENTS (encodings)], "UTF-8", NULL,
                         &size, NULL);
      import (bytes, (gssize) size, profile);

      if (i % G_N_ELEMENTS (encodings) == 0)
        n_hands = totals_of (profile).n_hands;
      g_assert_cmpuint (totals_of (profile).n_hands, ==, MAX (n_hands, 1));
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
    { "", "not a save" },
    { "\x89PNG\r\n", "not a save" },
    { "{\"version\": 1, \"dependencies\": {}}", "not a save" },
    { "{\"version\": 1, \"hands\": {\"1 2 3 4\": 7}}", "damaged" },
    { cut, "damaged" },
    { newer_save (", \"hands\": {}"), "newer" },
    { huge, "larger than 16 MiB" },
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

  for (guint day = 10; day <= 14; day++)
    {
      g_autofree char *time =
          g_strdup_printf ("2026-03-%uT09:%02u:00", day, m24_random_below (random, 60));
      const M24Day past = m24_day_parse ("2026-03-01") + m24_random_below (random, 9);

      test_clock_pass_to (clock, time);
      finish_round (m24_mode_get_round (M24_MODE (m24_profile_turn_to_day (profile, past))),
                    random);
      m24_profile_turn_to_day (profile, m24_day_parse ("2026-03-01") + day - 1);
      for (guint n = m24_random_below (random, 14); n > 0; n--)
        finish_round (enter (profile, ids[m24_random_below (random, G_N_ELEMENTS (ids))]), random);
    }
  return print_game (profile);
}

/* All that has been earned, in a form that no order can reach. */
static char *
print_earnings (M24Profile *profile)
{
  static const char *const ids[] = { "days",       "other-days", "attempts",
                                     "deck-hands", "recent",     "games" };
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < G_N_ELEMENTS (ids); i++)
    {
      g_autofree char *part =
          json_to_string (m24_saveable_get_json (m24_profile_lookup (profile, ids[i])), FALSE);

      g_string_append (text, part);
    }
  for (guint i = 0; i < M24_CATALOG_SIZE; i++)
    {
      const M24Hand hand = m24_catalog_get_hand (&m24_catalog[i]);

      g_string_append_printf (text, "%u%u",
                              m24_progress_get_mark (m24_profile_get_progress (profile), &hand),
                              m24_progress_count_found (m24_profile_get_progress (profile), &hand));
    }
  g_string_append_printf (text, " %u", totals_of (profile).best_run);
  return g_string_free (text, FALSE);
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

      g_assert_cmpint (m24_progress_get_mark (m24_profile_get_progress (merged), &hand), >=,
                       m24_progress_get_mark (m24_profile_get_progress (alone), &hand));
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

static const char *const names[] = { "Player 1", "Ann", "Ben" };

static char *
cards_of_step (guint step)
{
  const M24Hand hand = m24_catalog_get_hand (&m24_catalog[step % M24_CATALOG_SIZE]);

  return m24_hand_to_string (&hand);
}

/* At each step a player makes or imports a hand, which is acknowledged once it is on disk. */
static void
play_until_killed (const char *path, guint step)
{
  M24Players *players = start_in (path);

  for (;; step++)
    {
      M24Profile *profile = become (players, names[step % G_N_ELEMENTS (names)]);
      g_autofree char *cards = cards_of_step (step);
      g_autofree char *text = print_game_with (cards);
      g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));
      g_autoptr (JsonObject) root = m24_save_format_parse (bytes, NULL);

      if (step % 2 == 0)
        earn (profile, cards);
      else
        m24_import_apply (&(M24Import){ .root = root }, profile);
      if (step % 4 == 3 && m24_players_are_several (players))
        m24_players_remove (players, m24_players_get_current (players));

      g_assert_true (m24_profile_flush (profile));
      g_assert_cmpint (write (STDOUT_FILENO, ".", 1), ==, 1);
    }
}

static void
test_killed (void)
{
  M24Random random = { 4 };
  gsize n_steps = 0;

  for (guint i = 0; i < (g_test_thorough () ? 100 : 12); i++)
    {
      g_autofree char *step = g_strdup_printf ("%zu", n_steps);
      g_autoptr (GSubprocess) game =
          g_subprocess_new (G_SUBPROCESS_FLAGS_STDOUT_PIPE, NULL, "/proc/self/exe", "--play-in",
                            folder (), step, NULL);
      M24Players *players;
      char dots[4096];
      gsize n_dots = 0;

      g_assert_cmpint (
          g_input_stream_read (g_subprocess_get_stdout_pipe (game), dots, 1, NULL, NULL), ==, 1);
      g_usleep (m24_random_below (&random, 40000));
      g_subprocess_force_exit (game);
      g_assert_true (g_input_stream_read_all (g_subprocess_get_stdout_pipe (game), dots,
                                              sizeof dots, &n_dots, NULL, NULL));
      g_assert_true (g_subprocess_wait (game, NULL, NULL));
      g_assert_cmpint (g_subprocess_get_term_sig (game), ==, SIGKILL);
      n_steps += 1 + n_dots;

      players = start_in (folder ());
      for (guint done = 0; done < n_steps; done++)
        {
          g_autofree char *cards = cards_of_step (done);

          assert_made (m24_players_open_profile (
                           players, m24_players_find (players, names[done % G_N_ELEMENTS (names)])),
                       cards);
        }
      end (players);
    }
}

static void
copy_fixture (const char *name)
{
  g_autofree char *path =
      g_test_build_filename (G_TEST_DIST, "model", "save-version-2", name, NULL);
  g_autofree char *copy = path_of (name);
  g_autofree char *parent = g_path_get_dirname (copy);
  g_autofree char *text = NULL;

  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  g_assert_cmpint (g_mkdir_with_parents (parent, 0700), ==, 0);
  write_file (name, text);
}

static void
assert_kept_whole (M24Profile *profile, const char *name)
{
  g_autofree char *text = read_file (name);
  g_autoptr (JsonNode) before = json_from_string (text, NULL);
  g_autoptr (JsonNode) after = m24_save_to_json (m24_profile_get_save (profile));

  g_assert_true (json_node_equal (before, after));
}

static void
test_format_2_opens_whole (void)
{
  M24Players *players;

  copy_fixture ("players.json");
  copy_fixture (SAVE);
  copy_fixture ("players/2/" SAVE);

  players = start_in (folder ());
  g_assert_cmpstr (m24_player_get_name (m24_players_get_current (players)), ==, "Zoë");
  assert_kept_whole (m24_players_get_profile (players), "players/2/" SAVE);
  assert_kept_whole (become (players, "Ann"), SAVE);
  g_assert_cmpuint (totals_of (m24_players_get_profile (players)).n_own_decks, ==, 1);
  end (players);
}

int
main (int argc, char **argv)
{
  if (argc == 4 && g_str_equal (argv[1], "--play-in"))
    play_until_killed (argv[2], (guint) g_ascii_strtoull (argv[3], NULL, 10));

  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/players/each-has-their-own", test_each_has_their_own);
  g_test_add_func ("/players/names", test_names);
  g_test_add_func ("/players/removing-is-undone", test_removing_is_undone);
  g_test_add_func ("/players/a-damaged-list-loses-no-progress",
                   test_a_damaged_list_loses_no_progress);
  g_test_add_func ("/players/switching-during-a-write", test_switching_during_a_write);
  g_test_add_func ("/players/two-copies", test_two_copies);
  g_test_add_func ("/players/killed", test_killed);
  g_test_add_func ("/players/format-2-opens-whole", test_format_2_opens_whole);
  g_test_add_func ("/import/export-and-import", test_export_and_import);
  g_test_add_func ("/import/files-as-people-save-them", test_files_as_people_save_them);
  g_test_add_func ("/import/refusals", test_refusals);
  g_test_add_func ("/import/merging", test_merging);
  return run_tests_in_folders ();
}
