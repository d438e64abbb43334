/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* Lays out the table's five children: the dealer, the cards, the tokens, the scorepad and the
 * buttons. The cards take what room there is. In a wide, short window the last two share a row,
 * which the scorepad has to itself while the buttons are out of sight. */

#define M24_TYPE_TABLE_LAYOUT (m24_table_layout_get_type ())
G_DECLARE_FINAL_TYPE (M24TableLayout, m24_table_layout, M24, TABLE_LAYOUT, GtkLayoutManager)

/* Lets the tokens form a column beside the cards on a phone, where that makes the cards larger. */
void m24_table_layout_allow_vertical_tokens (M24TableLayout *self, gboolean allow);
