/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Every screen at every size, measured inside the real window. The language is the environment's.
 */

#include <adwaita.h>
#include <glib/gi18n.h>
#include <locale.h>

#include "config.h"
#include "frame.h"
#include "model/match/match-store.h"
#include "model/record/assessment.h"
#include "player.h"
#include "screens.h"
#include "sets.h"
#include "ui/application.h"
#include "ui/base/settings.h"
#include "ui/pages/classroom/results-grid.h"
#include "ui/pages/page.h"
#include "ui/table/card-area.h"
#include "ui/table/card-place.h"
#include "ui/table/table.h"
#include "ui/widgets/achievement-banner.h"
#include "ui/widgets/felt-background.h"
#include "ui/widgets/scaling-layouts.h"
#include "ui/window.h"

#define TOUCH_TARGET 44

static GtkWindow *window;

static gpointer
find_one (GType type)
{
  g_autoptr (GPtrArray) found = find_all (window, type);

  g_assert_cmpuint (found->len, ==, 1);
  return g_ptr_array_index (found, 0);
}

static void
assert_fits (const char *screen, int width, int height)
{
  GtkWidget *content = adw_application_window_get_content (ADW_APPLICATION_WINDOW (window));
  int needed = 0;

  gtk_widget_measure (content, GTK_ORIENTATION_HORIZONTAL, -1, &needed, NULL, NULL, NULL);
  if (needed > width)
    g_error ("%s needs a width of %d, not %d", screen, needed, width);

  gtk_widget_measure (content, GTK_ORIENTATION_VERTICAL, MAX (width, needed), &needed, NULL, NULL,
                      NULL);
  if (needed > height)
    g_error ("%s needs a height of %d, not %d", screen, needed, height);
}

/* How far it would shrink depends on the text beside it, which may be another in the next run. */
static gboolean
may_shrink (GtkWidget *widget)
{
  GtkWidget *parent = gtk_widget_get_parent (widget);

  return parent != NULL &&
         (M24_IS_FIT_LAYOUT (gtk_widget_get_layout_manager (parent)) || may_shrink (parent));
}

static void
assert_touchable (const char *screen, GType type)
{
  g_autoptr (GPtrArray) buttons = find_all (find_one (M24_TYPE_PAGE), type);

  for (guint i = 0; i < buttons->len; i++)
    {
      GtkWidget *button = g_ptr_array_index (buttons, i);
      const graphene_rect_t bounds = bounds_of (button);

      if (may_shrink (button))
        g_error ("%s has a %s that shrinks to fit", screen, G_OBJECT_TYPE_NAME (button));

      /* One with no size has just been built, and waits for the next frame. The cells of a class's
       * results are as small as they must be for the class to be seen at once. */
      if (gtk_widget_get_width (button) > 0 &&
          !M24_IS_RESULTS_GRID (gtk_widget_get_parent (button)) &&
          MIN (bounds.size.width, bounds.size.height) < TOUCH_TARGET - 0.5)
        g_error ("%s has a %s of %.0f by %.0f", screen, G_OBJECT_TYPE_NAME (button),
                 bounds.size.width, bounds.size.height);
    }
}

static void
assert_title_is_whole (const char *screen)
{
  g_autoptr (GPtrArray) labels = find_all (find_one (ADW_TYPE_WINDOW_TITLE), GTK_TYPE_LABEL);

  if (pango_layout_is_ellipsized (gtk_label_get_layout (labels->pdata[0])))
    g_error ("%s has its title cut: %s", screen, gtk_label_get_text (labels->pdata[0]));
}

static void
show (const char *screen)
{
  show_screen (window, screen);
  await_frame (window);
  await_results (window);
}

static void
check_screens (int width, int height, gboolean for_touch)
{
  show ("home");
  assert_fits ("home", width, height);
  resize_window (window, width, height);

  for (guint i = 0; screens[i] != NULL; i++)
    {
      show (screens[i]);
      if (!g_str_equal (screens[i], "players"))
        g_assert_cmpstr (m24_profile_get_screen (m24_page_get_profile (find_one (M24_TYPE_PAGE))),
                         ==, screens[i]);
      assert_fits (screens[i], width, height);
      if (for_touch)
        {
          assert_title_is_whole (screens[i]);
          assert_touchable (screens[i], GTK_TYPE_BUTTON);
          assert_touchable (screens[i], GTK_TYPE_CHECK_BUTTON);
        }
    }
}

/* Inter stands in for Adwaita Sans, the wider font of today's GNOME. */
static void
set_font (const char *family, int points)
{
  g_autofree char *name = g_strdup_printf ("%s %d", family, points);

  g_assert_nonnull (pango_font_map_get_family (pango_cairo_font_map_get_default (), family));
  g_object_set (gtk_settings_get_default (), "gtk-font-name", name, NULL);
}

static void
test_text (gconstpointer family)
{
  set_font (family, 11);
  check_screens (360, 600, TRUE);
  check_screens (800, 480, TRUE);
  set_font ("Cantarell", 11);
}

static void
test_large_text (gconstpointer family)
{
  set_font (family, 22);
  check_screens (800, 480, FALSE);
  check_screens (360, 600, FALSE);
  set_font ("Cantarell", 11);
}

static M24Round *
deal (const char *cards)
{
  gtk_widget_activate_action (GTK_WIDGET (window), "app.play-hand", "(sub)", cards, 24, FALSE);
  await_frame (window);
  return m24_table_get_round (find_one (M24_TYPE_TABLE));
}

static void
start_a_full_card_table (M24Profile *profile)
{
  M24Setup setup = m24_setup_default ();

  setup.variant = m24_variant_find ("points");
  setup.seats_wanted = M24_MAX_SEATS;
  setup.powers = TRUE;
  for (guint seat = 0; seat < M24_MAX_SEATS; seat++)
    {
      setup.occupants[seat] = M24_OCCUPANT_PERSON;
      m24_setup_set_name (&setup, seat, "WWWWWWWWWWWWWWWWWWWW");
    }
  m24_match_store_start (m24_profile_lookup (profile, "card-table"), &setup);
}

/* As it is drawn, however much it has been shrunk to fit. */
static float
measure_text (gpointer within, const char *text)
{
  GtkLabel *label = find_with_text (within, GTK_TYPE_LABEL, text);

  g_assert_false (pango_layout_is_ellipsized (gtk_label_get_layout (label)));
  return bounds_of (GTK_WIDGET (label)).size.height;
}

static void
test_large_text_on_the_felt (void)
{
  M24Profile *profile = m24_page_get_profile (find_one (M24_TYPE_PAGE));
  const M24Setup duel = m24_setup_default ();
  const char *const texts[] = { "Player 1", "Bramble", "Slap" };
  float heights[2][G_N_ELEMENTS (texts) + 1];

  m24_match_store_start (m24_profile_lookup (profile, "card-table"), &duel);
  for (guint large = 0; large < 2; large++)
    {
      set_font ("Cantarell", large ? 22 : 11);
      resize_window (window, 900, 700);
      show ("match");
      for (guint i = 0; i < G_N_ELEMENTS (texts); i++)
        heights[large][i] = measure_text (window, texts[i]);
      heights[large][G_N_ELEMENTS (texts)] = measure_text (find_one (M24_TYPE_CARD_AREA), "1");
    }
  for (guint i = 0; i < G_N_ELEMENTS (heights[0]); i++)
    g_assert_cmpfloat (heights[1][i], >=, 1.5 * heights[0][i]);

  resize_window (window, 360, 600);
  g_assert_cmpfloat (measure_text (window, "Player 1"), >, heights[0][0]);
  set_font ("Cantarell", 11);
  start_a_full_card_table (profile);
}

static gboolean
has_text (gconstpointer label, gconstpointer text)
{
  return g_str_equal (gtk_label_get_text (GTK_LABEL ((gpointer) label)), text);
}

static gboolean
shows_label (const char *text)
{
  g_autoptr (GPtrArray) labels = find_all (window, GTK_TYPE_LABEL);

  return g_ptr_array_find_with_equal_func (labels, text, has_text, NULL);
}

static void
test_language (void)
{
  const char *undo = g_getenv ("MAKE24_WORD_FOR_UNDO");

  deal ("1 2 3 4");
  g_assert_true (shows_label (undo != NULL ? undo : "Undo"));
}

static void
test_six_cards (void)
{
  set_font ("Inter", 11);
  resize_window (window, 360, 600);
  press (deal ("999 998 997 996 995 994"), "1*2 3*4 5*6");
  await_frame (window);
  assert_fits ("six cards", 360, 600);
  assert_touchable ("six cards", GTK_TYPE_BUTTON);
  g_assert_true (shows_label ("995 × 994"));
  set_font ("Cantarell", 11);
}

static void
test_4k_grows_the_cards (void)
{
  g_autoptr (GPtrArray) places = NULL;

  deal ("1 2 3 4");
  resize_window (window, 3840, 2100);
  await_frame (window);
  places = find_all (window, M24_TYPE_CARD_PLACE);
  g_assert_cmpfloat (bounds_of (g_ptr_array_index (places, 0)).size.height, >, 2100 / 4.0);
  resize_window (window, 900, 700);
}

static graphene_rect_t
bounds_of_place (guint place)
{
  return bounds_of (m24_table_get_place (find_one (M24_TYPE_TABLE), place));
}

static void
assert_win_is_in_the_middle (void)
{
  graphene_rect_t card;

  press (deal ("3 3 8 8"), "r 3/1 2-1 4/1");
  await_frame (window);
  card = bounds_of_place (0);
  g_assert_cmpfloat_with_epsilon (card.origin.x + card.size.width / 2,
                                  gtk_widget_get_width (GTK_WIDGET (window)) / 2.0, 1.5);
}

static guint
count_window_buttons (void)
{
  g_autoptr (GPtrArray) sides = find_all (window, GTK_TYPE_WINDOW_CONTROLS);
  guint count = 0;

  for (guint i = 0; i < sides->len; i++)
    {
      g_autoptr (GPtrArray) buttons = find_all (sides->pdata[i], GTK_TYPE_BUTTON);

      count += buttons->len;
    }
  return count;
}

static void
test_phone (void)
{
  resize_window (window, 360, 600);
  g_assert_cmpuint (count_window_buttons (), ==, 1);
  show ("play/daily");
  g_assert_cmpfloat (bounds_of_place (0).size.width, >, 90);
  assert_win_is_in_the_middle ();
  resize_window (window, 900, 700);
  g_assert_cmpuint (count_window_buttons (), ==, 3);
  assert_win_is_in_the_middle ();
}

static void
test_achievement_banner_leaves_the_cards_clear (void)
{
  M24Page *page;
  GtkWidget *achievement_banner;
  graphene_rect_t bounds;

  resize_window (window, 360, 600);
  show ("play/daily");
  page = find_one (M24_TYPE_PAGE);
  achievement_banner = GTK_WIDGET (gtk_widget_get_template_child (
      GTK_WIDGET (page), G_OBJECT_TYPE (page), "achievement_banner"));
  g_free (m24_achievement_banner_present (
      M24_ACHIEVEMENT_BANNER (achievement_banner), "You have finished the Divide Down course!",
      m24_profile_lookup (m24_page_get_profile (page), "practice")));
  await_frame (window);
  await_frame (window);

  bounds = bounds_of (achievement_banner);
  g_assert_cmpfloat (bounds.size.height, >, TOUCH_TARGET);
  g_assert_cmpfloat (bounds.origin.y + bounds.size.height, <=, bounds_of_place (0).origin.y);
  gtk_widget_set_visible (achievement_banner, FALSE);
}

/* Presses whatever is pointed at, and reads nothing. */
static void
test_lesson_points_the_way (void)
{
  guint n_presses = 0;

  show ("play/lesson");
  press (m24_table_get_round (find_one (M24_TYPE_TABLE)), "1-2 3+");
  while (!g_str_equal (m24_profile_get_screen (m24_page_get_profile (find_one (M24_TYPE_PAGE))),
                       "home"))
    {
      g_autoptr (GPtrArray) buttons = find_all (window, GTK_TYPE_BUTTON);

      for (guint i = buttons->len; i > 0; i--)
        if (!gtk_widget_has_css_class (buttons->pdata[i - 1], "pointed-at"))
          g_ptr_array_remove_index (buttons, i - 1);
      g_assert_cmpuint (buttons->len, ==, 1);
      g_assert_cmpuint (++n_presses, <, 16);
      g_signal_emit_by_name (buttons->pdata[0], "clicked");
    }
}

static GtkWidget *
find_button_with_class (const char *css_class)
{
  g_autoptr (GPtrArray) buttons = find_all (window, GTK_TYPE_BUTTON);

  for (guint i = 0; i < buttons->len; i++)
    if (gtk_widget_has_css_class (buttons->pdata[i], css_class))
      return buttons->pdata[i];
  return NULL;
}

/* The first picture, and then whatever is pointed at, or else the bulb. */
static void
test_a_child_finishes_a_round_without_reading (void)
{
  M24Profile *profile;
  guint n_presses = 0;

  resize_window (window, 360, 600);
  show ("start");
  profile = m24_page_get_profile (find_one (M24_TYPE_PAGE));
  m24_profile_erase_progress (profile);
  g_signal_emit_by_name (find_button_with_class ("choice-tile"), "clicked");

  while (!g_str_equal (m24_profile_get_screen (profile), "ending"))
    {
      GtkWidget *pointed_at;

      await_frame (window);
      pointed_at = find_button_with_class ("pointed-at");
      g_assert_true (m24_round_is_for_children (m24_table_get_round (find_one (M24_TYPE_TABLE))));
      g_assert_null (
          find_with_text (m24_table_get_place (find_one (M24_TYPE_TABLE), 2), GTK_TYPE_LABEL, "3"));
      g_assert_cmpuint (++n_presses, <, 70);
      g_signal_emit_by_name (
          pointed_at != NULL ? pointed_at : find_with_text (window, GTK_TYPE_BUTTON, _ ("Hint")),
          "clicked");
    }

  await_frame (window);
  g_signal_emit_by_name (find_button_with_class ("lit"), "clicked");
  g_assert_cmpstr (m24_profile_get_screen (profile), ==, "play/practice");

  show ("record");
  g_assert_nonnull (find_with_text (window, GTK_TYPE_LABEL, _ ("First Sums")));
  g_assert_nonnull (find_with_text (window, GTK_TYPE_LABEL, _ ("Addition")));
  g_assert_null (find_with_text (window, GTK_TYPE_LABEL, _ ("Strength by tactic")));
  m24_start_choose (m24_profile_get_record (profile), M24_START_24);
  m24_profile_restore_progress (profile);
}

static void
test_right_to_left (void)
{
  g_autoptr (GPtrArray) places = NULL;

  gtk_widget_set_default_direction (GTK_TEXT_DIR_RTL);
  check_screens (800, 480, FALSE);
  press (deal ("3 3 8 8"), "3/1");
  await_frame (window);

  places = find_all (window, M24_TYPE_CARD_PLACE);
  g_assert_cmpuint (places->len, ==, M24_CLASSIC_CARDS);
  for (guint i = 1; i < places->len; i++)
    g_assert_cmpfloat (bounds_of (g_ptr_array_index (places, i - 1)).origin.x, <,
                       bounds_of (g_ptr_array_index (places, i)).origin.x);

  g_ptr_array_unref (places);
  places = find_all (window, GTK_TYPE_LABEL);
  for (guint i = places->len; i > 0; i--)
    if (!g_str_equal (gtk_label_get_text (g_ptr_array_index (places, i - 1)), "8 ÷ 3"))
      g_ptr_array_remove_index (places, i - 1);
  g_assert_cmpuint (places->len, ==, 1);
  g_assert_cmpint (
      pango_layout_get_direction (gtk_label_get_layout (g_ptr_array_index (places, 0)), 0), ==,
      PANGO_DIRECTION_LTR);

  gtk_widget_set_default_direction (GTK_TEXT_DIR_LTR);
}

/* Whether the card that has just been merged away is still to be seen, on its way. */
static gboolean
is_card_seen_leaving (const char *cards)
{
  g_autoptr (GPtrArray) places = NULL;
  g_autoptr (GPtrArray) views = NULL;

  press (deal (cards), "1+2");
  places = find_all (window, M24_TYPE_CARD_PLACE);
  views = find_all (g_ptr_array_index (places, 0), g_type_from_name ("M24CardView"));
  return gtk_widget_get_opacity (g_ptr_array_index (views, 0)) > 0;
}

static guint
count_colors (GskRenderNode *node)
{
  guint count = gsk_render_node_get_node_type (node) == GSK_COLOR_NODE;

  if (gsk_render_node_get_node_type (node) == GSK_TRANSFORM_NODE)
    return count_colors (gsk_transform_node_get_child (node));
  if (gsk_render_node_get_node_type (node) == GSK_CONTAINER_NODE)
    for (guint i = 0; i < gsk_container_node_get_n_children (node); i++)
      count += count_colors (gsk_container_node_get_child (node, i));
  return count;
}

/* Nothing else among the cards is a plain rectangle. */
static gboolean
does_confetti_fall (const char *cards)
{
  M24Round *round = deal (cards);
  GtkWidget *card_area = find_one (M24_TYPE_CARD_AREA);
  g_autoptr (GtkSnapshot) snapshot = gtk_snapshot_new ();
  g_autoptr (GskRenderNode) node = NULL;

  make (round);
  gtk_widget_size_allocate (
      card_area,
      &(GtkAllocation){ 0, 0, gtk_widget_get_width (card_area), gtk_widget_get_height (card_area) },
      -1);
  GTK_WIDGET_GET_CLASS (card_area)->snapshot (card_area, snapshot);
  node = gtk_snapshot_free_to_node (g_steal_pointer (&snapshot));
  return count_colors (node) > 20;
}

static void
test_animations_obey_the_system (void)
{
  GtkSettings *settings = gtk_settings_get_default ();

  g_object_set (settings, "gtk-enable-animations", TRUE, NULL);
  g_assert_true (is_card_seen_leaving ("2 3 4 5"));
  g_assert_true (does_confetti_fall ("1 1 3 8"));

#if GTK_CHECK_VERSION(4, 22, 0)
  g_object_set (settings, "gtk-interface-reduced-motion", GTK_REDUCED_MOTION_REDUCE, NULL);
  g_assert_false (is_card_seen_leaving ("4 5 6 7"));
  g_assert_false (does_confetti_fall ("1 1 4 6"));
  g_object_set (settings, "gtk-interface-reduced-motion", GTK_REDUCED_MOTION_NO_PREFERENCE, NULL);
  g_assert_true (is_card_seen_leaving ("5 6 7 8"));
#endif

  g_object_set (settings, "gtk-enable-animations", FALSE, NULL);
  g_assert_false (is_card_seen_leaving ("3 4 5 6"));
  g_assert_false (does_confetti_fall ("1 1 2 12"));
}

/* How green the felt is drawn, near its left edge. */
static guint
measure_felt (AdwColorScheme scheme)
{
  GtkWidget *felt = find_one (M24_TYPE_FELT_BACKGROUND);
  g_autoptr (GskRenderNode) node = NULL;
  g_autoptr (GdkTexture) texture = NULL;
  guint32 pixel = 0;

  adw_style_manager_set_color_scheme (adw_style_manager_get_default (), scheme);
  await_frame (window);
  await_frame (window);
  node = drawing_of (felt);
  texture = gsk_renderer_render_texture (gtk_native_get_renderer (GTK_NATIVE (window)), node,
                                         &GRAPHENE_RECT_INIT (12, 200, 1, 1));
  gdk_texture_download (texture, (guchar *) &pixel, sizeof pixel);
  return pixel >> 8 & 0xff;
}

static void
test_dark_switches_mid_hand (void)
{
  guint by_day = 0;
  guint by_night = 0;

  press (deal ("4 7 8 8"), "2*3");
  by_day = measure_felt (ADW_COLOR_SCHEME_FORCE_LIGHT);
  by_night = measure_felt (ADW_COLOR_SCHEME_FORCE_DARK);
  g_assert_cmpuint (by_night, >, 0);
  g_assert_cmpuint (by_night + 16, <, by_day);
  g_assert_true (shows_label ("7 × 8"));

  g_assert_cmpuint (measure_felt (ADW_COLOR_SCHEME_FORCE_LIGHT), ==, by_day);
  g_assert_true (shows_label ("7 × 8"));
}

static void
test_worksheet_is_previewed (void)
{
  resize_window (window, 900, 700);
  show ("worksheet/" CLASSIC_SET_ID);
  await_frame (window);
  g_assert_cmpint (gtk_widget_get_height (find_one (GTK_TYPE_DRAWING_AREA)), >, 400);
}

static void
test_a_toast_leaves_the_buttons_clear (void)
{
  graphene_rect_t toast;
  graphene_rect_t button;

  resize_window (window, 360, 600);
  show ("set/" CLASSIC_SET_ID);
  gtk_widget_activate_action (GTK_WIDGET (window), "win.toast", "s", "Saved");
  await_frame (window);
  await_frame (window);

  toast = bounds_of (gtk_widget_get_parent (find_with_text (window, GTK_TYPE_LABEL, "Saved")));
  button = bounds_of (find_with_text (window, GTK_TYPE_BUTTON, "Print"));
  g_assert_cmpfloat (toast.origin.y + toast.size.height, <=, button.origin.y);
}

static void
test_a_switch_sees_the_focus (void)
{
  gtk_window_set_focus_visible (window, FALSE);
  g_settings_set_boolean (m24_settings (), "switch-access", TRUE);
  deal ("1 2 3 4");
  await_until (window, M24_IS_CARD_PLACE (gtk_window_get_focus (window)));
  g_assert_true (gtk_window_get_focus_visible (window));
  g_settings_reset (m24_settings (), "switch-access");
}

int
main (int argc, char **argv)
{
  g_autoptr (M24Application) application = m24_application_new ();
  int status;

  g_test_init (&argc, &argv, NULL);
  g_assert_nonnull (setlocale (LC_ALL, ""));
  bindtextdomain (GETTEXT_PACKAGE, g_getenv ("MAKE24_LOCALEDIR"));
  textdomain (GETTEXT_PACKAGE);

  window = open_game_without_animations (GTK_APPLICATION (application));
  g_action_group_activate_action (G_ACTION_GROUP (application), "player",
                                  g_variant_new_string ("WWWWWWWWWWWWWWWWWWWWWWWWWWWWWW"));
  make (deal ("1 1 1 1 2 12"));
  start_a_full_card_table (m24_page_get_profile (find_one (M24_TYPE_PAGE)));
  start_classic_set (m24_page_get_profile (find_one (M24_TYPE_PAGE)));

  /* It unfolds a section in each of its first frames. */
  show ("record");
  await_until (window, shows_label (_ ("Recent hands")));

  g_test_add_func ("/look/text/language", test_language);
  g_test_add_data_func ("/look/text/cantarell", "Cantarell", test_text);
  g_test_add_data_func ("/look/text/inter", "Inter", test_text);
  g_test_add_data_func ("/look/large-text/cantarell", "Cantarell", test_large_text);
  g_test_add_data_func ("/look/large-text/inter", "Inter", test_large_text);
  g_test_add_func ("/look/large-text/on-the-felt", test_large_text_on_the_felt);
  g_test_add_func ("/look/text/six-cards", test_six_cards);
  g_test_add_func ("/look/phone", test_phone);
  g_test_add_func ("/look/achievement-leaves-the-cards-clear",
                   test_achievement_banner_leaves_the_cards_clear);
  g_test_add_func ("/look/lesson-points-the-way", test_lesson_points_the_way);
  g_test_add_func ("/look/a-child-finishes-a-round-without-reading",
                   test_a_child_finishes_a_round_without_reading);
  g_test_add_func ("/look/right-to-left", test_right_to_left);
  g_test_add_func ("/look/4k-grows-the-cards", test_4k_grows_the_cards);
  g_test_add_func ("/look/animations-obey-the-system", test_animations_obey_the_system);
  g_test_add_func ("/look/dark-switches-mid-hand", test_dark_switches_mid_hand);
  g_test_add_func ("/look/a-switch-sees-the-focus", test_a_switch_sees_the_focus);
  g_test_add_func ("/look/worksheet-is-previewed", test_worksheet_is_previewed);
  g_test_add_func ("/look/a-toast-leaves-the-buttons-clear", test_a_toast_leaves_the_buttons_clear);
  status = g_test_run ();

  gtk_window_destroy (window);
  return status;
}
