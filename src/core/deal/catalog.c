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
  return m24_hand_from_ranks (entry->cards);
}

static int
compare_cards (gconstpointer cards, gconstpointer entry)
{
  return memcmp (cards, ((const M24CatalogEntry *) entry)->cards, M24_CLASSIC_CARDS);
}

const M24CatalogEntry *
m24_catalog_find (const M24Hand *hand)
{
  guint8 cards[M24_CLASSIC_CARDS];

  if (!m24_hand_get_ranks (hand, cards))
    return NULL;
  return bsearch (cards, m24_catalog, M24_CATALOG_SIZE, sizeof *m24_catalog, compare_cards);
}

M24Hand
m24_catalog_get_course_hand (M24Tactic tactic, guint step)
{
  /* Hints lead to the course's tactic on each. */
  /* clang-format off */
  static const guint8 courses[M24_N_TACTICS][M24_COURSE_LENGTH + 1][M24_CLASSIC_CARDS] = {
    [M24_TACTIC_FRACTION] = {
      { 1, 5, 5, 5 }, { 2, 5, 5, 10 }, { 2, 7, 7, 10 }, { 5, 5, 7, 11 }, { 3, 3, 7, 7 },
      { 1, 4, 5, 6 }, { 1, 8, 12, 12 }, { 1, 3, 4, 6 }, { 3, 3, 8, 8 } },
    [M24_TACTIC_CANCEL] = {
      { 3, 3, 3, 8 }, { 1, 1, 3, 8 }, { 1, 1, 11, 13 }, { 1, 2, 2, 12 }, { 7, 7, 12, 12 },
      { 2, 2, 4, 6 }, { 1, 2, 12, 12 }, { 1, 2, 4, 6 }, { 8, 8, 11, 13 } },
    [M24_TACTIC_ADD_UP] = {
      { 2, 7, 7, 12 }, { 2, 5, 5, 12 }, { 5, 6, 6, 7 }, { 4, 8, 10, 10 }, { 4, 6, 6, 8 },
      { 5, 8, 8, 13 }, { 2, 6, 7, 13 }, { 2, 8, 8, 10 }, { 2, 6, 7, 9 } },
    [M24_TACTIC_COME_BACK] = {
      { 4, 4, 4, 8 }, { 5, 5, 5, 6 }, { 5, 5, 5, 5 }, { 2, 8, 8, 8 }, { 3, 8, 8, 12 },
      { 3, 6, 8, 8 }, { 3, 7, 9, 10 }, { 1, 3, 5, 10 }, { 1, 4, 8, 9 } },
    [M24_TACTIC_TOP_UP] = {
      { 3, 3, 3, 6 }, { 2, 2, 4, 5 }, { 1, 4, 4, 9 }, { 2, 4, 4, 4 }, { 1, 2, 3, 7 },
      { 1, 1, 6, 12 }, { 4, 5, 10, 10 }, { 3, 4, 7, 7 }, { 4, 6, 6, 12 } },
    [M24_TACTIC_PARTNER] = {
      { 1, 1, 1, 8 }, { 1, 1, 2, 6 }, { 1, 1, 4, 12 }, { 1, 2, 2, 8 }, { 3, 7, 7, 12 },
      { 4, 7, 8, 8 }, { 2, 8, 8, 13 }, { 2, 2, 5, 5 }, { 1, 5, 6, 8 } },
    [M24_TACTIC_PAIRS] = {
      { 1, 4, 4, 12 }, { 1, 1, 5, 7 }, { 1, 2, 2, 7 }, { 1, 1, 2, 9 }, { 1, 2, 3, 5 },
      { 3, 4, 9, 12 }, { 3, 3, 5, 9 }, { 5, 6, 6, 10 }, { 1, 3, 9, 9 } },
    [M24_TACTIC_DIVIDE_DOWN] = {
      { 1, 5, 11, 11 }, { 1, 7, 13, 13 }, { 1, 6, 11, 13 }, { 1, 2, 7, 7 }, { 4, 4, 10, 10 },
      { 5, 10, 10, 11 }, { 3, 6, 6, 11 }, { 3, 5, 7, 13 }, { 3, 8, 8, 10 } },
  };
  /* clang-format on */

  g_assert (tactic < M24_N_TACTICS && step <= M24_COURSE_LENGTH);

  return m24_hand_from_ranks (courses[tactic][step]);
}
