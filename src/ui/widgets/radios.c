/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/widgets/radios.h"

#include "ui/speech/narrator.h"

GtkWidget *
m24_radio_new (const char *text, GtkWidget *other)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "justify", GTK_JUSTIFY_CENTER,
                                   "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, NULL);
  GtkWidget *button = g_object_new (GTK_TYPE_CHECK_BUTTON, "child", label, "group", other, NULL);

  m24_narrator_name (button, text);
  return button;
}

guint
m24_radios_get_choice (GtkWidget *parent)
{
  guint index = 0;

  for (GtkWidget *button = gtk_widget_get_first_child (parent); button != NULL;
       button = gtk_widget_get_next_sibling (button), index++)
    if (gtk_check_button_get_active (GTK_CHECK_BUTTON (button)))
      return index;
  return 0;
}

void
m24_radios_set_choice (GtkWidget *parent, guint index)
{
  GtkWidget *button = gtk_widget_get_first_child (parent);

  for (guint i = 0; i < index; i++)
    button = gtk_widget_get_next_sibling (button);
  gtk_check_button_set_active (GTK_CHECK_BUTTON (button), TRUE);
}
