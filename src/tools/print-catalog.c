/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Prints data/catalog.inc. */

#include "core/deal/pack.h"
#include "core/grade/difficulty.h"
#include "core/grade/skills.h"
#include "core/solve/answer-ranking.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#define ENTRIES_PER_LINE 2

typedef struct
{
  M24Hand hand;
  gint64 millionths; /* of the score, rounded as for the packs */
} Scored;

static guint
find_rank (const GArray *all, guint index)
{
  const gint64 score = g_array_index (all, Scored, index).millionths;
  guint rank = 0;

  for (guint i = 0; i < all->len; i++)
    rank += g_array_index (all, Scored, i).millionths < score + (i < index);
  return rank;
}

static void
print_entry (const M24Hand *hand, guint rank)
{
  g_autoptr (GArray) answers = m24_ranking_list_answers (hand, M24_STANDARD_RULES);
  guint8 cards[M24_CLASSIC_CARDS];
  guint tactics = 0;

  for (guint i = 0; i < answers->len; i++)
    tactics |= 1U << g_array_index (answers, M24Answer, i).tactic;
  m24_hand_get_ranks (hand, cards);
  printf ("{ { %u, %u, %u, %u }, %u, %u, 0x%02x, %u, 0x%x },", cards[0], cards[1], cards[2],
          cards[3], rank, g_array_index (answers, M24Answer, 0).tactic, tactics,
          m24_pack_find (hand, NULL)->tier, m24_skills_of_every_way (hand, M24_STANDARD_RULES));
}

int
main (void)
{
  g_autoptr (GArray) all = g_array_new (FALSE, FALSE, sizeof (Scored));
  M24Hand hand = m24_hand_first (M24_CLASSIC_CARDS);

  do
    if (m24_pack_find (&hand, NULL) != NULL)
      {
        const Scored scored = { hand,
                                llround (m24_grade_hand (&hand, M24_STANDARD_RULES).score * 1e6) };

        g_array_append_val (all, scored);
      }
  while (m24_hand_next (&hand, M24_HIGHEST_RANK));

  puts ("/* Printed by src/tools/print-catalog.c: the rows of m24_catalog. */");
  for (guint i = 0; i < all->len; i++)
    {
      print_entry (&g_array_index (all, Scored, i).hand, find_rank (all, i));
      putchar ((i + 1) % ENTRIES_PER_LINE == 0 ? '\n' : ' ');
    }
  return fflush (stdout) == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
