/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A screen reader speaks each change of the focused widget's own name. So while it has the focus, a
 * widget is labelled by its container, whose changes of name go unspoken. The braille line must
 * then be redrawn, and one event does that without a word and without stopping speech: a move of
 * the focused widget's caret. So these widgets have a caret, in a text that is blank. */

#include "ui/speech/braille-name.h"

#include "ui/speech/announcement.h"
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

  /* GTK 4.8 would put a space between the two names, and the line would start too far left. */
  if (gtk_get_minor_version () <= 8)
    {
      set_name (container, "");
      gtk_accessible_reset_property (widget, GTK_ACCESSIBLE_PROPERTY_LABEL);
    }
  g_object_set_data (widget, CONTAINER_KEY, container);
  g_signal_connect_object (gtk_widget_get_root (widget), "notify::focus-widget",
                           G_CALLBACK (restore_own_name), widget, G_CONNECT_SWAPPED);
}

#if GTK_CHECK_VERSION(4, 14, 0)
static gboolean is_moving_caret;

static GBytes *
get_blank_text (GtkAccessibleText *widget, unsigned int start, unsigned int end)
{
  return start == 0 && end > 0 ? g_bytes_new_static (" ", 2) : g_bytes_new_static ("", 1);
}

static GBytes *
get_blank_text_at (GtkAccessibleText *widget,
                   unsigned int offset,
                   GtkAccessibleTextGranularity granularity,
                   unsigned int *start,
                   unsigned int *end)
{
  *start = 0;
  *end = 1;
  return get_blank_text (widget, *start, *end);
}

/* The caret is reported at the end of the text and is back at once, so that each move is news. The
 * screen reader asks for it as it redraws the line, and a message can then follow. */
static unsigned int
get_caret (GtkAccessibleText *widget)
{
  if (!is_moving_caret)
    m24_announcements_release ();
  return is_moving_caret ? 1 : 0;
}

static void
init_text (gpointer iface, gpointer unused)
{
  GtkAccessibleTextInterface *text = iface;

  text->get_contents = get_blank_text;
  text->get_contents_at = get_blank_text_at;
  text->get_caret_position = get_caret;
}

void
m24_braille_name_add_caret (GType type)
{
  g_type_add_interface_static (type, GTK_TYPE_ACCESSIBLE_TEXT,
                               &(GInterfaceInfo){ .interface_init = init_text });
}

static void
redraw_braille (gpointer widget)
{
  /* A message can overtake the redraw, which would then wipe it from the line. */
  m24_announcements_hold ();
  is_moving_caret = TRUE;
  gtk_accessible_text_update_caret_position (widget);
  is_moving_caret = FALSE;
}
#else
void
m24_braille_name_add_caret (GType type)
{
}

/* This GTK has no caret to give. The Orca of its time redraws the line at any change of state. */
static void
redraw_braille (gpointer widget)
{
  /* It would speak a tool bar's name after all. */
  if (gtk_accessible_get_accessible_role (widget) == GTK_ACCESSIBLE_ROLE_TOOLBAR)
    return;

  gtk_accessible_update_state (widget, GTK_ACCESSIBLE_STATE_EXPANDED, TRUE, -1);
  gtk_accessible_update_state (widget, GTK_ACCESSIBLE_STATE_EXPANDED, FALSE, -1);
  gtk_accessible_reset_state (widget, GTK_ACCESSIBLE_STATE_EXPANDED);
}
#endif

void
m24_braille_name_redraw (gpointer widget)
{
  if (!m24_screen_reader_is_running () || !gtk_widget_has_focus (widget))
    return;

  /* Setting the focus again has the screen reader forget the name that it knew. */
  gtk_root_set_focus (gtk_widget_get_root (widget), NULL);
  gtk_root_set_focus (gtk_widget_get_root (widget), widget);
  redraw_braille (widget);
}

void
m24_braille_name_set (gpointer widget, const char *text)
{
  /* With no role to say next, Orca would add a full stop, and German would read an ordinal. */
  g_autofree char *words = g_strconcat (
      text, gtk_accessible_get_accessible_role (widget) == GTK_ACCESSIBLE_ROLE_WIDGET ? " " : "",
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
  m24_braille_name_redraw (widget);
}

void
m24_braille_name_add_container (gpointer group)
{
  g_object_set_data (group, IS_CONTAINER_KEY, group);
}
