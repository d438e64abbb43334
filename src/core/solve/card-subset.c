/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/solve/card-subset.h"

#define CARD_BITS 10
#define CARD_MASK ((1U << CARD_BITS) - 1)

G_STATIC_ASSERT (M24_MAX_CARD_VALUE < CARD_MASK && M24_MAX_CARDS * CARD_BITS <= 64);

static M24Heap *
get_heap (M24HeapStore *self, guint64 key, guint n_cards)
{
  M24Heap **link =
      &self->buckets[key * G_GUINT64_CONSTANT (0x9e3779b97f4a7c15) >> (64 - M24_HEAP_BUCKET_BITS)];

  while (*link != NULL && (*link)->key != key)
    link = &(*link)->next_in_bucket;

  if (*link == NULL)
    {
      *link = m24_arena_alloc (&self->arena, sizeof (M24Heap));
      **link = (M24Heap){ .key = key, .n_cards = n_cards };
    }
  return *link;
}

/* Each choice of cards is an earlier choice and one more card. */
static void
choose_all (M24HeapStore *self, const M24Hand *hand, M24Heap **heaps)
{
  for (guint i = 0; i < hand->n_cards; i++)
    for (guint earlier = 0; earlier < 1U << i; earlier++)
      heaps[earlier | 1U << i] =
          earlier == 0 ? get_heap (self, hand->cards[i] + 1, 1)
                       : get_heap (self, heaps[earlier]->key << CARD_BITS | (hand->cards[i] + 1),
                                   heaps[earlier]->n_cards + 1);
}

/* A bit for each card that is the same as the one before it. */
static guint
find_repeats (const M24Hand *hand)
{
  guint repeats = 0;

  for (guint i = 1; i < hand->n_cards; i++)
    repeats |= (guint) (hand->cards[i] == hand->cards[i - 1]) << i;
  return repeats;
}

static gboolean
takes_earliest (guint chosen, guint repeats)
{
  return (chosen & repeats & ~(chosen << 1)) == 0;
}

void
m24_heap_store_choose (M24HeapStore *self, const M24Hand *hand, M24Heap *heaps[1 << M24_MAX_CARDS])
{
  const guint repeats = find_repeats (hand);

  choose_all (self, hand, heaps);
  for (guint chosen = 0; chosen < 1U << hand->n_cards; chosen++)
    if (chosen == 0 || !takes_earliest (chosen, repeats))
      heaps[chosen] = NULL;
}

M24Heap *
m24_heap_store_get (M24HeapStore *self, const M24Hand *hand)
{
  guint64 key = 0;

  for (guint i = 0; i < hand->n_cards; i++)
    key = key << CARD_BITS | (hand->cards[i] + 1);
  return get_heap (self, key, hand->n_cards);
}

void
m24_heap_store_split (M24HeapStore *self, M24Heap *heap)
{
  const guint all = (1U << heap->n_cards) - 1;
  M24Hand hand = { .n_cards = heap->n_cards };
  M24Heap *parts[1 << M24_MAX_CARDS];
  guint repeats;

  if (heap->splits != NULL)
    return;

  for (guint i = 0; i < hand.n_cards; i++)
    hand.cards[hand.n_cards - 1 - i] = (guint) (heap->key >> i * CARD_BITS & CARD_MASK) - 1;
  repeats = find_repeats (&hand);
  choose_all (self, &hand, parts);

  /* A heap of fewer cards has the lower key. */
  heap->splits = m24_arena_alloc (&self->arena, all / 2 * sizeof (M24Split));
  for (guint chosen = 1; chosen < all; chosen++)
    if (takes_earliest (chosen, repeats) && parts[chosen]->key <= parts[all - chosen]->key)
      heap->splits[heap->n_splits++] = (M24Split){ parts[chosen], parts[all - chosen] };
}
