/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/pages/focusable-text.h"

#include "ui/speech/narrator.h"
#include "ui/widgets/widget-util.h"

struct _M24FocusableText
{
  GtkWidget parent_instance;
};

G_DEFINE_FINAL_TYPE (M24FocusableText, m24_focusable_text, GTK_TYPE_WIDGET)

static void
m24_focusable_text_dispose (GObject *object)
{
  m24_widget_unparent_children (object);

  G_OBJECT_CLASS (m24_focusable_text_parent_class)->dispose (object);
}

static void
m24_focusable_text_class_init (M24FocusableTextClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = m24_focusable_text_dispose;

  gtk_widget_class_set_css_name (widget_class, "focusabletext");
  gtk_widget_class_set_layout_manager_type (widget_class, GTK_TYPE_BIN_LAYOUT);
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_LABEL);
}

static void
m24_focusable_text_init (M24FocusableText *self)
{
  gtk_widget_set_focusable (GTK_WIDGET (self), TRUE);
}

GtkWidget *
m24_focusable_text_new (GtkWidget *content, const char *words)
{
  GtkWidget *self = g_object_new (M24_TYPE_FOCUSABLE_TEXT, NULL);

  gtk_widget_set_parent (content, self);
  gtk_accessible_update_state (GTK_ACCESSIBLE (content), GTK_ACCESSIBLE_STATE_HIDDEN, TRUE, -1);
  m24_narrator_name (self, words);
  return self;
}

GtkWidget *
m24_help_label_new (const char *text, const char *css_class)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "wrap-mode",
                                   PANGO_WRAP_WORD_CHAR, "xalign", 0.0, NULL);

  if (css_class != NULL)
    gtk_widget_add_css_class (label, css_class);
  return label;
}

GtkWidget *
m24_help_box_new (const char *css_class, ...)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *child;
  va_list children;

  gtk_widget_add_css_class (box, css_class);
  va_start (children, css_class);
  while ((child = va_arg (children, GtkWidget *)) != NULL)
    gtk_box_append (GTK_BOX (box), child);
  va_end (children);
  return box;
}

/* A box would lay wrapping text out hundreds of times to measure it. */
GtkWidget *
m24_help_row_new (const char *css_class, GtkWidget *first, GtkWidget *second)
{
  GtkWidget *row = gtk_grid_new ();

  if (css_class != NULL)
    gtk_widget_add_css_class (row, css_class);
  gtk_grid_attach (GTK_GRID (row), first, 0, 0, 1, 1);
  gtk_grid_attach (GTK_GRID (row), second, 1, 0, 1, 1);
  return row;
}

GtkWidget *
m24_help_sums_new (const char *sums)
{
  GtkWidget *slip = m24_help_label_new (sums, "slip");

  gtk_widget_set_direction (slip, GTK_TEXT_DIR_LTR);
  gtk_label_set_justify (GTK_LABEL (slip), GTK_JUSTIFY_CENTER);
  gtk_label_set_xalign (GTK_LABEL (slip), 0.5F);
  return slip;
}
