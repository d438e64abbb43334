/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/pages/section.h"

#include "ui/base/compat.h"

struct _M24Section
{
  GtkBox parent_instance;

  GtkLabel *heading;
};

enum
{
  PROP_TITLE = 1,
  PROP_CONTENT,
};

G_DEFINE_FINAL_TYPE (M24Section, m24_section, GTK_TYPE_BOX)

static void
m24_section_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  M24Section *self = M24_SECTION (object);

  switch (id)
    {
    case PROP_TITLE:
      gtk_label_set_label (self->heading, g_value_get_string (value));
      break;
    case PROP_CONTENT:
      gtk_box_append (GTK_BOX (self), g_value_get_object (value));
      gtk_accessible_update_property (g_value_get_object (value), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                      gtk_label_get_label (self->heading), -1);
      m24_compat_silence_group_labels (g_value_get_object (value));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
m24_section_class_init (M24SectionClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  const GParamFlags flags = G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS;

  object_class->set_property = m24_section_set_property;

  /* The title is set at construction, so that it is known when the content comes. */
  g_object_class_install_property (
      object_class, PROP_TITLE,
      g_param_spec_string ("title", NULL, NULL, "", flags | G_PARAM_CONSTRUCT_ONLY));
  g_object_class_install_property (
      object_class, PROP_CONTENT,
      g_param_spec_object ("content", NULL, NULL, GTK_TYPE_WIDGET, flags));
}

static void
m24_section_init (M24Section *self)
{
  self->heading = g_object_new (GTK_TYPE_LABEL, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                                "xalign", 0.0, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (self->heading), "section");

  gtk_orientable_set_orientation (GTK_ORIENTABLE (self), GTK_ORIENTATION_VERTICAL);
  gtk_box_set_spacing (GTK_BOX (self), 12);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->heading));
}
