/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* What a seat holds, at a glance: a number on a stack of cards that is as thick as it is large,
 * or on a chip. It is hidden from screen readers. */

#define M24_TYPE_PILE (m24_pile_get_type ())
G_DECLARE_FINAL_TYPE (M24Pile, m24_pile, M24, PILE, GtkWidget)

void m24_pile_show_stack (M24Pile *self, guint n_cards);
void m24_pile_show_score (M24Pile *self, guint score);
