/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* Something to read, which takes the focus so that a screen reader reaches it by Tab. What the
 * eye sees is hidden from the screen reader, which hears the passage's words instead. */

#define M24_TYPE_PASSAGE (m24_passage_get_type ())
G_DECLARE_FINAL_TYPE (M24Passage, m24_passage, M24, PASSAGE, GtkWidget)

GtkWidget *m24_passage_new (GtkWidget *content, const char *words);

/* The parts that passages are made of. A label's or a row's @css_class may be NULL. */
GtkWidget *m24_help_label_new (const char *text, const char *css_class);
GtkWidget *m24_help_box_new (const char *css_class, ...) G_GNUC_NULL_TERMINATED;
GtkWidget *m24_help_row_new (const char *css_class, GtkWidget *first, GtkWidget *second);

/* Sums written out on a slip of the scorepad's paper. They read left to right in any language. */
GtkWidget *m24_help_slip_new (const char *sums);
