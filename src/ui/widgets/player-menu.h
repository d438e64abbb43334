/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "model/players/players.h"

/* Keeps an item in @section for switching to each of the other players, while they are few. */
void m24_player_menu_bind (GMenu *section, M24Players *players);
