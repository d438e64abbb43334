/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Usage: fit-difficulty TIMES.tsv
 * Prints src/core/grade/difficulty-weights.c, and on standard error, how well such a fit predicts
 * unseen hands. */

#include "core/math/random.h"
#include "tools/regression.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#define N_FOLDS 10
#define FOLD_SEED 24

#define NAMED(constant) [constant] = #constant

static const char *const trait_names[M24_N_TRAITS] = {
  NAMED (M24_TRAIT_ADD),
  NAMED (M24_TRAIT_SUBTRACT),
  NAMED (M24_TRAIT_MULTIPLY),
  NAMED (M24_TRAIT_DIVIDE),
  NAMED (M24_TRAIT_EQUAL_OPERANDS),
  NAMED (M24_TRAIT_SQUARE),
  NAMED (M24_TRAIT_BY_ONE),
  NAMED (M24_TRAIT_LONG_PRODUCT),
  NAMED (M24_TRAIT_ELEVEN_OR_THIRTEEN),
  NAMED (M24_TRAIT_TAKES_LARGEST),
  NAMED (M24_TRAIT_MAKES_FRACTION),
  NAMED (M24_TRAIT_MAKES_ZERO),
  NAMED (M24_TRAIT_MAKES_ONE),
  NAMED (M24_TRAIT_MAKES_TARGET),
  NAMED (M24_TRAIT_NEARS_TARGET),
  NAMED (M24_TRAIT_PASSES_TARGET),
  NAMED (M24_TRAIT_SUMS_TO_FACTOR),
  NAMED (M24_TRAIT_MATCHES_CARD),
  NAMED (M24_TRAIT_SETS_UP_PRODUCT),
  NAMED (M24_TRAIT_SETS_UP_SUM),
  NAMED (M24_TRAIT_LEAVES_PAIR),
  NAMED (M24_TRAIT_LEAVES_ONE),
};

static const char *const term_names[M24_N_SCORE_TERMS] = {
  NAMED (M24_SCORE_CONSTANT),  NAMED (M24_SCORE_PLAYER_FAILS),   NAMED (M24_SCORE_FEW_ANSWERS),
  NAMED (M24_SCORE_DEAD_ENDS), NAMED (M24_SCORE_NEEDS_DIVISION), NAMED (M24_SCORE_GOES_OVER),
  NAMED (M24_SCORE_ACES),      NAMED (M24_SCORE_FACTORS),
};

static GPtrArray *
read_samples (const char *path, GError **error)
{
  g_autoptr (GArray) times = m24_times_read (path, error);
  g_autoptr (GPtrArray) samples =
      g_ptr_array_new_with_free_func ((GDestroyNotify) m24_timed_hand_free);

  if (times == NULL)
    return NULL;

  for (guint i = 0; i < times->len; i++)
    {
      const M24Time *time = &g_array_index (times, M24Time, i);
      M24TimedHand *sample = m24_timed_hand_new (time);

      if (sample == NULL)
        {
          g_autofree char *cards = m24_hand_to_string (&time->hand);

          g_set_error (error, G_FILE_ERROR, G_FILE_ERROR_INVAL,
                       "%s: %s is not a hand of four cards that makes 24.", path, cards);
          return NULL;
        }
      g_ptr_array_add (samples, sample);
    }

  if (samples->len < N_FOLDS)
    {
      g_set_error (error, G_FILE_ERROR, G_FILE_ERROR_INVAL, "%s: At least %d hands are needed.",
                   path, N_FOLDS);
      return NULL;
    }
  return g_steal_pointer (&samples);
}

/* Counted from the middle rank; equal values share theirs. */
static double
get_rank (const double *values, guint n_values, guint index)
{
  int balance = 0;

  for (guint i = 0; i < n_values; i++)
    balance += (values[i] < values[index]) - (values[i] > values[index]);
  return balance / 2.0;
}

static double
correlate_ranks (const double *a, const double *b, guint n_values)
{
  double ab = 0, aa = 0, bb = 0;

  for (guint i = 0; i < n_values; i++)
    {
      const double rank_a = get_rank (a, n_values, i);
      const double rank_b = get_rank (b, n_values, i);

      ab += rank_a * rank_b;
      aa += rank_a * rank_a;
      bb += rank_b * rank_b;
    }
  return ab / sqrt (aa * bb);
}

/* Scores every tenth sample by a fit to all the others. */
static void
score_fold (const GPtrArray *samples, guint fold, double *scores)
{
  g_autoptr (GPtrArray) others = g_ptr_array_new ();
  M24Weights weights;

  for (guint i = 0; i < samples->len; i++)
    if (i % N_FOLDS != fold)
      g_ptr_array_add (others, g_ptr_array_index (samples, i));

  weights = m24_regression_fit (others);
  for (guint i = fold; i < samples->len; i += N_FOLDS)
    scores[i] = m24_timed_hand_estimate (g_ptr_array_index (samples, i), &weights, NULL);
}

static void
report (GPtrArray *samples, const M24Weights *weights)
{
  g_autofree double *times = g_new (double, samples->len);
  g_autofree double *fitted = g_new (double, samples->len);
  g_autofree double *held_out = g_new (double, samples->len);

  m24_random_shuffle (&(M24Random){ FOLD_SEED }, samples->pdata, samples->len, sizeof (gpointer));
  for (guint i = 0; i < samples->len; i++)
    {
      times[i] = m24_timed_hand_get_log_seconds (g_ptr_array_index (samples, i));
      fitted[i] = m24_timed_hand_estimate (g_ptr_array_index (samples, i), weights, NULL);
    }
  for (guint fold = 0; fold < N_FOLDS; fold++)
    score_fold (samples, fold, held_out);

  fprintf (stderr, "Spearman correlation over %u hands: %.4f fitted, %.4f held out (%d folds)\n",
           samples->len, correlate_ranks (fitted, times, samples->len),
           correlate_ranks (held_out, times, samples->len), N_FOLDS);
}

static void
print_weights (const M24Weights *weights)
{
  long units[M24_N_WEIGHTS];

  for (guint i = 0; i < M24_N_WEIGHTS; i++)
    units[i] = lround (weights->at[i] * M24_WEIGHT_UNIT);

  printf (
      "/* SPDX-License-Identifier: GPL-3.0-or-later */\n\n"
      "/* Printed by src/tools/fit-difficulty.c; docs/development/solver.md credits the data. */\n\n"
      "#include \"core/grade/difficulty-weights.h\"\n\n"
      "/* clang-format off */\n"
      "const int m24_trait_weights[M24_N_TRAITS][M24_N_STAGES] = {\n");
  for (M24Trait trait = 0; trait < M24_N_TRAITS; trait++)
    {
      const long *stages = &units[(gsize) trait * M24_N_STAGES];

      printf ("  [%s] = { %ld, %ld, %ld },\n", trait_names[trait], stages[0], stages[1], stages[2]);
    }

  printf ("};\n\nconst int m24_term_weights[M24_N_SCORE_TERMS] = {\n");
  for (M24ScoreTerm term = 0; term < M24_N_SCORE_TERMS; term++)
    printf ("  [%s] = %ld,\n", term_names[term], units[M24_N_TRAIT_WEIGHTS + term]);
  printf ("};\n");
}

int
main (int argc, char **argv)
{
  g_autoptr (GPtrArray) samples = NULL;
  g_autoptr (GError) error = NULL;
  M24Weights weights;

  if (argc == 2)
    samples = read_samples (argv[1], &error);
  if (samples == NULL)
    {
      fprintf (stderr, "%s\n", error != NULL ? error->message : "Usage: fit-difficulty TIMES.tsv");
      return EXIT_FAILURE;
    }

  weights = m24_regression_fit (samples);
  print_weights (&weights);
  report (samples, &weights);
  return fflush (stdout) == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
