/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Usage: fit-answers TABLE
 *
 * Fits the weights of core/solve/answer-ranking.c to a table of "hand", "sum" and "people", and
 * prints core/solve/ranking-weights.c. How well they do on hands left out of the fit goes to
 * standard error. */

#include "core/parse/typed-input.h"
#include "core/solve/all-ways.h"
#include "core/solve/answer-equality.h"
#include "core/solve/answer-ranking.h"
#include "tools/table-file.h"

#include <locale.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define N_FOLDS 10
#define N_ROUNDS 2000
#define PULL_TO_ZERO 2.0
#define MAX_ANSWERS 64

typedef struct
{
  guint answer;
  int traits[M24_N_WAY_TRAITS];
} Way;

typedef struct
{
  M24Hand hand;
  guint n_answers;
  guint64 fingerprints[MAX_ANSWERS];
  guint people[MAX_ANSWERS];
  GArray *ways; /* Way: those in whole numbers from 0 up */
} Case;

static guint
find_answer (Case *self, const M24Expr *way)
{
  const guint64 hash = m24_answer_hash (way);
  guint answer = 0;

  while (answer < self->n_answers && self->fingerprints[answer] != hash)
    answer++;
  g_assert (answer < MAX_ANSWERS);
  self->fingerprints[answer] = hash;
  self->n_answers = MAX (self->n_answers, answer + 1);
  return answer;
}

static Case *
find_case (GArray *cases, const M24Hand *hand)
{
  g_autoptr (GPtrArray) ways = NULL;
  Case added = { .hand = *hand };

  for (guint i = 0; i < cases->len; i++)
    if (m24_hand_equal (&g_array_index (cases, Case, i).hand, hand))
      return &g_array_index (cases, Case, i);

  ways = m24_ways_list_for_hand (hand, M24_STANDARD_RULES);
  added.ways = g_array_new (FALSE, FALSE, sizeof (Way));
  for (guint i = 0; i < ways->len; i++)
    {
      Way way = { .answer = find_answer (&added, g_ptr_array_index (ways, i)) };

      m24_ranking_count_traits (g_ptr_array_index (ways, i), way.traits);
      if (m24_ranking_measure_penalty (g_ptr_array_index (ways, i)) == 0)
        g_array_append_val (added.ways, way);
    }
  g_array_append_val (cases, added);
  return &g_array_index (cases, Case, cases->len - 1);
}

static gboolean
read_row (char **cells, gpointer cases, GError **error)
{
  g_autoptr (M24Expr) way = NULL;
  guint64 people = 0;
  M24Hand hand;
  Case *found;

  if (!m24_typed_parse_cards (cells[0], FALSE, &hand, error) ||
      !g_ascii_string_to_unsigned (cells[2], 10, 1, G_MAXUINT16, &people, error))
    return FALSE;
  if (hand.n_cards != M24_CLASSIC_CARDS)
    {
      g_set_error_literal (error, G_FILE_ERROR, G_FILE_ERROR_INVAL, "A hand must have four cards.");
      return FALSE;
    }

  way = m24_typed_check_sum (cells[1], &hand, M24_STANDARD_RULES, M24_TYPED_PLAIN, error);
  if (way == NULL)
    return FALSE;

  found = find_case (cases, &hand);
  found->people[find_answer (found, way)] += (guint) people;
  return TRUE;
}

static double
measure_appeal (const Way *way, const double *weights)
{
  double sum = 0;

  for (M24WayTrait trait = 0; trait < M24_N_WAY_TRAITS; trait++)
    sum += way->traits[trait] * weights[trait];
  return exp (sum);
}

/* Returns the total. */
static double
add_up_appeals (const Case *self, const double *weights, double appeals[MAX_ANSWERS])
{
  double total = 0;

  memset (appeals, 0, MAX_ANSWERS * sizeof *appeals);
  for (guint i = 0; i < self->ways->len; i++)
    {
      const Way *way = &g_array_index (self->ways, Way, i);

      appeals[way->answer] += measure_appeal (way, weights);
      total += measure_appeal (way, weights);
    }
  return total;
}

/* Adds the slope of the log-likelihood, and returns how many people it is for. */
static guint
add_slope (const Case *self, const double *weights, double *slope)
{
  double appeals[MAX_ANSWERS];
  const double total = add_up_appeals (self, weights, appeals);
  guint n_people = 0;

  for (guint answer = 0; answer < self->n_answers; answer++)
    n_people += appeals[answer] > 0 ? self->people[answer] : 0;

  for (guint i = 0; i < self->ways->len; i++)
    {
      const Way *way = &g_array_index (self->ways, Way, i);
      const double surplus = measure_appeal (way, weights) *
                             (self->people[way->answer] / appeals[way->answer] - n_people / total);

      for (M24WayTrait trait = 0; trait < M24_N_WAY_TRAITS; trait++)
        slope[trait] += surplus * way->traits[trait];
    }
  return n_people;
}

/* Leaves out the hands of one fold, or with N_FOLDS none. */
static void
fit (const GArray *cases, guint left_out, double weights[M24_N_WAY_TRAITS])
{
  memset (weights, 0, M24_N_WAY_TRAITS * sizeof *weights);
  for (guint round = 0; round < N_ROUNDS; round++)
    {
      double slope[M24_N_WAY_TRAITS] = { 0 };
      guint n_people = 1;

      for (guint i = 0; i < cases->len; i++)
        if (i % N_FOLDS != left_out)
          n_people += add_slope (&g_array_index (cases, Case, i), weights, slope);
      for (M24WayTrait trait = 0; trait < M24_N_WAY_TRAITS; trait++)
        weights[trait] +=
            (slope[trait] - PULL_TO_ZERO * weights[trait]) / (n_people + PULL_TO_ZERO);
    }
}

static void
cross_validate (const GArray *cases)
{
  double n_people = 0, n_agreeing = 0, by_chance = 0, at_best = 0;

  for (guint fold = 0; fold < N_FOLDS; fold++)
    {
      double weights[M24_N_WAY_TRAITS];

      fit (cases, fold, weights);
      for (guint i = fold; i < cases->len; i += N_FOLDS)
        {
          const Case *held_out = &g_array_index (cases, Case, i);
          double appeals[MAX_ANSWERS];
          guint likeliest = 0;
          guint most = 0;

          add_up_appeals (held_out, weights, appeals);
          for (guint answer = 0; answer < held_out->n_answers; answer++)
            {
              likeliest = appeals[answer] > appeals[likeliest] ? answer : likeliest;
              most = MAX (most, held_out->people[answer]);
              n_people += held_out->people[answer];
              by_chance += (double) held_out->people[answer] / held_out->n_answers;
            }
          n_agreeing += held_out->people[likeliest];
          at_best += most;
        }
    }

  g_printerr (
      "Of %.0f answers to %u hands, each left out of the fit, ours is theirs %.1f%% of the time; chance is %.1f%%, and the ceiling %.1f%%.\n",
      n_people, cases->len, 100 * n_agreeing / n_people, 100 * by_chance / n_people,
      100 * at_best / n_people);
}

static void
clear_case (gpointer data)
{
  g_array_unref (((Case *) data)->ways);
}

int
main (int argc, char **argv)
{
  g_autoptr (GArray) cases = g_array_new (FALSE, FALSE, sizeof (Case));
  g_autoptr (GError) error = NULL;
  double weights[M24_N_WAY_TRAITS];

  setlocale (LC_CTYPE, "");
  g_array_set_clear_func (cases, clear_case);
  if (argc != 2 ||
      !m24_table_file_read (argv[1], (const char *[]){ "hand", "sum", "people", NULL }, read_row,
                            cases, &error) ||
      cases->len < N_FOLDS)
    {
      g_printerr ("%s\n", error != NULL ? error->message
                                        : "Usage: fit-answers TABLE, with ten hands or more");
      return EXIT_FAILURE;
    }

  cross_validate (cases);
  fit (cases, N_FOLDS, weights);
  puts (
      "/* SPDX-License-Identifier: GPL-3.0-or-later */\n\n/* Printed by src/tools/fit-answers.c. */\n\n#include \"core/solve/ranking-weights.h\"\n\n/* clang-format off */\nconst int m24_way_weights[M24_N_WAY_TRAITS] = {");
  for (M24WayTrait trait = 0; trait < M24_N_WAY_TRAITS; trait++)
    printf ("  %ld,\n", lround (weights[trait] * M24_WEIGHT_UNIT));
  puts ("};\n/* clang-format on */");
  return fflush (stdout) == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
