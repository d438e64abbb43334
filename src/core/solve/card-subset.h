/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/math/arena.h"
#include "core/math/hand.h"

/* Some of a hand's cards, known by their values and not by their places. So equal cards are tried
 * once, and the hands of a sweep share what is known of their parts. */
typedef struct _M24Heap M24Heap;

typedef struct
{
  M24Heap *small;
  M24Heap *large;
} M24Split;

struct _M24Heap
{
  guint64 key; /* the cards in ascending order, each plus 1, in ten bits apiece */
  guint n_cards;
  guint n_splits;
  M24Split *splits;
  M24Heap *next_in_bucket;

  /* The search's table of values. NULL until it is made. */
  struct _M24Node **buckets;
  struct _M24Node *nodes;
};

#define M24_HEAP_BUCKET_BITS 11

/* A zeroed store is an empty one. Its heaps last as long as its arena. */
typedef struct
{
  M24Arena arena;
  M24Heap *buckets[1 << M24_HEAP_BUCKET_BITS];
} M24HeapStore;

/* The heap of all the cards of the ascending @hand. */
M24Heap *m24_heap_store_get (M24HeapStore *self, const M24Hand *hand);

/* Sets @heaps, by a bit for each card of the ascending @hand, to the heap of those cards. Of equal
 * cards a heap takes the earliest, and any other choice of them gets NULL. */
void m24_heap_store_choose (M24HeapStore *self,
                            const M24Hand *hand,
                            M24Heap *heaps[1 << M24_MAX_CARDS]);

/* Finds every way to cut @heap in two, unless that has been done. */
void m24_heap_store_split (M24HeapStore *self, M24Heap *heap);

/* For a heap of one card. */
static inline guint
m24_heap_get_card (const M24Heap *self)
{
  return (guint) self->key - 1;
}
