/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* A generator of our own, because the daily hands must be the same everywhere and for ever.
 * Any state is a good seed, and the state is all there is to save. */
typedef struct
{
  guint64 state;
} M24Random;

/* One to one, and every bit of the result depends on every bit of @bits. */
static inline guint64
m24_random_scramble (guint64 bits)
{
  bits = (bits ^ (bits >> 30)) * G_GUINT64_CONSTANT (0xbf58476d1ce4e5b9);
  bits = (bits ^ (bits >> 27)) * G_GUINT64_CONSTANT (0x94d049bb133111eb);
  return bits ^ (bits >> 31);
}

guint64 m24_random_next (M24Random *self);

/* Evenly from 0 to @limit − 1. */
guint m24_random_below (M24Random *self, guint limit);

/* Evenly from 0 up to, but not including, 1. */
double m24_random_fraction (M24Random *self);

void m24_random_shuffle (M24Random *self, gpointer items, guint n_items, gsize item_size);

/* Where @index goes in one shuffle of @n_items, of which each @key gives another. */
guint32 m24_random_permute (guint64 key, guint32 n_items, guint32 index);
