/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/widgets/felt.h"

#include "config.h"

struct _M24Felt
{
  AdwBin parent_instance;

  GtkViewport *viewport;
};

static void m24_felt_buildable_init (GtkBuildableIface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (M24Felt,
                               m24_felt,
                               ADW_TYPE_BIN,
                               G_IMPLEMENT_INTERFACE (GTK_TYPE_BUILDABLE, m24_felt_buildable_init))

static void
m24_felt_add_child (GtkBuildable *buildable, GtkBuilder *builder, GObject *child, const char *type)
{
  gtk_viewport_set_child (M24_FELT (buildable)->viewport, GTK_WIDGET (child));
}

static void
m24_felt_buildable_init (GtkBuildableIface *iface)
{
  iface->add_child = m24_felt_add_child;
}

static void
m24_felt_class_init (M24FeltClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_css_name (widget_class, "rim");
  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PATH "/widgets/felt.ui");
  gtk_widget_class_bind_template_child (widget_class, M24Felt, viewport);
}

static void
m24_felt_init (M24Felt *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
