/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Times the record on ten years of play, a deal from each deck, long sets, long worksheets
 * and a school's hand-ins. */

#include <stdlib.h>

#include "frame.h"
#include "model/modes/deck-mode.h"
#include "model/modes/set-mode.h"
#include "pupils.h"
#include "screens.h"
#include "sets.h"
#include "ui/application.h"
#include "ui/paper/sheet-output.h"
#include "ui/window.h"

#define N_DEALS 40
#define N_HAND_INS 350

static double
milliseconds_since (gint64 start)
{
  return (double) (g_get_monotonic_time () - start) / 1000;
}

static void
time_record (GtkWindow *window, M24Profile *profile)
{
  play_everything (profile, 3653);
  attempt_for_years (profile, 10);

  for (guint i = 0; i < 3; i++)
    {
      gint64 start;

      m24_window_show (M24_WINDOW (window), "home");
      await_frame (window);
      start = g_get_monotonic_time ();
      m24_window_show (M24_WINDOW (window), "record");
      await_frame (window);
      g_print ("The record, to its painted frame, opening %u: %.0f ms\n", i + 1,
               milliseconds_since (start));
    }
}

static void
time_deals (GtkWindow *window, M24Profile *profile, const M24DeckSpec *spec)
{
  gpointer mode = m24_profile_lookup (profile, M24_DECK_MODE_ID);
  M24DealRequest request = m24_deal_request_new (spec);
  double total = 0;
  double slowest = 0;

  request.level = M24_LEVEL_HARD;
  m24_deck_mode_play (mode, &request, TRUE);
  m24_window_show (M24_WINDOW (window), "play/" M24_DECK_MODE_ID);
  for (guint i = 0; i < N_DEALS; i++)
    {
      g_autoptr (M24Round) before = NULL;
      gint64 start;

      await_frame (window);
      g_set_object (&before, m24_mode_get_round (mode));
      start = g_get_monotonic_time ();
      m24_mode_next (mode);
      while (m24_mode_get_round (mode) == NULL || m24_mode_get_round (mode) == before)
        g_main_context_iteration (NULL, TRUE);
      total += milliseconds_since (start);
      slowest = MAX (slowest, milliseconds_since (start));
    }
  g_print ("%-13s a hard deal, to the widgets: mean %.1f ms, slowest %.1f ms\n", spec->id,
           total / N_DEALS, slowest);
}

static void
time_worksheet (const M24DeckSpec *spec, gboolean is_for_cutting)
{
  const gint64 start = g_get_monotonic_time ();
  const M24WorksheetPlan plan = { is_for_cutting ? M24_LAYOUT_CUT_OUT : M24_LAYOUT_ROOM_TO_WORK,
                                  .hands_per_page = M24_USUAL_SET_SIZE };
  g_autoptr (M24HandSet) set = deal_set (spec->id, 0, 500);
  g_autoptr (M24Worksheet) worksheet = NULL;
  g_autoptr (GBytes) pdf = NULL;

  worksheet = m24_worksheet_new (set, plan, NULL);
  pdf = m24_pdf_draw (worksheet, NULL);
  g_print ("  500 %s: %.0f ms, %zu KiB\n", is_for_cutting ? "to cut out" : "with room to work",
           milliseconds_since (start), g_bytes_get_size (pdf) / 1024);
}

/* The longest that the main loop goes without running this. */
static gint64 last_turn;
static double longest_stall;

static gboolean
note_turn (gpointer data)
{
  longest_stall = MAX (longest_stall, milliseconds_since (last_turn));
  last_turn = g_get_monotonic_time ();
  return G_SOURCE_CONTINUE;
}

/* @parts go before, between and after the cards. */
static void
time_list (GtkWindow *window,
           const char *name,
           const char *head,
           const char *const parts[3],
           guint highest_card)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (highest_card);
  g_autoptr (GString) text = g_string_new (head);
  gint64 start;
  guint timer;

  for (guint hand = 1; hand <= M24_MAX_SET_SIZE; hand++)
    {
      if (parts[0] != NULL)
        g_string_append_printf (text, "%u%s", hand, parts[0]);
      for (guint i = 0; i < M24_CLASSIC_CARDS; i++)
        g_string_append_printf (text, "%d%s",
                                g_rand_int_range (random, 1, (gint32) highest_card + 1),
                                parts[i + 1 < M24_CLASSIC_CARDS ? 1 : 2]);
    }

  /* A preview stays until the next is ready. */
  gtk_widget_activate_action (GTK_WIDGET (window), "win.open-list", "(ss)", "3 3 8 8", "");
  await_until (window, find_with_text (window, GTK_TYPE_LABEL, "1 hand") != NULL);

  longest_stall = 0;
  last_turn = start = g_get_monotonic_time ();
  timer = g_timeout_add (1, note_turn, NULL);
  gtk_widget_activate_action (GTK_WIDGET (window), "win.open-list", "(ss)", text->str, "");
  while (find_with_text (window, GTK_TYPE_LABEL, "Hands 1 to 24 of 2000") == NULL)
    g_main_context_iteration (NULL, TRUE);
  await_frame (window);
  note_turn (NULL);
  g_source_remove (timer);
  g_print ("2,000 hands, %s, to the painted preview: %.0f ms; longest stall %.0f ms\n", name,
           milliseconds_since (start), longest_stall);
}

static void
time_hands_of_set (GtkWindow *window, M24Profile *profile, const char *deck)
{
  g_autoptr (M24HandSet) set = deal_set (deck, 0, M24_MAX_SET_SIZE);
  double slowest[2] = { 0 };

  for (guint index = 0; index < M24_MAX_SET_SIZE; index += M24_MAX_SET_SIZE / N_DEALS)
    for (guint on_wall = 0; on_wall < 2; on_wall++)
      {
        g_autofree char *screen = on_wall ? g_strdup_printf ("class/%s/%u", set->id, index + 1)
                                          : g_strdup ("play/" M24_SET_MODE_ID);
        const gint64 start = g_get_monotonic_time ();

        if (!on_wall)
          m24_set_mode_choose (m24_profile_lookup (profile, M24_SET_MODE_ID), set, index);
        m24_window_show (M24_WINDOW (window), screen);
        await_frame (window);

        /* The first builds the page. */
        slowest[on_wall] = index > 0 ? MAX (slowest[on_wall], milliseconds_since (start)) : 0;
      }
  g_print (
      "%-13s a hand of a set of 2,000, to its painted frame: slowest %.1f ms at the table, %.1f ms on the projector\n",
      deck, slowest[0], slowest[1]);
}

/* @uris is NULL for those that were kept. */
static void
time_results (GtkWindow *window, const char *name, const char *const *uris)
{
  gint64 start;
  guint timer;

  m24_window_show (M24_WINDOW (window), "home");
  await_frame (window);

  longest_stall = 0;
  last_turn = start = g_get_monotonic_time ();
  timer = g_timeout_add (1, note_turn, NULL);
  if (uris != NULL)
    gtk_widget_activate_action (GTK_WIDGET (window), "win.open-hand-ins", "^as", uris);
  else
    m24_window_show (M24_WINDOW (window), "results");
  while (find_with_text (window, GTK_TYPE_LABEL,
                         G_STRINGIFY (N_HAND_INS) " pupils have results.") == NULL)
    g_main_context_iteration (NULL, TRUE);
  await_frame (window);
  note_turn (NULL);
  g_source_remove (timer);
  g_print ("%u hand-ins of 24 hands, %s, to the painted grid: %.0f ms; longest stall %.0f ms\n",
           N_HAND_INS, name, milliseconds_since (start), longest_stall);
}

static void
time_hand_ins (GtkApplication *application)
{
  g_autoptr (M24HandSet) set = deal_set ("classic", 7, 24);
  g_autofree char *folder = g_build_filename (g_get_user_cache_dir (), "hand-ins", NULL);
  g_autoptr (GPtrArray) uris = g_ptr_array_new_null_terminated (N_HAND_INS, g_free, TRUE);
  GtkWindow *window = open_game_without_animations (application);

  write_class (set, N_HAND_INS, folder);
  for (guint i = 1; i <= N_HAND_INS; i++)
    g_ptr_array_add (uris, g_strdup_printf ("file://%s/%u.json", folder, i));
  time_results (window, "opened", (const char *const *) uris->pdata);
  time_results (window, "as kept", NULL);
  time_results (window, "opened again", (const char *const *) uris->pdata);
  gtk_window_destroy (window);
}

int
main (void)
{
  g_autoptr (M24Application) application = m24_application_new ();
  g_autoptr (M24Profile) profile = new_game ();
  GtkWindow *window;

  time_hand_ins (GTK_APPLICATION (application));
  window = GTK_WINDOW (m24_window_new (GTK_APPLICATION (application), profile));
  gtk_window_present (window);

  time_list (window, "plain", "", (const char *[]){ NULL, " ", "\n" }, 13);
  time_list (window, "CSV, cards to 24", "No.,A,B,C,D,Target\n",
             (const char *[]){ ",", ",", ",36\n" }, 24);
  time_list (window, "as a worksheet", "",
             (const char *[]){ ". Numbers: ", ", ", "  Answer: ____\n" }, 13);
  time_hands_of_set (window, profile, "classic");
  time_hands_of_set (window, profile, "six-numbers");
  time_record (window, profile);
  for (guint i = 0; i < M24_N_DECKS; i++)
    {
      time_deals (window, profile, &m24_deck_specs[i]);
      time_worksheet (&m24_deck_specs[i], FALSE);
      time_worksheet (&m24_deck_specs[i], TRUE);
    }

  gtk_window_destroy (window);
  return EXIT_SUCCESS;
}
