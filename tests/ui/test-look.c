/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Every screen at every size, measured inside the real window. The language is the environment's.
 */

#include <adwaita.h>
#include <glib/gi18n.h>
#include <locale.h>

#include "config.h"
#include "frame.h"
#include "model/match/lobby.h"
#include "player.h"
#include "ui/application.h"
#include "ui/pages/page.h"
#include "ui/table/place.h"
#include "ui/table/table.h"
#include "ui/widgets/felt.h"
#include "ui/window.h"

#define TOUCH_TARGET 44

static const char *const screens[] = {
  "home",
  "daily",
  "pack/full-deck-gentle",
  "play/daily",
  "play/run",
  "play/lesson",
  "play/own-hand",
  "play/practice",
  "play/course-divide-down",
  "decks",
  "deck/times-tables",
  "deck/classic",
  "new-deck",
  "play/decks",
  "record",
  "players",
  "worksheet/0 0 0 7 12 classic",
  "class/2 0 0 7 1 six-numbers",
  "preferences",
  "solver/2 4 4 8",
  "answers/2 4 4 8",
  "census",
  "card-table",
  "match",
  "shortcuts",
  "help",
  "help-topic/rules",
  "help-topic/modes",
  "help-topic/tactics",
  "help-topic/fractions",
  "help-topic/packs",
  "help-topic/card-table",
  "help-topic/classroom",
  "help-topic/history",
};

static GtkWindow *window;

/* Depth first through what is on show. */
static void
list_widgets (GtkWidget *widget, GType type, GPtrArray *found)
{
  if (!gtk_widget_get_mapped (widget))
    return;

  if (G_TYPE_CHECK_INSTANCE_TYPE (widget, type))
    g_ptr_array_add (found, widget);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    list_widgets (child, type, found);
}

static GPtrArray *
find_all (gpointer within, GType type)
{
  GPtrArray *found = g_ptr_array_new ();

  list_widgets (within, type, found);
  return found;
}

static gpointer
find_one (GType type)
{
  g_autoptr (GPtrArray) found = find_all (window, type);

  g_assert_cmpuint (found->len, ==, 1);
  return g_ptr_array_index (found, 0);
}

static graphene_rect_t
bounds_of (GtkWidget *widget)
{
  graphene_rect_t bounds;

  g_assert_true (gtk_widget_compute_bounds (widget, GTK_WIDGET (window), &bounds));
  return bounds;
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

static void
assert_touchable (const char *screen, GType type)
{
  g_autoptr (GPtrArray) buttons = find_all (find_one (M24_TYPE_PAGE), type);

  for (guint i = 0; i < buttons->len; i++)
    {
      GtkWidget *button = g_ptr_array_index (buttons, i);
      const graphene_rect_t bounds = bounds_of (button);

      /* One with no size has just been built, and waits for the next frame. */
      if (gtk_widget_get_width (button) > 0 &&
          MIN (bounds.size.width, bounds.size.height) < TOUCH_TARGET - 0.5)
        g_error ("%s has a %s of %.0f by %.0f", screen, G_OBJECT_TYPE_NAME (button),
                 bounds.size.width, bounds.size.height);
    }
}

static void
resize (int width, int height)
{
  gtk_window_set_default_size (window, width, height);
  while (ABS (gtk_widget_get_width (GTK_WIDGET (window)) - width) > 12 ||
         ABS (gtk_widget_get_height (GTK_WIDGET (window)) - height) > 12)
    await_frame (window);
}

static void
show (const char *screen)
{
  m24_window_show (M24_WINDOW (window), screen);
  await_frame (window);
  await_frame (window);
}

static void
check_screens (int width, int height, gboolean for_touch)
{
  show ("home");
  assert_fits ("home", width, height);
  resize (width, height);

  for (guint i = 0; i < G_N_ELEMENTS (screens); i++)
    {
      show (screens[i]);
      if (!g_str_equal (screens[i], "players"))
        g_assert_cmpstr (m24_profile_get_screen (m24_page_get_profile (find_one (M24_TYPE_PAGE))),
                         ==, screens[i]);
      assert_fits (screens[i], width, height);
      if (for_touch)
        {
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
  resize (360, 600);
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
  resize (3840, 2100);
  await_frame (window);
  places = find_all (window, M24_TYPE_PLACE);
  g_assert_cmpfloat (bounds_of (g_ptr_array_index (places, 0)).size.height, >, 2100 / 4.0);
  resize (900, 700);
}

static void
test_right_to_left (void)
{
  g_autoptr (GPtrArray) places = NULL;

  gtk_widget_set_default_direction (GTK_TEXT_DIR_RTL);
  check_screens (800, 480, FALSE);
  press (deal ("3 3 8 8"), "3/1");
  await_frame (window);

  places = find_all (window, M24_TYPE_PLACE);
  g_assert_cmpuint (places->len, ==, M24_CLASSIC_CARDS);
  for (guint i = 1; i < places->len; i++)
    g_assert_cmpfloat (bounds_of (g_ptr_array_index (places, i - 1)).origin.x, <,
                       bounds_of (g_ptr_array_index (places, i)).origin.x);

  g_ptr_array_set_size (places, 0);
  list_widgets (GTK_WIDGET (window), GTK_TYPE_LABEL, places);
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
  places = find_all (window, M24_TYPE_PLACE);
  views = find_all (g_ptr_array_index (places, 0), g_type_from_name ("M24CardView"));
  return gtk_widget_get_opacity (g_ptr_array_index (views, 0)) > 0;
}

static void
test_animations_obey_the_system (void)
{
  GtkSettings *settings = gtk_settings_get_default ();

  g_object_set (settings, "gtk-enable-animations", TRUE, NULL);
  g_assert_true (is_card_seen_leaving ("2 3 4 5"));

#if GTK_CHECK_VERSION(4, 22, 0)
  g_object_set (settings, "gtk-interface-reduced-motion", GTK_REDUCED_MOTION_REDUCE, NULL);
  g_assert_false (is_card_seen_leaving ("4 5 6 7"));
  g_object_set (settings, "gtk-interface-reduced-motion", GTK_REDUCED_MOTION_NO_PREFERENCE, NULL);
  g_assert_true (is_card_seen_leaving ("5 6 7 8"));
#endif

  g_object_set (settings, "gtk-enable-animations", FALSE, NULL);
  g_assert_false (is_card_seen_leaving ("3 4 5 6"));
}

/* How green the felt is drawn, near its left edge. */
static guint
measure_felt (AdwColorScheme scheme)
{
  GtkWidget *felt = find_one (M24_TYPE_FELT);
  g_autoptr (GtkSnapshot) snapshot = gtk_snapshot_new ();
  g_autoptr (GskRenderNode) node = NULL;
  g_autoptr (GdkTexture) texture = NULL;
  guint32 pixel = 0;

  adw_style_manager_set_color_scheme (adw_style_manager_get_default (), scheme);
  await_frame (window);
  await_frame (window);
  gtk_widget_snapshot_child (gtk_widget_get_parent (felt), felt, snapshot);
  node = gtk_snapshot_free_to_node (g_steal_pointer (&snapshot));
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
  m24_lobby_start (m24_profile_lookup (profile, "card-table"), &setup);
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

  g_assert_true (g_application_register (G_APPLICATION (application), NULL, NULL));
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", FALSE, NULL);
  g_application_activate (G_APPLICATION (application));
  window = gtk_application_get_windows (GTK_APPLICATION (application))->data;
  await_frame (window);
  g_action_group_activate_action (G_ACTION_GROUP (application), "player",
                                  g_variant_new_string ("WWWWWWWWWWWWWWWWWWWWWWWWWWWWWW"));
  make (deal ("1 1 1 1 2 12"));
  start_a_full_card_table (m24_page_get_profile (find_one (M24_TYPE_PAGE)));

  /* It unfolds a section in each of its first frames. */
  show ("record");
  while (!shows_label (_ ("Recent hands")))
    await_frame (window);

  g_test_add_func ("/look/text/language", test_language);
  g_test_add_data_func ("/look/text/cantarell", "Cantarell", test_text);
  g_test_add_data_func ("/look/text/inter", "Inter", test_text);
  g_test_add_data_func ("/look/large-text/cantarell", "Cantarell", test_large_text);
  g_test_add_data_func ("/look/large-text/inter", "Inter", test_large_text);
  g_test_add_func ("/look/text/six-cards", test_six_cards);
  g_test_add_func ("/look/right-to-left", test_right_to_left);
  g_test_add_func ("/look/4k-grows-the-cards", test_4k_grows_the_cards);
  g_test_add_func ("/look/animations-obey-the-system", test_animations_obey_the_system);
  g_test_add_func ("/look/dark-switches-mid-hand", test_dark_switches_mid_hand);
  status = g_test_run ();

  gtk_window_destroy (window);
  return status;
}
