/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "screens.h"

const char *const screens[] = {
  "home",
  "home/learn",
  "home/record",
  "home/tools",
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
