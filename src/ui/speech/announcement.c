/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/speech/announcement.h"

#include "ui/base/compat.h"
#include "ui/speech/screen-reader-probe.h"

#define DESCRIPTION_SECONDS 3
#define LONGEST_HOLD_MS 400

typedef struct
{
  GtkWindow *window; /* weak */
  char *words;
  gboolean is_toast;
} Announcement;

static GQueue waiting;
static guint hold_id;

static void
set_description (gpointer widget, const char *words)
{
  gtk_accessible_update_property (widget, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, words, -1);
}

static GtkWidget *
find_described_widget (GtkWindow *window)
{
  GtkWidget *focus = gtk_window_get_focus (window);

  /* A text field is known to the screen reader by its wrapper. */
  if (GTK_IS_TEXT (focus))
    return gtk_widget_get_parent (focus);
  return focus != NULL ? focus : GTK_WIDGET (window);
}

static gboolean
clear_description (gpointer widget)
{
  g_object_steal_data (widget, "m24-description-timeout");
  set_description (widget, "");
  return G_SOURCE_REMOVE;
}

static void
remove_timeout (gpointer id)
{
  g_source_remove (GPOINTER_TO_UINT (id));
}

static void
set_temporary_description (GtkWidget *widget, const char *words)
{
  const guint id = g_timeout_add_seconds (DESCRIPTION_SECONDS, clear_description, widget);

  g_object_set_data_full (G_OBJECT (widget), "m24-description-timeout", GUINT_TO_POINTER (id),
                          remove_timeout);
  set_description (widget, words);
}

static void
announce_by_description (GtkWindow *window, const char *words)
{
  /* Orca passes over a description that is the same as the last. */
  static gboolean is_padded;
  g_autofree char *padded = g_strconcat (words, is_padded ? " " : "", NULL);

  is_padded = !is_padded;
  set_temporary_description (find_described_widget (window), padded);

  /* Orca 48 heeds only what is showing, and GTK 4.8 says that of the window alone. */
  if (gtk_get_minor_version () <= 8)
    set_temporary_description (GTK_WIDGET (window), padded);
}

/* Has the screen reader say @words once. The method depends on the versions:
 *
 *                   GTK before 4.14                   GTK from 4.14
 *  Orca before 45   a description, cleared at once    the same
 *  Orca from 45     a description, cleared later      an announcement
 *
 * The older Orca would read a description that stays again, and the newer drops one that is gone.
 * The description is the focused widget's, so a described-by relation there would silence it. */
static void
send_now (GtkWindow *window, const char *words, gboolean is_toast)
{
  const gboolean was_announced =
      (is_toast && m24_compat_toasts_speak ()) || m24_compat_announce (window, words);

  if (!m24_screen_reader_hears_announcements ())
    {
      set_description (find_described_widget (window), words);
      set_description (find_described_widget (window), "");
    }
  else if (!was_announced)
    announce_by_description (window, words);

  /* Older versions of Flatpak do not forward the signal that a screen reader started or stopped. */
  m24_screen_reader_probe ();
}

static void
send_waiting (gpointer unused)
{
  hold_id = 0;
  while (!g_queue_is_empty (&waiting))
    {
      g_autofree Announcement *next = g_queue_pop_head (&waiting);

      if (next->window != NULL)
        send_now (next->window, next->words, next->is_toast);
      g_clear_weak_pointer (&next->window);
      g_free (next->words);
    }
}

void
m24_announce (GtkWindow *window, const char *words, gboolean is_toast)
{
  Announcement *announcement = g_new (Announcement, 1);

  *announcement = (Announcement){ NULL, g_strdup (words), is_toast };
  g_set_weak_pointer (&announcement->window, window);
  g_queue_push_tail (&waiting, announcement);
  if (hold_id == 0)
    send_waiting (NULL);
}

void
m24_announcements_hold (void)
{
  if (hold_id == 0)
    hold_id = g_timeout_add_once (LONGEST_HOLD_MS, send_waiting, NULL);
}

void
m24_announcements_release (void)
{
  g_clear_handle_id (&hold_id, g_source_remove);
  send_waiting (NULL);
}
