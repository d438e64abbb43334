/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/math/arena.h"
#include "core/math/hand.h"

/* Some of a hand's cards, identified by their values and not by their places. So equal cards are
 * tried once, and the hands of a census share the results for their common subsets. */
typedef struct _M24CardSubset M24CardSubset;

typedef struct
{
  M24CardSubset *small;
  M24CardSubset *large;
} M24Split;

struct _M24CardSubset
{
  M24Rational highest;
  M24CardSubset *rest; /* the other cards */
  guint32 hash;
  guint n_cards;
  guint n_splits;
  M24Split *splits;
  M24CardSubset *next_in_bucket;

  /* The search's table of values. NULL until it is made. */
  struct _M24Node **buckets;
  struct _M24Node *nodes;
};

#define M24_SUBSET_BUCKET_BITS 11

/* A zeroed store is an empty one. Its subsets last as long as its arena. */
typedef struct
{
  M24Arena arena;

  /* A hand with a negative card builds on the second, and so shares no subset with a hand that has
   * none, whose tables may leave negative numbers out. */
  M24CardSubset empty[2];
  M24CardSubset *buckets[1 << M24_SUBSET_BUCKET_BITS];
} M24SubsetStore;

/* The subset that has all the cards of the ascending @hand. */
M24CardSubset *m24_subset_store_get (M24SubsetStore *self, const M24Hand *hand);

/* Fills @subsets, which is indexed by a bit for each card of the ascending @hand. Where cards are
 * equal, only the index that takes the earliest of them is set, and the others get NULL. */
void m24_subset_store_choose (M24SubsetStore *self,
                              const M24Hand *hand,
                              M24CardSubset *subsets[1 << M24_MAX_CARDS]);

/* Finds every way to cut @subset in two, unless that has been done. */
void m24_subset_store_split (M24SubsetStore *self, M24CardSubset *subset);
