/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/deal/pack.h"

#include <glib/gi18n.h>
#include <string.h>

/* Defines packs[M24_N_SETS][M24_N_LEVELS]. */
#include "data/pack-table.inc"

const M24Pack *
m24_pack_get (M24Set set, M24Level level)
{
  g_assert (set < M24_N_SETS && level < M24_N_LEVELS);

  return &packs[set][level];
}

M24Hand
m24_pack_get_hand (const M24Pack *self, guint index)
{
  M24Hand hand = { .n_cards = M24_CLASSIC_CARDS };

  g_assert (index < self->n_hands);

  for (guint i = 0; i < M24_CLASSIC_CARDS; i++)
    hand.cards[i] = self->hands[index][i];
  return hand;
}

const M24Pack *
m24_pack_find (const M24Hand *hand, guint *index)
{
  M24Hand sorted = *hand;
  guint8 cards[M24_CLASSIC_CARDS];

  if (hand->n_cards != M24_CLASSIC_CARDS)
    return NULL;

  m24_hand_sort (&sorted);
  for (guint i = 0; i < M24_CLASSIC_CARDS; i++)
    cards[i] = (guint8) MIN (sorted.cards[i], G_MAXUINT8);

  for (M24Set set = 0; set < M24_N_SETS; set++)
    for (M24Level level = 0; level < M24_N_LEVELS; level++)
      for (guint i = 0; i < packs[set][level].n_hands; i++)
        if (memcmp (packs[set][level].hands[i], cards, sizeof cards) == 0)
          {
            if (index != NULL)
              *index = i;
            return &packs[set][level];
          }
  return NULL;
}

const char *
m24_set_get_id (M24Set set)
{
  static const char *const ids[M24_N_SETS] = { "one-to-nine", "full-deck" };

  return ids[set];
}

const char *
m24_level_get_id (M24Level level)
{
  static const char *const ids[M24_N_LEVELS] = { "gentle", "steady", "tricky", "puzzler" };

  return ids[level];
}

const char *
m24_set_get_name (M24Set set)
{
  static const char *const names[M24_N_SETS] = {
    N_ ("Cards 1 to 9"),
    /* Translators: the packs whose hands hold a 10, jack, queen or king. */
    N_ ("Full deck"),
  };

  return _ (names[set]);
}

const char *
m24_level_get_name (M24Level level)
{
  static const char *const names[M24_N_LEVELS] = {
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

  return _ (names[level]);
}
