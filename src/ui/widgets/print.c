/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/widgets/print.h"

#include "ui/base/compat.h"
#include "ui/widgets/util.h"

void
m24_print_snapshot (M24Print *self,
                    GtkSnapshot *snapshot,
                    GtkWidget *widget,
                    const graphene_rect_t *bounds,
                    const GdkRGBA *ink,
                    M24PrintFunc draw,
                    gconstpointer data)
{
  /* By the parent, since a widget's own scale is that of a passing animation. */
  const int width =
      m24_widget_count_pixels (gtk_widget_get_parent (widget), (int) bounds->size.width);
  const int height =
      m24_widget_count_pixels (gtk_widget_get_parent (widget), (int) bounds->size.height);

  if (width < 1 || height < 1)
    return;

  if (self->image == NULL || cairo_image_surface_get_width (self->image) != width ||
      cairo_image_surface_get_height (self->image) != height || !gdk_rgba_equal (ink, &self->ink))
    {
      cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, width, height);
      cairo_t *cr = cairo_create (surface);

      cairo_scale (cr, width, height);
      gdk_cairo_set_source_rgba (cr, ink);
      draw (cr, widget, data);
      cairo_destroy (cr);
      cairo_surface_flush (surface);

      m24_print_clear (self);
      *self = (M24Print){ surface, *ink };
    }
  m24_compat_append_image (snapshot, self->image, bounds);
}

void
m24_print_clear (M24Print *self)
{
  g_clear_pointer (&self->image, cairo_surface_destroy);
}
