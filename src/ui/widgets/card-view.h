/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "ui/widgets/card-painter.h"

/* The picture of one card, drawn to fill whatever room it is given. It takes no input and is
 * hidden from screen readers. A new one lies face down. */

#define M24_TYPE_CARD_VIEW (m24_card_view_get_type ())
G_DECLARE_FINAL_TYPE (M24CardView, m24_card_view, M24, CARD_VIEW, GtkWidget)

GtkWidget *m24_card_view_new (void);

void m24_card_view_show (M24CardView *self, const M24CardPicture *picture);
void m24_card_view_show_card (M24CardView *self, const M24Card *card);
void m24_card_view_show_back (M24CardView *self);

/* The M24DrawFunc for an M24CardPicture. */
void m24_card_draw_image (cairo_t *cr, GtkWidget *widget, gconstpointer picture);
