/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/widgets/fit-layout.h"

#include <math.h>

#define SHRINK_STEP 0.94F

struct _M24FitLayout
{
  GtkLayoutManager parent_instance;
};

G_DEFINE_FINAL_TYPE (M24FitLayout, m24_fit_layout, GTK_TYPE_LAYOUT_MANAGER)

static int
unscale (int size, float scale)
{
  return (int) ceilf ((float) size / scale);
}

static gboolean
fits (GtkWidget *child, int width, int height)
{
  int needed = 0;

  gtk_widget_measure (child, GTK_ORIENTATION_HORIZONTAL, -1, &needed, NULL, NULL, NULL);
  if (needed > width)
    return FALSE;

  gtk_widget_measure (child, GTK_ORIENTATION_VERTICAL, width, &needed, NULL, NULL, NULL);
  return needed <= height;
}

void
m24_allocate_scaled (GtkWidget *child, int width, int height, float scale)
{
  gtk_widget_allocate (child, unscale (width, scale), unscale (height, scale), -1,
                       gsk_transform_scale (NULL, scale, scale));
}

static void
m24_fit_layout_measure (GtkLayoutManager *layout,
                        GtkWidget *widget,
                        GtkOrientation orientation,
                        int for_size,
                        int *minimum,
                        int *natural,
                        int *minimum_baseline,
                        int *natural_baseline)
{
  *minimum = *natural = 1;
}

static void
m24_fit_layout_allocate (
    GtkLayoutManager *layout, GtkWidget *widget, int width, int height, int baseline)
{
  GtkWidget *child = gtk_widget_get_first_child (widget);
  float scale = 1;

  if (child == NULL || !gtk_widget_should_layout (child) || width <= 0 || height <= 0)
    return;

  while (!fits (child, unscale (width, scale), unscale (height, scale)))
    scale *= SHRINK_STEP;
  m24_allocate_scaled (child, width, height, scale);
}

static GtkSizeRequestMode
m24_fit_layout_get_request_mode (GtkLayoutManager *layout, GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_CONSTANT_SIZE;
}

static void
m24_fit_layout_class_init (M24FitLayoutClass *klass)
{
  GtkLayoutManagerClass *layout_class = GTK_LAYOUT_MANAGER_CLASS (klass);

  layout_class->measure = m24_fit_layout_measure;
  layout_class->allocate = m24_fit_layout_allocate;
  layout_class->get_request_mode = m24_fit_layout_get_request_mode;
}

static void
m24_fit_layout_init (M24FitLayout *self)
{
}
