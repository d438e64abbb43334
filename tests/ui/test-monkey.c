/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Random keys, clicks, drags and resizes on every screen, through the X server. It fails on a
 * crash, a hang, or any warning but those of GTK's own that are named here. $MAKE24_MONKEY holds a
 * seed and a number of rounds, such as "7 40". */

#include <adwaita.h>
#include <string.h>
#include <unistd.h>

#include "frame.h"
#include "screens.h"
#include "sets.h"
#include "ui/pages/classroom/results-grid.h"
#include "ui/pages/classroom/results-page.h"
#include "ui/pages/classroom/worksheet-page.h"
#include "ui/pages/players/import-export-box.h"
#include "ui/pages/sets/hand-in-box.h"
#include "ui/pages/sets/list-tab.h"
#include "ui/pages/sets/set-page.h"
#include "ui/window.h"

#define INPUTS_AT_A_TIME 24
#define HEADER_HEIGHT 56

/* Not those that quit, or that the window manager takes. */
static const char keys[] =
    "1 2 3 4 1 2 3 4 5 6 0 plus minus asterisk slash plus minus asterisk slash asciicircum parenleft "
    "parenright a b c d h i l n p r s t u y z Tab Tab Tab shift+Tab Return Return space space Escape "
    "BackSpace Left Right Up Down Home End Prior Next Menu F10 F1 alt+Left ctrl+z ctrl+a ctrl+c ctrl+v "
    "ctrl+p ctrl+comma ctrl+Next";

static const char *const warnings_of_gtk[] = {
  "Broken accounting of active state for widget *",  /* a menu has closed under a pressed button */
  "GtkListView failed to scroll to given position*", /* its new rows are not laid out yet */
};

static GtkWindow *window;
static GRand *generator;
static guint n_inputs;

static gboolean
is_warning_of_gtk (const GLogField *field)
{
  for (guint i = 0; i < G_N_ELEMENTS (warnings_of_gtk) && g_str_equal (field->key, "MESSAGE"); i++)
    if (g_pattern_match_simple (warnings_of_gtk[i], field->value))
      return TRUE;
  return FALSE;
}

static GLogWriterOutput
write_log (GLogLevelFlags level, const GLogField *fields, gsize n_fields, gpointer unused)
{
  for (gsize i = 0; i < n_fields; i++)
    if (is_warning_of_gtk (&fields[i]))
      return G_LOG_WRITER_HANDLED;
  return g_log_writer_default (level, fields, n_fields, NULL);
}

/* Ends the test unless it is called again in time, even if the main loop never runs. */
static void
reset_watchdog (void)
{
  alarm (2 * PATIENCE_SECONDS);
}

static int
random_below (int limit)
{
  return g_rand_int_range (generator, 0, MAX (limit, 1));
}

/* Mostly onto a button or a row, and never onto the header bar, which would move or close the
 * window. */
static void
move_pointer (GString *commands, const GPtrArray *buttons)
{
  const int width = gtk_widget_get_width (GTK_WIDGET (window));
  const int height = gtk_widget_get_height (GTK_WIDGET (window));
  graphene_point_t point = GRAPHENE_POINT_INIT (random_below (width), random_below (height));
  graphene_rect_t bounds;

  if (buttons->len > 0 && random_below (4) > 0 &&
      gtk_widget_compute_bounds (buttons->pdata[random_below ((int) buttons->len)],
                                 GTK_WIDGET (window), &bounds))
    graphene_rect_get_center (&bounds, &point);
  g_string_append_printf (commands, "mousemove --window %%1 %d %d ",
                          CLAMP ((int) point.x, 20, width - 20),
                          CLAMP ((int) point.y, HEADER_HEIGHT, height - 20));
}

static void
add_event (GString *commands, const GPtrArray *buttons)
{
  g_auto (GStrv) names = g_strsplit (keys, " ", -1);
  const int kind = random_below (20);

  n_inputs++;
  if (kind < 12)
    {
      g_string_append_printf (commands, "key --window 0 %s ",
                              names[random_below ((int) g_strv_length (names))]);
      return;
    }

  move_pointer (commands, buttons);
  if (kind < 16)
    g_string_append (commands, "mousedown 1 mouseup 1 ");
  else if (kind < 17)
    g_string_append_printf (commands, "click --delay 0 --repeat 6 %d ", 4 + random_below (2));
  else
    {
      g_string_append (commands, "mousedown 1 ");
      move_pointer (commands, buttons);
      g_string_append (commands, "sleep 0.02 ");
      move_pointer (commands, buttons);
      g_string_append (commands, "mouseup 1 ");
    }
}

static void
close_dialogs (void)
{
  GListModel *windows = gtk_window_get_toplevels ();

  for (guint i = g_list_model_get_n_items (windows); i > 0; i--)
    {
      g_autoptr (GtkWindow) other = g_list_model_get_item (windows, i - 1);

      if (other != NULL && other != window && gtk_widget_get_mapped (GTK_WIDGET (other)))
        gtk_window_close (other);
    }
}

/* GTK's dialogs for files and printing are not the game's to test, and could write anywhere. */
static gboolean
block_dialogs (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer data)
{
  GtkWidget *widget = g_value_get_object (values);

  if (M24_IS_WORKSHEET_PAGE (widget))
    {
      gtk_widget_action_set_enabled (widget, "page.print", FALSE);
      gtk_widget_action_set_enabled (widget, "page.submit", FALSE);
      gtk_widget_action_set_enabled (widget, "worksheet.save", FALSE);
    }
  else if (M24_IS_SET_PAGE (widget))
    gtk_widget_action_set_enabled (widget, "set.save", FALSE);
  else if (M24_IS_HAND_IN_BOX (widget))
    gtk_widget_set_sensitive (widget, FALSE);
  else if (M24_IS_RESULTS_PAGE (widget))
    {
      gtk_widget_action_set_enabled (widget, "results.open", FALSE);
      gtk_widget_action_set_enabled (widget, "results.save", FALSE);
    }
  else if (M24_IS_LIST_TAB (widget))
    gtk_widget_action_set_enabled (widget, "list.choose-file", FALSE);
  else if (M24_IS_IMPORT_EXPORT_BOX (widget))
    {
      gtk_widget_action_set_enabled (widget, "import-export.export", FALSE);
      gtk_widget_action_set_enabled (widget, "import-export.import", FALSE);
    }
  return TRUE;
}

static void
play_on (const char *screen)
{
  static const int sizes[][2] = {
    { 360, 600 }, { 800, 480 }, { 900, 700 }, { 360, 300 }, { 520, 900 }
  };
  const int *size = sizes[random_below (G_N_ELEMENTS (sizes))];
  g_autoptr (GString) commands = g_string_new (NULL);
  g_autoptr (GPtrArray) buttons = NULL;

  reset_watchdog ();
  show_screen (window, screen);
  await_results (window);
  buttons = find_all (window, GTK_TYPE_BUTTON);
  g_ptr_array_extend_and_steal (buttons, find_all (window, ADW_TYPE_ACTION_ROW));
  for (guint i = 0; i < INPUTS_AT_A_TIME; i++)
    add_event (commands, buttons);

  g_test_message ("%s: %s", screen, commands->str);
  xdotool (window, commands->str);
  close_dialogs ();

  n_inputs++;
  gtk_window_set_default_size (window, size[0], size[1]);
  await_frame (window);
  gdk_display_sync (gdk_display_get_default ());
}

static void
test_monkey (gconstpointer rounds)
{
  const guint64 n_rounds = g_ascii_strtoull (rounds, NULL, 10);

  g_assert_cmpuint (n_rounds, >, 0);
  for (guint64 round = 0; round < n_rounds; round++)
    for (guint i = 0; screens[i] != NULL; i++)
      play_on (screens[i]);

  g_test_message ("%u keys, clicks, drags and resizes", n_inputs);
  g_assert_true (gtk_widget_get_mapped (GTK_WIDGET (window)));
}

/* A box that is given its least height looks for a width at which its children fit. */
static void
test_results_at_their_least_height (void)
{
  GtkWidget *grid;
  int least, widest;

  m24_window_show (M24_WINDOW (window), "results/" CLASSIC_SET_ID);
  await_until (window, (grid = find_with_text (window, M24_TYPE_RESULTS_GRID, NULL)) != NULL);
  gtk_widget_measure (grid, GTK_ORIENTATION_VERTICAL, -1, &least, NULL, NULL, NULL);
  gtk_widget_measure (grid, GTK_ORIENTATION_VERTICAL, 4000, &widest, NULL, NULL, NULL);
  g_assert_cmpint (widest, <=, least);
}

/* A text view measures its lines as late as when it is drawn, and so moves its scroll bar. */
static void
test_lists_pasted_while_scrolling (void)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < 30; i++)
    {
      reset_watchdog ();
      g_string_append (text, "Use each of these cards once, to make the target: 3, 3, 8, 8\n");
      m24_window_show (M24_WINDOW (window), i % 3 == 0 ? "home" : "sets/list");
      gtk_window_set_default_size (window, i % 2 == 0 ? 360 : 800, 600);
      gtk_widget_activate_action (GTK_WIDGET (window), "win.open-list", "(ss)", text->str, "");
      xdotool (
          window,
          "mousemove --window %1 200 250 click --delay 0 --repeat 6 5 key --window 0 ctrl+End Return Return ctrl+z");
    }
  g_assert_nonnull (find_with_text (window, M24_TYPE_LIST_TAB, NULL));
}

static guint
count_toasts (void)
{
  g_autoptr (GPtrArray) toasts = find_all (window, g_type_from_name ("AdwToastWidget"));

  return toasts->len;
}

static void
show_toast (void)
{
  gtk_widget_activate_action (GTK_WIDGET (window), "win.toast", "s", "Copied");
  g_assert_cmpuint (count_toasts (), >, 0);
}

static void
leave_page (void)
{
  m24_window_show (M24_WINDOW (window), "home");
}

static void
close_toast (void)
{
  g_autoptr (GPtrArray) toasts = find_all (window, g_type_from_name ("AdwToastWidget"));
  g_autoptr (GPtrArray) buttons = find_all (toasts->pdata[toasts->len - 1], GTK_TYPE_BUTTON);

  g_signal_emit_by_name (buttons->pdata[0], "clicked");
}

/* libadwaita 1.2 frees a toast that has gone, and then uses it if it is also still appearing. */
static void
test_toasts_dismissed_at_once (void)
{
  static void (*const ways_to_dismiss[]) (void) = { show_toast, leave_page, close_toast };

  for (guint i = 0; i < G_N_ELEMENTS (ways_to_dismiss); i++)
    {
      m24_window_show (M24_WINDOW (window), "daily");
      show_toast ();
      show_toast ();
      ways_to_dismiss[i]();
      await_until (window, count_toasts () == 0);
    }
}

static void
test_closing (void)
{
  g_object_add_weak_pointer (G_OBJECT (window), (gpointer *) &window);
  reset_watchdog ();
  gtk_window_destroy (window);
  while (window != NULL)
    g_main_context_iteration (NULL, TRUE);
  g_assert_null (gtk_application_get_windows (GTK_APPLICATION (g_application_get_default ())));
}

int
main (int argc, char **argv)
{
  g_autoptr (GtkApplication) application = NULL;
  const char *options = g_getenv ("MAKE24_MONKEY");
  char *rounds = NULL;
  const guint32 seed = (guint32) g_ascii_strtoull (options != NULL ? options : "24 1", &rounds, 10);
  int status;

  g_test_init (&argc, &argv, NULL);
  g_log_set_writer_func (write_log, NULL, NULL);
  reset_watchdog ();

  generator = g_rand_new_with_seed (seed);
  g_random_set_seed (seed);
  window = open_played_game (&application);
  /* The wheel may miss a window that has just shrunk, and must not turn to another desktop. */
  g_assert_true (g_spawn_command_line_sync ("xdotool set_num_desktops 1", NULL, NULL, NULL, NULL));

  g_signal_add_emission_hook (g_signal_lookup ("map", GTK_TYPE_WIDGET), 0, block_dialogs, NULL,
                              NULL);

  g_test_add_func ("/monkey/lists-pasted-while-scrolling", test_lists_pasted_while_scrolling);
  g_test_add_func ("/monkey/results-at-their-least-height", test_results_at_their_least_height);
  g_test_add_func ("/monkey/toasts-dismissed-at-once", test_toasts_dismissed_at_once);
  g_test_add_data_func ("/monkey/play/every-screen", rounds, test_monkey);
  g_test_add_func ("/monkey/play/closing", test_closing);
  status = g_test_run ();

  g_rand_free (generator);
  return status;
}
