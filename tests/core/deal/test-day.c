/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/deal/day.h"
#include "core/deal/pack.h"
#include "trees.h"

/* If this fails, players of different releases no longer share their daily hands. */
static void
test_hands_never_change (void)
{
  static const char *const days[][1 + M24_HANDS_PER_DAY] = {
    { "0001-01-01", "1 3 6 8", "3 4 4 9", "2 6 7 8", "4 5 10 11" },
    { "2025-01-01", "3 3 3 8", "1 3 8 9", "3 3 3 4", "2 3 4 10" },
    { "2026-12-25", "3 6 9 9", "1 2 3 9", "2 4 6 9", "2 9 11 13" },
    { "2028-02-29", "1 6 8 9", "4 7 7 8", "3 3 8 9", "3 7 9 12" },
    { "9999-12-31", "3 3 3 6", "3 6 6 7", "3 5 6 7", "1 2 5 10" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (days); i++)
    for (guint index = 0; index < M24_HANDS_PER_DAY; index++)
      {
        const M24Hand hand = m24_day_get_hand (m24_day_parse (days[i][0]), index);

        assert_text (m24_hand_to_string (&hand), days[i][1 + index]);
      }
}

static void
test_no_hand_returns_early (void)
{
  const M24Pack *const packs[M24_HANDS_PER_DAY] = {
    m24_pack_get (M24_RANGE_ONE_TO_NINE, M24_TIER_GENTLE),
    m24_pack_get (M24_RANGE_ONE_TO_NINE, M24_TIER_STEADY),
    m24_pack_get (M24_RANGE_ONE_TO_NINE, M24_TIER_TRICKY),
    m24_pack_get (M24_RANGE_FULL_DECK, M24_TIER_TRICKY),
  };
  const M24Day start = m24_day_parse ("2024-01-01");

  for (guint course = 0; course < M24_HANDS_PER_DAY; course++)
    {
      g_autofree M24Day *last_dealt = g_new0 (M24Day, packs[course]->n_hands);

      for (M24Day day = start; day < start + 1000; day++)
        {
          const M24Hand hand = m24_day_get_hand (day, course);
          guint index;

          g_assert_true (m24_pack_find (&hand, &index) == packs[course]);
          g_assert_cmpuint (day - last_dealt[index], >=, packs[course]->n_hands);
          last_dealt[index] = day;
        }
    }
}

static void
test_dates (void)
{
  static const char *const bad[] = {
    NULL,          "",           "2025",       "2025-1-1",    "2025-01-011",
    " 2025-01-01", "2025/01/01", "0000-01-01", "2025-00-10",  "2025-13-01",
    "2025-02-29",  "2025-04-31", "+025-01-01", "10000-01-01",
  };

  for (guint i = 0; i < G_N_ELEMENTS (bad); i++)
    g_assert_cmpuint (m24_day_parse (bad[i]), ==, M24_NO_DAY);

  assert_text (m24_day_to_string (m24_day_parse ("2024-02-28") + 1), "2024-02-29");
  assert_text (m24_day_to_string (m24_day_parse ("0001-01-01")), "0001-01-01");
}

static void
test_the_date_is_local (void)
{
  g_autoptr (GDateTime) late = g_date_time_new_from_iso8601 ("2024-03-10T23:59:59-06:00", NULL);
  g_autoptr (GDateTime) early = g_date_time_new_from_iso8601 ("2024-03-10T00:00:00+14:00", NULL);

  g_assert_cmpuint (m24_day_from_date_time (late), ==, m24_day_parse ("2024-03-10"));
  g_assert_cmpuint (m24_day_from_date_time (early), ==, m24_day_parse ("2024-03-10"));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/day/hands-never-change", test_hands_never_change);
  g_test_add_func ("/day/no-hand-returns-early", test_no_hand_returns_early);
  g_test_add_func ("/day/dates", test_dates);
  g_test_add_func ("/day/the-date-is-local", test_the_date_is_local);

  return g_test_run ();
}
