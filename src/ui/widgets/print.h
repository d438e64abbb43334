/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* A drawing in one ink, kept as an image for the pixels that it covers. GTK would trace its
 * outlines afresh in every frame, even one in which it has not changed. Zeroed, it is empty. */
typedef struct
{
  GskRenderNode *image;
  int width; /* pixels */
  int height;
  GdkRGBA ink;
} M24Print;

/* Fills the square from 0 to 1, which is stretched to the print's shape. The ink is the source. */
typedef void (*M24PrintFunc) (cairo_t *cr, GtkWidget *widget, gconstpointer data);

/* @draw is called only if the print is empty, or the size or the ink has changed. */
void m24_print_snapshot (M24Print *self,
                         GtkSnapshot *snapshot,
                         GtkWidget *widget,
                         const graphene_rect_t *bounds,
                         const GdkRGBA *ink,
                         M24PrintFunc draw,
                         gconstpointer data);

void m24_print_clear (M24Print *self);
