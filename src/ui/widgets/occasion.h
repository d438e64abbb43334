/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "model/modes/mode.h"

/* A plaque for something finished: what it was, and one thing to play next. It starts hidden. */
#define M24_TYPE_OCCASION (m24_occasion_get_type ())
G_DECLARE_FINAL_TYPE (M24Occasion, m24_occasion, M24, OCCASION, GtkBox)

/* Returns the offer in words. */
char *m24_occasion_present (M24Occasion *self, const char *achievement, M24Mode *next);
