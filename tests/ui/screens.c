/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "screens.h"
#include "model/modes/practice-mode.h"

#include <glib/gi18n.h>

#include "frame.h"
#include "model/match/match-store.h"
#include "model/modes/set-mode.h"
#include "pupils.h"
#include "sets.h"
#include "ui/application.h"
#include "ui/pages/page.h"
#include "ui/window.h"

#define N_PUPILS 10

const char *const screens[] = {
  "home",
  "daily",
  "pack/full-deck-gentle",
  "play/daily",
  "play/run",
  "play/lesson",
  "play/own-hand",
  "play/practice",
  "ending",
  "start",
  "play/course-divide-down",
  "decks",
  "deck/times-tables",
  "deck/classic",
  "deck/fractions",
  "new-deck",
  "play/decks",
  "record",
  "players",
  "sets/0 0 5 8 7 12 0 times-tables",
  "sets/list",
  "sets/own",
  ("set/" CLASSIC_SET_ID),
  "play/set",
  ("worksheet/" CLASSIC_SET_ID),
  ("class/" CLASSIC_SET_ID "/12"),
  ("results/" CLASSIC_SET_ID),
  "results/none",
  "preferences",
  "solver/2 4 4 8",
  "answers/2 4 4 8",
  "solver/-3 -8 1/2 -998/999",
  "census",
  "card-table",
  "match",
  "played-hands",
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
  NULL,
};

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

GPtrArray *
find_all (gpointer within, GType type)
{
  GPtrArray *found = g_ptr_array_new ();

  list_widgets (within, type, found);
  return found;
}

gpointer
find_with_text (gpointer widget, GType type, const char *text)
{
  if (!gtk_widget_get_mapped (widget))
    return NULL;

  if (G_TYPE_CHECK_INSTANCE_TYPE (widget, type) &&
      (text == NULL ||
       (GTK_IS_LABEL (widget) ? g_str_equal (gtk_label_get_text (GTK_LABEL (widget)), text)
                              : find_with_text (widget, GTK_TYPE_LABEL, text) != NULL)))
    return widget;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    {
      gpointer found = find_with_text (child, type, text);

      if (found != NULL)
        return found;
    }
  return NULL;
}

graphene_rect_t
bounds_of (GtkWidget *widget)
{
  graphene_rect_t bounds;

  g_assert_true (
      gtk_widget_compute_bounds (widget, GTK_WIDGET (gtk_widget_get_root (widget)), &bounds));
  return bounds;
}

GskRenderNode *
drawing_of (GtkWidget *widget)
{
  GtkSnapshot *snapshot = gtk_snapshot_new ();

  gtk_widget_snapshot_child (gtk_widget_get_parent (widget), widget, snapshot);
  return gtk_snapshot_free_to_node (snapshot);
}

static GtkWindow *
activate (GtkApplication *application)
{
  GtkWindow *window;

  g_application_activate (G_APPLICATION (application));
  window = gtk_application_get_windows (application)->data;
  await_frame (window);
  return window;
}

GtkWindow *
open_game_without_animations (GtkApplication *application)
{
  g_assert_true (g_application_register (G_APPLICATION (application), NULL, NULL));
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", FALSE, NULL);
  return activate (application);
}

void
start_classic_set (M24Profile *profile)
{
  g_autoptr (M24HandSet) set = deal_set ("classic", 7, M24_USUAL_SET_SIZE);

  m24_set_mode_play (m24_profile_lookup (profile, M24_SET_MODE_ID), set);
}

void
show_screen (GtkWindow *window, const char *screen)
{
  g_autoptr (GPtrArray) pages = find_all (window, M24_TYPE_PAGE);
  M24Mode *practice =
      pages->len > 0 ? m24_page_lookup (pages->pdata[0], M24_PRACTICE_MODE_ID) : NULL;

  if (g_str_equal (screen, "ending") && practice != NULL)
    {
      m24_window_show (M24_WINDOW (window), "home");
      m24_mode_enter (practice);
      for (guint i = 0; i < M24_PRACTICE_HANDS; i++)
        {
          if (m24_round_is_in_play (m24_mode_get_round (practice)))
            {
              press (m24_mode_get_round (practice), "r");
              make (m24_mode_get_round (practice));
            }
          m24_mode_next (practice);
        }
    }
  m24_window_show (M24_WINDOW (window), screen);
}

void
await_results (GtkWindow *window)
{
  await_until (window, find_with_text (window, GTK_TYPE_LABEL, _ ("One moment…")) == NULL);
  await_frame (window);
}

GtkWindow *
open_played_game (GtkApplication **application)
{
  g_autofree char *save = read_fixture (2);
  g_autofree char *folder = g_build_filename (g_get_user_data_dir (), "make24", NULL);
  g_autofree char *path = g_build_filename (folder, "save.json", NULL);
  g_autoptr (M24HandSet) set = deal_set ("classic", 7, M24_USUAL_SET_SIZE);
  g_autoptr (GPtrArray) pages = NULL;
  const M24Setup setup = m24_setup_default ();
  GtkWindow *window;

  g_assert_no_errno (g_mkdir_with_parents (folder, 0700));
  g_assert_true (g_file_set_contents (path, save, -1, NULL));
  keep_class (set, N_PUPILS, path);

  *application = GTK_APPLICATION (m24_application_new ());
  g_assert_true (g_application_register (G_APPLICATION (*application), NULL, NULL));
  window = activate (*application);

  pages = find_all (window, M24_TYPE_PAGE);
  m24_match_store_start (m24_profile_lookup (m24_page_get_profile (pages->pdata[0]), "card-table"),
                         &setup);
  start_classic_set (m24_page_get_profile (pages->pdata[0]));
  return window;
}
