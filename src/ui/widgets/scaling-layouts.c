/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/widgets/scaling-layouts.h"

#include <math.h>

#include "ui/widgets/widget-util.h"

#define SHRINK_STEP 0.94F

/* The child is never given less room than this by zooming. */
#define ROOMY_WIDTH 960
#define ROOMY_HEIGHT 680
#define STEPS_PER_UNIT 4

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
  return m24_widget_get_minimum_size (child, GTK_ORIENTATION_HORIZONTAL, -1) <= width &&
         m24_widget_get_minimum_size (child, GTK_ORIENTATION_VERTICAL, width) <= height;
}

/* Gives @child all of @width by @height, drawn at @scale. */
static void
allocate_scaled (GtkWidget *child, int width, int height, float scale)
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
  allocate_scaled (child, width, height, scale);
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

struct _M24ZoomLayout
{
  GtkLayoutManager parent_instance;

  int steps;
};

G_DEFINE_FINAL_TYPE (M24ZoomLayout, m24_zoom_layout, GTK_TYPE_LAYOUT_MANAGER)

/* GTK would stretch what it has drawn already, and blur the pictures. */
static void
redraw_all (GtkWidget *widget)
{
  gtk_widget_queue_draw (widget);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    redraw_all (child);
}

static void
m24_zoom_layout_measure (GtkLayoutManager *layout,
                         GtkWidget *widget,
                         GtkOrientation orientation,
                         int for_size,
                         int *minimum,
                         int *natural,
                         int *minimum_baseline,
                         int *natural_baseline)
{
  gtk_widget_measure (gtk_widget_get_first_child (widget), orientation, for_size, minimum, natural,
                      NULL, NULL);
}

static void
m24_zoom_layout_allocate (
    GtkLayoutManager *layout, GtkWidget *widget, int width, int height, int baseline)
{
  M24ZoomLayout *self = M24_ZOOM_LAYOUT (layout);
  const int steps =
      MAX (MIN (width * STEPS_PER_UNIT / ROOMY_WIDTH, height * STEPS_PER_UNIT / ROOMY_HEIGHT),
           STEPS_PER_UNIT);

  allocate_scaled (gtk_widget_get_first_child (widget), width, height,
                   (float) steps / STEPS_PER_UNIT);
  if (steps != self->steps)
    redraw_all (widget);
  self->steps = steps;
}

static void
m24_zoom_layout_class_init (M24ZoomLayoutClass *klass)
{
  GTK_LAYOUT_MANAGER_CLASS (klass)->measure = m24_zoom_layout_measure;
  GTK_LAYOUT_MANAGER_CLASS (klass)->allocate = m24_zoom_layout_allocate;
}

static void
m24_zoom_layout_init (M24ZoomLayout *self)
{
  self->steps = STEPS_PER_UNIT;
}
