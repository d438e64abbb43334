/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "model/round/round.h"

/* The places, in one row or two, and their animations. The spread itself holds the focus
 * while the player uses the keys, since nothing about it changes for a screen reader to report. */

#define M24_TYPE_SPREAD (m24_spread_get_type ())
G_DECLARE_FINAL_TYPE (M24Spread, m24_spread, M24, SPREAD, GtkWidget)

/* With no round, cards lie face down: four, unless that has been set. */
void m24_spread_show (M24Spread *self, M24Round *round);
void m24_spread_set_n_covered (M24Spread *self, guint n_cards);

void m24_spread_animate_deal (M24Spread *self);
void m24_spread_animate_event (M24Spread *self, const M24RoundEvent *event);

GtkWidget *m24_spread_get_place (M24Spread *self, guint place);

/* Whether the card that wins takes the middle, and the other places make way. It does at first. */
void m24_spread_set_has_stage (M24Spread *self, gboolean has_stage);

/* Shows a card at @point, in the spread's coordinates and @over that place or none, until it is
 * merged or let go. */
void m24_spread_carry (M24Spread *self, guint place, graphene_point_t point, guint over);
void m24_spread_let_go (M24Spread *self);
