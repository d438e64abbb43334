/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "core/math/hand.h"

/* A hand as a row of very small cards, for lists of hundreds. It is decoration, and takes its
 * height from CSS. */

#define M24_TYPE_SMALL_HAND (m24_small_hand_get_type ())
G_DECLARE_FINAL_TYPE (M24SmallHand, m24_small_hand, M24, SMALL_HAND, GtkWidget)

void m24_small_hand_show (M24SmallHand *self, const M24Hand *hand);
