/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/compat.h"

#include "ui/settings.h"

/* Of all that GTK 4.8 can send, this alone makes Orca speak, and speak the same text again. */
static void
announce_by_description (GtkWindow *window, const char *words)
{
  GtkWidget *focus = gtk_window_get_focus (window);
  GtkAccessible *speaker;

  /* A text field is known to the screen reader by its wrapper. */
  if (GTK_IS_TEXT (focus))
    focus = gtk_widget_get_parent (focus);
  speaker = focus != NULL ? GTK_ACCESSIBLE (focus) : GTK_ACCESSIBLE (window);

  gtk_accessible_update_property (speaker, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, words, -1);
  gtk_accessible_update_property (speaker, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, "", -1);
}

void
m24_compat_announce (GtkWindow *window, const char *words)
{
#if GTK_CHECK_VERSION(4, 14, 0)
  if (!g_settings_get_boolean (m24_settings (), "older-screen-reader"))
    {
      gtk_accessible_announce (GTK_ACCESSIBLE (window), words,
                               GTK_ACCESSIBLE_ANNOUNCEMENT_PRIORITY_MEDIUM);
      return;
    }
#endif

  announce_by_description (window, words);
}

gboolean
m24_compat_has_announcements (void)
{
  return GTK_CHECK_VERSION (4, 14, 0);
}

GdkRGBA
m24_compat_get_color (GtkWidget *widget)
{
  GdkRGBA color;

#if GTK_CHECK_VERSION(4, 10, 0)
  gtk_widget_get_color (widget, &color);
#else
  gtk_style_context_get_color (gtk_widget_get_style_context (widget), &color);
#endif
  return color;
}

void
m24_compat_show_about (GtkWindow *parent, const char *first_property, ...)
{
  va_list args;

  va_start (args, first_property);
#if ADW_CHECK_VERSION(1, 5, 0)
  adw_dialog_present (
      ADW_DIALOG (g_object_new_valist (ADW_TYPE_ABOUT_DIALOG, first_property, args)),
      GTK_WIDGET (parent));
#else
  GtkWindow *about = GTK_WINDOW (g_object_new_valist (ADW_TYPE_ABOUT_WINDOW, first_property, args));

  gtk_window_set_transient_for (about, parent);
  gtk_window_set_destroy_with_parent (about, TRUE);
  gtk_window_present (about);
#endif
  va_end (args);
}

gboolean
m24_compat_has_dialog (GtkWindow *window)
{
#if ADW_CHECK_VERSION(1, 5, 0)
  return ADW_IS_APPLICATION_WINDOW (window) &&
         adw_application_window_get_visible_dialog (ADW_APPLICATION_WINDOW (window)) != NULL;
#else
  return FALSE;
#endif
}
