/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/pages/wrapping-button.h"

#include "ui/speech/narrator.h"

struct _M24WrappingButton
{
  GtkButton parent_instance;

  GtkLabel *label;
};

enum
{
  PROP_TEXT = 1,
};

G_DEFINE_FINAL_TYPE (M24WrappingButton, m24_wrapping_button, GTK_TYPE_BUTTON)

static void
m24_wrapping_button_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  switch (id)
    {
    case PROP_TEXT:
      gtk_label_set_label (M24_WRAPPING_BUTTON (object)->label, g_value_get_string (value));
      m24_narrator_name (object, g_value_get_string (value));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
m24_wrapping_button_class_init (M24WrappingButtonClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->set_property = m24_wrapping_button_set_property;
  g_object_class_install_property (
      object_class, PROP_TEXT,
      g_param_spec_string ("text", NULL, NULL, "", G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));
}

static void
m24_wrapping_button_init (M24WrappingButton *self)
{
  self->label = g_object_new (GTK_TYPE_LABEL, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                              "justify", GTK_JUSTIFY_CENTER, NULL);
  gtk_button_set_child (GTK_BUTTON (self), GTK_WIDGET (self->label));
}
