/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* Lays out the table's five children: the dealer, the cards, the tokens, the scorepad and the
 * buttons. The cards take what room there is. In a wide, short window the last two share a row,
 * which the scorepad has to itself while the buttons are out of sight. */

void m24_table_layout_measure (GtkWidget *table,
                               GtkOrientation orientation,
                               int for_size,
                               int *minimum,
                               int *natural,
                               int *minimum_baseline,
                               int *natural_baseline);

/* With @allows_vertical_tokens, the tokens form a column beside the cards on a phone, where that
 * makes the cards larger. */
void m24_table_layout_allocate (GtkWidget *table,
                                int width,
                                int height,
                                gboolean allows_vertical_tokens);
