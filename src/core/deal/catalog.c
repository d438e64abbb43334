/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/deal/catalog.h"

#include <stdlib.h>
#include <string.h>

const M24CatalogEntry m24_catalog[M24_CATALOG_SIZE] = {
#include "data/catalog.inc"
};

M24Hand
m24_catalog_get_hand (const M24CatalogEntry *entry)
{
  M24Hand hand = { .n_cards = M24_CLASSIC_CARDS };

  for (guint i = 0; i < hand.n_cards; i++)
    hand.cards[i] = entry->cards[i];
  return hand;
}

static int
compare_cards (gconstpointer cards, gconstpointer entry)
{
  return memcmp (cards, ((const M24CatalogEntry *) entry)->cards, M24_CLASSIC_CARDS);
}

const M24CatalogEntry *
m24_catalog_find (const M24Hand *hand)
{
  M24Hand sorted = *hand;
  guint8 cards[M24_CLASSIC_CARDS];

  if (hand->n_cards != M24_CLASSIC_CARDS)
    return NULL;

  m24_hand_sort (&sorted);
  for (guint i = 0; i < M24_CLASSIC_CARDS; i++)
    cards[i] = (guint8) MIN (sorted.cards[i], G_MAXUINT8);
  return bsearch (cards, m24_catalog, M24_CATALOG_SIZE, sizeof *m24_catalog, compare_cards);
}

static int
compare_ranks (gconstpointer a, gconstpointer b)
{
  return (*(const M24CatalogEntry *const *) a)->rank - (*(const M24CatalogEntry *const *) b)->rank;
}

/* A card of 1 that changes nothing would distract from the first hands of the first course. */
static gboolean
suits_course (const M24CatalogEntry *entry, M24Tactic tactic)
{
  return entry->tactic == tactic && (tactic != M24_TACTIC_ADD_UP || entry->cards[0] > 1);
}

M24Hand
m24_catalog_get_course_hand (M24Tactic tactic, guint step)
{
  /* In sixty-fourths of the way to the middle of the tactic's hands. */
  static const guint climb[M24_COURSE_LENGTH + 1] = { 0, 0, 0, 1, 4, 10, 20, 38, 64 };
  g_autoptr (GPtrArray) entries = g_ptr_array_new ();

  g_assert (tactic < M24_N_TACTICS && step <= M24_COURSE_LENGTH);

  /* Hints must lead to the course's tactic. */
  for (guint i = 0; i < M24_CATALOG_SIZE; i++)
    if (suits_course (&m24_catalog[i], tactic))
      g_ptr_array_add (entries, (gpointer) &m24_catalog[i]);
  g_ptr_array_sort (entries, compare_ranks);

  return m24_catalog_get_hand (g_ptr_array_index (
      entries,
      step + climb[step] * (entries->len / 2 - MIN (entries->len / 2, M24_COURSE_LENGTH)) / 64));
}
