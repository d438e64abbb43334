/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Several players in one folder. */

#include <signal.h>
#include <unistd.h>

#include "core/deal/catalog.h"
#include "game-run.h"

#define ODD_NAME "../<b>Zoë_%s</b>"

static M24Round *
resume (M24Profile *profile, const char *id)
{
  m24_mode_resume (m24_profile_lookup (profile, id));
  return m24_mode_get_round (m24_profile_lookup (profile, id));
}

static void
test_each_has_their_own (void)
{
  g_auto (GameRun) game = game_run_start ();

  earn (m24_players_get_profile (game.players), "1 2 3 4");
  press (resume (m24_players_get_profile (game.players), "lesson"), "1+2");
  g_assert_false (m24_players_are_several (game.players));
  g_assert_true (m24_players_flush (game.players));
  g_assert_cmpuint (count_files ("players"), ==, 0);

  earn (become (&game, ODD_NAME), "3 3 8 8");
  press (resume (m24_players_get_profile (game.players), "lesson"), "3*4");
  game_run_end (&game);
  assert_file_has (SAVE, "1 2 3 4");
  g_assert_cmpuint (count_files ("players"), ==, 4);

  game = game_run_start ();
  g_assert_cmpstr (m24_player_get_name (m24_players_get_current (game.players)), ==, ODD_NAME);
  assert_not_made (m24_players_get_profile (game.players), "1 2 3 4");
  assert_scorepad (resume (m24_players_get_profile (game.players), "lesson"), "8 × 6 = 48");
  m24_profile_erase_progress (m24_players_get_profile (game.players));
  assert_made (become (&game, " player  1"), "1 2 3 4");
  assert_scorepad (resume (m24_players_get_profile (game.players), "lesson"), "5 + 7 = 12");
  assert_not_told (&game);
}

static void
test_players_take_the_seats (void)
{
  g_auto (GameRun) game = game_run_start ();
  M24Setup setup = m24_setup_default ();

  g_assert_false (m24_players_name_seats (game.players, &setup));
  become (&game, "Ann");
  g_assert_true (m24_players_name_seats (game.players, &setup));
  g_assert_cmpstr (setup.names[0], ==, "Ann");
  g_assert_cmpstr (setup.names[1], ==, "Player 1");

  become (&game, "Ben");
  g_assert_false (m24_players_name_seats (game.players, &setup));

  setup = m24_setup_default ();
  setup.occupants[0] = M24_OCCUPANT_REGULAR;
  setup.occupants[1] = M24_OCCUPANT_PERSON;
  g_assert_true (m24_players_name_seats (game.players, &setup));
  g_assert_cmpstr (setup.names[1], ==, "Ben");

  become (&game, "Cat");
  become (&game, "Dan");
  setup = m24_setup_default ();
  g_assert_true (m24_players_name_seats (game.players, &setup));
  g_assert_cmpstr (setup.names[0], ==, "Dan");
  g_assert_cmpstr (setup.names[1], ==, "");
}

static void
test_names (void)
{
  g_auto (GameRun) game = game_run_start ();
  g_autoptr (GError) taken = NULL;
  g_autoptr (GError) empty = NULL;

  become (&game, "Zoë");
  g_assert_null (m24_players_add (game.players, "ZOE\u0308 ", &taken));
  g_assert_error (taken, M24_PLAYERS_ERROR, M24_PLAYERS_ERROR_NAME_TAKEN);
  g_assert_false (m24_players_rename (game.players, m24_players_get_current (game.players),
                                      " \n\u200e", &empty));
  g_assert_error (empty, M24_PLAYERS_ERROR, M24_PLAYERS_ERROR_NO_NAME);
  g_assert_true (
      m24_players_rename (game.players, m24_players_get_current (game.players), "zoë", NULL));
  assert_not_told (&game);
}

static void
test_removing_is_undone (void)
{
  g_auto (GameRun) game = game_run_start ();

  earn (m24_players_get_profile (game.players), "1 2 3 4");
  m24_players_add (game.players, "Ben", NULL);
  m24_players_remove (game.players, m24_players_get_current (game.players));
  game_run_end (&game);

  game = game_run_start ();
  g_assert_cmpstr (m24_player_get_name (m24_players_get_current (game.players)), ==, "Ben");
  g_assert_false (m24_players_are_several (game.players));
  assert_made (become (&game, "Player 1"), "1 2 3 4");
  g_assert_true (m24_players_are_several (game.players));
  assert_not_told (&game);
}

static void
test_a_damaged_list_loses_no_progress (void)
{
  g_auto (GameRun) game = game_run_start ();

  earn (become (&game, "Ben"), "3 3 8 8");
  game_run_end (&game);
  write_file ("players.json", "{\"version\": 2, \"players\": [{\"name\": \"Be");

  game = game_run_start ();
  assert_told (&game, "“players.json” was damaged");
  assert_file_has ("players.damaged-1.json", "\"Be");
  assert_made (become (&game, "Ben"), "3 3 8 8");
  game_run_end (&game);

  remove_file ("players.json");
  remove_file ("players.computer-0000000a.json");
  forget_spares ();
  game = game_run_start ();
  assert_made (become (&game, "Player 2"), "3 3 8 8");
  assert_not_told (&game);
}

static void
test_switching_during_a_write (void)
{
  g_auto (GameRun) game = game_run_start ();

  become (&game, "Ben");
  for (guint i = 0; i < 60; i++)
    {
      const M24Hand hand = m24_catalog_get_hand (&m24_catalog[i]);
      g_autofree char *cards = m24_hand_to_string (&hand);

      earn (become (&game, "Player 1"), cards);
      while (g_main_context_iteration (NULL, FALSE))
        ;
      g_usleep ((gulong) i * 50);
      become (&game, "Ben");
    }
  game_run_end (&game);
  game = game_run_start ();
  g_assert_cmpuint (totals_of (become (&game, "Player 1")).n_hands, ==, 60);
}

static void
copy_in (const char *from, const char *name, const char *new_name)
{
  g_autofree char *path = g_build_filename (from, name, NULL);
  g_autofree char *text = read_file (path);

  write_file (new_name, text);
}

static void
test_two_computers_each_add_one (void)
{
  g_autofree char *other = g_strconcat (folder (), ".other", NULL);
  g_auto (GameRun) here = game_run_start ();
  g_auto (GameRun) there = game_run_start_in (other);
  g_autofree char *their_save = NULL;

  earn (become (&here, "Sam"), "3 3 8 8");
  g_assert_true (m24_players_flush (here.players));
  m24_players_rename (there.players, m24_players_get_current (there.players), "Ann", NULL);
  earn (become (&there, "Sam"), "1 5 5 5");
  their_save = g_strdup_printf ("players/%s/" SAVE,
                                m24_player_get_id (m24_players_get_current (there.players)));
  game_run_end (&there);

  copy_in (other, their_save, their_save);
  copy_in (other, "players.json", "players.json");
  assert_told (&here, "merged in");
  become (&here, "Ann");
  game_run_end (&here);

  here = game_run_start ();
  g_assert_cmpuint (g_list_model_get_n_items (m24_players_get_list (here.players)), ==, 3);
  g_assert_cmpstr (m24_player_get_id (m24_players_find (here.players, "Ann")), ==, "1");
  assert_made (become (&here, "Sam"), "3 3 8 8");
  assert_not_made (become (&here, "Sam"), "1 5 5 5");
  assert_made (become (&here, "Sam (2)"), "1 5 5 5");
}

static void
test_who_is_playing_is_not_synced (void)
{
  g_autofree char *other = g_strconcat (folder (), ".other", NULL);
  g_auto (GameRun) there = game_run_start_in (other);
  g_auto (GameRun) here = game_run_start ();
  g_auto (GameRun) second = { 0 };

  g_assert_true (game_run_move (&here));
  become (&there, "Sam");
  g_assert_true (m24_players_flush (there.players));
  second = game_run_start_in (other);
  g_assert_cmpstr (m24_player_get_name (m24_players_get_current (second.players)), ==, "Sam");
  game_run_end (&there);
  copy_in (other, "players.json", "players.json");

  /* A move is enough to bring the name in. */
  earn (here.profile, "3 3 8 8");
  while (m24_players_find (here.players, "Sam") == NULL)
    g_main_context_iteration (NULL, TRUE);
  game_run_end (&here);
  assert_clean_start_with ("3 3 8 8");
}

static void
test_a_deleted_copy_comes_back_unasked (void)
{
  g_auto (GameRun) game = game_run_start ();
  g_autofree char *players = path_of ("players");
  g_autofree char *save = NULL;

  earn (become (&game, "Ann"), "3 3 8 8");
  save = g_strdup_printf ("players/%s/" SAVE,
                          m24_player_get_id (m24_players_get_current (game.players)));
  become (&game, "Player 1");
  game_run_end (&game);

  remove_tree (players);
  assert_clean_start_on (NULL);
  assert_file_has (save, "3 3 8 8");
}

static void
test_unsaved_whoever_is_playing (void)
{
  g_auto (GameRun) game = game_run_start ();

  fill_disk (TRUE);
  earn (become (&game, "Ben"), "3 3 8 8");
  for (guint i = 0; i < 3; i++)
    {
      g_assert_false (m24_players_flush (game.players));
      become (&game, i == 1 ? "Cat" : "Player 1");
      assert_failure (&game, "File too large");
    }
  fill_disk (FALSE);

  g_assert_true (m24_players_flush (game.players));
  assert_failure (&game, NULL);
  game_run_kill (&game);
  game = game_run_start ();
  assert_made (become (&game, "Ben"), "3 3 8 8");
}

static void
test_a_saved_profile_is_closed (void)
{
  g_auto (GameRun) game = game_run_start ();
  M24Profile *ben = become (&game, "Ben");

  earn (ben, "3 3 8 8");
  g_object_add_weak_pointer (G_OBJECT (ben), (gpointer *) &ben);
  become (&game, "Cat");
  become (&game, "Dan");
  g_assert_nonnull (ben);

  g_assert_true (m24_players_flush (game.players));
  become (&game, "Cat");
  g_assert_null (ben);
}

static void
test_an_id_is_no_path (void)
{
  g_auto (GameRun) game = { 0 };

  write_file ("players.json", "{\"version\": 3, \"players\": {\"../x\": {\"added\": 5}}}");
  game = game_run_start ();
  g_assert_false (m24_players_are_several (game.players));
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
  const GameRun game = game_run_start_in (path);

  for (;; step++)
    {
      M24Profile *profile = become (&game, names[step % G_N_ELEMENTS (names)]);
      g_autofree char *cards = cards_of_step (step);
      g_autofree char *text = print_game_with (cards);

      if (step % 2 == 0)
        earn (profile, cards);
      else
        load_text (profile, text, M24_LOAD_IMPORT);
      if (step % 4 == 3 && m24_players_are_several (game.players))
        m24_players_remove (game.players, m24_players_get_current (game.players));

      g_assert_true (m24_players_flush (game.players));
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
      g_autoptr (GSubprocess) child =
          g_subprocess_new (G_SUBPROCESS_FLAGS_STDOUT_PIPE, NULL, "/proc/self/exe", "--play-in",
                            folder (), step, NULL);
      g_auto (GameRun) game = { 0 };
      char dots[4096];
      gsize n_dots = 0;

      g_assert_cmpint (
          g_input_stream_read (g_subprocess_get_stdout_pipe (child), dots, 1, NULL, NULL), ==, 1);
      g_usleep (m24_random_below (&random, 40000));
      g_subprocess_force_exit (child);
      g_assert_true (g_input_stream_read_all (g_subprocess_get_stdout_pipe (child), dots,
                                              sizeof dots, &n_dots, NULL, NULL));
      g_assert_true (g_subprocess_wait (child, NULL, NULL));
      g_assert_cmpint (g_subprocess_get_term_sig (child), ==, SIGKILL);
      n_steps += 1 + n_dots;

      game = game_run_start ();
      for (guint done = 0; done < n_steps; done++)
        {
          g_autofree char *cards = cards_of_step (done);

          assert_made (m24_players_open_profile (
                           game.players,
                           m24_players_find (game.players, names[done % G_N_ELEMENTS (names)])),
                       cards);
        }
      assert_not_told (&game);
    }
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
  g_test_add_func ("/players/two-computers-each-add-one", test_two_computers_each_add_one);
  g_test_add_func ("/players/who-is-playing-is-not-synced", test_who_is_playing_is_not_synced);
  g_test_add_func ("/players/a-deleted-copy-comes-back-unasked",
                   test_a_deleted_copy_comes_back_unasked);
  g_test_add_func ("/players/unsaved-whoever-is-playing", test_unsaved_whoever_is_playing);
  g_test_add_func ("/players/a-saved-profile-is-closed", test_a_saved_profile_is_closed);
  g_test_add_func ("/players/an-id-is-no-path", test_an_id_is_no_path);
  g_test_add_func ("/players/killed", test_killed);
  g_test_add_func ("/players/take-the-seats", test_players_take_the_seats);
  return run_tests_in_folders ();
}
