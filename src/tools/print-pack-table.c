/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Prints data/pack-table.inc. */

#include "core/deal/pack.h"
#include "core/grade/difficulty.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#define LARGEST_DIGIT 9
#define N_THIRDS 3
#define HANDS_PER_LINE 5

typedef struct
{
  M24Hand hand;
  /* Rounded, so that a processor's last digits cannot reorder hands that tie. */
  gint64 millionths;
} Entry;

static int
compare_entries (gconstpointer a, gconstpointer b)
{
  const gint64 score_a = ((const Entry *) a)->millionths;
  const gint64 score_b = ((const Entry *) b)->millionths;

  return (score_a > score_b) - (score_a < score_b);
}

static char *
name_pack (M24PackRange range, M24PackTier tier)
{
  return g_strdelimit (
      g_strconcat (m24_pack_range_get_id (range), "_", m24_pack_tier_get_id (tier), NULL), "-",
      '_');
}

static void
print_pack (M24PackRange range, M24PackTier tier, const GArray *entries, guint start, guint end)
{
  g_autofree char *name = name_pack (range, tier);

  printf ("static const guint8 %s[][M24_CLASSIC_CARDS] = {", name);
  for (guint i = start; i < end; i++)
    {
      guint8 cards[M24_CLASSIC_CARDS];

      m24_hand_get_ranks (&g_array_index (entries, Entry, i).hand, cards);
      printf ("%s{ %2u, %2u, %2u, %2u },", (i - start) % HANDS_PER_LINE == 0 ? "\n  " : " ",
              cards[0], cards[1], cards[2], cards[3]);
    }
  printf ("\n};\n\n");
}

static void
print_range (M24PackRange range)
{
  g_autoptr (GArray) puzzlers = g_array_new (FALSE, FALSE, sizeof (Entry));
  g_autoptr (GArray) others = g_array_new (FALSE, FALSE, sizeof (Entry));
  M24Hand hand = m24_hand_first (M24_CLASSIC_CARDS);

  do
    if (m24_hand_is_up_to (&hand, LARGEST_DIGIT) != (range == M24_RANGE_FULL_DECK))
      {
        const M24Grade grade = m24_grade_hand (&hand, M24_STANDARD_RULES);
        const Entry entry = { hand, llround (grade.score * 1e6) };

        if (grade.n_answers > 0)
          g_array_append_val (grade.n_answers == 1 || grade.needs_fraction ? puzzlers : others,
                              entry);
      }
  while (m24_hand_next (&hand, M24_HIGHEST_RANK));

  g_array_sort (puzzlers, compare_entries);
  g_array_sort (others, compare_entries);

  for (M24PackTier tier = 0; tier < N_THIRDS; tier++)
    print_pack (range, tier, others, (others->len * tier + N_THIRDS - 1) / N_THIRDS,
                (others->len * (tier + 1) + N_THIRDS - 1) / N_THIRDS);
  print_pack (range, M24_TIER_PUZZLER, puzzlers, 0, puzzlers->len);
}

static void
print_index (void)
{
  printf ("static const M24Pack packs[M24_N_RANGES][M24_N_TIERS] = {\n");
  for (M24PackRange range = 0; range < M24_N_RANGES; range++)
    {
      printf ("  {\n");
      for (M24PackTier tier = 0; tier < M24_N_TIERS; tier++)
        {
          g_autofree char *name = name_pack (range, tier);

          printf ("    { %u, %u, G_N_ELEMENTS (%s), %s },\n", range, tier, name, name);
        }
      printf ("  },\n");
    }
  printf ("};\n");
}

int
main (void)
{
  printf (
      "/* SPDX-License-Identifier: GPL-3.0-or-later */\n\n"
      "/* Printed by src/tools/print-pack-table.c. Today's four are dealt from this table, so it must\n"
      " * not change between releases. */\n\n");
  for (M24PackRange range = 0; range < M24_N_RANGES; range++)
    print_range (range);
  print_index ();
  return fflush (stdout) == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
