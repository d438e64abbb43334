/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/math/random.h"

/* Steele, Lea and Flood's SplitMix64: a counter, scrambled. */
guint64
m24_random_next (M24Random *self)
{
  self->state += G_GUINT64_CONSTANT (0x9e3779b97f4a7c15);
  return m24_random_scramble (self->state);
}

guint
m24_random_below (M24Random *self, guint limit)
{
  g_return_val_if_fail (limit > 0, 0);

  /* With 64 bits to draw from, the remainder's bias is below one part in four billion. */
  return (guint) (m24_random_next (self) % limit);
}

double
m24_random_fraction (M24Random *self)
{
  return (double) (m24_random_next (self) >> 11) * 0x1p-53;
}

void
m24_random_shuffle (M24Random *self, gpointer items, guint n_items, gsize item_size)
{
  guint8 *bytes = items;

  for (guint n_left = n_items; n_left > 1; n_left--)
    {
      guint8 *last = bytes + (n_left - 1) * item_size;
      guint8 *chosen = bytes + m24_random_below (self, n_left) * item_size;

      for (gsize i = 0; i < item_size; i++)
        {
          const guint8 byte = last[i];

          last[i] = chosen[i];
          chosen[i] = byte;
        }
    }
}

/* A Feistel network is one to one on numbers of an even count of bits. One that falls outside the
 * range is sent through again, and must come back into it, if only to where it began. */
guint32
m24_random_permute (guint64 key, guint32 n_items, guint32 index)
{
  const guint half = (g_bit_storage (n_items) + 1) / 2;
  const guint32 mask = (1U << half) - 1;

  g_return_val_if_fail (index < n_items, 0);

  key = m24_random_scramble (key);
  do
    for (guint64 turn = 0; turn < 6; turn++)
      {
        const guint32 low = index & mask;

        index = low << half |
                ((index >> half ^ (guint32) m24_random_scramble (key + (turn << 32) + low)) & mask);
      }
  while (index >= n_items);
  return index;
}
