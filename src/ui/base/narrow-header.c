/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/base/narrow-header.h"

#include "ui/base/compat.h"

#define NARROW 480

/* A surface is one pixel wide until it has first been laid out. */
static gboolean
has_size (GtkWindow *window)
{
  return gdk_surface_get_width (gtk_native_get_surface (GTK_NATIVE (window))) > 1;
}

static void
choose_buttons (AdwHeaderBar *header)
{
  GtkWidget *widget = GTK_WIDGET (header);
  GtkWindow *window = GTK_WINDOW (gtk_widget_get_root (widget));
  g_autofree char *usual = NULL;
  g_autoptr (GString) few = NULL;
  const char *layout;
  int width = 0;
  int height = 0;

  if (window == NULL)
    return;

  /* A phone maximizes every window, and that has no default size to tell of it. */
  gtk_window_get_default_size (window, &width, &height);
  if (gtk_widget_get_mapped (GTK_WIDGET (window)) && has_size (window))
    {
      double shadow = 0;
      double top = 0;

      gtk_native_get_surface_transform (GTK_NATIVE (window), &shadow, &top);
      width =
          gdk_surface_get_width (gtk_native_get_surface (GTK_NATIVE (window))) - 2 * (int) shadow;
    }

  g_object_get (gtk_widget_get_settings (widget), "gtk-decoration-layout", &usual, NULL);
  few = g_string_new (usual);
  g_string_replace (few, "minimize", "", 0);
  g_string_replace (few, "maximize", "", 0);
  g_string_replace (few, "icon", "", 0);
  layout = width < NARROW ? few->str : NULL;
  if (g_strcmp0 (adw_header_bar_get_decoration_layout (header), layout) == 0)
    return;

  adw_header_bar_set_decoration_layout (header, layout);
  m24_compat_fix_names (widget);
}

static void
on_realize (GtkNative *window, AdwHeaderBar *header)
{
  g_signal_connect_object (gtk_native_get_surface (window), "notify::width",
                           G_CALLBACK (choose_buttons), header, G_CONNECT_SWAPPED);
  choose_buttons (header);
}

void
m24_narrow_header_install (GtkWindow *window, AdwHeaderBar *header)
{
  g_signal_connect_object (window, "realize", G_CALLBACK (on_realize), header, 0);
  g_signal_connect_object (window, "map", G_CALLBACK (choose_buttons), header, G_CONNECT_SWAPPED);
  g_signal_connect_object (gtk_widget_get_settings (GTK_WIDGET (window)),
                           "notify::gtk-decoration-layout", G_CALLBACK (choose_buttons), header,
                           G_CONNECT_SWAPPED);
}
