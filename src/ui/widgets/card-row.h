/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "core/math/card.h"

/* Up to six small cards in a row, sized by CSS. It is decoration, hidden from screen
 * readers. With no cards, it shows four face down. */

#define M24_TYPE_CARD_ROW (m24_card_row_get_type ())
G_DECLARE_FINAL_TYPE (M24CardRow, m24_card_row, M24, CARD_ROW, GtkBox)

void m24_card_row_show (M24CardRow *self, const M24Card *cards, guint n_cards);
