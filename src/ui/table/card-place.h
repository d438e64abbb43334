/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "model/round/round.h"
#include "ui/table/card-animation.h"

/* One place, as a button. It stays when its card goes, so the focus is never lost. */

#define M24_TYPE_CARD_PLACE (m24_card_place_get_type ())
G_DECLARE_FINAL_TYPE (M24CardPlace, m24_card_place, M24, CARD_PLACE, GtkButton)

M24CardPlace *m24_card_place_new (guint index);
guint m24_card_place_get_index (M24CardPlace *self);

/* With no round, the card lies face down. If there is a @replay, that is drawn instead of the
 * round, but screen readers are not told of it. */
void m24_card_place_show (M24CardPlace *self, M24Round *round, M24Round *replay);
void m24_card_place_set_transform (M24CardPlace *self, M24CardTransform transform);
