/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/math/arena.h"

#define BLOCK_SIZE 32768

void
m24_arena_add_block (M24Arena *self, gsize least_size)
{
  self->n_free_bytes = MAX (least_size, BLOCK_SIZE);
  self->blocks = g_slist_prepend (self->blocks, g_malloc (self->n_free_bytes));
}

void
m24_arena_empty (M24Arena *self)
{
  if (self->blocks == NULL)
    return;

  g_slist_free_full (g_steal_pointer (&self->blocks->next), g_free);
  self->n_free_bytes = BLOCK_SIZE;
  self->n_used_bytes = 0;
}

void
m24_arena_clear (M24Arena *self)
{
  g_slist_free_full (self->blocks, g_free);
  *self = (M24Arena){ 0 };
}
