/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/widgets/widget-util.h"

#include <glib/gi18n.h>
#include <math.h>

#include "core/parse/typed-input.h"
#include "ui/speech/narrator.h"

void
m24_widget_set_css_class (gpointer widget, const char *css_class, gboolean present)
{
  if (present)
    gtk_widget_add_css_class (widget, css_class);
  else
    gtk_widget_remove_css_class (widget, css_class);
}

void
m24_widget_unparent_children (gpointer widget)
{
  while (gtk_widget_get_first_child (widget) != NULL)
    gtk_widget_unparent (gtk_widget_get_first_child (widget));
}

gboolean
m24_widget_contains_focus (gpointer widget)
{
  GtkRoot *root = gtk_widget_get_root (widget);
  GtkWidget *focus = root != NULL ? gtk_root_get_focus (root) : NULL;

  return focus != NULL && (focus == widget || gtk_widget_is_ancestor (focus, widget));
}

void
m24_widget_set_checked (gpointer widget, gboolean checked)
{
  if (checked == ((gtk_widget_get_state_flags (widget) & GTK_STATE_FLAG_CHECKED) != 0))
    return;

  if (checked)
    gtk_widget_set_state_flags (widget, GTK_STATE_FLAG_CHECKED, FALSE);
  else
    gtk_widget_unset_state_flags (widget, GTK_STATE_FLAG_CHECKED);

  gtk_accessible_update_state (
      widget, GTK_ACCESSIBLE_STATE_CHECKED,
      checked ? GTK_ACCESSIBLE_TRISTATE_TRUE : GTK_ACCESSIBLE_TRISTATE_FALSE, -1);
}

void
m24_label_show_take (GtkLabel *label, char *text)
{
  gtk_label_set_label (label, text != NULL ? text : "");
  gtk_widget_set_visible (GTK_WIDGET (label), text != NULL && *text != '\0');
  g_free (text);
}

void
m24_widget_copy_text (gpointer widget, const char *text, const char *message)
{
  gdk_clipboard_set_text (gtk_widget_get_clipboard (widget), text);
  gtk_widget_activate_action (widget, "win.toast", "s", message);
}

int
m24_widget_get_minimum_size (GtkWidget *widget, GtkOrientation orientation, int for_size)
{
  int size = 0;

  gtk_widget_measure (widget, orientation, for_size, &size, NULL, NULL, NULL);
  return size;
}

int
m24_widget_get_natural_size (GtkWidget *widget, GtkOrientation orientation, int for_size)
{
  int size = 0;

  gtk_widget_measure (widget, orientation, for_size, NULL, &size, NULL, NULL);
  return size;
}

GtkSizeRequestMode
m24_widget_request_height_for_width (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

int
m24_widget_count_pixels (GtkWidget *widget, int length)
{
  graphene_matrix_t to_window;
  float zoom = 1;

  if (gtk_widget_compute_transform (widget, GTK_WIDGET (gtk_widget_get_native (widget)),
                                    &to_window))
    zoom = MAX (graphene_matrix_get_x_scale (&to_window), 1);
  return (int) ceilf ((float) (length * gtk_widget_get_scale_factor (widget)) * zoom);
}

static void
report_limit (GtkText *field, const char *text, int n_bytes)
{
  const int limit = gtk_text_get_max_length (field);
  g_autofree char *message = g_strdup_printf (
      ngettext ("Only %d character fits here.", "Only %d characters fit here.", limit), limit);

  if (gtk_text_get_text_length (field) + g_utf8_strlen (text, n_bytes) > limit)
    gtk_widget_activate_action (GTK_WIDGET (field), "win.toast", "s", message);
}

void
m24_entry_set_limit (gpointer entry, int n_characters)
{
  GtkEditable *field = gtk_editable_get_delegate (entry);

  gtk_text_set_max_length (GTK_TEXT (field), n_characters);
  g_signal_connect (field, "insert-text", G_CALLBACK (report_limit), NULL);
}

void
m24_entry_prepare_for_numbers (gpointer entry)
{
  /* One more than is allowed, so that a longer paste is refused rather than quietly cut. */
  gtk_entry_set_max_length (entry, M24_TYPED_MAX_LENGTH + 1);
  gtk_widget_set_direction (GTK_WIDGET (gtk_editable_get_delegate (entry)), GTK_TEXT_DIR_LTR);
}

GtkWidget *
m24_radio_new (const char *text, GtkWidget *other)
{
  GtkWidget *label =
      g_object_new (GTK_TYPE_LABEL, "label", text, "justify", GTK_JUSTIFY_CENTER, "wrap", TRUE,
                    "wrap-mode", PANGO_WRAP_WORD_CHAR, "hexpand", TRUE, NULL);
  GtkWidget *button =
      g_object_new (GTK_TYPE_CHECK_BUTTON, "accessible-role", GTK_ACCESSIBLE_ROLE_RADIO, "child",
                    label, "group", other, NULL);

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

void
m24_legend_append (GtkWidget *legend, GtkWidget *symbol, const char *meaning)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 4);

  gtk_widget_set_valign (symbol, GTK_ALIGN_CENTER);
  gtk_box_append (GTK_BOX (box), symbol);
  gtk_box_append (GTK_BOX (box),
                  g_object_new (GTK_TYPE_LABEL, "label", meaning, "wrap", TRUE, "wrap-mode",
                                PANGO_WRAP_WORD_CHAR, "xalign", 0.0, NULL));
  gtk_widget_set_parent (box, legend);
}
