/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/widgets/scrolled-column.h"

#include "config.h"

struct _M24ScrolledColumn
{
  AdwBin parent_instance;

  GtkBox *box;
};

static void m24_scrolled_column_buildable_init (GtkBuildableIface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (M24ScrolledColumn,
                               m24_scrolled_column,
                               ADW_TYPE_BIN,
                               G_IMPLEMENT_INTERFACE (GTK_TYPE_BUILDABLE,
                                                      m24_scrolled_column_buildable_init))

static void
m24_scrolled_column_add_child (GtkBuildable *buildable,
                               GtkBuilder *builder,
                               GObject *child,
                               const char *type)
{
  gtk_box_append (M24_SCROLLED_COLUMN (buildable)->box, GTK_WIDGET (child));
}

static void
m24_scrolled_column_buildable_init (GtkBuildableIface *iface)
{
  iface->add_child = m24_scrolled_column_add_child;
}

static void
m24_scrolled_column_class_init (M24ScrolledColumnClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_css_name (widget_class, "column");
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/widgets/scrolled-column.ui");
  gtk_widget_class_bind_template_child (widget_class, M24ScrolledColumn, box);
}

static void
m24_scrolled_column_init (M24ScrolledColumn *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
