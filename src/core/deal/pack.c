/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/deal/pack.h"

#include <glib/gi18n.h>
#include <string.h>

/* Defines packs[M24_N_RANGES][M24_N_TIERS]. */
#include "data/pack-table.inc"

const M24Pack *
m24_pack_get (M24PackRange range, M24PackTier tier)
{
  g_assert (range < M24_N_RANGES && tier < M24_N_TIERS);

  return &packs[range][tier];
}

M24Hand
m24_pack_get_hand (const M24Pack *self, guint index)
{
  g_assert (index < self->n_hands);

  return m24_hand_from_ranks (self->hands[index]);
}

const M24Pack *
m24_pack_find (const M24Hand *hand, guint *index)
{
  guint8 cards[M24_CLASSIC_CARDS];

  if (!m24_hand_get_ranks (hand, cards))
    return NULL;

  for (M24PackRange range = 0; range < M24_N_RANGES; range++)
    for (M24PackTier tier = 0; tier < M24_N_TIERS; tier++)
      for (guint i = 0; i < packs[range][tier].n_hands; i++)
        if (memcmp (packs[range][tier].hands[i], cards, sizeof cards) == 0)
          {
            if (index != NULL)
              *index = i;
            return &packs[range][tier];
          }
  return NULL;
}

const char *
m24_pack_range_get_id (M24PackRange range)
{
  static const char *const ids[M24_N_RANGES] = { "one-to-nine", "full-deck" };

  return ids[range];
}

const char *
m24_pack_tier_get_id (M24PackTier tier)
{
  static const char *const ids[M24_N_TIERS] = { "gentle", "steady", "tricky", "puzzler" };

  return ids[tier];
}

const char *
m24_pack_range_get_name (M24PackRange range)
{
  static const char *const names[M24_N_RANGES] = {
    N_ ("Cards 1 to 9"),
    /* Translators: the packs whose hands hold a 10, jack, queen or king. */
    N_ ("Full deck"),
  };

  return _ (names[range]);
}

const char *
m24_pack_tier_get_name (M24PackTier tier)
{
  static const char *const names[M24_N_TIERS] = {
    /* Translators: the name of the easiest of four packs of hands. */
    N_ ("Gentle"),
    /* Translators: the name of the second easiest of four packs of hands. */
    N_ ("Steady"),
    /* Translators: the name of a pack of hard hands. */
    N_ ("Tricky"),
    /* Translators: the name of the pack of hands that have one answer or need a
       fraction. */
    N_ ("Puzzler"),
  };

  return _ (names[tier]);
}
