/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/deal/pack.h"
#include "core/grade/difficulty.h"
#include "tools/regression.h"
#include "trees.h"

#include <glib/gstdio.h>
#include <math.h>

static M24Weights
get_shipped_weights (void)
{
  M24Weights weights;

  for (M24Trait trait = 0; trait < M24_N_TRAITS; trait++)
    for (M24Stage stage = 0; stage < M24_N_STAGES; stage++)
      weights.at[trait * M24_N_STAGES + stage] = m24_trait_weights[trait][stage] / M24_WEIGHT_UNIT;
  for (guint i = 0; i < M24_N_SCORE_TERMS; i++)
    weights.at[M24_N_TRAIT_WEIGHTS + i] = m24_term_weights[i] / M24_WEIGHT_UNIT;
  return weights;
}

/* Timed at just what the game expects of it. */
static M24TimedHand *
new_expected_sample (M24Hand hand)
{
  return m24_timed_hand_new (
      &(M24Time){ hand, exp (m24_grade_hand (&hand, M24_STANDARD_RULES).score) });
}

static void
test_fits_what_the_game_computes (void)
{
  const M24Weights weights = get_shipped_weights ();
  M24TimedHand *sample = new_expected_sample (hand_from_text ("2 4 7 12"));
  M24Weights slopes;
  const double estimate = m24_timed_hand_estimate (sample, &weights, &slopes);

  g_assert_cmpfloat_with_epsilon (estimate, m24_timed_hand_get_log_seconds (sample), 1e-9);
  for (guint i = 0; i < M24_N_WEIGHTS; i++)
    {
      M24Weights nudged = weights;

      nudged.at[i] += 1e-6;
      g_assert_cmpfloat_with_epsilon (
          (m24_timed_hand_estimate (sample, &nudged, NULL) - estimate) / 1e-6, slopes.at[i], 1e-5);
    }
  m24_timed_hand_free (sample);
}

static void
test_predicts_unseen_hands (void)
{
  g_autoptr (GPtrArray) seen =
      g_ptr_array_new_with_free_func ((GDestroyNotify) m24_timed_hand_free);
  g_autoptr (GPtrArray) unseen =
      g_ptr_array_new_with_free_func ((GDestroyNotify) m24_timed_hand_free);
  M24Hand hand = m24_hand_first (4);
  guint n_hands = 0;
  double error = 0;
  M24Weights weights;

  do
    if (m24_pack_find (&hand, NULL) != NULL)
      g_ptr_array_add (n_hands++ % 5 == 0 ? unseen : seen, new_expected_sample (hand));
  while (m24_hand_next (&hand, 10));

  weights = m24_regression_fit (seen);
  for (guint i = 0; i < unseen->len; i++)
    error += fabs (m24_timed_hand_estimate (unseen->pdata[i], &weights, NULL) -
                   m24_timed_hand_get_log_seconds (unseen->pdata[i]));
  g_assert_cmpfloat (error / unseen->len, <, 0.1);
}

static GArray *
read_times (const char *text, GError **error)
{
  g_autofree char *folder = g_dir_make_tmp (NULL, NULL);
  g_autofree char *path = g_build_filename (folder, "times", NULL);
  GArray *times;

  g_assert_true (g_file_set_contents (path, text, -1, NULL));
  times = m24_times_read (path, error);
  g_assert_no_errno (g_remove (path));
  g_assert_no_errno (g_rmdir (folder));
  return times;
}

static void
test_reads_tables (void)
{
  static const char *const tables[] = {
    "hand\tseconds\n3 3 8 8\t7.5\n",
    "\ufeffHand,Seconds\r\n\"3,3,8,8\", 7.5\r\n,\r\n",
    "My times\n\nseconds;notes;hand\n7,5;\"a;b\";3388",
  };

  for (guint i = 0; i < G_N_ELEMENTS (tables); i++)
    {
      g_autoptr (GArray) times = read_times (tables[i], NULL);

      g_assert_cmpuint (times->len, ==, 1);
      assert_text (m24_hand_to_string (&g_array_index (times, M24Time, 0).hand), "3 3 8 8");
      g_assert_cmpfloat (g_array_index (times, M24Time, 0).seconds, ==, 7.5);
    }
}

static void
test_refuses_bad_data (void)
{
  static const char *const cases[][2] = {
    { "3388\t7\n", "*No line names*" },
    { "hand\tseconds\n3388\n", "*:2: A cell is missing." },
    { "hand\tseconds\n\n3388\tnan\n", "*:3: “nan” is not a number*" },
    { "hand\tseconds\n3 #\t5\n", "*:2: “#” at position 3*" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_null (read_times (cases[i][0], &error));
      g_assert_true (g_pattern_match_simple (cases[i][1], error->message));
    }
  g_assert_null (m24_timed_hand_new (&(M24Time){ hand_from_text ("1 1 1 1"), 5 }));
  g_assert_null (m24_timed_hand_new (&(M24Time){ hand_from_text ("1 2 3 4 5"), 5 }));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/fitting/fits-what-the-game-computes", test_fits_what_the_game_computes);
  g_test_add_func ("/fitting/predicts-unseen-hands", test_predicts_unseen_hands);
  g_test_add_func ("/fitting/reads-tables", test_reads_tables);
  g_test_add_func ("/fitting/refuses-bad-data", test_refuses_bad_data);

  return g_test_run ();
}
