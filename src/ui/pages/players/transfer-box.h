/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "model/players/players.h"

/* Export and Import for whoever is playing. An import first says what it would add. */
#define M24_TYPE_TRANSFER_BOX (m24_transfer_box_get_type ())
G_DECLARE_FINAL_TYPE (M24TransferBox, m24_transfer_box, M24, TRANSFER_BOX, GtkBox)

/* NULL drops any import that is under way. */
void m24_transfer_box_set_players (M24TransferBox *self, M24Players *players);
