/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Orca speaks each change of the focused widget's own name. So while it has the focus, a widget is
 * labelled by its container, whose changes of name go unspoken. Orca must then be given another
 * reason to read that name, and two events do this in silence: setting the focus again makes
 * Orca 48 forget the name that it knew, and changing a state that means nothing to the widget's
 * role has the braille line redrawn. */

#include "ui/speech/braille-name.h"

#include "ui/speech/math-words.h"
#include "ui/speech/screen-reader-probe.h"

#define NAME_KEY "m24-braille-name"
#define IS_CONTAINER_KEY "m24-is-name-container"
#define CONTAINER_KEY "m24-name-container"

static void
set_name (gpointer widget, const char *words)
{
  gtk_accessible_update_property (widget, GTK_ACCESSIBLE_PROPERTY_LABEL, words, -1);
}

static void
restore_own_name (gpointer widget, GParamSpec *pspec, GtkRoot *root)
{
  if (gtk_root_get_focus (root) == NULL || gtk_root_get_focus (root) == widget)
    return;

  g_signal_handlers_disconnect_by_func (root, restore_own_name, widget);
  gtk_accessible_reset_property (g_object_steal_data (widget, CONTAINER_KEY),
                                 GTK_ACCESSIBLE_PROPERTY_LABEL);
  gtk_accessible_reset_relation (widget, GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  set_name (widget, g_object_get_data (widget, NAME_KEY));
}

static void
take_name_from_container (gpointer widget)
{
  gpointer container = gtk_widget_get_parent (widget);

  while (g_object_get_data (container, IS_CONTAINER_KEY) == NULL)
    container = gtk_widget_get_parent (container);

  /* A name that has become empty is not spoken. */
  set_name (widget, "");
  gtk_accessible_update_relation (widget, GTK_ACCESSIBLE_RELATION_LABELLED_BY, container, NULL, -1);
  g_object_set_data (widget, CONTAINER_KEY, container);
  g_signal_connect_object (gtk_widget_get_root (widget), "notify::focus-widget",
                           G_CALLBACK (restore_own_name), widget, G_CONNECT_SWAPPED);
}

static void
redraw_braille (gpointer widget)
{
  if (m24_screen_reader_hears_announcements ())
    {
      gtk_root_set_focus (gtk_widget_get_root (widget), NULL);
      gtk_root_set_focus (gtk_widget_get_root (widget), widget);
    }
  else if (gtk_accessible_get_accessible_role (widget) == GTK_ACCESSIBLE_ROLE_TOOLBAR)
    return; /* The older Orca would speak its name after all. */

  gtk_accessible_update_state (widget, GTK_ACCESSIBLE_STATE_EXPANDED, TRUE, -1);
  gtk_accessible_update_state (widget, GTK_ACCESSIBLE_STATE_EXPANDED, FALSE, -1);
  gtk_accessible_reset_state (widget, GTK_ACCESSIBLE_STATE_EXPANDED);
}

void
m24_braille_name_set (gpointer widget, const char *text)
{
  g_autofree char *spelt = m24_words_for_text (text);
  /* With no role to say next, Orca would add a full stop, and German would read an ordinal. */
  g_autofree char *words = g_strconcat (
      spelt, gtk_accessible_get_accessible_role (widget) == GTK_ACCESSIBLE_ROLE_WIDGET ? " " : "",
      NULL);
  const gboolean would_be_spoken = m24_screen_reader_is_running () && gtk_widget_is_focus (widget);

  if (g_strcmp0 (g_object_get_data (widget, NAME_KEY), words) == 0)
    return;

  g_object_set_data_full (widget, NAME_KEY, g_strdup (words), g_free);
  if (would_be_spoken && g_object_get_data (widget, CONTAINER_KEY) == NULL)
    take_name_from_container (widget);

  set_name (g_object_get_data (widget, CONTAINER_KEY) != NULL
                ? g_object_get_data (widget, CONTAINER_KEY)
                : widget,
            words);
  if (would_be_spoken)
    redraw_braille (widget);
}

void
m24_braille_name_add_container (gpointer group)
{
  g_object_set_data (group, IS_CONTAINER_KEY, group);
}
