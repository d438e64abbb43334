/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The card table's two pages, inside the real window. */

#include "frame.h"
#include "model/match/match-store.h"
#include "screens.h"
#include "script.h"
#include "sets.h"
#include "ui/application.h"
#include "ui/pages/match/match-view.h"
#include "ui/pages/match/seat-view.h"
#include "ui/pages/page.h"
#include "ui/table/card-area.h"
#include "ui/table/card-place.h"
#include "ui/table/scorepad.h"
#include "ui/window.h"

static GtkWindow *window;
static M24MatchStore *card_table;

/* Counts, depth first, through what is on show. */
static gpointer
find (GType type, guint index)
{
  g_autoptr (GPtrArray) found = find_all (window, type);

  g_assert_cmpuint (index, <, found->len);
  return g_ptr_array_index (found, index);
}

static GtkWidget *
find_result_panel (void)
{
  g_autoptr (GPtrArray) bins = find_all (window, ADW_TYPE_BIN);

  for (guint i = 0; i < bins->len; i++)
    if (g_str_equal (gtk_widget_get_css_name (g_ptr_array_index (bins, i)), "resultpanel"))
      return g_ptr_array_index (bins, i);
  g_error ("The result panel is not on show");
}

static gboolean
shows_text (gpointer within, const char *part)
{
  g_autoptr (GPtrArray) labels = find_all (within, GTK_TYPE_LABEL);

  for (guint i = 0; i < labels->len; i++)
    if (strstr (gtk_label_get_text (g_ptr_array_index (labels, i)), part) != NULL)
      return TRUE;
  return FALSE;
}

static void
activate (const char *action)
{
  g_assert_true (gtk_widget_activate_action (find (M24_TYPE_PAGE, 0), action, NULL));
}

static void
start_afresh (void)
{
  m24_window_show (M24_WINDOW (window), "card-table");
  activate ("setup.deal");
}

/* Shows a match on the script's clock, in place of the page's own. */
static M24Match *
show_scripted (const M24Setup *setup, const char *values)
{
  M24Match *match = script_start (setup, values);

  start_afresh ();
  m24_match_set_paused (m24_match_store_get_match (card_table), TRUE);
  m24_match_view_set_match (find (M24_TYPE_MATCH_VIEW, 0), match);
  return match;
}

static void
test_back_focuses_continue (void)
{
  start_afresh ();
  for (guint i = 0; i < 2; i++)
    {
      activate ("win.back");
      g_assert_true (shows_text (gtk_window_get_focus (window), "Continue Game"));

      gtk_widget_child_focus (GTK_WIDGET (window), GTK_DIR_TAB_FORWARD);
      g_assert_true (shows_text (gtk_window_get_focus (window), "Start Afresh"));

      /* Enter in a field, which a held key would repeat on the button. */
      activate ("page.submit");
      g_assert_true (shows_text (gtk_window_get_focus (window), "Continue Game"));
      activate ("setup.deal");
    }
}

static void
test_loaded_game_is_offered_and_kept (void)
{
  const M24Setup setup = script_people (&m24_points, 3);
  g_autoptr (M24MatchStore) other = m24_match_store_new (1, script_clock);
  g_autoptr (M24Match) match = NULL;
  g_autoptr (M24Match) next = NULL;

  m24_window_show (M24_WINDOW (window), "card-table");
  m24_match_store_start (other, &setup);
  m24_saveable_load (M24_SAVEABLE (card_table), m24_saveable_get_json (M24_SAVEABLE (other)),
                     M24_LOAD_LATER);
  g_assert_true (shows_text (gtk_window_get_focus (window), "Continue Game"));
  match = g_object_ref (m24_match_store_get_match (card_table));

  start_afresh ();
  g_assert_false (shows_text (window, "Cat"));
  g_assert_true (shows_text (window, "Undo brings back the last game."));
  activate ("win.undo");
  g_assert_true (m24_match_store_get_match (card_table) == match);
  g_assert_true (shows_text (window, "Cat"));
  g_assert_true (shows_text (window, "The game is paused."));

  /* Here Undo may be meant for a merge, so only the menu swaps the games again. */
  gtk_widget_activate_action (find (M24_TYPE_CARD_PLACE, 0), "table.undo", NULL);
  g_assert_true (m24_match_store_get_match (card_table) == match);

  next = show_scripted (&setup, "1 2 3 4");
  g_assert_true (shows_text (window, "Undo brings back"));
  m24_match_slap (next, ANN);
  g_assert_false (shows_text (window, "Undo brings back"));
  gtk_widget_activate_action (find (M24_TYPE_CARD_PLACE, 0), "table.undo", NULL);
  g_assert_true (m24_match_store_get_put_away (card_table) == match);
}

static void
test_countdown_is_at_the_awaited_seats (void)
{
  const M24Setup setup = script_people (&m24_points, 3);
  g_autoptr (M24Match) match = show_scripted (&setup, "1 2 3 4");

  m24_match_pass (match, BEN);
  g_assert_true (shows_text (find (M24_TYPE_SEAT_VIEW, ANN), "30 s left"));
  g_assert_true (shows_text (find (M24_TYPE_SEAT_VIEW, BEN), "Called"));
  g_assert_true (shows_text (find (M24_TYPE_SEAT_VIEW, CAT), "30 s left"));

  m24_match_slap (match, CAT);
  g_assert_false (shows_text (find (M24_TYPE_SEAT_VIEW, ANN), " s left"));
  g_assert_true (shows_text (find (M24_TYPE_SEAT_VIEW, CAT), "4 s left"));
  script_wait (match, 3000);
  m24_match_wake (match);
  g_assert_true (shows_text (find (M24_TYPE_SEAT_VIEW, CAT), "1 s left"));
  script_type (match, "1+2");
  g_assert_true (shows_text (find (M24_TYPE_SEAT_VIEW, CAT), "4 s left"));
}

static void
test_typed_sums (void)
{
  const M24Setup setup = script_people (&m24_duel, 2);
  g_autoptr (M24Match) match = show_scripted (&setup, "1 2 5 | 3 4 6");
  GtkEditable *field;

  m24_match_slap (match, ANN);
  gtk_widget_activate_action (find (M24_TYPE_CARD_PLACE, 0), "table.type-sum", NULL);
  script_wait (match, 3000);
  g_assert_cmpint (m24_match_get_wait (match), ==, 1000);

  field = find (GTK_TYPE_TEXT, 0);
  g_signal_emit_by_name (field, "insert-at-cursor", "(1+2+3+4");
  g_assert_cmpint (m24_match_get_wait (match), ==, 4000);
  g_signal_emit_by_name (field, "activate");
  assert_phase (match, M24_PHASE_ANSWERING);

  g_signal_emit_by_name (field, "insert-at-cursor", ")");
  g_signal_emit_by_name (field, "activate");
  g_assert_true (shows_text (window, "That makes 10, not 24. Ann takes the cards."));
}

static void
test_card_going_back_is_marked (void)
{
  const M24Setup setup = script_people (&m24_duel, 2);
  g_autoptr (M24Match) match = show_scripted (&setup, "1 1 5 | 1 1 6");

  m24_match_pass (match, ANN);
  m24_match_pass (match, BEN);
  g_assert_false (gtk_widget_has_css_class (find (M24_TYPE_CARD_PLACE, 0), "going-back"));
  m24_match_choose (match, 1);
  for (guint place = 0; place < M24_CLASSIC_CARDS; place++)
    g_assert_cmpint (gtk_widget_has_css_class (find (M24_TYPE_CARD_PLACE, place), "going-back"), ==,
                     place == 1);

  m24_match_choose (match, 2);
  g_assert_false (gtk_widget_has_css_class (find (M24_TYPE_CARD_PLACE, 1), "going-back"));
}

static void
assert_last_card_is_clear (const char *keys, guint place)
{
  const M24Setup setup = script_people (&m24_duel, 2);
  g_autoptr (M24Match) match = show_scripted (&setup, "1 2 | 3 4");
  graphene_rect_t result_panel;
  graphene_rect_t card;

  m24_match_slap (match, ANN);
  script_type (match, keys);
  await_frame (window);
  await_frame (window);

  result_panel = bounds_of (find_result_panel ());
  card = bounds_of (find (M24_TYPE_CARD_PLACE, place));
  g_assert_false (graphene_rect_intersection (&result_panel, &card, NULL));
  g_assert_cmpfloat (result_panel.size.width, >, card.size.width * 1.5);
}

static void
test_result_panel_leaves_the_last_card (void)
{
  static const GtkRequisition sizes[] = { { 360, 700 }, { 900, 700 } };

  for (guint i = 0; i < G_N_ELEMENTS (sizes); i++)
    {
      resize_window (window, sizes[i].width, sizes[i].height);
      assert_last_card_is_clear ("4*3 *2 *1", 0);
      assert_last_card_is_clear ("4*3 *1 *2", 1);
      assert_last_card_is_clear ("1*2 *4 *3", 2);
      assert_last_card_is_clear ("1*2 *3 *4", 3);
    }
}

static void
test_win_takes_the_middle (void)
{
  const M24Setup setup = script_people (&m24_duel, 2);
  g_autoptr (M24Match) match = show_scripted (&setup, "1 2 5 6 | 3 4 7 8");
  graphene_rect_t card;

  m24_match_slap (match, ANN);
  g_assert_true (gtk_widget_grab_focus (find (M24_TYPE_CARD_PLACE, 0)));
  script_type (match, "1*2 *3 *4");
  await_frame (window);
  await_frame (window);

  g_assert_true (gtk_widget_is_focus (find (M24_TYPE_CARD_AREA, 0)));
  card = bounds_of (find (M24_TYPE_CARD_PLACE, 3));
  g_assert_cmpfloat_with_epsilon (card.origin.x + card.size.width / 2,
                                  gtk_widget_get_width (GTK_WIDGET (window)) / 2.0, 1.5);
}

static void
test_finished_sum_has_its_row (void)
{
  const M24Setup setup = script_people (&m24_duel, 2);
  g_autoptr (M24Match) match = NULL;

  resize_window (window, 360, 600);
  match = show_scripted (&setup, "1 2 5 6 | 3 4 7 8");
  m24_match_slap (match, ANN);
  script_type (match, "1*2 *3 *4");
  await_frame (window);
  await_frame (window);
  g_assert_cmpfloat (bounds_of (find (M24_TYPE_SCOREPAD, 0)).size.width, >, 300);
}

static gboolean
is_drawn (GtkWidget *widget)
{
  g_autoptr (GskRenderNode) node = NULL;

  await_frame (window);
  await_frame (window);
  node = drawing_of (widget);
  return node != NULL;
}

static void
test_result_panel_replaces_the_target (void)
{
  g_autoptr (M24HandSet) set = deal_set ("first-sums", 1, M24_USUAL_SET_SIZE);
  M24Setup setup = script_people (&m24_points, 2);
  g_autoptr (M24Match) match = NULL;
  GtkWidget *target;

  m24_setup_race (&setup, set);
  match = show_scripted (&setup, "");
  target = gtk_widget_get_last_child (find (M24_TYPE_CARD_AREA, 0));
  g_assert_true (is_drawn (target));

  m24_match_pass (match, ANN);
  m24_match_pass (match, BEN);
  g_assert_true (is_drawn (find_result_panel ()));
  g_assert_false (is_drawn (target));
}

static void
assert_fits_a_phone (void)
{
  int width = 0;

  await_frame (window);
  gtk_widget_measure (GTK_WIDGET (window), GTK_ORIENTATION_HORIZONTAL, -1, &width, NULL, NULL,
                      NULL);
  g_assert_cmpint (width, <=, 360);
}

static void
test_doubled_text_fits (void)
{
  M24Setup setup = script_people (&m24_silent_slap, 4);
  g_autoptr (M24Match) match = NULL;

  resize_window (window, 360, 700);
  g_object_set (gtk_settings_get_default (), "gtk-font-name", "Inter 22", NULL);
  setup.powers = TRUE;
  match = show_scripted (&setup, "1 | 2 | 3 | 4");
  assert_fits_a_phone ();
  m24_match_set_paused (match, TRUE);
  assert_fits_a_phone ();
  m24_match_set_paused (match, FALSE);

  for (guint seat = ANN; seat < DAN; seat++)
    m24_match_slap (match, seat);
  assert_fits_a_phone ();
  m24_match_choose (match, ANN);
  assert_fits_a_phone ();
  script_give_up (match);
  assert_fits_a_phone ();

  for (guint i = 0; m24_variants[i] != NULL; i++)
    {
      setup.variant = m24_variants[i];
      setup.occupants[BEN] = M24_OCCUPANT_BEGINNER;
      m24_match_store_set_setup (card_table, &setup);
      m24_window_show (M24_WINDOW (window), "card-table");
      assert_fits_a_phone ();
    }
  g_object_set (gtk_settings_get_default (), "gtk-font-name", "Cantarell 11", NULL);
}

int
main (int argc, char **argv)
{
  g_autoptr (M24Application) application = m24_application_new ();
  int status;

  g_test_init (&argc, &argv, NULL);
  window = open_game_without_animations (GTK_APPLICATION (application));
  card_table = m24_profile_lookup (m24_page_get_profile (find (M24_TYPE_PAGE, 0)), "card-table");

  g_test_add_func ("/pages/loaded-game", test_loaded_game_is_offered_and_kept);
  g_test_add_func ("/pages/back-focuses-continue", test_back_focuses_continue);
  g_test_add_func ("/pages/countdown", test_countdown_is_at_the_awaited_seats);
  g_test_add_func ("/pages/typed-sums", test_typed_sums);
  g_test_add_func ("/pages/card-going-back", test_card_going_back_is_marked);
  g_test_add_func ("/pages/result-panel", test_result_panel_leaves_the_last_card);
  g_test_add_func ("/pages/result-panel-replaces-the-target",
                   test_result_panel_replaces_the_target);
  g_test_add_func ("/pages/win-takes-the-middle", test_win_takes_the_middle);
  g_test_add_func ("/pages/finished-sum", test_finished_sum_has_its_row);
  g_test_add_func ("/pages/doubled-text", test_doubled_text_fits);
  status = g_test_run ();

  gtk_window_destroy (window);
  return status;
}
