/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Prints how long the core's jobs take: the best of several runs. */

#include "brute-force.h"
#include "core/deal/hand-generator.h"
#include "core/grade/difficulty.h"
#include "core/grade/hint.h"
#include "core/solve/census.h"
#include "trees.h"

#include <stdio.h>

#define N_RUNS 5
#define N_SEEDS 10
#define DEALS_PER_SEED 25

typedef struct _Job Job;

struct _Job
{
  const char *name;
  guint64 (*run) (const Job *job); /* returns a count, to show that the work was done */
  const char *cards;               /* for a sweep, any of that size */
  M24Rules rules;
};

static guint64
run_brute_force (const Job *job)
{
  M24Hand hand = m24_hand_first (HAND (job->cards)->n_cards);
  guint n_solvable = 0;

  do
    n_solvable += brute_force (hand.cards).n_ways > 0;
  while (m24_hand_next (&hand, 13));
  return n_solvable;
}

static guint64
run_scope (const Job *job)
{
  M24Census census;

  m24_census_run ((M24CensusScope){ HAND (job->cards)->n_cards, 13, job->rules }, NULL, NULL, NULL,
                  &census, NULL);
  return census.n_solvable;
}

static guint64
run_solve (const Job *job)
{
  g_autoptr (GPtrArray) answers =
      m24_solver_find_answers (HAND (job->cards), job->rules, NULL, NULL);

  return answers->len;
}

static guint64
run_grade (const Job *job)
{
  return m24_grade_hand (HAND (job->cards), job->rules).n_answers;
}

static guint64
run_hint (const Job *job)
{
  g_autoptr (M24Expr) way = m24_hint_find_way_for_hand (HAND (job->cards), job->rules, NULL);

  return way != NULL;
}

static const Job jobs[] = {
  { "brute force, 4 cards", run_brute_force, "1 1 1 1", { .target = 24 } },
  { "sweep, 4 cards", run_scope, "1 1 1 1", { .target = 24 } },
  { "sweep, 4 cards, powers", run_scope, "1 1 1 1", { .target = 24, .powers = TRUE } },
  { "sweep, 5 cards", run_scope, "1 1 1 1 1", { .target = 24 } },
  { "solve 1 2 3 4 5 6", run_solve, "1 2 3 4 5 6", { .target = 24 } },
  { "solve 3 6 25 50 75 100 for 952", run_solve, "3 6 25 50 75 100", { .target = 952 } },
  { "solve 2 3 4 5 6 7, powers", run_solve, "2 3 4 5 6 7", { .target = 24, .powers = TRUE } },
  { "grade 2 4 4 8", run_grade, "2 4 4 8", { .target = 24 } },
  { "hint 2 4 4 8", run_hint, "2 4 4 8", { .target = 24 } },
  { "hint 1 2 3 4 for 1, powers", run_hint, "1 2 3 4", { .target = 1, .powers = TRUE } },
};

static const char *const own_decks[] = {
  "own-4-13-24-24-0-0-0-powers-negatives-fractions",
  "own-5-13-24-24-0-0-0-negatives-fractions",
  "own-6-13-24-24-0-0-0",
  "own-6-13-24-24-0-0-0-negatives-fractions",
  "own-6-100-24-24-0-0-0-negatives-fractions",
};

/* A first deal includes making the generator. */
static void
time_deals (const char *name, const M24DeckSpec *spec)
{
  M24DealRequest request = m24_deal_request_new (spec);
  gint64 slowest = 0;

  for (request.seed = 0; request.seed < N_SEEDS; request.seed++)
    for (request.level = 0; request.level < M24_N_DECK_LEVELS; request.level++)
      {
        gint64 start = g_get_monotonic_time ();
        g_autoptr (M24HandGenerator) generator = m24_hand_generator_new (&request);
        M24GeneratorState state = { 0 };

        for (guint i = 0; i < DEALS_PER_SEED; i++, start = g_get_monotonic_time ())
          {
            gint64 elapsed;

            m24_hand_generator_next (generator, &state);
            elapsed = g_get_monotonic_time () - start;
            slowest = MAX (slowest, elapsed);
          }
      }
  printf ("%-32s %10.2f  %s\n", "slowest deal", (double) slowest / 1000, name);
}

int
main (void)
{
  printf ("%-32s %10s %8s\n", "job", "ms", "found");
  for (const Job *job = jobs; job < jobs + G_N_ELEMENTS (jobs); job++)
    {
      gint64 best = G_MAXINT64;
      guint64 n_found = 0;

      for (guint run = 0; run < N_RUNS; run++)
        {
          const gint64 start = g_get_monotonic_time ();
          gint64 elapsed;

          n_found = job->run (job);
          elapsed = g_get_monotonic_time () - start;
          best = MIN (best, elapsed);
        }
      printf ("%-32s %10.2f %8" G_GUINT64_FORMAT "\n", job->name, (double) best / 1000, n_found);
    }

  for (guint i = 0; i < M24_N_DECKS; i++)
    time_deals (m24_deck_specs[i].id, &m24_deck_specs[i]);

  for (guint i = 0; i < G_N_ELEMENTS (own_decks); i++)
    {
      M24DeckSpec spec;
      M24Deal example;

      m24_deck_spec_from_own_id (&spec, own_decks[i]);
      m24_deck_spec_find_levels (&spec, NULL, &example);
      time_deals (own_decks[i], &spec);
    }
  return 0;
}
