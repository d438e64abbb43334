/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "model/round/round.h"

/* The places, in one row or two, and their animations. The area itself holds the focus
 * while the player uses the keys, since nothing about it changes for a screen reader to report. */

#define M24_TYPE_CARD_AREA (m24_card_area_get_type ())
G_DECLARE_FINAL_TYPE (M24CardArea, m24_card_area, M24, CARD_AREA, GtkWidget)

/* With no round, cards lie face down: four, or as many as the next function sets. */
void m24_card_area_show (M24CardArea *self, M24Round *round);
void m24_card_area_set_n_covered (M24CardArea *self, guint n_cards);

void m24_card_area_animate_deal (M24CardArea *self);
void m24_card_area_animate_event (M24CardArea *self, const M24RoundEvent *event);

GtkWidget *m24_card_area_get_place (M24CardArea *self, guint place);

/* Whether the card that wins takes the middle, and the other places make way. Default: TRUE. */
void m24_card_area_set_centers_winner (M24CardArea *self, gboolean centers_winner);

/* Shows a card at @point, in the area's coordinates and @over that place or none, until it is
 * merged or the drag ends. */
void m24_card_area_drag_card (M24CardArea *self, guint place, graphene_point_t point, guint over);
void m24_card_area_end_drag (M24CardArea *self);
