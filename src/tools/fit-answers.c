/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Usage: fit-answers FOUR-CARDS SIX-NUMBERS
 *
 * Fits the weights of core/solve/answer-ranking.c to a table of "hand", "sum" and "people", and
 * those for spare cards to one of "hand", "target" and "sum", and prints
 * core/solve/ranking-weights.c. How well they do on hands left out of the fit goes to standard
 * error. */

#include "core/parse/typed-input.h"
#include "core/solve/all-ways.h"
#include "core/solve/answer-equality.h"
#include "core/solve/answer-ranking.h"
#include "core/solve/solver.h"
#include "tools/table-file.h"

#include <locale.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#define N_FOLDS 10
#define N_ROUNDS 200
#define PULL_TO_ZERO 2.0
#define MAX_TRAITS MAX ((guint) M24_N_WAY_TRAITS, (guint) M24_N_SPARE_TRAITS)

typedef struct
{
  guint64 hash;
  guint people;
  double appeal; /* under the weights being tried */
} Answer;

typedef struct
{
  guint answer;
  int traits[MAX_TRAITS];
  double appeal;
} Way;

typedef struct
{
  M24Hand hand;
  M24Rules rules;
  GArray *answers; /* Answer; one that only a person gave has no way, and so no appeal */
  GArray *ways;    /* Way: those in whole numbers from 0 up */
} Case;

static guint
find_answer (Case *self, const M24Expr *way)
{
  const Answer added = { .hash = m24_answer_hash (way) };

  for (guint i = 0; i < self->answers->len; i++)
    if (g_array_index (self->answers, Answer, i).hash == added.hash)
      return i;
  return g_array_append_val (self->answers, added)->len - 1;
}

static Case *
find_case (GArray *cases, const M24Hand *hand, M24Rules rules)
{
  g_autoptr (GPtrArray) ways = NULL;
  Case added = { .hand = *hand, .rules = rules };

  for (guint i = 0; i < cases->len; i++)
    if (g_array_index (cases, Case, i).rules.target == rules.target &&
        m24_hand_equal (&g_array_index (cases, Case, i).hand, hand))
      return &g_array_index (cases, Case, i);

  ways = rules.spare ? m24_solver_find_answers (hand, rules, NULL, NULL)
                     : m24_ways_list_for_hand (hand, rules);
  added.answers = g_array_new (FALSE, FALSE, sizeof (Answer));
  added.ways = g_array_new (FALSE, FALSE, sizeof (Way));
  for (guint i = 0; ways != NULL && i < ways->len; i++)
    {
      Way way = { .answer = find_answer (&added, ways->pdata[i]) };

      (rules.spare ? m24_spare_ranking_count_traits : m24_ranking_count_traits) (ways->pdata[i],
                                                                                 way.traits);
      if (m24_ranking_measure_penalty (ways->pdata[i]) == 0)
        g_array_append_val (added.ways, way);
    }

  g_array_append_val (cases, added);
  return &g_array_index (cases, Case, cases->len - 1);
}

/* @cells begin with the hand and the sum. */
static gboolean
add_people (GArray *cases, char **cells, M24Rules rules, guint people, GError **error)
{
  g_autoptr (M24Expr) way = NULL;
  M24Hand hand;
  Case *found;
  guint answer;

  if (!m24_typed_parse_cards (cells[0], FALSE, &hand, error))
    return FALSE;
  if (!rules.spare && hand.n_cards != M24_CLASSIC_CARDS)
    {
      g_set_error_literal (error, G_FILE_ERROR, G_FILE_ERROR_INVAL, "A hand must have four cards.");
      return FALSE;
    }

  way = m24_typed_check_sum (cells[1], &hand, (M24Rules){ rules.target, .spare = rules.spare },
                             M24_TYPED_PLAIN, error);
  if (way == NULL)
    return FALSE;

  found = find_case (cases, &hand, rules);
  answer = find_answer (found, way);
  g_array_index (found->answers, Answer, answer).people += people;
  return TRUE;
}

static gboolean
read_four_cards (char **cells, gpointer cases, GError **error)
{
  guint64 people = 0;

  return g_ascii_string_to_unsigned (cells[2], 10, 1, G_MAXUINT16, &people, error) &&
         add_people (cases, cells, M24_STANDARD_RULES, (guint) people, error);
}

static gboolean
read_six_numbers (char **cells, gpointer cases, GError **error)
{
  guint64 target = 0;

  return g_ascii_string_to_unsigned (cells[2], 10, 0, M24_MAX_TARGET, &target, error) &&
         add_people (cases, cells, (M24Rules){ (guint) target, .whole = TRUE, .spare = TRUE }, 1,
                     error);
}

/* Sets the appeal of each way and answer, and returns the total. */
static double
add_up_appeals (const Case *self, const double weights[MAX_TRAITS])
{
  double total = 0;

  for (guint i = 0; i < self->answers->len; i++)
    g_array_index (self->answers, Answer, i).appeal = 0;

  for (guint i = 0; i < self->ways->len; i++)
    {
      Way *way = &g_array_index (self->ways, Way, i);
      double sum = 0;

      for (guint trait = 0; trait < MAX_TRAITS; trait++)
        sum += way->traits[trait] * weights[trait];
      way->appeal = exp (sum);
      g_array_index (self->answers, Answer, way->answer).appeal += way->appeal;
      total += way->appeal;
    }
  return total;
}

/* Adds the slope of the log-likelihood. */
static void
add_slope (const Case *self, const double weights[MAX_TRAITS], double slope[MAX_TRAITS])
{
  const double total = add_up_appeals (self, weights);
  guint n_people = 0;

  for (guint i = 0; i < self->answers->len; i++)
    if (g_array_index (self->answers, Answer, i).appeal > 0)
      n_people += g_array_index (self->answers, Answer, i).people;

  for (guint i = 0; i < self->ways->len; i++)
    {
      const Way *way = &g_array_index (self->ways, Way, i);
      const Answer *answer = &g_array_index (self->answers, Answer, way->answer);
      const double surplus = way->appeal * (answer->people / answer->appeal - n_people / total);

      for (guint trait = 0; trait < MAX_TRAITS; trait++)
        slope[trait] += surplus * way->traits[trait];
    }
}

/* Leaves out the hands of one fold, or with N_FOLDS none. Each weight goes uphill by a step of its
 * own, which grows until it overshoots. */
static void
fit (const GArray *cases, guint left_out, double weights[MAX_TRAITS])
{
  double steps[MAX_TRAITS];

  for (guint trait = 0; trait < MAX_TRAITS; trait++)
    {
      weights[trait] = 0;
      steps[trait] = 0.05;
    }

  for (guint round = 0; round < N_ROUNDS; round++)
    {
      double slope[MAX_TRAITS] = { 0 };

      for (guint i = 0; i < cases->len; i++)
        if (i % N_FOLDS != left_out)
          add_slope (&g_array_index (cases, Case, i), weights, slope);

      for (guint trait = 0; trait < MAX_TRAITS; trait++)
        {
          steps[trait] *=
              (slope[trait] - PULL_TO_ZERO * weights[trait]) * steps[trait] > 0 ? 1.2 : -0.5;
          weights[trait] += steps[trait];
        }
    }
}

static void
cross_validate (const GArray *cases)
{
  double n_people = 0, n_agreeing = 0, by_chance = 0;

  for (guint fold = 0; fold < N_FOLDS; fold++)
    {
      double weights[MAX_TRAITS];

      fit (cases, fold, weights);
      for (guint i = fold; i < cases->len; i += N_FOLDS)
        {
          const Case *held_out = &g_array_index (cases, Case, i);
          const Answer *likeliest = &g_array_index (held_out->answers, Answer, 0);

          add_up_appeals (held_out, weights);
          for (guint j = 0; j < held_out->answers->len; j++)
            {
              const Answer *answer = &g_array_index (held_out->answers, Answer, j);

              likeliest = answer->appeal > likeliest->appeal ? answer : likeliest;
              n_people += answer->people;
              by_chance += (double) answer->people / held_out->answers->len;
            }
          n_agreeing += likeliest->people;
        }
    }

  g_printerr (
      "Of %.0f answers to %u hands, each left out of the fit, ours is theirs %.1f%% of the time; chance is %.1f%%.\n",
      n_people, cases->len, 100 * n_agreeing / n_people, 100 * by_chance / n_people);
}

static void
print_weights (const GArray *cases, const char *declaration, guint n_traits)
{
  double weights[MAX_TRAITS];

  cross_validate (cases);
  fit (cases, N_FOLDS, weights);
  printf ("const int %s = {\n", declaration);
  for (guint trait = 0; trait < n_traits; trait++)
    printf ("  %ld,\n", lround (weights[trait] * M24_WEIGHT_UNIT));
  puts ("};");
}

static void
clear_case (gpointer data)
{
  g_array_unref (((Case *) data)->answers);
  g_array_unref (((Case *) data)->ways);
}

/* NULL, with a message, unless there is a hand for each fold. */
static GArray *
read_cases (const char *path, const char *last_column, M24RowFunc read_row)
{
  g_autoptr (GArray) cases = g_array_new (FALSE, FALSE, sizeof (Case));
  g_autoptr (GError) error = NULL;

  g_array_set_clear_func (cases, clear_case);
  if (!m24_table_file_read (path, (const char *[]){ "hand", "sum", last_column, NULL }, read_row,
                            cases, &error))
    g_printerr ("%s\n", error->message);
  else if (cases->len < N_FOLDS)
    g_printerr ("%s: It takes ten hands or more.\n", path);
  else
    return g_steal_pointer (&cases);
  return NULL;
}

int
main (int argc, char **argv)
{
  g_autoptr (GArray) four_cards = NULL;
  g_autoptr (GArray) six_numbers = NULL;

  setlocale (LC_CTYPE, "");
  if (argc != 3)
    {
      g_printerr ("Usage: fit-answers FOUR-CARDS SIX-NUMBERS\n");
      return EXIT_FAILURE;
    }

  four_cards = read_cases (argv[1], "people", read_four_cards);
  six_numbers = four_cards != NULL ? read_cases (argv[2], "target", read_six_numbers) : NULL;
  if (six_numbers == NULL)
    return EXIT_FAILURE;

  puts (
      "/* SPDX-License-Identifier: GPL-3.0-or-later */\n\n/* Printed by src/tools/fit-answers.c. */\n\n#include \"core/solve/ranking-weights.h\"\n\n/* clang-format off */");
  print_weights (four_cards, "m24_way_weights[M24_N_WAY_TRAITS]", M24_N_WAY_TRAITS);
  print_weights (six_numbers, "m24_spare_weights[M24_N_SPARE_TRAITS]", M24_N_SPARE_TRAITS);
  puts ("/* clang-format on */");
  return fflush (stdout) == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
