/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib-object.h>

#define M24_TYPE_GAME (m24_game_get_type ())
G_DECLARE_FINAL_TYPE (M24Game, m24_game, M24, GAME, GObject)
