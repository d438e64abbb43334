/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The window by itself: its history, its banner, and the players that it is handed. */

#include <string.h>

#include "config.h"
#include "frame.h"
#include "game-run.h"
#include "model/match/match-store.h"
#include "model/modes/lesson-mode.h"
#include "screens.h"
#include "ui/router.h"
#include "ui/window.h"

#define LESSON ("play/" M24_LESSON_MODE_ID)

static GtkApplication *application;

/* The first that is on show, or NULL. */
static gpointer
find (gpointer within, GType type, const char *label)
{
  GtkWidget *found = NULL;

  if (!gtk_widget_get_mapped (within))
    return NULL;
  if (G_TYPE_CHECK_INSTANCE_TYPE (within, type) &&
      (label == NULL || strstr (gtk_label_get_text (within), label) != NULL))
    return within;

  for (GtkWidget *child = gtk_widget_get_first_child (within); child != NULL && found == NULL;
       child = gtk_widget_get_next_sibling (child))
    found = find (child, type, label);
  return found;
}

static M24Window *
open_window (M24Profile *profile, const char *screen)
{
  M24Window *window = m24_window_new (application, profile);

  m24_window_show (window, screen);
  gtk_window_present (GTK_WINDOW (window));
  await_frame (GTK_WINDOW (window));
  return g_object_ref (window);
}

static void
close_window (M24Window *window)
{
  gtk_window_destroy (GTK_WINDOW (window));
  g_assert_finalize_object (window);
}

static M24Round *
lesson_round (M24Profile *profile)
{
  return m24_mode_get_round (m24_profile_lookup (profile, M24_LESSON_MODE_ID));
}

static void
assert_shows (M24Window *window, M24Profile *profile, const char *screen)
{
  M24Page *page = find (window, M24_TYPE_PAGE, NULL);
  AdwWindowTitle *heading = find (window, ADW_TYPE_WINDOW_TITLE, NULL);
  g_autoptr (GtkWidget) header_widget = NULL;
  g_autofree char *title = NULL;
  g_autofree char *subtitle = NULL;

  g_object_get (page, "title", &title, "subtitle", &subtitle, "header-widget", &header_widget,
                NULL);
  g_assert_true (m24_page_get_profile (page) == profile);
  g_assert_cmpstr (m24_profile_get_screen (profile), ==, screen);
  g_assert_cmpstr (adw_window_title_get_title (heading), ==, title);
  g_assert_cmpstr (adw_window_title_get_subtitle (heading), ==, subtitle);
  g_assert_true (header_widget == NULL || gtk_widget_get_root (header_widget) == GTK_ROOT (window));
  g_assert_cmpint (m24_router_can_go_back (find (window, M24_TYPE_ROUTER, NULL)), ==,
                   !g_str_equal (screen, "home"));
}

static void
test_history (void)
{
  static const char *const steps[][3] = {
    { "win.back", NULL, "home" },
    { "win.show", "help", "help" },
    { "win.show", "preferences", "preferences" },
    { "win.show", "shortcuts", "shortcuts" },
    { "win.replace", "help", "help" },
    { "win.back", NULL, "preferences" },
    { "win.back", NULL, "home" },
    { "win.back", NULL, "home" },
    { "win.show", "nowhere", "home" },
    { "win.show", "play/nothing", "home" },
  };
  M24Profile *profile = new_game ();
  M24Window *window = open_window (profile, NULL);

  assert_shows (window, profile, "start");
  for (guint i = 0; i < G_N_ELEMENTS (steps); i++)
    {
      gtk_widget_activate_action (GTK_WIDGET (window), steps[i][0],
                                  steps[i][1] != NULL ? "s" : NULL, steps[i][1]);
      assert_shows (window, profile, steps[i][2]);
    }

  close_window (window);
  g_assert_finalize_object (profile);
}

static void
test_another_player (void)
{
  static const char *const visited[] = { "home",     "daily",      "pack/full-deck-gentle",
                                         "play/run", "card-table", "solver",
                                         "help",     "shortcuts",  "preferences",
                                         LESSON };
  M24Profile *ann = new_game ();
  M24Profile *bob = new_game ();
  M24Window *window = open_window (ann, NULL);
  M24Profile *saved;

  for (guint i = 0; i < G_N_ELEMENTS (visited); i++)
    {
      m24_window_show (window, visited[i]);
      g_assert_true (g_str_has_prefix (m24_profile_get_screen (ann), visited[i]));
    }
  press (lesson_round (ann), "1+2");

  m24_profile_set_screen (bob, "preferences");
  m24_window_set_profile (window, bob);
  assert_shows (window, bob, "preferences");
  saved = restart (ann);
  g_assert_finalize_object (ann);

  /* Back follows none of the first player's history. */
  gtk_widget_activate_action (GTK_WIDGET (window), "win.back", NULL);
  assert_shows (window, bob, "home");
  m24_window_show (window, LESSON);
  g_assert_false (m24_round_can_undo (lesson_round (bob)));
  press (lesson_round (bob), "3+4");

  ann = saved;
  m24_window_set_profile (window, ann);
  assert_shows (window, ann, LESSON);
  assert_scorepad (lesson_round (ann), "5 + 7 = 12");
  saved = restart (bob);
  g_assert_finalize_object (bob);

  bob = saved;
  g_assert_cmpstr (m24_profile_get_screen (bob), ==, LESSON);
  assert_scorepad (lesson_round (bob), "8 + 6 = 14");

  close_window (window);
  g_assert_finalize_object (ann);
  g_assert_finalize_object (bob);
}

static void
test_another_player_during_a_match (void)
{
  M24Profile *ann = new_game ();
  g_autoptr (M24Profile) bob = new_game ();
  M24MatchStore *store = m24_profile_lookup (ann, "card-table");
  M24Profile *saved;
  M24Window *window;

  m24_match_store_start (store, m24_match_store_get_setup (store));
  window = open_window (ann, "match");
  m24_window_set_profile (window, bob);
  assert_shows (window, bob, "start");
  saved = restart (ann);
  g_assert_finalize_object (ann);

  ann = saved;
  m24_window_set_profile (window, ann);
  assert_shows (window, ann, "match");
  g_assert_true (m24_match_store_has_game_in_progress (m24_profile_lookup (ann, "card-table")));

  close_window (window);
  g_assert_finalize_object (ann);
}

static void
test_a_save_arrives_on_any_screen (void)
{
  g_autofree char *full = read_fixture (2);
  g_autoptr (M24Profile) elsewhere = new_game ();
  g_autofree char *reset = NULL;
  g_autofree char *undone = NULL;

  m24_profile_erase_progress (elsewhere);
  reset = print_game (elsewhere);
  m24_profile_restore_progress (elsewhere);
  undone = print_game (elsewhere);

  for (guint i = 0; screens[i] != NULL; i++)
    {
      g_autoptr (M24Profile) profile = new_game ();
      M24Window *window = open_window (profile, screens[i]);

      load_text (profile, full, M24_LOAD_IN_PLAY);
      await_frame (GTK_WINDOW (window));
      load_text (profile, reset, M24_LOAD_IN_PLAY);
      await_frame (GTK_WINDOW (window));
      if (g_str_has_prefix (screens[i], "play/"))
        assert_shows (window, profile, "home");

      load_text (profile, undone, M24_LOAD_IN_PLAY);
      await_frame (GTK_WINDOW (window));
      assert_made (profile, "1 2 3 4");
      close_window (window);
    }
}

static void
test_trouble_with_saving (void)
{
  g_auto (GameRun) game = { 0 };
  M24Window *window;

  write_file (SAVE, "<b>rubbish");
  game = game_run_start ();
  window = open_window (game.profile, "home");
  m24_window_set_players (window, game.players);
  g_assert_true (m24_players_flush (game.players));
  g_assert_nonnull (find (window, GTK_TYPE_LABEL, "was damaged"));

  write_file (SAVE, newer_save (""));
  write_file (COPY, newer_save (""));
  g_assert_false (m24_players_flush (game.players));
  gtk_widget_activate_action (GTK_WIDGET (window), "win.dismiss-notice", NULL);
  g_assert_null (find (window, GTK_TYPE_LABEL, "save."));
  become (&game, "Ben");
  g_assert_false (m24_players_flush (game.players));
  g_assert_nonnull (find (window, GTK_TYPE_LABEL, "not saved yet"));

  remove_file (COPY);
  g_assert_true (m24_players_flush (game.players));
  g_assert_null (find (window, GTK_TYPE_LABEL, "not saved yet"));
  close_window (window);
}

int
main (int argc, char **argv)
{
  g_autoptr (AdwApplication) own = adw_application_new (APPLICATION_ID, G_APPLICATION_NON_UNIQUE);

  g_test_init (&argc, &argv, NULL);
  g_assert_true (g_application_register (G_APPLICATION (own), NULL, NULL));
  application = GTK_APPLICATION (own);

  g_test_add_func ("/window/history", test_history);
  g_test_add_func ("/window/another-player", test_another_player);
  g_test_add_func ("/window/another-player-during-a-match", test_another_player_during_a_match);
  g_test_add_func ("/window/a-save-arrives-on-any-screen", test_a_save_arrives_on_any_screen);
  g_test_add_func ("/window/trouble-with-saving", test_trouble_with_saving);
  return run_tests_in_folders ();
}
