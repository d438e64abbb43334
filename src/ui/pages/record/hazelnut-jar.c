/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/pages/record/hazelnut-jar.h"

#include <adwaita.h>
#include <math.h>

#include "core/math/random.h"

/* The jar is drawn in a square of 100, and holds rows of six and five nuts in turn. */
#define NUT_PITCH 11.4
#define NUTS_IN_TWO_ROWS 11
#define MAX_NUTS_SHOWN 39
#define NUTS_SHOWN_ONE_FOR_ONE 11
#define NUTS_IN_FULL_JAR 3000.0

#define FALL_MILLISECONDS 450 /* for each nut */

typedef struct
{
  guint n_nuts;
  guint n_falling; /* the last of them */
  double n_fallen; /* of those, so far */
  AdwAnimation *animation;
} Jar;

/* @fall runs from 0 at the jar's mouth to 1 in the nut's place. */
static void
draw_nut (cairo_t *cr, guint index, double fall)
{
  const guint place = index % NUTS_IN_TWO_ROWS;
  const guint row = index / NUTS_IN_TWO_ROWS * 2 + (place >= 6);
  const double x = 21.5 + NUT_PITCH * (place >= 6 ? place - 5.5 : place);
  const double y = 88.5 - row * NUT_PITCH * 0.88;

  cairo_save (cr);
  cairo_translate (cr, 50 + (x - 50) * fall * fall,
                   y * adw_easing_ease (ADW_EASE_OUT_BOUNCE, fall));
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
draw_jar (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const Jar *jar = data;
  const double scale = MIN (width, height) / 100.0;

  cairo_scale (cr, scale, scale);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  trace_jar (cr);
  cairo_set_source_rgba (cr, 1, 1, 1, 0.16);
  cairo_fill (cr);

  for (guint i = 0; i < jar->n_nuts - jar->n_falling + (guint) ceil (jar->n_fallen); i++)
    draw_nut (cr, i, MIN (jar->n_nuts - jar->n_falling + jar->n_fallen - i, 1));

  trace_jar (cr);
  cairo_set_source_rgba (cr, 0.99, 0.97, 0.92, 0.9);
  cairo_set_line_width (cr, 2);
  cairo_stroke (cr);

  cairo_move_to (cr, 28, 7);
  cairo_line_to (cr, 72, 7);
  cairo_set_source_rgb (cr, 0.96, 0.78, 0.35);
  cairo_set_line_width (cr, 8);
  cairo_stroke (cr);
}

/* Each of the first nuts shows, and after those it takes ever more to add one. */
static guint
count_nuts_shown (guint n_hazelnuts)
{
  const double share = log (MAX (n_hazelnuts, 1) / (double) NUTS_SHOWN_ONE_FOR_ONE) /
                       log (NUTS_IN_FULL_JAR / NUTS_SHOWN_ONE_FOR_ONE);

  if (n_hazelnuts <= NUTS_SHOWN_ONE_FOR_ONE)
    return n_hazelnuts;
  return NUTS_SHOWN_ONE_FOR_ONE +
         (guint) (MIN (share, 1) * (MAX_NUTS_SHOWN - NUTS_SHOWN_ONE_FOR_ONE));
}

static void
jar_free (gpointer jar)
{
  g_object_unref (((Jar *) jar)->animation);
  g_free (jar);
}

static void
on_frame (double n_fallen, gpointer data)
{
  Jar *jar = data;

  jar->n_fallen = n_fallen;
  gtk_widget_queue_draw (adw_animation_get_widget (jar->animation));
}

void
m24_hazelnut_jar_show (GtkDrawingArea *area, guint n_hazelnuts, guint n_new)
{
  Jar *jar = g_object_get_data (G_OBJECT (area), "m24-jar");

  if (jar == NULL)
    {
      jar = g_new0 (Jar, 1);
      jar->animation = adw_timed_animation_new (
          GTK_WIDGET (area), 0, 0, 0, adw_callback_animation_target_new (on_frame, jar, NULL));
      g_object_set_data (G_OBJECT (area), "m24-jar", jar);
      gtk_drawing_area_set_draw_func (area, draw_jar, jar, jar_free);
    }

  jar->n_nuts = count_nuts_shown (n_hazelnuts);
  jar->n_falling = MIN (n_new, jar->n_nuts);
  g_object_set (jar->animation, "value-to", (double) jar->n_falling, "duration",
                jar->n_falling * FALL_MILLISECONDS, "easing", ADW_LINEAR, NULL);
  adw_animation_reset (jar->animation);
  adw_animation_play (jar->animation);
}
