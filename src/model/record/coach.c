/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/record/coach.h"

#include <math.h>

/* A rating, as in chess: each result moves the player's skill, and their strength in one tactic, by
 * how much it surprised us. Whatever the player's true chances are, that settles where our guesses
 * are right on average, so dealing hands that we guess at three in four gets about three in four.
 */

#define AIM 0.79
#define SPAN 8.0 /* from the easiest hand to the hardest, in log-odds */
#define FIRST_SKILL 1.5
#define MAX_REPLAYED 2000

#define FIRST_STEP 1.6
#define LEAST_STEP 0.25
#define STRENGTH_STEP 0.55
#define STRENGTH_FADE 0.02
#define WEAK (-0.7)

/* Of the hands dealt. A rare tactic gets enough to show a weakness. */
#define LEAST_SHARE 0.05
#define MOST_SHARE 0.68

#define N_FINDING_LEVEL 5
#define N_RESTING 60 /* attempts, before a hand is dealt again if there is any other */
#define REVIEW_EVERY 3

/* More hands between reviews, for each unit of share below STRUGGLING. */
#define REVIEW_EASING 150

/* Of recent hands made unaided. Below it, reviews and weak tactics come less often. */
#define STRUGGLING 0.75

/* How many times its share of the hands a weak tactic may have. */
#define MAX_WEAK_FACTOR 2.8
#define MAX_WEAK_FACTOR_IF_STRUGGLING 1.9

/* In the logarithm of a tactic's weight: for each unit of lag, at most for a lead, and for each
 * unit by which its best hand misses the aim. */
#define LAG_WEIGHT 1.3
#define MAX_LEAD_PENALTY 0.3
#define MISS_WEIGHT 0.45

/* In log-odds, added to a hand's miss: at random, for resting, and for each attempt of rest left.
 */
#define SCATTER 0.4
#define FOR_RESTING 0.5
#define FOR_REST_LEFT 0.05

#define LEAST_AIM 0.55
#define MOST_AIM 0.96

static double
get_difficulty (const M24CatalogEntry *hand)
{
  return SPAN * hand->rank / M24_CATALOG_SIZE;
}

static double
guess (const M24Assessment *assessment, const M24CatalogEntry *hand, M24Tactic tactic)
{
  return 1 / (1 + exp (get_difficulty (hand) - assessment->skill - assessment->strengths[tactic]));
}

static void
learn (M24Assessment *self, const M24CatalogEntry *hand, M24Result result, M24Tactic tactic)
{
  static const double credits[] = { [M24_RESULT_UNAIDED] = 1,
                                    [M24_RESULT_NUDGED] = 0.25,
                                    [M24_RESULT_HINTED] = 0.05,
                                    [M24_RESULT_NOT_MADE] = 0 };
  const double surprise = credits[result] - guess (self, hand, tactic);

  self->skill += surprise * MAX (FIRST_STEP / (1 + self->n_results / 10.0), LEAST_STEP);
  self->skill = CLAMP (self->skill, -1, SPAN + 3);
  self->strengths[tactic] += surprise * STRENGTH_STEP - self->strengths[tactic] * STRENGTH_FADE;
  self->recent_share += ((result == M24_RESULT_UNAIDED) - self->recent_share) / 16;
  self->n_results++;
}

static void
learn_from_attempt (M24Assessment *self, const M24PackAttempt *attempt)
{
  learn (self, &m24_catalog[attempt->hand], attempt->result, attempt->tactic);
}

/* Marks have no dates, so they are taken in an order that mixes the easy with the hard. */
static void
learn_from_marks (M24Assessment *self, M24PackAttempts past, M24Record *record)
{
  gboolean was_attempted[M24_CATALOG_SIZE] = { FALSE };

  for (guint i = 0; i < past.len; i++)
    was_attempted[past.entries[i].hand] = TRUE;

  for (guint i = 0; i < M24_CATALOG_SIZE; i++)
    {
      const guint index = i * 601 % M24_CATALOG_SIZE;
      const M24Hand hand = m24_catalog_get_hand (&m24_catalog[index]);
      const M24Result result =
          was_attempted[index] ? M24_RESULT_NOT_MADE : m24_marks_get_result (record, &hand);

      if (result != M24_RESULT_NOT_MADE)
        learn (self, &m24_catalog[index], result, m24_catalog[index].tactic);
    }

  /* They leave out the hands that were given up on, so the first attempts still count for much. */
  self->n_results = MIN (self->n_results, 2 * N_FINDING_LEVEL);
  self->recent_share = AIM;
}

M24Assessment
m24_coach_assess (M24Record *record)
{
  const M24PackAttempts past = m24_attempts_get_in_packs (record);
  M24Assessment assessment = { .skill = FIRST_SKILL };

  learn_from_marks (&assessment, past, record);
  for (guint i = past.len - MIN (past.len, MAX_REPLAYED); i < past.len; i++)
    learn_from_attempt (&assessment, &past.entries[i]);
  return assessment;
}

guint
m24_coach_get_level (const M24Assessment *assessment)
{
  return (guint) CLAMP (1 + (assessment->skill - 1) * M24_TOP_LEVEL / (SPAN + 1), 1, M24_TOP_LEVEL);
}

/* The hand that fell due last, so that a backlog does not make every review late. NULL if none has.
 */
static const M24CatalogEntry *
find_review (M24PackAttempts past, M24Day today, guint every)
{
  static const guint waits[] = { 1, 3, 7 };
  guint8 n_misses[M24_CATALOG_SIZE] = { 0 };
  M24Day due[M24_CATALOG_SIZE] = { 0 };
  guint first = M24_CATALOG_SIZE;
  guint last_review = 0;

  for (guint i = 0; i < past.len; i++)
    {
      const M24PackAttempt *attempt = &past.entries[i];
      guint8 *n = &n_misses[attempt->hand];

      if (*n > 0 && attempt->day >= due[attempt->hand])
        last_review = i + 1;

      if (attempt->result == M24_RESULT_UNAIDED)
        *n = 0;
      else if (*n == 0 ? attempt->result != M24_RESULT_NUDGED : attempt->day >= due[attempt->hand])
        {
          *n = MIN (*n + 1U, G_N_ELEMENTS (waits));
          due[attempt->hand] = attempt->day + waits[*n - 1];
        }
    }

  if (last_review > 0 && past.len - last_review < every - 1)
    return NULL;

  for (guint i = 0; i < M24_CATALOG_SIZE; i++)
    if (n_misses[i] > 0 && due[i] <= today && (first == M24_CATALOG_SIZE || due[i] > due[first]))
      first = i;
  return first < M24_CATALOG_SIZE ? &m24_catalog[first] : NULL;
}

/* How far a tactic lies below the player's others. */
static double
get_lag (const M24Assessment *assessment, M24Tactic tactic)
{
  double others = 0;

  for (M24Tactic other = 0; other < M24_N_TACTICS; other++)
    others += other != tactic ? assessment->strengths[other] / (M24_N_TACTICS - 1) : 0;
  return assessment->strengths[tactic] - others;
}

static double
draw_fraction (M24Random *random)
{
  return (m24_random_below (random, 1 << 20) + 0.5) / (1 << 20);
}

/* For each tactic, the hand whose chance is about @aim, and how far from that it is in log-odds. */
typedef struct
{
  const M24CatalogEntry *hand;
  double miss;
  guint n_hands;
} Candidate;

static void
find_candidates (const M24Assessment *assessment,
                 M24PackAttempts past,
                 double aim,
                 M24Random *random,
                 Candidate candidates[M24_N_TACTICS])
{
  guint8 rest[M24_CATALOG_SIZE] = { 0 };

  for (guint i = MIN (past.len, N_RESTING); i > 0; i--)
    rest[past.entries[past.len - i].hand] = (guint8) (N_RESTING + 1 - i);

  for (guint i = 0; i < M24_CATALOG_SIZE; i++)
    {
      const M24CatalogEntry *hand = &m24_catalog[i];
      Candidate *best = &candidates[hand->tactic];
      const double odds =
          assessment->skill + assessment->strengths[hand->tactic] - get_difficulty (hand);
      const double miss = fabs (odds - log (aim / (1 - aim))) + SCATTER * draw_fraction (random) +
                          (rest[i] > 0 ? FOR_RESTING + FOR_REST_LEFT * rest[i] : 0);

      best->n_hands++;
      if (best->hand == NULL || miss < best->miss)
        *best = (Candidate){ hand, miss, best->n_hands };
    }
}

/* Each tactic has its share of the hands, more if it is weak, and less if it has none that fits. */
static M24Tactic
draw_tactic (const M24Assessment *assessment,
             const Candidate candidates[M24_N_TACTICS],
             M24Random *random)
{
  M24Tactic drawn = 0;
  double weights[M24_N_TACTICS];
  double limits[M24_N_TACTICS];
  double total = 0;
  double so_far = 0;

  for (M24Tactic tactic = 0; tactic < M24_N_TACTICS; tactic++)
    {
      const double share =
          MAX ((double) candidates[tactic].n_hands / M24_CATALOG_SIZE, LEAST_SHARE);

      limits[tactic] = MIN ((assessment->recent_share < STRUGGLING ? MAX_WEAK_FACTOR_IF_STRUGGLING
                                                                   : MAX_WEAK_FACTOR) *
                                share,
                            MOST_SHARE);
      weights[tactic] =
          share * exp (MAX (-LAG_WEIGHT * get_lag (assessment, tactic), -MAX_LEAD_PENALTY) -
                       MISS_WEIGHT * candidates[tactic].miss);

      total += weights[tactic];
    }

  /* A weak tactic must leave room for hands that go well. */
  for (M24Tactic tactic = 0; tactic < M24_N_TACTICS; tactic++)
    {
      const double room = limits[tactic] / (1 - limits[tactic]) * (total - weights[tactic]);
      const double weight =
          get_lag (assessment, tactic) < WEAK ? MIN (weights[tactic], room) : weights[tactic];

      so_far += weight;
      if (draw_fraction (random) * so_far < weight)
        drawn = tactic;
    }
  return drawn;
}

M24CoachChoice
m24_coach_choose (M24Record *record, M24Random *random)
{
  const M24PackAttempts past = m24_attempts_get_in_packs (record);
  const M24Assessment assessment = m24_coach_assess (record);
  const guint level = m24_coach_get_level (&assessment);
  const M24CatalogEntry *review = find_review (
      past, m24_record_get_today (record),
      REVIEW_EVERY + (guint) (REVIEW_EASING * MAX (STRUGGLING - assessment.recent_share, 0)));
  Candidate candidates[M24_N_TACTICS] = { 0 };
  M24Tactic tactic;

  if (review != NULL)
    return (M24CoachChoice){ review, M24_REASON_REVIEW, level };

  /* Reviews and weak tactics may be harder than the aim, and the other hands make up for them. */
  find_candidates (&assessment, past,
                   CLAMP (AIM + 2 * (AIM - assessment.recent_share), LEAST_AIM, MOST_AIM), random,
                   candidates);
  tactic = draw_tactic (&assessment, candidates, random);

  if (assessment.n_results < N_FINDING_LEVEL)
    return (M24CoachChoice){ candidates[tactic].hand, M24_REASON_FINDING_LEVEL, level };
  return (M24CoachChoice){ candidates[tactic].hand,
                           get_lag (&assessment, tactic) < WEAK ? M24_REASON_WEAK_TACTIC
                                                                : M24_REASON_FITS,
                           level };
}

void
m24_coach_trace_level (M24Record *record, const M24Day *days, guint n_days, guint *levels)
{
  const M24PackAttempts past = m24_attempts_get_in_packs (record);
  M24Assessment assessment = { .skill = FIRST_SKILL };
  guint next = 0;

  learn_from_marks (&assessment, past, record);
  for (guint i = 0; i < n_days; i++)
    {
      for (; next < past.len && past.entries[next].day <= days[i]; next++)
        learn_from_attempt (&assessment, &past.entries[next]);
      levels[i] = m24_coach_get_level (&assessment);
    }
}
