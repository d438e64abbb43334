/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/pages/solver/way-row.h"

#include <glib/gi18n.h>

#include "config.h"
#include "ui/pages/solver/sum-tree.h"
#include "ui/speech/math-words.h"
#include "ui/speech/narrator.h"
#include "ui/widgets/widget-util.h"

/* The labels sit in fit layouts. A list measures some 200 rows at every jump, and this way only
 * those in sight have their text laid out. */
struct _M24WayRow
{
  GtkBox parent_instance;

  GtkLabel *tactic;
  GtkWidget *tick;
  GtkLabel *equation;
  GtkLabel *steps;
  M24SumTree *tree;
};

G_DEFINE_FINAL_TYPE (M24WayRow, m24_way_row, GTK_TYPE_BOX)

static void
copy_sum (M24WayRow *self)
{
  m24_widget_copy_text (self, gtk_label_get_label (self->equation), _ ("Sum copied"));
}

static void
m24_way_row_class_init (M24WayRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (M24_TYPE_SUM_TREE);
  gtk_widget_class_set_css_name (widget_class, "way");
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/pages/solver/way-row.ui");
  gtk_widget_class_bind_template_child (widget_class, M24WayRow, tactic);
  gtk_widget_class_bind_template_child (widget_class, M24WayRow, tick);
  gtk_widget_class_bind_template_child (widget_class, M24WayRow, equation);
  gtk_widget_class_bind_template_child (widget_class, M24WayRow, steps);
  gtk_widget_class_bind_template_child (widget_class, M24WayRow, tree);
  gtk_widget_class_bind_template_callback (widget_class, copy_sum);
}

static void
m24_way_row_init (M24WayRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_set_direction (GTK_WIDGET (self->equation), GTK_TEXT_DIR_LTR);
  gtk_widget_set_direction (GTK_WIDGET (self->steps), GTK_TEXT_DIR_LTR);
}

void
m24_way_row_show (M24WayRow *self, M24Way *way)
{
  g_autofree char *equation = m24_way_dup_equation (way);
  g_autofree char *steps = m24_way_dup_steps (way);
  g_autofree char *words = m24_words_for_way (m24_way_get_sum (way));

  gtk_widget_set_visible (self->tick, m24_way_is_found (way));
  m24_widget_set_css_class (self, "found", m24_way_is_found (way));
  m24_sum_tree_show (self->tree, m24_way_get_sum (way));

  gtk_widget_set_visible (GTK_WIDGET (self->tactic), m24_way_opens_group (way));
  if (m24_way_opens_group (way))
    gtk_label_set_label (self->tactic, m24_tactic_get_name (m24_way_get_tactic (way)));

  /* A label's text replaces its accessible name, and so must be set first. */
  gtk_label_set_label (self->equation, equation);
  gtk_label_set_label (self->steps, steps);

  /* Orca reads the labels in a row after the row's name, unless that name contains theirs. */
  m24_narrator_name (self->equation, words);
  m24_narrator_name (self->steps, words);
}
