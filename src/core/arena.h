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

/* Not zeroed. Aligned for pointers and 64-bit numbers. */
gpointer m24_arena_alloc (M24Arena *self, gsize size);
void m24_arena_clear (M24Arena *self);
