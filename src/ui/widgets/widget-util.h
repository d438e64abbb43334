/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

void m24_widget_set_css_class (gpointer widget, const char *css_class, gboolean present);

/* For the dispose of a widget that parents its children itself. */
void m24_widget_unparent_children (gpointer widget);

gboolean m24_widget_contains_focus (gpointer widget);

/* One result of gtk_widget_measure(). */
int m24_widget_get_minimum_size (GtkWidget *widget, GtkOrientation orientation, int for_size);
int m24_widget_get_natural_size (GtkWidget *widget, GtkOrientation orientation, int for_size);

/* The get_request_mode() of a widget whose height depends on its width. */
GtkSizeRequestMode m24_widget_request_height_for_width (GtkWidget *widget);

/* How many of the screen's pixels a length in @widget covers, zoom and all. */
int m24_widget_count_pixels (GtkWidget *widget, int length);

/* Sets the visible and the accessible state of a button with the checkbox role. */
void m24_widget_set_checked (gpointer widget, gboolean checked);

/* Takes @text, and hides the label if that is NULL or empty. */
void m24_label_show_take (GtkLabel *label, char *text);

/* Puts plain text on the clipboard, and confirms it with @message. */
void m24_widget_copy_text (gpointer widget, const char *text, const char *message);

/* Limits the length of a GtkEntry's or GtkSpinButton's text, and says so when any is cut off. */
void m24_entry_set_limit (gpointer entry, int n_characters);

/* Sets the length limit and the direction of an entry for cards or a sum. */
void m24_entry_prepare_for_numbers (gpointer entry);

/* In the group of @other, which may be NULL. GTK 4.8 would give it the role of a check box. */
GtkWidget *m24_radio_new (const char *text, GtkWidget *other);

/* For a widget whose children are one group of radio buttons. */
guint m24_radios_get_choice (GtkWidget *parent);
void m24_radios_set_choice (GtkWidget *parent, guint index);

/* Adds @symbol and what it means to an M24WrapBox. */
void m24_legend_append (GtkWidget *legend, GtkWidget *symbol, const char *meaning);
