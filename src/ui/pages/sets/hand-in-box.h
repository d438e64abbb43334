/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "core/deal/hand-set.h"
#include "model/players/players.h"

/* Hand In, which saves the current player's results in one set. It asks for a name if they have
 * none. */
#define M24_TYPE_HAND_IN_BOX (m24_hand_in_box_get_type ())
G_DECLARE_FINAL_TYPE (M24HandInBox, m24_hand_in_box, M24, HAND_IN_BOX, GtkBox)

/* It is hidden unless there are both. */
void m24_hand_in_box_show (M24HandInBox *self, M24Players *players, M24HandSet *set);
