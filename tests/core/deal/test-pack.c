/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/deal/pack.h"
#include "core/grade/difficulty.h"
#include "trees.h"

static void
test_sizes (void)
{
  static const guint sizes[M24_N_RANGES][M24_N_TIERS] = { { 98, 98, 97, 111 },
                                                          { 194, 193, 193, 378 } };

  for (M24PackRange range = 0; range < M24_N_RANGES; range++)
    for (M24PackTier tier = 0; tier < M24_N_TIERS; tier++)
      g_assert_cmpuint (m24_pack_get (range, tier)->n_hands, ==, sizes[range][tier]);
}

static void
test_every_solvable_hand_has_its_pack (void)
{
  M24Hand hand = m24_hand_first (4);

  do
    {
      const M24Grade grade = m24_grade_hand (&hand, M24_STANDARD_RULES);
      const M24Hand reversed = { 4,
                                 { hand.cards[3], hand.cards[2], hand.cards[1], hand.cards[0] } };
      guint index;
      const M24Pack *pack = m24_pack_find (&reversed, &index);
      M24Hand listed;

      g_assert_cmpint (pack != NULL, ==, grade.n_answers > 0);
      if (pack == NULL)
        continue;

      listed = m24_pack_get_hand (pack, index);
      g_assert_cmpmem (&listed, sizeof listed, &hand, sizeof hand);
      g_assert_true (pack == m24_pack_get (pack->range, pack->tier));
      g_assert_cmpint (pack->range == M24_RANGE_FULL_DECK, ==, hand.cards[3].numerator > 9);
      g_assert_cmpint (pack->tier == M24_TIER_PUZZLER, ==,
                       grade.n_answers == 1 || grade.needs_fraction);
    }
  while (m24_hand_next (&hand, 13));
}

static void
test_easiest_first (void)
{
  double before = 0;

  for (M24PackRange range = 0; range < M24_N_RANGES; range++)
    for (M24PackTier tier = 0; tier < M24_N_TIERS; tier++)
      {
        const M24Pack *pack = m24_pack_get (range, tier);

        if (tier == M24_TIER_GENTLE || tier == M24_TIER_PUZZLER)
          before = 0;
        for (guint i = 0; i < pack->n_hands; i++)
          {
            const M24Hand hand = m24_pack_get_hand (pack, i);
            const double score = m24_grade_hand (&hand, M24_STANDARD_RULES).score;

            g_assert_cmpfloat (score, >, before - 1e-6);
            before = score;
          }
      }
}

static void
test_strangers_have_no_pack (void)
{
  g_assert_null (m24_pack_find (HAND ("1 2 3 260"), NULL));
  g_assert_null (m24_pack_find (HAND ("1 2 3 4 5"), NULL));
  g_assert_null (m24_pack_find (HAND ("0 0 4 6"), NULL));
}

static void
test_names (void)
{
  g_assert_cmpstr (m24_pack_range_get_id (M24_RANGE_FULL_DECK), ==, "full-deck");
  g_assert_cmpstr (m24_pack_range_get_name (M24_RANGE_ONE_TO_NINE), ==, "Cards 1 to 9");
  g_assert_cmpstr (m24_pack_tier_get_id (M24_TIER_STEADY), ==, "steady");
  g_assert_cmpstr (m24_pack_tier_get_name (M24_TIER_PUZZLER), ==, "Puzzler");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/pack/sizes", test_sizes);
  g_test_add_func ("/pack/every-solvable-hand-has-its-pack", test_every_solvable_hand_has_its_pack);
  g_test_add_func ("/pack/easiest-first", test_easiest_first);
  g_test_add_func ("/pack/strangers-have-no-pack", test_strangers_have_no_pack);
  g_test_add_func ("/pack/names", test_names);

  return g_test_run ();
}
