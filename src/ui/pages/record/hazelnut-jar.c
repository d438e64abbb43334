/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/pages/record/hazelnut-jar.h"

#include <math.h>

#include "core/math/random.h"

/* The jar is drawn in a square of 100, and holds rows of six and five nuts in turn. */
#define PITCH 11.4
#define NUTS_IN_TWO_ROWS 11
#define MAX_SHOWN 39
#define SHOWN_ONE_FOR_ONE 11
#define FULL 3000.0

struct _M24HazelnutJar
{
  GtkWidget parent_instance;

  guint n_shown;
};

G_DEFINE_FINAL_TYPE (M24HazelnutJar, m24_hazelnut_jar, GTK_TYPE_WIDGET)

static void
draw_nut (cairo_t *cr, guint index)
{
  const guint place = index % NUTS_IN_TWO_ROWS;
  const guint row = index / NUTS_IN_TWO_ROWS * 2 + (place >= 6);

  cairo_save (cr);
  cairo_translate (cr, 21.5 + PITCH * (place >= 6 ? place - 5.5 : place),
                   88.5 - row * PITCH * 0.88);
  cairo_rotate (cr, (double) (m24_random_scramble (index + 1) % 200) / 100 - 1);

  cairo_arc (cr, 0, 0, 5.4, -0.6, G_PI + 0.6);
  cairo_line_to (cr, 0, -7);
  cairo_close_path (cr);
  cairo_set_source_rgb (cr, 0.69, 0.39, 0.16);
  cairo_fill_preserve (cr);
  cairo_set_source_rgb (cr, 0.33, 0.18, 0.07);
  cairo_set_line_width (cr, 0.7);
  cairo_stroke (cr);

  cairo_arc (cr, 0, 0, 5.1, 0.45, G_PI - 0.45);
  cairo_set_source_rgb (cr, 0.93, 0.80, 0.58);
  cairo_fill (cr);
  cairo_restore (cr);
}

static void
trace_jar (cairo_t *cr)
{
  cairo_move_to (cr, 28, 10);
  cairo_curve_to (cr, 28, 20, 13, 16, 13, 30);
  cairo_arc_negative (cr, 23, 86, 10, G_PI, G_PI_2);
  cairo_arc_negative (cr, 77, 86, 10, G_PI_2, 0);
  cairo_line_to (cr, 87, 30);
  cairo_curve_to (cr, 87, 16, 72, 20, 72, 10);
}

static void
m24_hazelnut_jar_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  const float size = (float) MIN (gtk_widget_get_width (widget), gtk_widget_get_height (widget));
  cairo_t *cr = gtk_snapshot_append_cairo (snapshot, &GRAPHENE_RECT_INIT (0, 0, size, size));

  cairo_scale (cr, MAX (size, 1) / 100, MAX (size, 1) / 100);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  trace_jar (cr);
  cairo_set_source_rgba (cr, 1, 1, 1, 0.16);
  cairo_fill (cr);

  for (guint i = 0; i < M24_HAZELNUT_JAR (widget)->n_shown; i++)
    draw_nut (cr, i);

  trace_jar (cr);
  cairo_set_source_rgba (cr, 0.99, 0.97, 0.92, 0.9);
  cairo_set_line_width (cr, 2);
  cairo_stroke (cr);

  cairo_move_to (cr, 28, 7);
  cairo_line_to (cr, 72, 7);
  cairo_set_source_rgb (cr, 0.96, 0.78, 0.35);
  cairo_set_line_width (cr, 8);
  cairo_stroke (cr);
  cairo_destroy (cr);
}

static void
m24_hazelnut_jar_class_init (M24HazelnutJarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->snapshot = m24_hazelnut_jar_snapshot;
  gtk_widget_class_set_css_name (widget_class, "hazelnutjar");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
m24_hazelnut_jar_init (M24HazelnutJar *self)
{
  gtk_accessible_update_state (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_STATE_HIDDEN, TRUE, -1);
}

/* Each of the first nuts shows, and after those it takes ever more to add one. */
void
m24_hazelnut_jar_set_count (M24HazelnutJar *self, guint n_hazelnuts)
{
  const double share =
      log (MAX (n_hazelnuts, 1) / (double) SHOWN_ONE_FOR_ONE) / log (FULL / SHOWN_ONE_FOR_ONE);

  self->n_shown =
      n_hazelnuts <= SHOWN_ONE_FOR_ONE
          ? n_hazelnuts
          : SHOWN_ONE_FOR_ONE + (guint) (MIN (share, 1) * (MAX_SHOWN - SHOWN_ONE_FOR_ONE));
  gtk_widget_queue_draw (GTK_WIDGET (self));
}
