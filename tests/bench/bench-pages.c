/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Times the record on ten years of play, a deal from each deck, and long worksheets. */

#include <stdlib.h>

#include "frame.h"
#include "model/modes/deck-mode.h"
#include "player.h"
#include "ui/application.h"
#include "ui/paper/sheet-output.h"
#include "ui/window.h"

#define N_DEALS 40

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
  M24WorksheetPlan plan = { m24_deal_request_new (spec), .hands_per_page = M24_USUAL_HANDS_PER_PAGE,
                            .is_for_cutting = is_for_cutting };
  g_autoptr (M24Worksheet) worksheet = NULL;
  g_autoptr (GBytes) pdf = NULL;

  plan.request.count = 500;
  worksheet = m24_worksheet_new (&plan, NULL);
  pdf = m24_pdf_draw (worksheet, NULL);
  g_print ("  500 %s: %.0f ms, %zu KiB\n", is_for_cutting ? "to cut out" : "with room to work",
           milliseconds_since (start), g_bytes_get_size (pdf) / 1024);
}

int
main (void)
{
  g_autoptr (M24Application) application = m24_application_new ();
  g_autoptr (M24Profile) profile = new_game ();
  GtkWindow *window;

  g_application_register (G_APPLICATION (application), NULL, NULL);
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", FALSE, NULL);
  window = GTK_WINDOW (m24_window_new (GTK_APPLICATION (application), profile));
  gtk_window_present (window);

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
