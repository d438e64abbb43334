/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/players/player.h"

/* The icon name of a player's portrait. */
const char *m24_portrait_get_art (guint portrait);

const char *m24_portrait_get_name (guint portrait);
