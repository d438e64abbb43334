/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/record/coach.h"

#include <math.h>

/* The hand is the one nearest to the player's height, from their own rung or else a lower
 * one. First it is settled whether the hand is to need a certain skill: one that may be weak, or
 * now and then the least tried. */

#define N_SAMPLED 24 /* of a deck's hands */

#define N_RESTING 60    /* attempts, before a hand is dealt again if there is any other */
#define N_REVIEWED 2000 /* the latest attempts, whose misses come back */
#define REVIEW_EVERY 3

/* The share of recent hands made unaided at which a player is doing well, and at which they get
 * nothing but plain hands. In between, reviews and weak skills come less often. */
#define DOING_WELL 0.71
#define STRUGGLING 0.64
#define REVIEW_EASING 16 /* more hands between reviews, at worst */

/* The chance of a weakness at which it begins to be looked into, and at which the player is told of
 * it. */
#define SUSPECTED 0.1
#define CERTAIN 0.9

/* A weak skill has this many times its share of the hands. A rare one counts as less rare. */
#define WEAK_FACTOR 5
#define LEAST_SHARE 0.04

#define EXPLORING_SHARE 0.25

/* In rungs: how far above the player a hand may be, how far below for a weak skill, and what is
 * added to its distance at random, for a lower rung, for resting, and for each attempt of rest
 * left. */
#define REACH 0.8
#define EASING 0.6
#define SCATTER 0.2
#define FOR_LOWER_RUNG 0.2
#define FOR_RESTING 0.25
#define FOR_REST_LEFT 0.015

static void
add_pack_hands (GArray *hands, const M24Assessment *player)
{
  for (guint i = 0; i < M24_CATALOG_SIZE; i++)
    {
      const M24Grading hand = m24_ladder_grade_pack_hand (&m24_catalog[i]);

      if (hand.rung <= player->rung && hand.height <= player->height + REACH)
        g_array_append_val (hands, hand);
    }
}

static void
add_deck_hands (GArray *hands, const M24DeckSpec *deck, M24Random *random)
{
  M24DealRequest request = m24_deal_request_new (deck);
  g_autoptr (M24HandGenerator) generator = NULL;
  M24GeneratorState state = { 0 };

  request.seed = (guint32) m24_random_next (random);
  generator = m24_hand_generator_new (&request);
  for (const guint end = hands->len + N_SAMPLED; hands->len < end;)
    {
      const M24Deal deal = m24_hand_generator_next (generator, &state);
      const M24Grading hand =
          m24_ladder_grade (&deal.hand, deal.rules, m24_ladder_measure (&deal.hand, deal.rules));

      /* A child would take a card that is the target for the answer. */
      if (!m24_hand_needs_no_merge (&deal.hand, (M24Rules){ deal.rules.target, .spare = TRUE }))
        g_array_append_val (hands, hand);
    }
}

static gboolean
has_weak_table (const M24Assessment *player)
{
  for (M24Skill skill = M24_SKILL_FIRST_TABLE; skill <= M24_SKILL_OF_TABLE (M24_LAST_TABLE);
       skill++)
    if (player->weakness[skill] > SUSPECTED)
      return TRUE;
  return FALSE;
}

static GArray *
list_hands (const M24Assessment *player, M24Random *random)
{
  GArray *hands = g_array_new (FALSE, FALSE, sizeof (M24Grading));

  /* Three Cards has hardly a hand for some tables. */
  if (player->rung == M24_RUNG_THREE_CARDS && has_weak_table (player))
    add_deck_hands (hands, m24_rung_get_deck (M24_RUNG_TIMES_TABLES), random);

  if (m24_rung_get_deck (player->rung) != NULL)
    add_deck_hands (hands, m24_rung_get_deck (player->rung), random);
  else
    add_pack_hands (hands, player);
  return hands;
}

/* From 0 for a player who is struggling to 1. */
static double
measure_ease (const M24Assessment *player)
{
  return CLAMP ((player->recent_share - STRUGGLING) / (DOING_WELL - STRUGGLING), 0, 1);
}

typedef struct
{
  const M24Grading *hand;
  guint n_misses;
  M24Day due;
} Review;

/* Returns the number of the last attempt that was a review, or 0. */
static guint
list_reviews (M24GradedAttempts past, GHashTable *reviews)
{
  static const guint waits[] = { 1, 3, 7 };
  guint last_review = 0;

  for (guint i = past.len - MIN (past.len, N_REVIEWED); i < past.len; i++)
    {
      const M24GradedAttempt *attempt = &past.entries[i];
      gpointer key = GUINT_TO_POINTER (attempt->hand.key);
      Review *review = g_hash_table_lookup (reviews, key);

      if (review == NULL && attempt->result < M24_RESULT_NUDGED && key != NULL &&
          attempt->day != M24_NO_DAY)
        g_hash_table_insert (
            reviews, key,
            g_memdup2 (&(Review){ &attempt->hand, 1, attempt->day + waits[0] }, sizeof (Review)));
      if (review != NULL && attempt->day >= review->due)
        {
          last_review = i + 1;
          review->n_misses = MIN (review->n_misses + 1, G_N_ELEMENTS (waits));
          review->due = attempt->day + waits[review->n_misses - 1];
        }
      if (attempt->result == M24_RESULT_UNAIDED)
        g_hash_table_remove (reviews, key);
    }
  return last_review;
}

static gboolean
is_within_reach (const M24Assessment *player, const M24Grading *hand)
{
  return hand->rung <= player->rung && hand->rung + 1 >= MIN (player->rung, M24_RUNG_GENTLE) &&
         hand->height <= player->height + REACH;
}

/* The hand that fell due last, so that a backlog does not make every review late. NULL if none has.
 */
static const M24Grading *
find_review (const M24Assessment *player, M24GradedAttempts past, M24Day today)
{
  g_autoptr (GHashTable) reviews = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  const guint last_review = list_reviews (past, reviews);
  const Review *latest = NULL;
  const Review *review;
  GHashTableIter iter;

  if (last_review > 0 &&
      past.len - last_review + 1 < REVIEW_EVERY + REVIEW_EASING * (1 - measure_ease (player)))
    return NULL;

  g_hash_table_iter_init (&iter, reviews);
  while (g_hash_table_iter_next (&iter, NULL, (gpointer *) &review))
    if (review->due <= today && is_within_reach (player, review->hand) &&
        (latest == NULL || review->due > latest->due))
      latest = review;
  return latest != NULL ? latest->hand : NULL;
}

/* Of the hands that are not far too easy. */
static void
measure_shares (const GArray *hands, const M24Assessment *player, double shares[M24_N_SKILLS])
{
  guint counts[M24_N_SKILLS] = { 0 };

  for (const M24Grading *hand = (M24Grading *) hands->data;
       hand < (M24Grading *) hands->data + hands->len; hand++)
    for (M24Skill skill = 0; skill < M24_N_SKILLS && hand->height >= player->height - 2 * REACH;
         skill++)
      counts[skill] += hand->skills >> skill & 1;

  for (M24Skill skill = 0; skill < M24_N_SKILLS; skill++)
    shares[skill] = (double) counts[skill] / MAX (counts[M24_SKILL_GENERAL], 1);
}

/* These two give M24_SKILL_GENERAL for none. */
static M24Skill
draw_weak_skill (const M24Assessment *player, const double shares[M24_N_SKILLS], M24Random *random)
{
  double weights[M24_SKILL_GENERAL];
  double total = 0;
  double drawn;
  M24Skill skill;

  for (skill = 0; skill < M24_SKILL_GENERAL; skill++)
    {
      const double interest =
          CLAMP ((player->weakness[skill] - SUSPECTED) / (M24_LIKELY_WEAK - SUSPECTED), 0, 1);

      weights[skill] = shares[skill] > 0 && shares[skill] < 1
                           ? interest * WEAK_FACTOR * MAX (shares[skill], LEAST_SHARE)
                           : 0;
      total += weights[skill];
    }

  drawn = m24_random_fraction (random) * MAX (total, 1);
  for (skill = 0; skill < M24_SKILL_GENERAL && drawn >= weights[skill] * measure_ease (player);
       skill++)
    drawn -= weights[skill] * measure_ease (player);
  return skill;
}

static M24Skill
find_least_tried (const M24Assessment *player, const double shares[M24_N_SKILLS])
{
  M24Skill rarest = M24_SKILL_GENERAL;

  for (M24Skill skill = 0; skill < M24_SKILL_GENERAL; skill++)
    if (shares[skill] > 0 &&
        (rarest == M24_SKILL_GENERAL || player->n_tried[skill] < player->n_tried[rarest]))
      rarest = skill;
  return rarest;
}

static double
measure_rest (M24GradedAttempts past, guint32 key)
{
  for (guint ago = 1; ago <= MIN (past.len, N_RESTING); ago++)
    if (past.entries[past.len - ago].hand.key == key)
      return FOR_RESTING + FOR_REST_LEFT * (N_RESTING - ago);
  return 0;
}

static guint
count_weak_skills (const M24Assessment *player, guint skills)
{
  guint count = 0;

  for (; skills != 0; skills &= skills - 1)
    count += player->weakness[g_bit_nth_lsf (skills, -1)] > CERTAIN;
  return count;
}

/* It has no weak skill but the @wanted one, if that can be helped. */
static M24Grading
find_nearest (const GArray *hands,
              const M24Assessment *player,
              M24Skill wanted,
              M24GradedAttempts past,
              M24Random *random)
{
  const double height = player->height - (player->weakness[wanted] > M24_LIKELY_WEAK ? EASING : 0);
  M24Grading nearest = { 0 };
  double least = G_MAXDOUBLE;

  for (const M24Grading *hand = (M24Grading *) hands->data;
       hand < (M24Grading *) hands->data + hands->len; hand++)
    if (hand->skills & M24_SKILL_BIT (wanted))
      {
        const double distance =
            fabs (hand->height - height) + SCATTER * m24_random_fraction (random) +
            FOR_LOWER_RUNG * (hand->rung < player->rung) + measure_rest (past, hand->key) +
            M24_N_RUNGS * count_weak_skills (player, hand->skills & ~M24_SKILL_BIT (wanted));

        if (distance < least)
          {
            nearest = *hand;
            least = distance;
          }
      }
  return nearest;
}

M24CoachChoice
m24_coach_choose (M24Record *record, M24Random *random)
{
  const M24GradedAttempts past = m24_attempts_get_graded (record);
  const M24Assessment player = m24_assess (record);
  const M24Grading *review = find_review (&player, past, m24_record_get_today (record));
  M24Reason reason = past.len == 0 ? M24_REASON_FINDING_LEVEL : M24_REASON_NONE;
  g_autoptr (GArray) hands = NULL;
  double shares[M24_N_SKILLS];
  M24Skill wanted;

  if (review != NULL)
    return (M24CoachChoice){ *review, M24_REASON_REVIEW, M24_SKILL_GENERAL };

  hands = list_hands (&player, random);
  measure_shares (hands, &player, shares);
  wanted = draw_weak_skill (&player, shares, random);
  if (player.weakness[wanted] > CERTAIN)
    reason = M24_REASON_WEAK_SKILL;
  if (wanted == M24_SKILL_GENERAL && player.n_misses > 0 &&
      count_weak_skills (&player, M24_SKILL_BIT (M24_SKILL_GENERAL) - 1) == 0 &&
      m24_random_fraction (random) < EXPLORING_SHARE * measure_ease (&player))
    wanted = find_least_tried (&player, shares);

  return (M24CoachChoice){ find_nearest (hands, &player, wanted, past, random), reason, wanted };
}
