/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/solve/card-subset.h"

#define RANK_BITS 3

G_STATIC_ASSERT (M24_MAX_CARDS < 1 << RANK_BITS);

/* The subset of the cards of @rest and of @card, which is no lower than they are. */
static M24CardSubset *
extend (M24SubsetStore *self, M24CardSubset *rest, M24Rational card)
{
  const guint32 hash = (rest->hash + (guint32) m24_rational_hash (card) + 1) * 0x9e3779b1U;
  M24CardSubset **link = &self->buckets[hash >> (32 - M24_SUBSET_BUCKET_BITS)];

  while (*link != NULL && ((*link)->rest != rest || !m24_rational_equal ((*link)->highest, card)))
    link = &(*link)->next_in_bucket;

  if (*link == NULL)
    {
      *link = m24_arena_alloc (&self->arena, sizeof (M24CardSubset));
      **link = (M24CardSubset){ card, rest, hash, .n_cards = rest->n_cards + 1 };
    }
  return *link;
}

static M24CardSubset *
get_empty (M24SubsetStore *self, const M24Hand *hand)
{
  return &self->empty[hand->cards[0].numerator < 0];
}

/* Each choice of cards is an earlier choice and one more card. subsets[0] must be the empty one. */
static void
choose_all (M24SubsetStore *self, const M24Hand *hand, M24CardSubset **subsets)
{
  for (guint i = 0; i < hand->n_cards; i++)
    for (guint earlier = 0; earlier < 1U << i; earlier++)
      subsets[earlier | 1U << i] = extend (self, subsets[earlier], hand->cards[i]);
}

/* A bit for each card that is the same as the one before it. */
static guint
find_repeats (const M24Hand *hand)
{
  guint repeats = 0;

  for (guint i = 1; i < hand->n_cards; i++)
    repeats |= (guint) m24_rational_equal (hand->cards[i], hand->cards[i - 1]) << i;
  return repeats;
}

static gboolean
takes_earliest (guint chosen, guint repeats)
{
  return (chosen & repeats & ~(chosen << 1)) == 0;
}

/* Gives each choice a key that sorts it: fewer cards first, and then lower ones. */
static void
rank_choices (guint n_cards, guint repeats, guint *keys)
{
  guint rank = 0;

  keys[0] = 0;
  for (guint i = 0; i < n_cards; i++)
    {
      rank += (repeats & 1U << i) == 0;
      for (guint earlier = 0; earlier < 1U << i; earlier++)
        keys[earlier | 1U << i] = keys[earlier] << RANK_BITS | rank;
    }
}

void
m24_subset_store_choose (M24SubsetStore *self,
                         const M24Hand *hand,
                         M24CardSubset *subsets[1 << M24_MAX_CARDS])
{
  const guint repeats = find_repeats (hand);

  subsets[0] = get_empty (self, hand);
  choose_all (self, hand, subsets);
  for (guint chosen = 0; chosen < 1U << hand->n_cards; chosen++)
    if (chosen == 0 || !takes_earliest (chosen, repeats))
      subsets[chosen] = NULL;
}

M24CardSubset *
m24_subset_store_get (M24SubsetStore *self, const M24Hand *hand)
{
  M24CardSubset *subset = get_empty (self, hand);

  for (guint i = 0; i < hand->n_cards; i++)
    subset = extend (self, subset, hand->cards[i]);
  return subset;
}

void
m24_subset_store_split (M24SubsetStore *self, M24CardSubset *subset)
{
  const guint all = (1U << subset->n_cards) - 1;
  M24CardSubset *parts[1 << M24_MAX_CARDS];
  guint keys[1 << M24_MAX_CARDS];
  M24Hand hand;
  guint repeats;

  if (subset->splits != NULL)
    return;

  hand.n_cards = subset->n_cards;
  parts[0] = subset;
  for (guint i = hand.n_cards; i > 0; i--, parts[0] = parts[0]->rest)
    hand.cards[i - 1] = parts[0]->highest;
  repeats = find_repeats (&hand);
  choose_all (self, &hand, parts);
  rank_choices (hand.n_cards, repeats, keys);

  subset->splits = m24_arena_alloc (&self->arena, all / 2 * sizeof (M24Split));
  for (guint chosen = 1; chosen < all; chosen++)
    if (takes_earliest (chosen, repeats) && keys[chosen] <= keys[all - chosen])
      subset->splits[subset->n_splits++] = (M24Split){ parts[chosen], parts[all - chosen] };
}
