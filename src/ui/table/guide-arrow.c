/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/table/guide-arrow.h"

#define SIZE 36

static GtkWidget *
find_button (GtkWidget *widget, const char *action, guint number)
{
  GtkWidget *found = NULL;

  if (GTK_IS_ACTIONABLE (widget))
    {
      GVariant *target = gtk_actionable_get_action_target_value (GTK_ACTIONABLE (widget));

      return g_strcmp0 (gtk_actionable_get_action_name (GTK_ACTIONABLE (widget)), action) == 0 &&
                     (target == NULL || g_variant_get_uint32 (target) == number)
                 ? widget
                 : NULL;
    }

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL && found == NULL;
       child = gtk_widget_get_next_sibling (child))
    if (gtk_widget_get_visible (child))
      found = find_button (child, action, number);
  return found;
}

void
m24_guide_arrow_move (GtkWidget *ancestor, GtkWidget **target, const char *action, guint number)
{
  GtkWidget *button = action != NULL ? find_button (ancestor, action, number) : NULL;

  if (button == *target)
    return;

  if (*target != NULL)
    gtk_widget_remove_css_class (*target, "pointed-at");
  if (button != NULL)
    gtk_widget_add_css_class (button, "pointed-at");
  *target = button;
  gtk_widget_queue_draw (ancestor);
}

void
m24_guide_arrow_snapshot (GtkSnapshot *snapshot, GtkWidget *ancestor, GtkWidget *target)
{
  static const graphene_point_t outline[] = { { 0, 8 },   { -14, -8 }, { -6, -8 }, { -6, -20 },
                                              { 6, -20 }, { 6, -8 },   { 14, -8 } };
  graphene_rect_t bounds;
  float x;
  cairo_t *cr;

  if (!gtk_widget_get_mapped (target) || !gtk_widget_compute_bounds (target, ancestor, &bounds))
    return;

  x = bounds.origin.x + bounds.size.width / 2;
  cr = gtk_snapshot_append_cairo (
      snapshot, &GRAPHENE_RECT_INIT (x - SIZE / 2.0F, bounds.origin.y - 28, SIZE, SIZE));
  cairo_translate (cr, x, bounds.origin.y - 4);
  for (guint i = 0; i < G_N_ELEMENTS (outline); i++)
    cairo_line_to (cr, outline[i].x, outline[i].y);
  cairo_close_path (cr);
  cairo_set_source_rgb (cr, 0.98, 0.80, 0.30);
  cairo_fill_preserve (cr);
  cairo_set_source_rgb (cr, 0.22, 0.14, 0.04);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_set_line_width (cr, 2.5);
  cairo_stroke (cr);
  cairo_destroy (cr);
}
