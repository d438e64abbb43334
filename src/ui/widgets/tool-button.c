/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/widgets/tool-button.h"

#include "config.h"
#include "ui/speech/narrator.h"
#include "ui/widgets/artwork.h"
#include "ui/widgets/widget-util.h"

struct _M24ToolButton
{
  GtkButton parent_instance;

  M24Artwork *art;
  GtkLabel *text;
};

enum
{
  PROP_ART = 1,
  PROP_TEXT,
  PROP_READY,
  PROP_LIT,
};

G_DEFINE_FINAL_TYPE (M24ToolButton, m24_tool_button, GTK_TYPE_BUTTON)

static void
m24_tool_button_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  M24ToolButton *self = M24_TOOL_BUTTON (object);

  switch (id)
    {
    case PROP_ART:
      m24_artwork_set_icon_name (self->art, g_value_get_string (value));
      break;
    case PROP_TEXT:
      gtk_label_set_label (self->text, g_value_get_string (value));
      m24_narrator_name (self, g_value_get_string (value));
      break;
    case PROP_READY:
      m24_widget_set_css_class (self, "idle", !g_value_get_boolean (value));
      break;
    case PROP_LIT:
      m24_widget_set_css_class (self, "lit", g_value_get_boolean (value));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
m24_tool_button_class_init (M24ToolButtonClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->set_property = m24_tool_button_set_property;
  g_object_class_install_property (
      object_class, PROP_ART,
      g_param_spec_string ("art", NULL, NULL, NULL, G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));
  g_object_class_install_property (
      object_class, PROP_TEXT,
      g_param_spec_string ("text", NULL, NULL, "", G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));
  g_object_class_install_property (
      object_class, PROP_READY,
      g_param_spec_boolean ("ready", NULL, NULL, TRUE, G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));
  g_object_class_install_property (
      object_class, PROP_LIT,
      g_param_spec_boolean ("lit", NULL, NULL, FALSE, G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));

  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/widgets/tool-button.ui");
  gtk_widget_class_bind_template_child (widget_class, M24ToolButton, art);
  gtk_widget_class_bind_template_child (widget_class, M24ToolButton, text);
}

static void
m24_tool_button_init (M24ToolButton *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
