/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/modes/pack-mode.h"
#include "model/record/hand-item.h"
#include "player.h"

static void
count (guint *n)
{
  (*n)++;
}

static guint
read_uint (gpointer object, const char *property)
{
  guint value = 0;

  g_object_get (object, property, &value, NULL);
  return value;
}

static void
test_pack_follows_progress (void)
{
  g_autoptr (M24Profile) profile = new_game ();
  gpointer pack = m24_profile_lookup (profile, "one-to-nine-gentle");
  g_autoptr (M24HandItem) first = g_list_model_get_item (m24_pack_mode_get_hands (pack), 0);
  g_autoptr (M24HandItem) second = g_list_model_get_item (m24_pack_mode_get_hands (pack), 1);
  guint n_tallies = 0;
  guint n_marks = 0;

  m24_mode_enter (pack);
  g_assert_true (m24_hand_item_is_current (first));
  g_signal_connect_swapped (pack, "notify::n-made", G_CALLBACK (count), &n_tallies);
  g_signal_connect_swapped (first, "notify::mark", G_CALLBACK (count), &n_marks);

  make (m24_mode_get_round (pack));
  g_assert_cmpuint (read_uint (pack, "n-made"), ==, 1);
  g_assert_cmpuint (read_uint (pack, "n-found"), ==, 1);
  g_assert_cmpuint (read_uint (pack, "n-answers"), ==, m24_hand_item_get_n_answers (first));
  g_assert_cmpuint (read_uint (first, "mark"), ==, M24_RESULT_UNAIDED);

  m24_mode_next (pack);
  g_assert_false (m24_hand_item_is_current (first));
  g_assert_true (m24_hand_item_is_current (second));
  g_assert_cmpuint (n_tallies, ==, 1);
  g_assert_cmpuint (n_marks, ==, 1);

  m24_profile_erase_progress (profile);
  g_assert_cmpuint (read_uint (pack, "n-made"), ==, 0);
  g_assert_cmpuint (read_uint (first, "n-found"), ==, 0);
  g_assert_cmpuint (n_tallies, ==, 2);
  g_assert_cmpuint (n_marks, ==, 2);
}

static void
test_day_lists_its_hands (void)
{
  g_autoptr (M24Profile) profile = new_game ();
  M24DailyMode *daily = m24_profile_lookup (profile, M24_DAILY_MODE_ID);
  GListModel *hands = m24_daily_mode_get_hands (daily);
  g_autoptr (M24HandItem) first = g_list_model_get_item (hands, 0);
  g_autoptr (M24HandItem) tomorrows = NULL;
  guint n_streaks = 0;

  g_signal_connect_swapped (daily, "notify::streak", G_CALLBACK (count), &n_streaks);
  make_daily_hands (daily, 4);
  g_assert_cmpuint (m24_hand_item_get_mark (first), ==, M24_RESULT_UNAIDED);
  g_assert_cmpuint (read_uint (daily, "n-made"), ==, 4);
  g_assert_cmpuint (n_streaks, ==, 1);

  test_clock_pass_to (TEST_CLOCK (m24_profile_get_clock (profile)), "2026-03-15T08:00:00");
  tomorrows = g_list_model_get_item (hands, 0);
  g_assert_cmpuint (g_list_model_get_n_items (hands), ==, 4);
  g_assert_true (tomorrows != first);
  g_assert_cmpuint (m24_hand_item_get_mark (tomorrows), ==, M24_RESULT_NOT_MADE);
  g_signal_handlers_disconnect_by_data (daily, &n_streaks);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/properties/pack-follows-progress", test_pack_follows_progress);
  g_test_add_func ("/properties/day-lists-its-hands", test_day_lists_its_hands);
  return g_test_run ();
}
