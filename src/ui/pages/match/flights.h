/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "core/math/card.h"

/* A clear layer over the table, across which cards travel between the places and the seats. The
 * game has always moved on already, and with animations off nothing is seen. */

#define M24_TYPE_FLIGHTS (m24_flights_get_type ())
G_DECLARE_FINAL_TYPE (M24Flights, m24_flights, M24, FLIGHTS, GtkWidget)

/* In both, @pile is NULL for the dealer's deck, and the card sets off after @delay milliseconds. */

/* A card comes face down. Until it lands, @place has the style class "awaiting". */
void m24_flights_deal (M24Flights *self, GtkWidget *pile, GtkWidget *place, guint delay);
void m24_flights_take (
    M24Flights *self, const M24Card *card, GtkWidget *place, GtkWidget *pile, guint delay);

/* Ends every flight at once. */
void m24_flights_land (M24Flights *self);
