/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* Something to read, which takes the focus so that a screen reader reaches it by Tab. What the
 * eye sees is hidden from the screen reader, which hears @words instead. */

#define M24_TYPE_FOCUSABLE_TEXT (m24_focusable_text_get_type ())
G_DECLARE_FINAL_TYPE (M24FocusableText, m24_focusable_text, M24, FOCUSABLE_TEXT, GtkWidget)

GtkWidget *m24_focusable_text_new (GtkWidget *content, const char *words);

/* The parts of its content. A label's or a row's @css_class may be NULL. */
GtkWidget *m24_help_label_new (const char *text, const char *css_class);
GtkWidget *m24_help_box_new (const char *css_class, ...) G_GNUC_NULL_TERMINATED;
GtkWidget *m24_help_row_new (const char *css_class, GtkWidget *first, GtkWidget *second);

/* Sums written out on a slip of the scorepad's paper. They read left to right in any language. */
GtkWidget *m24_help_sums_new (const char *sums);
