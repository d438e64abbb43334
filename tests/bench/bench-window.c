/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Measures the game's window beside an empty libadwaita one. It starts itself as either. */

#include <adwaita.h>
#include <malloc.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "frame.h"
#include "model/record/attempts.h"
#include "player.h"
#include "ui/application.h"
#include "ui/pages/page.h"
#include "ui/table/table.h"

#define N_STARTS 75
#define N_MOVES 45
#define N_HANDS 1000
#define SETTLE_MS 20000 /* GLib keeps an idle worker thread for 15 s */
#define IDLE_MS 5000

static int
compare_numbers (const void *a, const void *b)
{
  return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

static double
median (double *numbers, guint n)
{
  qsort (numbers, n, sizeof *numbers, compare_numbers);
  return numbers[n / 2];
}

static double
read_status (const char *process, const char *field)
{
  g_autofree char *path = g_build_filename ("/proc", process, "status", NULL);
  g_autofree char *status = NULL;

  if (!g_file_get_contents (path, &status, NULL, NULL))
    g_error ("Cannot read %s", path);
  return g_ascii_strtod (strstr (status, field) + strlen (field), NULL);
}

static double
resident_mib (const char *process)
{
  return read_status (process, "VmRSS:") / 1024;
}

static double
count_wake_ups (const char *process)
{
  g_autofree char *path = g_build_filename ("/proc", process, "task", NULL);
  g_autoptr (GDir) threads = g_dir_open (path, 0, NULL);
  double count = 0;

  for (const char *name = g_dir_read_name (threads); name != NULL; name = g_dir_read_name (threads))
    count += read_status (name, "\nvoluntary_ctxt_switches:");
  return count;
}

static double
thread_milliseconds (void)
{
  struct timespec now;

  clock_gettime (CLOCK_THREAD_CPUTIME_ID, &now);
  return (double) now.tv_sec * 1000 + (double) now.tv_nsec / 1e6;
}

static void
time_moves (GtkWindow *window, M24Table *table)
{
  static const char keys[] = "3/1h2-1ur";
  double own[N_MOVES];
  double painted[N_MOVES];

  for (guint i = 0; i < N_MOVES; i++)
    {
      const double start = thread_milliseconds ();

      press (m24_table_get_round (table), (const char[]){ keys[i % strlen (keys)], '\0' });
      own[i] = thread_milliseconds () - start;
      await_frame (window);
      painted[i] = thread_milliseconds () - start;

      /* Lets the move's animation end. */
      g_usleep (G_USEC_PER_SEC / 2);
      await_frame (window);
    }

  g_print ("A move, processor time: %.1f ms to update the widgets, %.1f ms to the painted frame",
           median (own, N_MOVES), median (painted, N_MOVES));
  g_print (" (median; the slowest took %.1f ms)\n", painted[N_MOVES - 1]);
}

/* The record grows with each new hand, except for those of the lesson. */
static void
play_hands (GtkWindow *window, M24Table *table, gboolean are_recorded)
{
  M24Page *page = M24_PAGE (gtk_widget_get_ancestor (GTK_WIDGET (table), M24_TYPE_PAGE));
  M24Record *record = m24_profile_get_record (m24_page_get_profile (page));

  for (guint i = 1; i <= N_HANDS; i++)
    {
      gtk_widget_activate_action (GTK_WIDGET (window), "win.play", "s",
                                  are_recorded ? "own-hand" : "lesson");
      await_frame (window);
      make (m24_table_get_round (table));
      await_frame (window);
      if (i % (N_HANDS / 4) == 0)
        g_print ("After %4u hands, with %4u on record: %.1f MiB resident, %.2f MiB allocated\n", i,
                 m24_attempts_count (record), resident_mib ("self"),
                 (double) mallinfo2 ().uordblks / 1024 / 1024);
    }
}

static int
be_window (const char *role)
{
  g_autoptr (GApplication) application = NULL;
  GtkWindow *window;

  if (g_str_equal (role, "empty"))
    {
      application =
          G_APPLICATION (adw_application_new ("org.make24.Empty", G_APPLICATION_DEFAULT_FLAGS));
      g_application_register (application, NULL, NULL);
      gtk_window_present (
          g_object_new (ADW_TYPE_APPLICATION_WINDOW, "application", application, "default-width",
                        900, "default-height", 700, "content",
                        g_object_new (ADW_TYPE_HEADER_BAR, "valign", GTK_ALIGN_START, NULL), NULL));
    }
  else
    {
      application = G_APPLICATION (m24_application_new ());
      g_application_register (application, NULL, NULL);
      g_action_group_activate_action (G_ACTION_GROUP (application), "play-hand",
                                      g_variant_new ("(sub)", "3 3 8 8", 24, FALSE));
    }

  window = gtk_application_get_windows (GTK_APPLICATION (application))->data;
  await_frame (window);

  if (g_str_equal (role, "player"))
    {
      M24Table *table =
          M24_TABLE (gtk_widget_get_ancestor (gtk_window_get_focus (window), M24_TYPE_TABLE));

      time_moves (window, table);
      play_hands (window, table, FALSE);
      play_hands (window, table, TRUE);
      return EXIT_SUCCESS;
    }

  g_print ("\n");
  for (;;)
    g_main_context_iteration (NULL, TRUE);
}

/* Returns the milliseconds to the first frame. */
static double
start_window (const char *role, gboolean watch)
{
  const gint64 start = g_get_monotonic_time ();
  g_autoptr (GSubprocess) child =
      g_subprocess_new (G_SUBPROCESS_FLAGS_STDOUT_PIPE, NULL, "/proc/self/exe", role, NULL);
  const char *process = g_subprocess_get_identifier (child);
  double milliseconds;
  char byte;

  if (g_input_stream_read (g_subprocess_get_stdout_pipe (child), &byte, 1, NULL, NULL) != 1)
    g_error ("The %s window did not open", role);
  milliseconds = (double) (g_get_monotonic_time () - start) / 1000;

  if (watch)
    {
      double wake_ups;

      g_usleep ((gulong) SETTLE_MS * 1000);
      wake_ups = count_wake_ups (process);
      g_usleep ((gulong) IDLE_MS * 1000);
      g_print ("At rest, %-5s: %.1f MiB resident, %.0f wake-ups in %d s\n", role,
               resident_mib (process), count_wake_ups (process) - wake_ups, IDLE_MS / 1000);
    }

  g_subprocess_force_exit (child);
  g_subprocess_wait (child, NULL, NULL);
  return milliseconds;
}

int
main (int argc, char **argv)
{
  g_autoptr (GSubprocess) player = NULL;
  double empty[N_STARTS];
  double game[N_STARTS];

  if (argc == 2)
    return be_window (argv[1]);

  start_window ("empty", TRUE);
  start_window ("game", TRUE);

  for (guint i = 0; i < N_STARTS; i++)
    {
      empty[i] = start_window ("empty", FALSE);
      game[i] = start_window ("game", FALSE);
    }
  g_print ("Start to first frame: empty %.0f ms, game %.0f ms, ratio %.2f\n",
           median (empty, N_STARTS), median (game, N_STARTS),
           median (game, N_STARTS) / median (empty, N_STARTS));

  player = g_subprocess_new (G_SUBPROCESS_FLAGS_NONE, NULL, "/proc/self/exe", "player", NULL);
  return g_subprocess_wait_check (player, NULL, NULL) ? EXIT_SUCCESS : EXIT_FAILURE;
}
