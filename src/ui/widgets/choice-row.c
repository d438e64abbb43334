/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/widgets/choice-row.h"

#include "config.h"
#include "ui/speech/narrator.h"
#include "ui/widgets/widget-util.h"

struct _M24ChoiceRow
{
  AdwBin parent_instance;

  GtkWidget *heading;
  GtkLabel *title;
  GtkWidget *options;
};

enum
{
  PROP_TITLE = 1,
  PROP_OPTIONS,
};

static guint chosen_signal;

static void m24_choice_row_buildable_init (GtkBuildableIface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (M24ChoiceRow,
                               m24_choice_row,
                               ADW_TYPE_BIN,
                               G_IMPLEMENT_INTERFACE (GTK_TYPE_BUILDABLE,
                                                      m24_choice_row_buildable_init))

static void
on_toggled (M24ChoiceRow *self, GtkCheckButton *button)
{
  if (gtk_check_button_get_active (button))
    g_signal_emit (self, chosen_signal, 0);
}

static void
add_options (M24ChoiceRow *self, GtkStringList *texts)
{
  for (guint i = 0; i < g_list_model_get_n_items (G_LIST_MODEL (texts)); i++)
    g_signal_connect_swapped (
        m24_tabs_append (self->options, gtk_string_list_get_string (texts, i)), "toggled",
        G_CALLBACK (on_toggled), self);
}

static void
m24_choice_row_add_child (GtkBuildable *buildable,
                          GtkBuilder *builder,
                          GObject *child,
                          const char *type)
{
  M24ChoiceRow *self = M24_CHOICE_ROW (buildable);

  if (g_strcmp0 (type, "heading") == 0)
    adw_bin_set_child (ADW_BIN (self->heading), GTK_WIDGET (child));
  else
    gtk_box_append (GTK_BOX (self->options), GTK_WIDGET (child));
}

static void
m24_choice_row_buildable_init (GtkBuildableIface *iface)
{
  iface->add_child = m24_choice_row_add_child;
}

static void
m24_choice_row_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  M24ChoiceRow *self = M24_CHOICE_ROW (object);

  switch (id)
    {
    case PROP_TITLE:
      gtk_label_set_label (self->title, g_value_get_string (value));
      m24_narrator_name (self->options, g_value_get_string (value));
      break;
    case PROP_OPTIONS:
      add_options (self, g_value_get_object (value));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
m24_choice_row_class_init (M24ChoiceRowClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->set_property = m24_choice_row_set_property;

  g_object_class_install_property (
      object_class, PROP_TITLE,
      g_param_spec_string ("title", NULL, NULL, NULL, G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));
  g_object_class_install_property (object_class, PROP_OPTIONS,
                                   g_param_spec_object ("options", NULL, NULL, GTK_TYPE_STRING_LIST,
                                                        G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));
  chosen_signal = g_signal_new ("chosen", M24_TYPE_CHOICE_ROW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 0);

  gtk_widget_class_set_css_name (widget_class, "choicerow");
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/widgets/choice-row.ui");
  gtk_widget_class_bind_template_child (widget_class, M24ChoiceRow, heading);
  gtk_widget_class_bind_template_child (widget_class, M24ChoiceRow, title);
  gtk_widget_class_bind_template_child (widget_class, M24ChoiceRow, options);
}

static void
m24_choice_row_init (M24ChoiceRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

guint
m24_choice_row_get_choice (M24ChoiceRow *self)
{
  return m24_radios_get_choice (self->options);
}

void
m24_choice_row_set_choice (M24ChoiceRow *self, guint index)
{
  m24_radios_set_choice (self->options, index);
}

void
m24_choice_row_clear_choice (M24ChoiceRow *self)
{
  for (GtkWidget *button = gtk_widget_get_first_child (self->options); button != NULL;
       button = gtk_widget_get_next_sibling (button))
    gtk_check_button_set_active (GTK_CHECK_BUTTON (button), FALSE);
}
