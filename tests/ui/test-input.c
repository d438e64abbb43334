/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Real keys and clicks that meet a page as it scrolls, is laid out or is replaced. */

#include <adwaita.h>

#include "frame.h"
#include "screens.h"
#include "sets.h"
#include "ui/base/settings.h"
#include "ui/pages/classroom/results-grid.h"
#include "ui/pages/classroom/results-page.h"
#include "ui/widgets/calendar.h"
#include "ui/widgets/hand-tile.h"
#include "ui/window.h"

static GtkWindow *window;

static gboolean
has_menu (GtkWidget *field)
{
  g_autoptr (GPtrArray) menus = find_all (field, GTK_TYPE_POPOVER);

  return menus->len > 0;
}

static gboolean
scroll_down (GtkAdjustment *adjustment, double least)
{
  gtk_adjustment_set_value (adjustment, gtk_adjustment_get_upper (adjustment));
  await_frame (window);
  return gtk_adjustment_get_value (adjustment) >= least;
}

/* GTK would point its menu at a place outside the window. */
static void
test_menu_of_a_field_out_of_view (void)
{
  GtkAdjustment *adjustment;
  GtkWidget *field;

  gtk_window_set_default_size (window, 800, 480);
  m24_window_show (M24_WINDOW (window), "solver/2 4 4 8");
  field = gtk_window_get_focus (window);
  adjustment = gtk_scrollable_get_vadjustment (
      GTK_SCROLLABLE (gtk_widget_get_ancestor (field, GTK_TYPE_VIEWPORT)));
  await_until (window, gtk_window_is_active (window) && scroll_down (adjustment, 300));

  xdotool (window, "key --window 0 Menu");
  await_until (window, has_menu (field));
  g_assert_cmpfloat (gtk_adjustment_get_value (adjustment), <, 300);

  gtk_window_set_default_size (window, 520, 900);
  await_until (window, !has_menu (field));
}

static gboolean
is_scrolled_past (GtkWidget *widget)
{
  graphene_rect_t bounds;

  g_assert_true (gtk_widget_compute_bounds (widget, GTK_WIDGET (window), &bounds));
  return bounds.origin.y + bounds.size.height < 0;
}

static void
test_cell_out_of_view (void)
{
  GtkWidget *grid;
  GtkWidget *cell;
  GtkAdjustment *adjustment;

  gtk_window_set_default_size (window, 360, 400);
  m24_window_show (M24_WINDOW (window), "results/" CLASSIC_SET_ID);
  await_until (window, (grid = find_with_text (window, M24_TYPE_RESULTS_GRID, NULL)) != NULL);
  cell = find_with_text (grid, GTK_TYPE_BUTTON, NULL);
  adjustment = gtk_scrollable_get_vadjustment (
      GTK_SCROLLABLE (gtk_widget_get_ancestor (grid, GTK_TYPE_VIEWPORT)));
  gtk_widget_grab_focus (cell);
  await_until (window, gtk_window_is_active (window) && scroll_down (adjustment, 0) &&
                           is_scrolled_past (cell));

  xdotool (window, "key --window 0 Return");
  await_until (window, has_menu (grid));
  g_assert_false (is_scrolled_past (cell));

  xdotool (window, "key --window 0 Escape");
  await_until (window, !has_menu (grid));

  m24_window_show (M24_WINDOW (window), "results/none");
  g_signal_emit_by_name (cell, "clicked");
  g_assert_false (has_menu (grid));
}

/* The click is still on its way when the page scrolls. */
static void
test_cell_clicked_as_the_page_scrolls (void)
{
  GtkWidget *grid;
  GtkAdjustment *adjustment;
  g_autoptr (GListModel) controllers = NULL;
  g_autoptr (GObject) click = NULL;

  gtk_window_set_default_size (window, 360, 400);
  m24_window_show (M24_WINDOW (window), "results/" CLASSIC_SET_ID);
  await_until (window, (grid = find_with_text (window, M24_TYPE_RESULTS_GRID, NULL)) != NULL);
  adjustment = gtk_scrollable_get_vadjustment (
      GTK_SCROLLABLE (gtk_widget_get_ancestor (grid, GTK_TYPE_VIEWPORT)));
  await_until (window, gtk_window_is_active (window) && scroll_down (adjustment, 0) &&
                           is_scrolled_past (grid));

  controllers = gtk_widget_observe_controllers (grid);
  for (guint i = 0; !GTK_IS_GESTURE_CLICK (click); i++)
    {
      g_clear_object (&click);
      click = g_list_model_get_item (controllers, i);
      g_assert_nonnull (click);
    }
  g_signal_emit_by_name (click, "released", 1, 5.0, gtk_widget_get_height (grid) - 2.0);
  g_assert_false (has_menu (grid));
  await_until (window, has_menu (grid));
  g_assert_false (is_scrolled_past (find_with_text (grid, GTK_TYPE_BUTTON, NULL)));

  xdotool (window, "key --window 0 Escape");
  await_until (window, !has_menu (grid));
}

static gboolean
is_wholly_in_view (GtkWidget *widget)
{
  GtkWidget *viewport = gtk_widget_get_ancestor (widget, GTK_TYPE_VIEWPORT);
  graphene_rect_t bounds;

  g_assert_true (gtk_widget_compute_bounds (widget, viewport, &bounds));
  return bounds.origin.y >= 0 &&
         bounds.origin.y + bounds.size.height <= (float) gtk_widget_get_height (viewport);
}

static void
test_tab_shows_whole_rows (void)
{
  guint n_rows = 0;

  gtk_window_set_default_size (window, 360, 600);
  m24_window_show (M24_WINDOW (window), "preferences");
  await_until (window, gtk_window_is_active (window));
  for (guint i = 0; i < 24; i++)
    {
      GtkWidget *row;

      xdotool (window, i < 12 ? "key --window 0 Tab" : "key --window 0 shift+Tab");
      row = gtk_widget_get_ancestor (gtk_window_get_focus (window), GTK_TYPE_LIST_BOX_ROW);
      await_until (window, row == NULL || is_wholly_in_view (row));
      n_rows += row != NULL;
    }
  g_assert_cmpuint (n_rows, >, 8);
}

static void
test_combo_row_out_of_view (void)
{
  GtkAdjustment *adjustment;
  GtkWidget *row;

  gtk_window_set_default_size (window, 800, 480);
  m24_window_show (M24_WINDOW (window), "sets/deal");
  await_until (window, find_with_text (window, M24_TYPE_HAND_TILE, NULL) != NULL);
  row = find_with_text (window, ADW_TYPE_COMBO_ROW, "Deck");
  gtk_widget_grab_focus (row);
  adjustment = gtk_scrollable_get_vadjustment (
      GTK_SCROLLABLE (gtk_widget_get_ancestor (row, GTK_TYPE_VIEWPORT)));
  await_until (window, gtk_window_is_active (window) && scroll_down (adjustment, 300));

  xdotool (window, "key --window 0 Return");
  await_until (window, has_menu (row));
  g_assert_false (is_scrolled_past (row));
  xdotool (window, "key --window 0 Escape");
  await_until (window, !has_menu (row));

  /* The wheel has turned, away from the row or back to it, and no frame has shown that yet. */
  for (guint is_back = FALSE; is_back <= TRUE; is_back++)
    {
      if (is_back)
        await_until (window, scroll_down (adjustment, 300) && is_scrolled_past (row));
      gtk_adjustment_set_value (adjustment, is_back ? 0 : gtk_adjustment_get_upper (adjustment));
      adw_action_row_activate (ADW_ACTION_ROW (row));
      await_frame (window);
      await_until (window, has_menu (row));
      g_assert_false (is_scrolled_past (row));
      xdotool (window, "key --window 0 Escape");
      await_until (window, !has_menu (row));
    }
}

static void
test_combo_row_under_a_switch (void)
{
  GtkWidget *row;

  m24_window_show (M24_WINDOW (window), "sets/deal");
  row = find_with_text (window, ADW_TYPE_COMBO_ROW, "Deck");
  gtk_test_accessible_assert_property (row, GTK_ACCESSIBLE_PROPERTY_HAS_POPUP, TRUE);
  g_settings_set_boolean (m24_settings (), "switch-access", TRUE);
  gtk_test_accessible_assert_property (row, GTK_ACCESSIBLE_PROPERTY_HAS_POPUP, FALSE);
  g_settings_reset (m24_settings (), "switch-access");
  gtk_test_accessible_assert_property (row, GTK_ACCESSIBLE_PROPERTY_HAS_POPUP, TRUE);
}

static void
test_page_is_still_under_a_list (void)
{
  GtkAdjustment *adjustment;
  GtkViewport *viewport;
  GtkWidget *row;

  resize_window (window, 800, 320);
  m24_window_show (M24_WINDOW (window), "home");
  m24_window_show (M24_WINDOW (window), "sets/deal");
  await_until (window, find_with_text (window, M24_TYPE_HAND_TILE, NULL) != NULL);
  row = find_with_text (window, ADW_TYPE_COMBO_ROW, "Deck");
  viewport = GTK_VIEWPORT (gtk_widget_get_ancestor (row, GTK_TYPE_VIEWPORT));
  adjustment = gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (viewport));
  gtk_widget_grab_focus (row);
  gtk_adjustment_set_value (adjustment, 0);
  await_until (window, gtk_window_is_active (window) && !is_scrolled_past (row));

  xdotool (window, "key --window 0 Return");
  await_until (window, has_menu (row));
  xdotool (window, "key --window 0 Home");
  for (guint i = 0; i < 5; i++)
    xdotool (window, "key --window 0 Down");
  g_assert_cmpfloat (gtk_adjustment_get_value (adjustment), ==, 0);
  g_assert_cmpfloat (bounds_of (gtk_window_get_focus (window)).origin.y, >, 320);

  xdotool (window, "key --window 0 Escape");
  await_until (window, !has_menu (row));
  g_assert_true (gtk_viewport_get_scroll_to_focus (viewport));
}

/* A paste or a command may change the screen at any moment. GTK 4.8 cannot take Enter in a menu
 * while nothing has the focus, as on a page whose buttons are disabled. */
static void
test_screen_changed_under_the_menu (void)
{
  m24_window_show (M24_WINDOW (window), "results/none");
  await_results (window);
  gtk_widget_action_set_enabled (find_with_text (window, M24_TYPE_RESULTS_PAGE, NULL),
                                 "results.open", FALSE);
  m24_window_show (M24_WINDOW (window), "home");
  await_until (window, gtk_window_is_active (window));
  xdotool (window, "key --window 0 F10");
  await_until (window, has_menu (GTK_WIDGET (window)));

  m24_window_show (M24_WINDOW (window), "results/none");
  g_assert_false (has_menu (GTK_WIDGET (window)));
  xdotool (window, "key --window 0 Return Escape");
}

static gboolean
release_button (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer data)
{
  g_assert_true (g_spawn_command_line_sync ("xdotool mouseup 1", NULL, NULL, NULL, NULL));
  return FALSE;
}

static void
count_click (guint *n_clicks)
{
  ++*n_clicks;
}

/* The button comes up just as a frame begins, so GTK sees that in the motion which it makes up
 * after a layout, before it has read the release. */
static void
test_quick_click (void)
{
  g_autofree char *press = NULL;
  graphene_point_t centre;
  graphene_rect_t bounds;
  GtkWidget *button;
  guint n_clicks = 0;

  resize_window (window, 800, 600);
  m24_window_show (M24_WINDOW (window), "daily");
  await_frame (window);
  button = find_with_text (find_with_text (window, M24_TYPE_CALENDAR, NULL), GTK_TYPE_BUTTON, NULL);
  g_signal_connect_swapped (button, "clicked", G_CALLBACK (count_click), &n_clicks);
  bounds = bounds_of (button);
  graphene_rect_get_center (&bounds, &centre);
  press = g_strdup_printf ("mousemove --window %%1 %.0f %.0f mousedown 1", centre.x, centre.y);
  xdotool (window, press);
  await_until (window, gtk_widget_get_state_flags (button) & GTK_STATE_FLAG_ACTIVE);

  gtk_widget_queue_resize (button);
  await_frame (window);
  g_signal_add_emission_hook (g_signal_lookup ("flush-events", GDK_TYPE_FRAME_CLOCK), 0,
                              release_button, NULL, NULL);
  gdk_frame_clock_request_phase (gtk_widget_get_frame_clock (button),
                                 GDK_FRAME_CLOCK_PHASE_FLUSH_EVENTS);
  await_until (window, !(gtk_widget_get_state_flags (button) & GTK_STATE_FLAG_ACTIVE));
  g_assert_cmpuint (n_clicks, ==, 1);
  g_signal_handlers_disconnect_by_data (button, &n_clicks);
}

/* Until the next frame, a list finds the row under the pointer by the old layout. */
static void
click_once_hidden (GtkWidget *row, GtkWidget *hidden)
{
  gtk_widget_set_visible (hidden, FALSE);
  g_signal_emit_by_name (gtk_widget_get_parent (row), "row-activated", row);
  gtk_widget_set_visible (hidden, TRUE);
}

static void
test_a_hidden_row_takes_no_click (void)
{
  GtkWidget *toggle;
  GtkWidget *row;
  guint n_clicks = 0;

  resize_window (window, 800, 900);
  m24_window_show (M24_WINDOW (window), "sets/deal");
  await_until (window, find_with_text (window, M24_TYPE_HAND_TILE, NULL) != NULL);
  toggle = find_with_text (window, GTK_TYPE_SWITCH, NULL);
  row = gtk_widget_get_ancestor (toggle, GTK_TYPE_LIST_BOX_ROW);
  g_signal_connect_swapped (row, "activated", G_CALLBACK (count_click), &n_clicks);
  click_once_hidden (row, toggle);
  g_assert_cmpuint (n_clicks, ==, 0);
  g_signal_handlers_disconnect_by_data (row, &n_clicks);

  row = find_with_text (window, ADW_TYPE_COMBO_ROW, "Level");
  click_once_hidden (row, row);
  await_frame (window);
  g_assert_false (has_menu (row));
}

/* A line is too wide for a moment, until the field has been laid out again. */
static void
test_list_hidden_as_it_glides_sideways (void)
{
  GtkWidget *field;
  GtkAdjustment *adjustment;

  m24_window_show (M24_WINDOW (window), "sets/list");
  await_frame (window);
  field = find_with_text (window, GTK_TYPE_TEXT_VIEW, NULL);
  adjustment = gtk_scrollable_get_hadjustment (GTK_SCROLLABLE (field));
  gtk_adjustment_set_upper (adjustment, 5000);
  g_signal_emit_by_name (field, "move-viewport", GTK_SCROLL_HORIZONTAL_PAGES, 1);
  m24_window_show (M24_WINDOW (window), "home");
  g_assert_cmpfloat (gtk_adjustment_get_value (adjustment), ==, 0);
}

int
main (int argc, char **argv)
{
  g_autoptr (GtkApplication) application = NULL;
  int status;

  g_test_init (&argc, &argv, NULL);
  window = open_played_game (&application);

  g_test_add_func ("/input/menu-of-a-field-out-of-view", test_menu_of_a_field_out_of_view);
  g_test_add_func ("/input/combo-row-out-of-view", test_combo_row_out_of_view);
  g_test_add_func ("/input/combo-row-under-a-switch", test_combo_row_under_a_switch);
  g_test_add_func ("/input/page-is-still-under-a-list", test_page_is_still_under_a_list);
  g_test_add_func ("/input/cell-out-of-view", test_cell_out_of_view);
  g_test_add_func ("/input/cell-clicked-as-the-page-scrolls",
                   test_cell_clicked_as_the_page_scrolls);
  g_test_add_func ("/input/tab-shows-whole-rows", test_tab_shows_whole_rows);
  g_test_add_func ("/input/screen-changed-under-the-menu", test_screen_changed_under_the_menu);
  g_test_add_func ("/input/a-hidden-row-takes-no-click", test_a_hidden_row_takes_no_click);
  g_test_add_func ("/input/list-hidden-as-it-glides-sideways",
                   test_list_hidden_as_it_glides_sideways);
  g_test_add_func ("/input/quick-click", test_quick_click);
  status = g_test_run ();

  gtk_window_destroy (window);
  return status;
}
