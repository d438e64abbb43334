/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* Memory for many small things that are all freed together. A zeroed arena is an empty one. */
typedef struct
{
  GSList *blocks;
  gsize n_free_bytes; /* in the first block */
  gsize n_used_bytes;
} M24Arena;

void m24_arena_add_block (M24Arena *self, gsize least_size);

/* Not zeroed. Aligned for pointers and 64-bit numbers. */
static inline gpointer
m24_arena_alloc (M24Arena *self, gsize size)
{
  size = (size + sizeof (gint64) - 1) / sizeof (gint64) * sizeof (gint64);

  if (size > self->n_free_bytes)
    m24_arena_add_block (self, size);

  self->n_free_bytes -= size;
  self->n_used_bytes += size;
  return (guint8 *) self->blocks->data + self->n_free_bytes;
}

/* Frees all that it holds, but keeps a block to use again. */
void m24_arena_empty (M24Arena *self);

void m24_arena_clear (M24Arena *self);
