/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "core/math/card.h"

/* A clear layer over the table, across which cards travel between the places and the seats. The
 * game has always moved on already, and with animations off nothing is seen. */

#define M24_TYPE_FLYING_CARDS (m24_flying_cards_get_type ())
G_DECLARE_FINAL_TYPE (M24FlyingCards, m24_flying_cards, M24, FLYING_CARDS, GtkWidget)

/* In both, @counter is NULL for the dealer's deck, and the card sets off after @delay milliseconds.
 */

/* A card comes face down. Until it lands, @place has the style class "awaiting". */
void m24_flying_cards_deal (M24FlyingCards *self,
                            GtkWidget *counter,
                            GtkWidget *place,
                            guint delay);
void m24_flying_cards_take (
    M24FlyingCards *self, const M24Card *card, GtkWidget *place, GtkWidget *counter, guint delay);

/* Ends every flight at once. */
void m24_flying_cards_finish (M24FlyingCards *self);
