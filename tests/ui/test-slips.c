/* SPDX-License-Identifier: GPL-3.0-or-later */

/* That a slip of the hand loses nothing, tried on the real window in this process. */

#include <adwaita.h>

#include "core/parse/typed-input.h"
#include "frame.h"
#include "model/modes/pack-mode.h"
#include "player.h"
#include "screens.h"
#include "sets.h"
#include "ui/application.h"
#include "ui/base/settings.h"
#include "ui/pages/page.h"
#include "ui/speech/narration.h"
#include "ui/table/table.h"
#include "ui/window.h"

static const int sizes[][2] = { { 360, 600 }, { 800, 480 }, { 900, 700 } };

static GtkWindow *window;

static gpointer
find (GType type, const char *text)
{
  return find_with_text (window, type, text);
}

static M24Round *
round_on_table (void)
{
  return m24_table_get_round (find (M24_TYPE_TABLE, NULL));
}

static void
show (const char *screen)
{
  m24_window_show (M24_WINDOW (window), screen);
  await_frame (window);
}

static void
act (const char *action)
{
  g_assert_true (gtk_widget_activate_action (find (M24_TYPE_TABLE, NULL), action, NULL));
}

static void
click (const char *text)
{
  g_signal_emit_by_name (find (GTK_TYPE_BUTTON, text), "clicked");
}

static M24Round *
deal (const char *cards, guint target)
{
  gtk_widget_activate_action (GTK_WIDGET (window), "app.play-hand", "(sub)", cards, target, FALSE);
  await_frame (window);
  return round_on_table ();
}

static M24Profile *
get_profile (void)
{
  return m24_page_get_profile (find (M24_TYPE_PAGE, NULL));
}

static void
erase_progress (void)
{
  show ("home");
  m24_profile_erase_progress (get_profile ());
}

static void
test_note_comes_and_goes (void)
{
  erase_progress ();
  press (deal ("3 3 8 8", 24), "3/1");
  show ("help");
  deal ("1 2 3 4", 24);

  g_assert_nonnull (find (GTK_TYPE_LABEL, "Hand put away"));
  click ("Undo");
  assert_scorepad (round_on_table (), "8 ÷ 3 = 8/3");
  g_assert_null (find (GTK_TYPE_LABEL, "Hand put away"));
}

static void
assert_clickable (GtkWidget *button)
{
  graphene_rect_t bounds;
  graphene_point_t middle;
  GtkWidget *hit;

  g_assert_true (gtk_widget_compute_bounds (button, GTK_WIDGET (window), &bounds));
  graphene_rect_get_center (&bounds, &middle);
  hit = gtk_widget_pick (GTK_WIDGET (window), middle.x, middle.y, GTK_PICK_DEFAULT);
  g_assert_true (gtk_widget_get_ancestor (hit, GTK_TYPE_BUTTON) == button);
}

static void
test_note_covers_no_button (void)
{
  static const char *const buttons[] = { "Undo", "Reset", "Hint", "Skip", "No Answer" };

  for (guint i = 0; i < G_N_ELEMENTS (sizes); i++)
    {
      erase_progress ();
      resize_window (window, sizes[i][0], sizes[i][1]);
      press (deal ("3 3 8 8", 24), "3/1");
      deal ("1 2 3 4", 24);
      await_frame (window);

      g_assert_nonnull (find (GTK_TYPE_LABEL, "Hand put away"));
      for (guint j = 0; j < G_N_ELEMENTS (buttons); j++)
        assert_clickable (find (GTK_TYPE_BUTTON, buttons[j]));
    }
}

static void
test_undo_keeps_a_typed_sum (void)
{
  erase_progress ();
  press (deal ("3 3 8 8", 24), "3/1");
  deal ("1 2 3 4", 24);
  act ("table.type-sum");
  gtk_editable_set_text (find (GTK_TYPE_ENTRY, NULL), "1*2*");
  act ("table.undo");
  g_assert_cmpuint (m24_round_get_hand (round_on_table ())->cards[0].numerator, ==, 1);
}

static void
test_undo_means_a_move_after_a_move (void)
{
  M24Round *second;

  erase_progress ();
  press (deal ("3 3 8 8", 24), "3/1");
  second = deal ("1 2 3 4", 24);
  press (second, "1+2");
  click ("Undo");
  click ("Undo");
  g_assert_true (round_on_table () == second);

  /* The menu's item outlasts a visit elsewhere, and swaps the two. */
  press (second, "3*4");
  show ("home");
  show ("play/own-hand");
  act ("win.undo");
  assert_scorepad (round_on_table (), "8 ÷ 3 = 8/3");
  act ("win.undo");
  assert_scorepad (round_on_table (), "3 × 4 = 12");
}

static void
test_browsing_keeps_a_played_hand (void)
{
  M24Round *last_seen = NULL;

  erase_progress ();
  press (deal ("3 3 8 8", 24), "3/1");
  for (guint i = 0; i < 40; i++)
    {
      last_seen = round_on_table ();
      click ("Skip");
    }

  click ("Undo");
  g_assert_true (round_on_table () == last_seen);
  act ("win.undo");
  assert_scorepad (round_on_table (), "8 ÷ 3 = 8/3");
}

static void
test_pack_hand_comes_back (void)
{
  g_autoptr (M24Round) first = NULL;

  erase_progress ();
  show ("play/full-deck-gentle");
  first = g_object_ref (round_on_table ());
  press (first, "1+2");
  click ("Skip");
  g_assert_true (round_on_table () != first);
  click ("Undo");
  g_assert_true (round_on_table () == first);

  show ("pack/full-deck-gentle");
  m24_pack_mode_choose (m24_profile_lookup (get_profile (), "full-deck-gentle"), 7);
  show ("play/full-deck-gentle");
  click ("Undo");
  g_assert_true (round_on_table () == first);
}

static GtkEditable *
type_half_a_sum (void)
{
  GtkEditable *field;

  erase_progress ();
  deal ("3 3 8 8", 24);
  act ("table.type-sum");
  field = find (GTK_TYPE_ENTRY, NULL);
  gtk_editable_set_text (field, "8/(3-)");
  gtk_editable_set_position (field, 5);
  return field;
}

static void
assert_typing_goes_on (GtkEditable *field)
{
  g_assert_true (gtk_window_get_focus (window) == GTK_WIDGET (gtk_editable_get_delegate (field)));
  g_assert_cmpstr (gtk_editable_get_text (field), ==, "8/(3-)");
  g_assert_cmpint (gtk_editable_get_position (field), ==, 5);
  g_assert_false (gtk_editable_get_selection_bounds (field, NULL, NULL));
}

static void
test_sum_outlasts_leaving (void)
{
  GtkEditable *field = type_half_a_sum ();

  show ("help");
  gtk_widget_activate_action (GTK_WIDGET (window), "win.back", NULL);
  assert_typing_goes_on (field);

  show ("home");
  show ("play/own-hand");
  act ("table.type-sum");
  assert_typing_goes_on (field);

  show ("play/daily");
  act ("table.type-sum");
  g_assert_cmpstr (gtk_editable_get_text (field), ==, "");
  show ("play/own-hand");
  act ("table.type-sum");
  assert_typing_goes_on (field);

  act ("table.toggle-typing");
  g_assert_null (find (GTK_TYPE_ENTRY, NULL));
  act ("table.toggle-typing");
  assert_typing_goes_on (field);
}

/* These are the steps by which the card table pauses, and then passes the turn. */
static void
test_sum_outlasts_a_pause (void)
{
  GtkEditable *field = type_half_a_sum ();
  M24Table *table = find (M24_TYPE_TABLE, NULL);
  M24Round *round = round_on_table ();

  m24_round_set_locked (round, TRUE);
  m24_table_set_round (table, NULL);
  g_assert_null (find (GTK_TYPE_ENTRY, NULL));
  g_assert_false (GTK_IS_EDITABLE (gtk_window_get_focus (window)));
  m24_round_set_locked (round, FALSE);
  m24_table_set_round (table, round);
  assert_typing_goes_on (field);

  m24_round_set_locked (round, TRUE);
  m24_round_set_locked (round, FALSE);
  g_assert_null (find (GTK_TYPE_ENTRY, NULL));
  g_assert_cmpstr (gtk_editable_get_text (field), ==, "");
}

static graphene_rect_t
locate_button (const char *screen, const char *text)
{
  graphene_rect_t bounds;

  show (screen);
  await_frame (window);
  g_assert_true (
      gtk_widget_compute_bounds (find (GTK_TYPE_BUTTON, text), GTK_WIDGET (window), &bounds));
  return bounds;
}

static void
test_no_answer_is_not_where_hint_is (void)
{
  erase_progress ();
  for (guint i = 0; i < G_N_ELEMENTS (sizes); i++)
    {
      graphene_rect_t hint;
      graphene_rect_t no_answer;

      resize_window (window, sizes[i][0], sizes[i][1]);
      hint = locate_button ("play/full-deck-gentle", "Hint");
      no_answer = locate_button ("play/run", "No Answer");
      g_assert_false (graphene_rect_contains_point (
          &no_answer, &GRAPHENE_POINT_INIT (hint.origin.x + (hint.size.width / 2),
                                            hint.origin.y + (hint.size.height / 2))));
    }
}

static void
test_no_answer_asks_first (void)
{
  erase_progress ();
  show ("play/run");
  click ("No Answer");
  g_assert_false (m24_round_is_over (round_on_table ()));

  press (round_on_table (), "1");
  click ("No Answer");
  show ("home");
  show ("play/run");
  click ("No Answer");
  g_assert_false (m24_round_is_over (round_on_table ()));

  click ("Sure?");
  g_assert_true (m24_round_is_over (round_on_table ()));
}

static gboolean
shows_target (GtkWidget *widget)
{
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    if (shows_target (child))
      return TRUE;
  return gtk_widget_get_mapped (widget) && gtk_widget_has_css_class (widget, "goal");
}

static void
test_target_is_plain_and_passes (void)
{
  erase_progress ();
  assert_text (m24_narrate_table (deal ("2 5 1 3", 36)), "Cards: 2, 5, 1, 3. The target is 36.");
  g_assert_true (shows_target (GTK_WIDGET (window)));

  for (guint i = 0; i < 20; i++)
    {
      act ("play.next");
      g_assert_false (shows_target (GTK_WIDGET (window)));
      g_assert_true (m24_round_has_standard_rules (round_on_table ()));
      make (round_on_table ());
    }
}

static void
test_solver_remembers_until_given_cards (void)
{
  g_settings_set_int (m24_settings (), "solver-target", 36);
  gtk_widget_activate_action (GTK_WIDGET (window), "app.solver", "s", "");
  g_assert_nonnull (find (GTK_TYPE_LABEL, "Target 36"));

  gtk_widget_activate_action (GTK_WIDGET (window), "app.solver", "s", "3 3 8 8");
  g_assert_nonnull (find (GTK_TYPE_LABEL, "Yes, 24 can be made"));
}

static void
test_arrows_choose (void)
{
  static const struct
  {
    const char *screen;
    const char *key;
    const char *from;
    GtkDirectionType arrow;
    const char *to;
  } moves[] = {
    { "preferences", "color-scheme", "Follow the system", GTK_DIR_DOWN, "light" },
    { "preferences", "color-scheme", "Light", GTK_DIR_DOWN, "dark" },
    { "preferences", "color-scheme", "Dark", GTK_DIR_UP, "light" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (moves); i++)
    {
      show (moves[i].screen);
      await_frame (window);
      g_assert_true (gtk_widget_grab_focus (find (GTK_TYPE_CHECK_BUTTON, moves[i].from)));
      g_signal_emit_by_name (window, "move-focus", moves[i].arrow);
      assert_text (g_settings_get_string (m24_settings (), moves[i].key), moves[i].to);
      g_assert_true (
          gtk_check_button_get_active (GTK_CHECK_BUTTON (gtk_window_get_focus (window))));
    }
}

static void
test_restore_follows_the_game (void)
{
  make (deal ("1 2 3 4", 24));
  show ("preferences");
  m24_profile_restore_progress (get_profile ());
  g_assert_null (find (ADW_TYPE_ACTION_ROW, "Restore Progress"));
  m24_profile_erase_progress (get_profile ());
  g_assert_nonnull (find (ADW_TYPE_ACTION_ROW, "Restore Progress"));
}

static void
test_text_is_never_cut_silently (void)
{
  static const char *const pages[] = { "players", "new-deck", "sets/deal",
                                       ("class/" CLASSIC_SET_ID), "card-table" };
  g_autofree char *too_long = g_strnfill (M24_TYPED_MAX_LENGTH + 1, '1');

  start_classic_set (get_profile ());
  for (guint i = 0; i < G_N_ELEMENTS (pages); i++)
    {
      g_autoptr (GPtrArray) fields = NULL;

      show (pages[i]);
      fields = find_all (window, GTK_TYPE_ENTRY);
      g_assert_cmpuint (fields->len, >, 0);
      for (guint j = 0; j < fields->len; j++)
        {
          g_autofree char *before = g_strdup (gtk_editable_get_text (fields->pdata[j]));
          const int limit = gtk_entry_get_max_length (fields->pdata[j]);
          g_autofree char *message = g_strdup_printf ("Only %d characters fit here.", limit);

          gtk_editable_set_text (fields->pdata[j], too_long);
          g_assert_nonnull (find (GTK_TYPE_LABEL, message));
          gtk_editable_set_text (fields->pdata[j], before);
        }
    }
}

static int
least_width (void)
{
  int width = 0;

  await_frame (window);
  gtk_widget_measure (GTK_WIDGET (window), GTK_ORIENTATION_HORIZONTAL, -1, &width, NULL, NULL,
                      NULL);
  return width;
}

static void
test_tables_fit_with_doubled_text (void)
{
  GtkSettings *settings = gtk_settings_get_default ();
  g_autofree char *font = NULL;

  g_object_get (settings, "gtk-font-name", &font, NULL);
  g_object_set (settings, "gtk-font-name", "Inter 22", NULL);
  erase_progress ();
  show ("play/daily");
  g_assert_cmpint (least_width (), <=, 360);

  press (deal ("3 3 8 8", 24), "3/1");
  deal ("1 2 3 4", 9999);
  g_assert_nonnull (find (GTK_TYPE_LABEL, "Hand put away"));
  g_assert_cmpint (least_width (), <=, 360);

  /* gtk_settings_reset_property() would leak. */
  g_object_set (settings, "gtk-font-name", font, NULL);
}

int
main (int argc, char **argv)
{
  g_autoptr (M24Application) application = m24_application_new ();
  int status;

  g_test_init (&argc, &argv, NULL);
  window = open_game_without_animations (GTK_APPLICATION (application));

  g_test_add_func ("/slips/undo/note", test_note_comes_and_goes);
  g_test_add_func ("/slips/undo/covers-no-button", test_note_covers_no_button);
  g_test_add_func ("/slips/undo/keeps-a-typed-sum", test_undo_keeps_a_typed_sum);
  g_test_add_func ("/slips/undo/means-a-move-after-a-move", test_undo_means_a_move_after_a_move);
  g_test_add_func ("/slips/undo/browsing-keeps-a-played-hand", test_browsing_keeps_a_played_hand);
  g_test_add_func ("/slips/undo/pack-hand", test_pack_hand_comes_back);
  g_test_add_func ("/slips/sum/outlasts-leaving", test_sum_outlasts_leaving);
  g_test_add_func ("/slips/sum/outlasts-a-pause", test_sum_outlasts_a_pause);
  g_test_add_func ("/slips/no-answer/is-not-where-hint-is", test_no_answer_is_not_where_hint_is);
  g_test_add_func ("/slips/no-answer/asks-first", test_no_answer_asks_first);
  g_test_add_func ("/slips/target/is-plain-and-passes", test_target_is_plain_and_passes);
  g_test_add_func ("/slips/target/solver", test_solver_remembers_until_given_cards);
  g_test_add_func ("/slips/arrows-choose", test_arrows_choose);
  g_test_add_func ("/slips/restore-follows-the-game", test_restore_follows_the_game);
  g_test_add_func ("/slips/text-is-never-cut-silently", test_text_is_never_cut_silently);
  g_test_add_func ("/slips/tables-fit-with-doubled-text", test_tables_fit_with_doubled_text);
  status = g_test_run ();

  gtk_window_destroy (window);
  return status;
}
