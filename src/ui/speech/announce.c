/* SPDX-License-Identifier: GPL-3.0-or-later */

/*                   GTK before 4.14               GTK from 4.14
 *  Orca before 45   a description, gone at once   the same
 *  Orca from 45     a description that lingers    an announcement
 *
 * The older Orca would read a lingering description again, and the newer drops one that is gone. */

#include "ui/speech/announce.h"

#include "ui/base/compat.h"
#include "ui/speech/screen-reader-probe.h"

#define LINGER_SECONDS 3

static void
describe (gpointer widget, const char *words)
{
  gtk_accessible_update_property (widget, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, words, -1);
}

static GtkWidget *
find_speaker (GtkWindow *window)
{
  GtkWidget *focus = gtk_window_get_focus (window);

  /* A text field is known to the screen reader by its wrapper. */
  if (GTK_IS_TEXT (focus))
    return gtk_widget_get_parent (focus);
  return focus != NULL ? focus : GTK_WIDGET (window);
}

static void
describe_briefly (GtkWidget *speaker, const char *words)
{
  describe (speaker, words);
  describe (speaker, "");
}

static gboolean
clear_description (gpointer speaker)
{
  g_object_steal_data (speaker, "m24-lingering");
  describe (speaker, "");
  return G_SOURCE_REMOVE;
}

static void
remove_timeout (gpointer id)
{
  g_source_remove (GPOINTER_TO_UINT (id));
}

static void
describe_for_a_while (GtkWidget *speaker, const char *words)
{
  const guint id = g_timeout_add_seconds (LINGER_SECONDS, clear_description, speaker);

  g_object_set_data_full (G_OBJECT (speaker), "m24-lingering", GUINT_TO_POINTER (id),
                          remove_timeout);
  describe (speaker, words);
}

static void
linger (GtkWindow *window, const char *words)
{
  /* Orca passes over a description that is the same as the last. */
  static gboolean is_padded;
  g_autofree char *padded = g_strconcat (words, is_padded ? " " : "", NULL);

  is_padded = !is_padded;
  describe_for_a_while (find_speaker (window), padded);

  /* Orca 48 heeds only what is showing, and GTK 4.8 says that of the window alone. */
  if (gtk_get_minor_version () <= 8)
    describe_for_a_while (GTK_WIDGET (window), padded);
}

static void
deliver (GtkWindow *window, const char *words, gboolean was_announced)
{
  if (!m24_screen_reader_hears_announcements ())
    describe_briefly (find_speaker (window), words);
  else if (!was_announced)
    linger (window, words);

  /* Older versions of Flatpak pass on no word of a screen reader starting or stopping. */
  m24_screen_reader_probe ();
}

void
m24_announce (GtkWindow *window, const char *words)
{
  deliver (window, words, m24_compat_announce (window, words));
}

void
m24_announce_toast (GtkWindow *window, const char *words)
{
  deliver (window, words, m24_compat_toasts_speak () || m24_compat_announce (window, words));
}
