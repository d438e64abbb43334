/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/speech/narrator.h"

#include <glib/gi18n.h>

#include "ui/base/compat.h"
#include "ui/base/settings.h"
#include "ui/speech/announcement.h"
#include "ui/speech/math-words.h"
#include "ui/speech/screen-reader-probe.h"

/* GTK joins the accessibility bus over several turns of an idle main loop. So the wait is counted
 * in ticks, of which a long first frame uses up only one. */
#define TICK_MS 40
#define TICKS_TO_NOTICE 10

/* A window need not ever be given the keyboard. */
#define TICKS_TO_GIVE_UP 250

/* Milliseconds, for what the screen reader says of the window, the page and the focus. */
#define ARRIVAL_TIME 3000

/* As a menu closes, the window loses the keyboard for an instant, which would end the speech. */
#define MENU_CLOSING_MS 200

#define N_MESSAGES_KEPT 20

typedef struct
{
  GtkWindow *window;
  GString *pending;
  gboolean is_toast; /* the only pending message is that of a toast */
  GPtrArray *said;   /* the latest first */
  guint n_repeated;  /* how far back the player has gone */
  gboolean is_known; /* a screen reader has had time to notice the window */
  char *first_title; /* of the page that a new window shows */
  guint source_id;
  guint ticks_left;       /* while messages are held back */
  gint64 busy_until;      /* monotonic time */
  GtkWidget *known_focus; /* weak: as the last turn of the main loop left it */
  guint focus_id;
} Narrator;

static void
narrator_free (gpointer data)
{
  Narrator *self = data;

  g_clear_handle_id (&self->source_id, g_source_remove);
  g_clear_handle_id (&self->focus_id, g_source_remove);
  g_clear_weak_pointer (&self->known_focus);
  g_string_free (self->pending, TRUE);
  g_ptr_array_unref (self->said);
  g_free (self->first_title);
  g_free (self);
}

static void
add_speaking_time (Narrator *self, guint milliseconds)
{
  self->busy_until =
      MAX (self->busy_until, g_get_monotonic_time ()) + milliseconds * G_TIME_SPAN_MILLISECOND;
}

static gboolean
note_focus (gpointer data)
{
  Narrator *self = data;

  self->focus_id = 0;
  g_set_weak_pointer (&self->known_focus, gtk_window_get_focus (self->window));
  return G_SOURCE_REMOVE;
}

static void
announce (Narrator *self, const char *words, gboolean is_toast)
{
  add_speaking_time (self, m24_words_estimate_time (words));
  m24_announce (self->window, words, is_toast);
}

static gboolean
is_in_menu (GtkWidget *widget)
{
  return widget != NULL && gtk_widget_get_ancestor (widget, GTK_TYPE_POPOVER) != NULL;
}

static gboolean
speak (gpointer data)
{
  Narrator *self = data;
  GtkWidget *focus = gtk_window_get_focus (self->window);
  g_autofree char *words = m24_words_for_text (self->pending->str);

  /* The focus leaves a closed menu only after the next frame, and would cut the words short. */
  if (*words != '\0' && is_in_menu (focus) && !gtk_widget_get_mapped (focus))
    {
      self->source_id = g_timeout_add (MENU_CLOSING_MS, speak, self);
      return G_SOURCE_REMOVE;
    }

  self->source_id = 0;
  g_string_truncate (self->pending, 0);
  if (*words == '\0')
    return G_SOURCE_REMOVE;

  announce (self, words, self->is_toast);
  self->n_repeated = 0;
  if (self->said->len == 0 || !g_str_equal (self->said->pdata[0], words))
    g_ptr_array_insert (self->said, 0, g_steal_pointer (&words));
  g_ptr_array_set_size (self->said, (int) MIN (self->said->len, N_MESSAGES_KEPT));
  return G_SOURCE_REMOVE;
}

static void
on_focus_moved (GtkWindow *window)
{
  Narrator *self = g_object_get_data (G_OBJECT (window), "m24-narrator");
  GtkWidget *focus = gtk_window_get_focus (window);

  /* A move of the focus interrupts the screen reader. */
  if (focus != NULL && focus != self->known_focus)
    {
      self->busy_until = 0;
      self->n_repeated = 0;
    }
  if (is_in_menu (self->known_focus) && focus != NULL && !is_in_menu (focus) &&
      self->ticks_left == 0)
    {
      g_clear_handle_id (&self->source_id, g_source_remove);
      self->source_id = g_timeout_add (MENU_CLOSING_MS, speak, self);
    }
  if (self->focus_id == 0)
    self->focus_id = g_idle_add_full (G_PRIORITY_HIGH, note_focus, self, NULL);
}

static Narrator *
narrator_new (GtkWindow *window)
{
  Narrator *self = g_new0 (Narrator, 1);

  self->window = window;
  self->pending = g_string_new (NULL);
  self->said = g_ptr_array_new_with_free_func (g_free);
  g_object_set_data_full (G_OBJECT (window), "m24-narrator", self, narrator_free);
  g_signal_connect (window, "notify::focus-widget", G_CALLBACK (on_focus_moved), NULL);
  return self;
}

static Narrator *
get_narrator (GtkWidget *widget)
{
  GtkRoot *root = gtk_widget_get_root (widget);
  Narrator *self;

  if (root == NULL)
    return NULL;

  for (; widget != GTK_WIDGET (root); widget = gtk_widget_get_parent (widget))
    if (!gtk_widget_get_visible (widget))
      return NULL;

  self = g_object_get_data (G_OBJECT (root), "m24-narrator");
  return self != NULL ? self : narrator_new (GTK_WINDOW (root));
}

void
m24_narrator_say (GtkWidget *widget, const char *text)
{
  Narrator *self = get_narrator (widget);

  if (self == NULL)
    return;

  m24_words_append (self->pending, text);
  self->is_toast = FALSE;
  if (self->source_id == 0)
    self->source_id = g_idle_add_full (G_PRIORITY_HIGH, speak, self, NULL);
}

void
m24_narrator_say_first (GtkWidget *widget, const char *text)
{
  Narrator *self = get_narrator (widget);
  g_autofree char *rest = NULL;

  if (self == NULL)
    return;

  rest = g_strdup (self->pending->str);
  g_string_truncate (self->pending, 0);
  m24_narrator_say (widget, text);
  m24_narrator_say (widget, rest);
}

void
m24_narrator_say_take (GtkWidget *widget, char *text)
{
  m24_narrator_say (widget, text);
  g_free (text);
}

void
m24_narrator_say_toast (GtkWidget *widget, const char *text)
{
  Narrator *self = get_narrator (widget);

  /* While messages are held back, libadwaita's own announcement may go unheard. */
  const gboolean is_alone = self != NULL && self->source_id == 0;

  m24_narrator_say (widget, text);
  if (is_alone)
    self->is_toast = TRUE;
}

void
m24_narrator_discard_pending (GtkWidget *widget)
{
  Narrator *self = get_narrator (widget);

  if (self != NULL)
    g_string_truncate (self->pending, 0);
}

void
m24_narrator_repeat (GtkWidget *widget)
{
  Narrator *self = get_narrator (widget);

  if (self == NULL)
    return;

  announce (self,
            self->n_repeated < self->said->len ? self->said->pdata[self->n_repeated]
                                               : _ ("There is no earlier message."),
            FALSE);
  self->n_repeated = (self->n_repeated + 1) % (self->said->len + 1);
}

/* Orca often misses a new window's first focus event, and then ignores what that widget says. */
static gboolean
refocus_and_speak (gpointer data)
{
  Narrator *self = data;
  GtkWidget *focus = gtk_window_get_focus (self->window);

  g_signal_handlers_disconnect_by_data (self->window, self);

  /* The older Orca misses a new window, and then reads none of the groups around the focus. */
  if (self->first_title != NULL && !m24_screen_reader_knows_groups ())
    m24_narrator_say_first (GTK_WIDGET (self->window), self->first_title);
  g_clear_pointer (&self->first_title, g_free);
  self->is_known = TRUE;

  /* Grabbing the focus would select the text of a field. */
  gtk_root_set_focus (GTK_ROOT (self->window), NULL);
  gtk_root_set_focus (GTK_ROOT (self->window), focus);
  add_speaking_time (self, ARRIVAL_TIME);
  return speak (self);
}

static gboolean
on_tick (gpointer data)
{
  Narrator *self = data;

  return --self->ticks_left > 0 ? G_SOURCE_CONTINUE : refocus_and_speak (self);
}

static void
hold_messages (Narrator *self)
{
  self->ticks_left = gtk_window_is_active (self->window) ? TICKS_TO_NOTICE : TICKS_TO_GIVE_UP;
  g_clear_handle_id (&self->source_id, g_source_remove);
  self->source_id = g_timeout_add_full (G_PRIORITY_LOW, TICK_MS, on_tick, self, NULL);
}

void
m24_narrator_wait_for_screen_reader (GtkWindow *window)
{
  Narrator *self = get_narrator (GTK_WIDGET (window));

  /* What is still held back is about a screen that nobody saw. */
  m24_narrator_discard_pending (GTK_WIDGET (window));
  g_signal_handlers_disconnect_by_data (window, self);
  g_signal_connect_swapped (window, "notify::is-active", G_CALLBACK (hold_messages), self);
  hold_messages (self);
  m24_screen_reader_probe ();
}

gboolean
m24_narrator_is_arriving_at (gpointer widget)
{
  const Narrator *self = get_narrator (widget);
  GtkWidget *focus = self != NULL ? gtk_window_get_focus (self->window) : NULL;

  if (focus == NULL || (focus != widget && !gtk_widget_is_ancestor (focus, widget)))
    return FALSE;
  if (!gtk_window_is_active (self->window) || self->known_focus == NULL)
    return TRUE;
  return focus == widget ? self->known_focus != widget
                         : !gtk_widget_is_ancestor (self->known_focus, widget);
}

static gboolean
reads_group_names (void)
{
  return m24_screen_reader_knows_groups () || m24_compat_old_orca_names_groups ();
}

void
m24_narrator_say_title (GtkWidget *page, const char *title)
{
  Narrator *self = get_narrator (page);

  if (!m24_narrator_is_arriving_at (page) || (self->is_known && !reads_group_names ()))
    m24_narrator_say (page, title);
  else if (!self->is_known)
    {
      g_free (self->first_title);
      self->first_title = g_strdup (title);
    }
}

guint
m24_narrator_get_backlog (GtkWidget *widget)
{
  const Narrator *self = get_narrator (widget);
  gint64 backlog;

  if (self == NULL || !m24_screen_reader_is_running ())
    return 0;

  backlog = MAX (self->busy_until - g_get_monotonic_time (), 0) / G_TIME_SPAN_MILLISECOND;
  if (self->ticks_left > 0 || gtk_window_get_focus (self->window) != self->known_focus)
    backlog += ARRIVAL_TIME;
  return (guint) backlog + m24_words_estimate_time (self->pending->str);
}

guint
m24_narrator_time_name (GtkWidget *widget)
{
  const char *name = widget != NULL ? g_object_get_data (G_OBJECT (widget), "m24-name") : NULL;

  return name != NULL && m24_screen_reader_is_running () ? m24_words_estimate_time (name) : 0;
}

void
m24_narrator_note_key (GtkWidget *widget)
{
  Narrator *self = get_narrator (widget);

  if (self != NULL)
    self->busy_until = 0;
}

gboolean
m24_narrator_is_brief (void)
{
  return g_settings_get_boolean (m24_settings (), "brief-speech");
}

void
m24_narrator_name (gpointer widget, const char *text)
{
  g_autofree char *words = m24_words_for_text (text);

  /* GTK reports a name as changed even when it is not, and Orca then reads it again. */
  if (g_strcmp0 (g_object_get_data (widget, "m24-name"), words) == 0)
    return;

  gtk_accessible_update_property (widget, GTK_ACCESSIBLE_PROPERTY_LABEL, words, -1);
  g_object_set_data_full (widget, "m24-name", g_steal_pointer (&words), g_free);
}
