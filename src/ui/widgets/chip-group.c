/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/widgets/chip-group.h"

#include "config.h"
#include "ui/speech/narrator.h"
#include "ui/widgets/widget-util.h"

struct _M24ChipGroup
{
  GtkBox parent_instance;

  GtkLabel *heading;
  GtkWidget *options;
  gboolean allows_several;
};

enum
{
  PROP_TITLE = 1,
};

static guint chosen_signal;

G_DEFINE_FINAL_TYPE (M24ChipGroup, m24_chip_group, GTK_TYPE_BOX)

static void
on_toggled (M24ChipGroup *self, GtkCheckButton *button)
{
  if (self->allows_several || gtk_check_button_get_active (button))
    g_signal_emit (self, chosen_signal, 0);
}

static void
m24_chip_group_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  gtk_label_set_label (M24_CHIP_GROUP (object)->heading, g_value_get_string (value));
  m24_narrator_name (M24_CHIP_GROUP (object)->options, g_value_get_string (value));
}

static void
m24_chip_group_class_init (M24ChipGroupClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->set_property = m24_chip_group_set_property;

  g_object_class_install_property (
      G_OBJECT_CLASS (klass), PROP_TITLE,
      g_param_spec_string ("title", NULL, NULL, "", G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));
  chosen_signal = g_signal_new ("chosen", M24_TYPE_CHIP_GROUP, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 0);

  gtk_widget_class_set_css_name (widget_class, "chipgroup");
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/widgets/chip-group.ui");
  gtk_widget_class_bind_template_child (widget_class, M24ChipGroup, heading);
  gtk_widget_class_bind_template_child (widget_class, M24ChipGroup, options);
}

static void
m24_chip_group_init (M24ChipGroup *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
m24_chip_group_append (M24ChipGroup *self, const char *text)
{
  GtkWidget *button = self->allows_several
                          ? m24_check_button_new (text, GTK_ACCESSIBLE_ROLE_CHECKBOX)
                          : m24_radio_new (text, gtk_widget_get_last_child (self->options));

  /* The row wraps instead. */
  g_object_set (gtk_check_button_get_child (GTK_CHECK_BUTTON (button)), "wrap", FALSE, "ellipsize",
                PANGO_ELLIPSIZE_END, NULL);
  g_signal_connect_swapped (button, "toggled", G_CALLBACK (on_toggled), self);
  gtk_widget_set_parent (button, self->options);
}

guint
m24_chip_group_get_choice (M24ChipGroup *self)
{
  return m24_radios_get_choice (self->options);
}

void
m24_chip_group_set_choice (M24ChipGroup *self, guint index)
{
  m24_radios_set_choice (self->options, index);
}

void
m24_chip_group_remove_all (M24ChipGroup *self)
{
  m24_widget_unparent_children (self->options);
}

void
m24_chip_group_allow_several (M24ChipGroup *self)
{
  self->allows_several = TRUE;
}

guint
m24_chip_group_get_choices (M24ChipGroup *self)
{
  guint bits = 0;

  for (GtkWidget *chip = gtk_widget_get_last_child (self->options); chip != NULL;
       chip = gtk_widget_get_prev_sibling (chip))
    bits = bits << 1 | (gtk_check_button_get_active (GTK_CHECK_BUTTON (chip)) ? 1 : 0);
  return bits;
}

void
m24_chip_group_set_choices (M24ChipGroup *self, guint bits)
{
  for (GtkWidget *chip = gtk_widget_get_first_child (self->options); chip != NULL;
       chip = gtk_widget_get_next_sibling (chip), bits >>= 1)
    gtk_check_button_set_active (GTK_CHECK_BUTTON (chip), (bits & 1) != 0);
}
