/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* A generator of our own, because the daily hands must be the same everywhere and for ever.
 * Any state is a good seed, and the state is all there is to save. */
typedef struct
{
  guint64 state;
} M24Random;

guint64 m24_random_next (M24Random *self);

/* Evenly from 0 to @limit − 1. */
guint m24_random_below (M24Random *self, guint limit);

/* Evenly from 0 up to, but not including, 1. */
double m24_random_fraction (M24Random *self);

void m24_random_shuffle (M24Random *self, gpointer items, guint n_items, gsize item_size);
