/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The table by itself, in a bare window. */

#include <adwaita.h>

#include "config.h"
#include "frame.h"
#include "player.h"
#include "ui/page-types.h"
#include "ui/table/card-place.h"
#include "ui/table/table.h"

#define PHONE_WIDTH 360
#define TOUCH_TARGET 44

typedef struct
{
  GtkWindow *window;
  M24Table *table;
  M24Round *round;
} Fixture;

static void
set_up (Fixture *self, gconstpointer cards)
{
  self->round = new_round (cards, M24_ROUND_WITH_HINTS);
  self->table = g_object_ref_sink (g_object_new (M24_TYPE_TABLE, "round", self->round, NULL));
  self->window = g_object_new (GTK_TYPE_WINDOW, "child", self->table, "default-width", PHONE_WIDTH,
                               "default-height", 560, NULL);
  gtk_window_present (self->window);
  await_frame (self->window);
}

static void
tear_down (Fixture *self, gconstpointer cards)
{
  gtk_window_set_child (self->window, NULL);
  gtk_window_destroy (self->window);
  g_assert_finalize_object (self->table);
  g_assert_finalize_object (self->round);
}

static GtkWidget *
find_label (GtkWidget *widget, const char *text)
{
  GtkWidget *found = NULL;

  if (!gtk_widget_get_visible (widget))
    return NULL;
  if (GTK_IS_LABEL (widget) && g_str_equal (gtk_label_get_text (GTK_LABEL (widget)), text))
    return widget;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL && found == NULL;
       child = gtk_widget_get_next_sibling (child))
    found = find_label (child, text);
  return found;
}

static gboolean
shows (Fixture *self, const char *text)
{
  return find_label (GTK_WIDGET (self->table), text) != NULL;
}

static gboolean
tool_is (Fixture *self, const char *text, const char *css_class)
{
  return gtk_widget_has_css_class (
      gtk_widget_get_ancestor (find_label (GTK_WIDGET (self->table), text), GTK_TYPE_BUTTON),
      css_class);
}

static void
test_tools_follow_the_round (Fixture *self, gconstpointer cards)
{
  g_assert_true (tool_is (self, "Undo", "idle") && tool_is (self, "Redo", "idle") &&
                 tool_is (self, "Reset", "idle"));
  g_assert_false (tool_is (self, "Hint", "idle"));
  g_assert_false (shows (self, "No Answer"));

  press (self->round, "1+2 h");
  g_assert_false (tool_is (self, "Undo", "idle"));
  g_assert_true (tool_is (self, "Reset", "lit"));

  gtk_widget_activate_action (GTK_WIDGET (self->table), "table.undo", NULL);
  g_assert_false (tool_is (self, "Redo", "idle") || tool_is (self, "Reset", "lit") ||
                  shows (self, "3 + 3"));
  gtk_widget_activate_action (GTK_WIDGET (self->table), "table.redo", NULL);
  g_assert_true (tool_is (self, "Redo", "idle") && shows (self, "3 + 3"));

  m24_table_set_round (self->table, NULL);
  g_assert_true (tool_is (self, "Undo", "idle") && tool_is (self, "Reset", "idle"));
  g_assert_false (shows (self, "Hint"));
}

/* More and more words push the sum over the end of a line. */
static gboolean
ever_breaks (Fixture *self, const char *sum)
{
  g_autoptr (GString) text = g_string_new (sum);

  g_string_append (text, " is the way to go from here");
  for (guint i = 0; i < 20; i++)
    {
      PangoLayout *layout;
      int first_line;
      int last_line;
      int start;

      g_string_prepend (text, "so ");
      start = (int) (strstr (text->str, sum) - text->str);
      m24_dealer_show_text (m24_table_get_dealer (self->table), text->str, M24_POSE_HINTING);
      await_frame (self->window);
      layout = gtk_label_get_layout (GTK_LABEL (find_label (GTK_WIDGET (self->table), text->str)));
      pango_layout_index_to_line_x (layout, start, FALSE, &first_line, NULL);
      pango_layout_index_to_line_x (layout, start + (int) strlen (sum) - 1, FALSE, &last_line,
                                    NULL);
      if (first_line != last_line)
        return TRUE;
    }
  return FALSE;
}

static void
test_ada_keeps_short_sums_whole (Fixture *self, gconstpointer cards)
{
  g_assert_false (ever_breaks (self, "(−8) ÷ 1/3"));
  g_assert_false (ever_breaks (self, "12 ^ 2"));
  g_assert_false (ever_breaks (self, "8 ÷ (3 − 8 ÷ 3) = 24"));
  g_assert_true (ever_breaks (self, "(100 + 75) × (50 − 25) ÷ 5 + 9 = 884"));
}

static void
test_places_fit (Fixture *self, gconstpointer cards)
{
  const guint n_places = m24_round_get_n_places (self->round);
  graphene_rect_t bounds[M24_MAX_CARDS];

  for (guint i = n_places; i < M24_MAX_CARDS; i++)
    g_assert_false (gtk_widget_get_visible (m24_table_get_place (self->table, i)));

  for (guint i = 0; i < n_places; i++)
    {
      g_assert_true (gtk_widget_compute_bounds (m24_table_get_place (self->table, i),
                                                GTK_WIDGET (self->table), &bounds[i]));
      g_assert_cmpfloat (bounds[i].size.width, >=, TOUCH_TARGET);
      g_assert_cmpfloat (bounds[i].origin.x, >=, 0);
      g_assert_cmpfloat (bounds[i].origin.x + bounds[i].size.width, <=, PHONE_WIDTH);
      for (guint other = 0; other < i; other++)
        g_assert_false (graphene_rect_intersection (&bounds[i], &bounds[other], NULL));
    }
}

static void
test_three_part_sums (Fixture *self, gconstpointer cards)
{
  press (self->round, "6-5 2*3 4*1");
  g_assert_true (shows (self, "6 − 5") && shows (self, "2 × 3") && shows (self, "4 × 1"));
}

static void
test_thinking (Fixture *self, gconstpointer cards)
{
  m24_round_ask_hint (self->round);
  g_assert_true (shows (self, "Let me think…"));
  await_way (self->round);
  g_assert_false (shows (self, "Let me think…"));
  g_assert_true (gtk_widget_has_css_class (
      m24_table_get_place (self->table, m24_round_get_hints (self->round)->next.from), "hinted"));
}

static void
test_no_such_place (Fixture *self, gconstpointer cards)
{
  gtk_widget_activate_action (GTK_WIDGET (self->table), "table.pick", "u", 3);
  g_assert_true (shows (
      self, "Keys 1 to 3 pick a card by its place, not by its value. To type a sum, press T."));
}

int
main (int argc, char **argv)
{
  static const char *const hands[] = { "3 8", "2 3 4", "3 3 8 8", "1 2 3 4 5", "1 2 3 4 5 6" };
  g_autoptr (GtkCssProvider) style = NULL;

  g_test_init (&argc, &argv, NULL);
  adw_init ();
  m24_ensure_widget_types ();
  style = gtk_css_provider_new ();
  gtk_css_provider_load_from_resource (style, RESOURCE_PATH "/style.css");
  gtk_style_context_add_provider_for_display (gdk_display_get_default (),
                                              GTK_STYLE_PROVIDER (style),
                                              GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
  gtk_icon_theme_add_resource_path (gtk_icon_theme_get_for_display (gdk_display_get_default ()),
                                    RESOURCE_PATH "/icons");

  g_test_add ("/table/tools-follow-the-round", Fixture, "3 3 8 8", set_up,
              test_tools_follow_the_round, tear_down);
  g_test_add ("/table/three-part-sums", Fixture, "1 2 3 4 5 6", set_up, test_three_part_sums,
              tear_down);
  g_test_add ("/table/ada-keeps-short-sums-whole", Fixture, "3 3 8 8", set_up,
              test_ada_keeps_short_sums_whole, tear_down);
  g_test_add ("/table/thinking", Fixture, "1 2 3 4 5 6", set_up, test_thinking, tear_down);
  g_test_add ("/table/no-such-place", Fixture, "2 3 4", set_up, test_no_such_place, tear_down);
  for (guint i = 0; i < G_N_ELEMENTS (hands); i++)
    {
      g_autofree char *path = g_strdup_printf ("/table/places-fit/%u", i + M24_MIN_CARDS);

      g_test_add (path, Fixture, hands[i], set_up, test_places_fit, tear_down);
    }
  return g_test_run ();
}
