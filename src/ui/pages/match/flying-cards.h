/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "core/math/card.h"

/* A transparent layer over the table, across which cards travel between the places and the seats.
 * The game has always moved on already, and with animations off nothing is seen. */

#define M24_TYPE_FLYING_CARDS (m24_flying_cards_get_type ())
G_DECLARE_FINAL_TYPE (M24FlyingCards, m24_flying_cards, M24, FLYING_CARDS, GtkWidget)

/* After @delay milliseconds, a card flies face down from @pile to @place, which has the style class
 * "awaiting" until it lands. @pile is a seat's M24SeatPile, or NULL for the dealer's deck. */
void m24_flying_cards_deal (M24FlyingCards *self, GtkWidget *pile, GtkWidget *place, guint delay);

/* The other way: @card flies face up from @place to @pile. */
void m24_flying_cards_take (
    M24FlyingCards *self, const M24Card *card, GtkWidget *place, GtkWidget *pile, guint delay);

/* Ends every flight at once. */
void m24_flying_cards_finish (M24FlyingCards *self);
