/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/pages/solver/sum-tree.h"

#include <math.h>

#include "ui/base/compat.h"

/* Every node has a column of its own, in the order in which the sum is written, so no two
 * branches can cross. Lengths are in ems. */
#define COLUMN 1.3
#define LEVEL 1.85
#define TOKEN_RADIUS 0.8
#define SYMBOL_SIZE 1.55
#define CARD_WIDTH 1.4
#define DIGIT_WIDTH 0.45
#define WIDE_CARD_WIDTH 2.3
#define CARD_HEIGHT 1.8
#define CARD_CORNER 0.25
#define LINE_WIDTH 0.1
#define ROOM_PER_STEP 1.55
#define SPARE_ROOM 2.8

struct _M24SumTree
{
  GtkWidget parent_instance;

  M24Expr *sum;
};

typedef struct
{
  cairo_t *cr;
  PangoLayout *layout;
  GdkRGBA line_color;
  double em;
} Pen;

static const GdkRGBA token_color = { 0.58F, 0.16F, 0.25F, 1 };
static const GdkRGBA card_color = { 0.99F, 0.96F, 0.89F, 1 };
static const GdkRGBA ink_color = { 0.14F, 0.16F, 0.2F, 1 };

G_DEFINE_FINAL_TYPE (M24SumTree, m24_sum_tree, GTK_TYPE_WIDGET)

static int
count_nodes (const M24Expr *sum)
{
  return m24_expr_is_card (sum) ? 1 : count_nodes (sum->left) + 1 + count_nodes (sum->right);
}

static int
measure_depth (const M24Expr *sum)
{
  int left;
  int right;

  if (m24_expr_is_card (sum))
    return 0;

  left = measure_depth (sum->left);
  right = measure_depth (sum->right);
  return MAX (left, right) + 1;
}

static double
measure_in_ems (const M24Expr *sum, GtkOrientation orientation)
{
  return LINE_WIDTH + (orientation == GTK_ORIENTATION_HORIZONTAL
                           ? (count_nodes (sum) - 1) * COLUMN + WIDE_CARD_WIDTH
                           : measure_depth (sum) * LEVEL + CARD_HEIGHT);
}

/* Every tree of so many cards asks for the same room, so that a list's rows are all alike. */
static double
measure_room (const M24Expr *sum, GtkOrientation orientation)
{
  const int n_steps = count_nodes (sum) / 2;

  return orientation == GTK_ORIENTATION_HORIZONTAL ? measure_in_ems (sum, orientation)
                                                   : n_steps * ROOM_PER_STEP + SPARE_ROOM;
}

/* GTK gives a widget's font in pixels. */
static double
get_em (GtkWidget *widget)
{
  return pango_units_to_double (pango_font_description_get_size (
      pango_context_get_font_description (gtk_widget_get_pango_context (widget))));
}

static void
draw_text (const Pen *pen, const char *text, double size, const GdkRGBA *color, double x, double y)
{
  PangoRectangle ink;

  pango_layout_set_text (pen->layout, text, -1);
  pango_layout_get_extents (pen->layout, &ink, NULL);

  cairo_save (pen->cr);
  cairo_translate (pen->cr, x, y);
  cairo_scale (pen->cr, size / pen->em, size / pen->em);
  cairo_move_to (pen->cr, -(ink.x + ink.width / 2.0) / PANGO_SCALE,
                 -(ink.y + ink.height / 2.0) / PANGO_SCALE);
  gdk_cairo_set_source_rgba (pen->cr, color);
  pango_cairo_show_layout (pen->cr, pen->layout);
  cairo_restore (pen->cr);
  cairo_new_path (pen->cr);
}

static void
fill_and_outline (const Pen *pen, const GdkRGBA *color)
{
  gdk_cairo_set_source_rgba (pen->cr, &pen->line_color);
  cairo_stroke_preserve (pen->cr);
  gdk_cairo_set_source_rgba (pen->cr, color);
  cairo_fill (pen->cr);
}

static void
draw_card (const Pen *pen, const M24Expr *card, double x, double y)
{
  g_autofree char *number = m24_rational_to_string (card->value);
  const double width =
      MIN (CARD_WIDTH + DIGIT_WIDTH * (double) (g_utf8_strlen (number, -1) - 1), WIDE_CARD_WIDTH);
  const double dx = width / 2 - CARD_CORNER;
  const double dy = CARD_HEIGHT / 2 - CARD_CORNER;

  cairo_arc (pen->cr, x + dx, y + dy, CARD_CORNER, 0, G_PI_2);
  cairo_arc (pen->cr, x - dx, y + dy, CARD_CORNER, G_PI_2, G_PI);
  cairo_arc (pen->cr, x - dx, y - dy, CARD_CORNER, G_PI, 3 * G_PI_2);
  cairo_arc (pen->cr, x + dx, y - dy, CARD_CORNER, 3 * G_PI_2, 2 * G_PI);
  cairo_close_path (pen->cr);
  fill_and_outline (pen, &card_color);
  draw_text (pen, number, 1, &ink_color, x, y);
}

/* Where the top node of @sum lies, if its first card lies at @left. */
static double
locate (const M24Expr *sum, double left)
{
  return m24_expr_is_card (sum) ? left : left + count_nodes (sum->left) * COLUMN;
}

static void
draw_sum (const Pen *pen, const M24Expr *sum, double left, double y)
{
  const double x = locate (sum, left);

  if (m24_expr_is_card (sum))
    {
      draw_card (pen, sum, x, y);
      return;
    }

  cairo_move_to (pen->cr, locate (sum->left, left), y + LEVEL);
  cairo_line_to (pen->cr, x, y);
  cairo_line_to (pen->cr, locate (sum->right, x + COLUMN), y + LEVEL);
  gdk_cairo_set_source_rgba (pen->cr, &pen->line_color);
  cairo_stroke (pen->cr);

  draw_sum (pen, sum->left, left, y + LEVEL);
  draw_sum (pen, sum->right, x + COLUMN, y + LEVEL);
  cairo_arc (pen->cr, x, y, TOKEN_RADIUS, 0, 2 * G_PI);
  fill_and_outline (pen, &token_color);
  draw_text (pen, m24_op_get_symbol (sum->op), SYMBOL_SIZE, &card_color, x, y);
}

static void
m24_sum_tree_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  const M24Expr *sum = M24_SUM_TREE (widget)->sum;
  const int width = gtk_widget_get_width (widget);
  const int height = gtk_widget_get_height (widget);
  Pen pen = { .line_color = m24_compat_get_color (widget), .em = get_em (widget) };
  double scale;

  if (sum == NULL || width == 0)
    return;

  scale = MIN (pen.em, width / measure_in_ems (sum, GTK_ORIENTATION_HORIZONTAL));
  scale = MIN (scale, height / measure_in_ems (sum, GTK_ORIENTATION_VERTICAL));
  pen.layout = gtk_widget_create_pango_layout (widget, NULL);
  pen.cr = gtk_snapshot_append_cairo (snapshot, &GRAPHENE_RECT_INIT (0, 0, width, height));

  cairo_translate (pen.cr, 0,
                   (height - scale * measure_in_ems (sum, GTK_ORIENTATION_VERTICAL)) / 2);
  cairo_scale (pen.cr, scale, scale);
  cairo_set_line_width (pen.cr, LINE_WIDTH);
  draw_sum (&pen, sum, (WIDE_CARD_WIDTH + LINE_WIDTH) / 2, (CARD_HEIGHT + LINE_WIDTH) / 2);

  cairo_destroy (pen.cr);
  g_object_unref (pen.layout);
}

static void
m24_sum_tree_measure (GtkWidget *widget,
                      GtkOrientation orientation,
                      int for_size,
                      int *minimum,
                      int *natural,
                      int *minimum_baseline,
                      int *natural_baseline)
{
  const M24Expr *sum = M24_SUM_TREE (widget)->sum;

  *natural = sum != NULL ? (int) ceil (measure_room (sum, orientation) * get_em (widget)) : 0;

  /* The steps beside it say the same, so it is the tree that shrinks in a narrow row. */
  *minimum = orientation == GTK_ORIENTATION_HORIZONTAL ? *natural / 6 : *natural;
}

static void
m24_sum_tree_finalize (GObject *object)
{
  g_clear_pointer (&M24_SUM_TREE (object)->sum, m24_expr_unref);

  G_OBJECT_CLASS (m24_sum_tree_parent_class)->finalize (object);
}

static void
m24_sum_tree_class_init (M24SumTreeClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = m24_sum_tree_finalize;
  widget_class->measure = m24_sum_tree_measure;
  widget_class->snapshot = m24_sum_tree_snapshot;

  gtk_widget_class_set_css_name (widget_class, "sumtree");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
m24_sum_tree_init (M24SumTree *self)
{
  gtk_accessible_update_state (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_STATE_HIDDEN, TRUE, -1);
}

void
m24_sum_tree_show (M24SumTree *self, M24Expr *sum)
{
  m24_expr_ref (sum);
  g_clear_pointer (&self->sum, m24_expr_unref);
  self->sum = sum;
  gtk_widget_queue_resize (GTK_WIDGET (self));
}
