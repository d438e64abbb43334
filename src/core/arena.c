/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/arena.h"

#define BLOCK_SIZE 32768

gpointer
m24_arena_alloc (M24Arena *self, gsize size)
{
  size = (size + sizeof (gint64) - 1) / sizeof (gint64) * sizeof (gint64);

  if (size > self->n_free_bytes)
    {
      self->n_free_bytes = MAX (size, BLOCK_SIZE);
      self->blocks = g_slist_prepend (self->blocks, g_malloc (self->n_free_bytes));
    }

  self->n_free_bytes -= size;
  self->n_used_bytes += size;
  return (guint8 *) self->blocks->data + self->n_free_bytes;
}

void
m24_arena_clear (M24Arena *self)
{
  g_slist_free_full (self->blocks, g_free);
  *self = (M24Arena){ 0 };
}
