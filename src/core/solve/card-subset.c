/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/solve/card-subset.h"

#define CARD_BITS 10
#define CARD_MASK ((1U << CARD_BITS) - 1)

G_STATIC_ASSERT (M24_MAX_CARD_VALUE < CARD_MASK && M24_MAX_CARDS * CARD_BITS <= 64);

static M24CardSubset *
get_subset (M24SubsetStore *self, guint64 key, guint n_cards)
{
  M24CardSubset **link = &self->buckets[key * G_GUINT64_CONSTANT (0x9e3779b97f4a7c15) >>
                                        (64 - M24_SUBSET_BUCKET_BITS)];

  while (*link != NULL && (*link)->key != key)
    link = &(*link)->next_in_bucket;

  if (*link == NULL)
    {
      *link = m24_arena_alloc (&self->arena, sizeof (M24CardSubset));
      **link = (M24CardSubset){ .key = key, .n_cards = n_cards };
    }
  return *link;
}

/* Each choice of cards is an earlier choice and one more card. */
static void
choose_all (M24SubsetStore *self, const M24Hand *hand, M24CardSubset **subsets)
{
  for (guint i = 0; i < hand->n_cards; i++)
    for (guint earlier = 0; earlier < 1U << i; earlier++)
      subsets[earlier | 1U << i] =
          earlier == 0
              ? get_subset (self, hand->cards[i] + 1, 1)
              : get_subset (self, subsets[earlier]->key << CARD_BITS | (hand->cards[i] + 1),
                            subsets[earlier]->n_cards + 1);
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
m24_subset_store_choose (M24SubsetStore *self,
                         const M24Hand *hand,
                         M24CardSubset *subsets[1 << M24_MAX_CARDS])
{
  const guint repeats = find_repeats (hand);

  choose_all (self, hand, subsets);
  for (guint chosen = 0; chosen < 1U << hand->n_cards; chosen++)
    if (chosen == 0 || !takes_earliest (chosen, repeats))
      subsets[chosen] = NULL;
}

M24CardSubset *
m24_subset_store_get (M24SubsetStore *self, const M24Hand *hand)
{
  guint64 key = 0;

  for (guint i = 0; i < hand->n_cards; i++)
    key = key << CARD_BITS | (hand->cards[i] + 1);
  return get_subset (self, key, hand->n_cards);
}

void
m24_subset_store_split (M24SubsetStore *self, M24CardSubset *subset)
{
  const guint all = (1U << subset->n_cards) - 1;
  M24Hand hand = { .n_cards = subset->n_cards };
  M24CardSubset *parts[1 << M24_MAX_CARDS];
  guint repeats;

  if (subset->splits != NULL)
    return;

  for (guint i = 0; i < hand.n_cards; i++)
    hand.cards[hand.n_cards - 1 - i] = (guint) (subset->key >> i * CARD_BITS & CARD_MASK) - 1;
  repeats = find_repeats (&hand);
  choose_all (self, &hand, parts);

  /* A subset of fewer cards has the lower key. */
  subset->splits = m24_arena_alloc (&self->arena, all / 2 * sizeof (M24Split));
  for (guint chosen = 1; chosen < all; chosen++)
    if (takes_earliest (chosen, repeats) && parts[chosen]->key <= parts[all - chosen]->key)
      subset->splits[subset->n_splits++] = (M24Split){ parts[chosen], parts[all - chosen] };
}
