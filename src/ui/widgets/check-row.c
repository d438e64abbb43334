/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/widgets/check-row.h"

#include "ui/speech/narrator.h"

struct _M24CheckRow
{
  GtkCheckButton parent_instance;
};

enum
{
  PROP_TEXT = 1,
};

G_DEFINE_FINAL_TYPE (M24CheckRow, m24_check_row, GTK_TYPE_CHECK_BUTTON)

static void
m24_check_row_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  g_object_set_property (G_OBJECT (gtk_check_button_get_child (GTK_CHECK_BUTTON (object))), "label",
                         value);
  m24_narrator_name (object, g_value_get_string (value));
}

static void
m24_check_row_class_init (M24CheckRowClass *klass)
{
  G_OBJECT_CLASS (klass)->set_property = m24_check_row_set_property;
  g_object_class_install_property (
      G_OBJECT_CLASS (klass), PROP_TEXT,
      g_param_spec_string ("text", NULL, NULL, "", G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));
}

static void
m24_check_row_init (M24CheckRow *self)
{
  gtk_check_button_set_child (GTK_CHECK_BUTTON (self),
                              g_object_new (GTK_TYPE_LABEL, "wrap", TRUE, "wrap-mode",
                                            PANGO_WRAP_WORD_CHAR, "hexpand", TRUE, "xalign", 0.0,
                                            NULL));
}
