/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* What the player is told of @events, which are M24SaveEvents. NULL if there are none. */
char *m24_words_for_save_events (const GArray *events);
