/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/widgets/cached-image.h"

#include "ui/base/compat.h"
#include "ui/widgets/widget-util.h"

void
m24_cached_image_snapshot (M24CachedImage *self,
                           GtkSnapshot *snapshot,
                           GtkWidget *widget,
                           const graphene_rect_t *bounds,
                           const GdkRGBA *color,
                           M24DrawFunc draw,
                           gconstpointer data)
{
  /* Measured in the parent, since the widget itself may be scaled by an animation. */
  const int width =
      m24_widget_count_pixels (gtk_widget_get_parent (widget), (int) bounds->size.width);
  const int height =
      m24_widget_count_pixels (gtk_widget_get_parent (widget), (int) bounds->size.height);

  if (width < 1 || height < 1)
    return;

  if (self->image == NULL || self->width != width || self->height != height ||
      !gdk_rgba_equal (color, &self->color))
    {
      cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, width, height);
      cairo_t *cr = cairo_create (surface);

      cairo_scale (cr, width, height);
      gdk_cairo_set_source_rgba (cr, color);
      draw (cr, widget, data);
      cairo_destroy (cr);
      cairo_surface_flush (surface);

      m24_cached_image_clear (self);
      *self = (M24CachedImage){ m24_compat_new_image_node (surface), width, height, *color };
      cairo_surface_destroy (surface);
    }

  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (snapshot, &bounds->origin);
  gtk_snapshot_scale (snapshot, bounds->size.width / (float) width,
                      bounds->size.height / (float) height);
  gtk_snapshot_append_node (snapshot, self->image);
  gtk_snapshot_restore (snapshot);
}

void
m24_cached_image_clear (M24CachedImage *self)
{
  g_clear_pointer (&self->image, gsk_render_node_unref);
}
