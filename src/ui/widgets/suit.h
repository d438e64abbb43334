/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <cairo.h>

#include "core/math/card.h"

/* Adds a suit's outline, @size high and centred on (@x, @y), to the current path. */
void m24_suit_trace (cairo_t *cr, M24Suit suit, double x, double y, double size);
