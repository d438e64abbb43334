/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/pages/record/chart.h"

#include <glib/gi18n.h>

#include "config.h"
#include "core/deal/ladder.h"
#include "ui/base/compat.h"
#include "ui/speech/math-words.h"
#include "ui/speech/narrator.h"
#include "ui/speech/record-words.h"

#define GAP 5
#define RIGHT 8

static const GdkRGBA green = { 0.18F, 0.56F, 0.38F, 1 };
static const GdkRGBA gold = { 0.93F, 0.72F, 0.25F, 1 };

struct _M24Chart
{
  GtkButton parent_instance;

  GtkLabel *title;
  GtkDrawingArea *area;
  GtkWidget *legend;
  GtkLabel *sentence;
  GtkLabel *invitation;

  M24Charts charts;
};

G_DEFINE_FINAL_TYPE (M24Chart, m24_chart, GTK_TYPE_BUTTON)

/* The origin is at the foot of the left axis. */
typedef struct
{
  cairo_t *cr;
  GtkWidget *widget;
  GdkRGBA ink;
  double width;
  double height;
  double line_height;
} Plot;

static Plot
begin_plot (GtkDrawingArea *area, cairo_t *cr, int width, int height)
{
  g_autoptr (PangoLayout) widest = gtk_widget_create_pango_layout (GTK_WIDGET (area), "000");
  int left = 0;
  int line = 0;

  pango_layout_get_pixel_size (widest, &left, &line);
  cairo_translate (cr, left + 2 * GAP, height - line - GAP);
  return (Plot){ cr,
                 GTK_WIDGET (area),
                 m24_compat_get_color (GTK_WIDGET (area)),
                 width - left - 2 * GAP - RIGHT,
                 height - 1.5 * line - GAP,
                 line };
}

static void
use_color (const Plot *plot, const GdkRGBA *color, double alpha)
{
  cairo_set_source_rgba (plot->cr, color->red, color->green, color->blue, alpha);
}

/* Frees @text. @across is 0 to begin at @x, and 1 to end there. */
static void
write_label (const Plot *plot, char *text, double x, double y, double across)
{
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (plot->widget, text);
  int width = 0;
  int height = 0;

  pango_layout_get_pixel_size (layout, &width, &height);
  use_color (plot, &plot->ink, 1);
  cairo_move_to (plot->cr, x - across * width, y - height / 2.0);
  pango_cairo_show_layout (plot->cr, layout);
  cairo_new_path (plot->cr);
  g_free (text);
}

static char *
word_date (M24Day day, M24Day today)
{
  /* xgettext:no-c-format
   * Translators: short dates under a chart, “Dec 2026” and “25 Dec”, as strftime formats. */
  const char *far = _ ("%b %Y");
  /* xgettext:no-c-format */
  const char *near = _ ("%-d %b");

  return m24_day_format (day, today - day > 300 ? far : near);
}

/* @top is even. */
static void
draw_axes (const Plot *plot, guint top, M24Day first, M24Day today)
{
  for (guint line = 0; line <= 2; line++)
    {
      const double y = (int) (-plot->height * line / 2);

      use_color (plot, &plot->ink, line == 0 ? 0.6 : 0.15);
      cairo_rectangle (plot->cr, 0, y, plot->width, 1);
      cairo_fill (plot->cr);
      write_label (plot, g_strdup_printf ("%u", top * line / 2), -GAP, y, 1);
    }

  if (first < today)
    write_label (plot, word_date (first, today), 0, plot->line_height / 2 + GAP, 0);
  write_label (plot, g_strdup (_ ("Today")), plot->width, plot->line_height / 2 + GAP, 1);
}

static void
draw_bar (const Plot *plot, guint week, double height, const GdkRGBA *color, double alpha)
{
  const double pitch = plot->width / M24_N_WEEKS;
  const double radius = MIN (MIN (4, pitch * 0.3), height);
  const double left = pitch * (week + 0.16);
  const double right = pitch * (week + 0.84);

  cairo_move_to (plot->cr, left, 0);
  cairo_arc (plot->cr, left + radius, radius - height, radius, G_PI, 3 * G_PI_2);
  cairo_arc (plot->cr, right - radius, radius - height, radius, -G_PI_2, 0);
  cairo_line_to (plot->cr, right, 0);
  use_color (plot, color, alpha);
  cairo_fill (plot->cr);
}

static void
draw_weeks (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const M24Charts *charts = data;
  const Plot plot = begin_plot (area, cr, width, height);
  guint top = 10;

  for (guint week = 0; week < M24_N_WEEKS; week++)
    top = MAX (top, (charts->weeks[week].n_all + 9) / 10 * 10);
  draw_axes (&plot, top, charts->today - MIN (7 * M24_N_WEEKS, charts->today) + 1, charts->today);

  for (guint week = 0; week < M24_N_WEEKS; week++)
    {
      draw_bar (&plot, week, 4, &plot.ink, 0.12);
      draw_bar (&plot, week, plot.height * charts->weeks[week].n_all / top, &gold, 1);
      draw_bar (&plot, week, plot.height * charts->weeks[week].n_unaided / top, &green, 1);
    }
}

static void
trace_levels (const Plot *plot, const M24Charts *charts)
{
  for (guint i = 0; i < charts->n_level_points; i++)
    cairo_line_to (plot->cr, plot->width * i / (charts->n_level_points - 1),
                   -plot->height * charts->levels[i] / M24_TOP_LEVEL);
}

static void
draw_level (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const M24Charts *charts = data;
  const Plot plot = begin_plot (area, cr, width, height);

  draw_axes (&plot, M24_TOP_LEVEL,
             charts->n_level_points > 0 ? charts->level_days[0] : charts->today, charts->today);

  cairo_move_to (cr, 0, 0);
  trace_levels (&plot, charts);
  cairo_line_to (cr, plot.width, 0);
  use_color (&plot, &green, 0.18);
  cairo_fill (cr);

  trace_levels (&plot, charts);
  use_color (&plot, &green, 1);
  cairo_set_line_width (cr, 3);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_stroke (cr);

  cairo_arc (cr, plot.width, -plot.height * charts->level / M24_TOP_LEVEL, 5, 0, 2 * G_PI);
  cairo_stroke_preserve (cr);
  use_color (&plot, &gold, 1);
  cairo_fill (cr);
}

static void
m24_chart_class_init (M24ChartClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/pages/record/chart.ui");
  gtk_widget_class_bind_template_child (widget_class, M24Chart, title);
  gtk_widget_class_bind_template_child (widget_class, M24Chart, area);
  gtk_widget_class_bind_template_child (widget_class, M24Chart, legend);
  gtk_widget_class_bind_template_child (widget_class, M24Chart, sentence);
  gtk_widget_class_bind_template_child (widget_class, M24Chart, invitation);
}

static void
m24_chart_init (M24Chart *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

/* Frees @sentence and @details. */
static void
show_chart (M24Chart *self,
            const M24Charts *charts,
            GtkDrawingAreaDrawFunc draw,
            char *sentence,
            char *details)
{
  g_autoptr (GString) name = g_string_new (gtk_label_get_label (self->title));

  self->charts = *charts;
  gtk_drawing_area_set_draw_func (self->area, draw, &self->charts, NULL);
  gtk_label_set_label (self->sentence, sentence);

  m24_words_append_take (name, sentence);
  m24_words_append_take (name, details);
  m24_words_append (name, gtk_label_get_label (self->invitation));
  m24_narrator_name (self, name->str);
}

void
m24_chart_show_weeks (M24Chart *self, const M24Charts *charts, gboolean has_daily)
{
  gtk_label_set_label (self->title, _ ("Hands by week"));
  gtk_label_set_label (self->invitation,
                       has_daily ? _ ("Calendar and Streak") : _ ("Practise with Ada"));
  gtk_actionable_set_action_target (GTK_ACTIONABLE (self), "s", has_daily ? "daily" : "practice");
  gtk_actionable_set_action_name (GTK_ACTIONABLE (self), has_daily ? "win.show" : "win.play");
  gtk_widget_set_visible (self->legend, TRUE);
  show_chart (self, charts, draw_weeks, m24_words_for_weeks (charts),
              m24_words_for_each_week (charts));
}

void
m24_chart_show_level (M24Chart *self, const M24Charts *charts)
{
  gtk_label_set_label (self->title, _ ("Your level"));
  gtk_label_set_label (self->invitation, _ ("Practise with Ada"));
  show_chart (self, charts, draw_level, m24_words_for_level (charts),
              m24_words_for_each_level (charts));
}
