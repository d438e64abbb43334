/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "core/deck.h"
#include "core/rational.h"

/* The picture of one card, drawn to fill whatever room it is given. It takes no input and is
 * hidden from screen readers. A new one lies face down. */

#define M24_TYPE_CARD_VIEW (m24_card_view_get_type ())
G_DECLARE_FINAL_TYPE (M24CardView, m24_card_view, M24, CARD_VIEW, GtkWidget)

/* Height over width. */
#define M24_CARD_ASPECT 1.4

GtkWidget *m24_card_view_new (void);

void m24_card_view_show_card (M24CardView *self, const M24Card *card);
/* A merged card, which has no suit. */
void m24_card_view_show_value (M24CardView *self, M24Rational value);
void m24_card_view_show_back (M24CardView *self);
