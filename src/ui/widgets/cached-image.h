/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* A drawing in one colour, kept as an image for the pixels that it covers. GTK would trace its
 * outlines afresh in every frame, even one in which it has not changed. Zeroed, it is empty. */
typedef struct
{
  GskRenderNode *image;
  int width; /* pixels */
  int height;
  GdkRGBA color;
} M24CachedImage;

/* Fills the square from 0 to 1, which is stretched to the image's shape. The colour is set. */
typedef void (*M24DrawFunc) (cairo_t *cr, GtkWidget *widget, gconstpointer data);

/* @draw is called only if the image is empty, or the size or the colour has changed. */
void m24_cached_image_snapshot (M24CachedImage *self,
                                GtkSnapshot *snapshot,
                                GtkWidget *widget,
                                const graphene_rect_t *bounds,
                                const GdkRGBA *color,
                                M24DrawFunc draw,
                                gconstpointer data);

void m24_cached_image_clear (M24CachedImage *self);
