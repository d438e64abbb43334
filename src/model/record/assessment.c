/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/record/assessment.h"

#include <math.h>

#include "model/record/record-private.h"

/* A rating, as in chess: each result moves the player's height by how much it surprised us.
 * Whatever their true chances are, that settles where our guesses are right on average, so dealing
 * hands that we guess at three in four gets about three in four. */

/* The chance of making a hand of the player's own height unaided. */
#define AIM 0.83
#define LOG_ODDS_PER_RUNG 2.0
#define MAX_REPLAYED 2000
#define N_RECENT 16

/* In rungs, for a result that is a complete surprise. */
#define FIRST_STEP 0.6
#define LEAST_STEP 0.11

/* A player who misses nothing is too low, and climbs this far with each hand. It is slow where the
 * next rung has new arithmetic, and through Steady, so that luck seldom carries anyone two rungs.
 */
static const double climbs[M24_N_RUNGS] = { 0.14, 0.14, 0.14, 0.2, 0.45, 0.17, 0.26, 0.26 };
#define RUN_FOR_EACH_MISS 4
#define LONGEST_RUN_TO_CLIMB 12

/* A player of 24 is sent down to the decks only on making less than this unaided. */
#define LEAST_SHARE_AT_24 0.5

/* However many hands are made, they show little about those that are this much harder. */
#define MAX_LEAD 0.7

/* A choice of where to begin counts as this many hands made there. */
#define FOOTING_OF_A_CHOICE 10

/* A weak skill takes this share off a hand's chance. Nothing is ever quite sure, so that a change
 * in the player is soon noticed. */
#define WEAKNESS_COST 0.45
#define FIRST_WEAKNESS 0.08
#define LEAST_WEAKNESS 0.04
#define MOST_WEAKNESS 0.995

static const struct
{
  const char *id;
  M24Rung first;
  M24Rung last;
} starts[] = {
  [M24_START_ADDING] = { "adding", M24_RUNG_FIRST_SUMS, M24_RUNG_UP_TO_TWENTY },
  [M24_START_TIMES_TABLES] = { "times-tables", M24_RUNG_TIMES_TABLES, M24_RUNG_THREE_CARDS },
  [M24_START_24] = { "24", M24_RUNG_GENTLE, M24_RUNG_PUZZLER },
};

M24Start
m24_start_get (M24Record *record, guint *time)
{
  JsonObject *facts = m24_facts_lookup (record->facts, M24_PATH ("start"));
  M24Start latest = M24_START_NOT_CHOSEN;
  guint latest_time = 0;

  for (M24Start start = 0; start < M24_START_NOT_CHOSEN; start++)
    if (m24_record_get_time (record, facts, starts[start].id) > latest_time)
      {
        latest = start;
        latest_time = m24_record_get_time (record, facts, starts[start].id);
      }

  if (time != NULL)
    *time = latest_time;
  return latest;
}

void
m24_start_choose (M24Record *record, M24Start start)
{
  guint time = 0;

  m24_start_get (record, &time);
  m24_record_add_after (record, "start", starts[start].id, MAX (time, record->reset));
}

static void
set_height (M24Assessment *self, double height)
{
  self->height = CLAMP (height, 0, M24_N_RUNGS);
  self->level = m24_level_at_height (self->height);
  self->rung = m24_rung_of_level (self->level);
  self->best_level = MAX (self->best_level, self->level);
}

static void
begin_at (M24Assessment *self, M24Rung rung)
{
  self->best_level = self->n_results = self->n_misses = self->run = 0;
  self->footing = 0;
  set_height (self, rung + (rung == M24_RUNG_FIRST_SUMS ? 0.1 : 0.3));
  self->recent_share = AIM;
}

/* By Bayes' rule, for each of the hand's skills. One that is known to be weak takes the blame from
 * the others. */
static void
weigh_skills (M24Assessment *self, guint skills, double chance, gboolean is_unaided)
{
  for (guint left = skills; left != 0; left &= left - 1)
    chance *= 1 - WEAKNESS_COST * self->weakness[g_bit_nth_lsf (left, -1)];

  for (guint left = skills; left != 0; left &= left - 1)
    {
      const int skill = g_bit_nth_lsf (left, -1);
      const double if_weak =
          chance / (1 - WEAKNESS_COST * self->weakness[skill]) * (1 - WEAKNESS_COST);

      self->weakness[skill] *= is_unaided ? if_weak / chance : (1 - if_weak) / (1 - chance);
      self->weakness[skill] = CLAMP (self->weakness[skill], LEAST_WEAKNESS, MOST_WEAKNESS);
      self->n_tried[skill]++;
    }
}

/* A first miss never loses the rung. */
static double
find_next_height (const M24Assessment *self, const M24GradedAttempt *attempt, double surprise)
{
  const double hand = attempt->hand.height;
  double height =
      self->height + surprise * MAX (FIRST_STEP / (1 + self->n_results / 8.0), LEAST_STEP);

  if (attempt->day != M24_NO_DAY &&
      self->run > MIN (self->n_misses * RUN_FOR_EACH_MISS, LONGEST_RUN_TO_CLIMB))
    height = MAX (height, self->height + climbs[self->rung]);
  if (self->n_misses == 0 && attempt->day != M24_NO_DAY)
    height = MAX (height, self->rung);
  if (self->rung >= M24_RUNG_GENTLE && self->recent_share > LEAST_SHARE_AT_24)
    height = MAX (height, M24_RUNG_GENTLE);
  return MIN (height, MAX (self->height, hand + MAX_LEAD));
}

/* A weak table or tactic is practised where the player is. A weak operation holds them back. */
static double
allow_for_weakness (const M24Assessment *self, guint skills, double chance)
{
  for (guint left = skills & (M24_SKILL_BIT (M24_SKILL_FIRST_OP) - 1); left != 0; left &= left - 1)
    if (self->weakness[g_bit_nth_lsf (left, -1)] > M24_LIKELY_WEAK)
      chance *= 1 - WEAKNESS_COST / 2;
  return chance;
}

static void
learn (M24Assessment *self, const M24GradedAttempt *attempt)
{
  static const double credits[] = { [M24_RESULT_UNAIDED] = 1,
                                    [M24_RESULT_NUDGED] = 0.25,
                                    [M24_RESULT_HINTED] = 0.05,
                                    [M24_RESULT_NOT_MADE] = 0 };
  const gboolean is_unaided = attempt->result == M24_RESULT_UNAIDED;
  const double chance =
      1 / (1 + (1 - AIM) / AIM * exp (LOG_ODDS_PER_RUNG * (attempt->hand.height - self->height)));
  const double surprise =
      credits[attempt->result] - allow_for_weakness (self, attempt->hand.skills, chance);

  weigh_skills (self, attempt->hand.skills & ~M24_SKILL_BIT (M24_SKILL_GENERAL), chance,
                is_unaided);
  self->run = is_unaided ? self->run + 1 : 0;
  set_height (self, find_next_height (self, attempt, surprise));

  /* Marks leave out the hands that were given up on, so the first attempts still count for much. */
  if (attempt->day == M24_NO_DAY)
    return;
  self->n_results++;
  self->n_misses += is_unaided ? 0 : 1;
  self->recent_share += (is_unaided - self->recent_share) / MIN (self->n_results + 3, N_RECENT);
}

/* Making a hand from far below shows nothing, but a player who mostly plays those belongs there. */
static void
follow_attempt (M24Assessment *self, const M24GradedAttempt *attempt)
{
  const gboolean is_unaided = attempt->result == M24_RESULT_UNAIDED;

  if (attempt->hand.rung + 1 >= MIN (self->rung, M24_RUNG_GENTLE))
    self->footing += is_unaided ? 1 : 0;
  else if (--self->footing < 0)
    begin_at (self, attempt->hand.rung);
  else if (is_unaided)
    return;

  learn (self, attempt);
}

typedef struct
{
  M24Assessment assessment;
  M24GradedAttempts past;
  guint next;
  M24Start start; /* until it has been followed */
  guint start_time;
} Replay;

/* With no choice, a player begins where they first played, but no higher than Gentle. */
static Replay
begin_replay (M24Record *record, guint most)
{
  Replay replay = { .past = m24_attempts_get_graded (record) };

  for (M24Skill skill = 0; skill < M24_SKILL_GENERAL; skill++)
    replay.assessment.weakness[skill] = FIRST_WEAKNESS;

  replay.next = replay.past.len - MIN (replay.past.len, most);
  replay.start = m24_start_get (record, &replay.start_time);
  begin_at (&replay.assessment,
            replay.past.len > 0 ? MIN (replay.past.entries[replay.next].hand.rung, M24_RUNG_GENTLE)
                                : M24_RUNG_GENTLE);
  return replay;
}

/* A choice moves only a player who is somewhere else. */
static void
follow_start (Replay *replay)
{
  M24Assessment *self = &replay->assessment;

  if (replay->start == M24_START_NOT_CHOSEN)
    return;

  if (replay->next == 0 || self->rung < starts[replay->start].first ||
      self->rung > starts[replay->start].last)
    begin_at (self, starts[replay->start].first);
  self->footing = MAX (self->footing, FOOTING_OF_A_CHOICE);
  replay->start = M24_START_NOT_CHOSEN;
}

static void
replay_until (Replay *replay, M24Day last)
{
  for (; replay->next < replay->past.len && replay->past.entries[replay->next].day <= last;
       replay->next++)
    {
      if (replay->past.entries[replay->next].time >= replay->start_time)
        follow_start (replay);
      follow_attempt (&replay->assessment, &replay->past.entries[replay->next]);
    }

  if (replay->next == 0 || replay->next == replay->past.len)
    follow_start (replay);
}

M24Assessment
m24_assess (M24Record *record)
{
  Replay replay = begin_replay (record, MAX_REPLAYED);

  replay_until (&replay, G_MAXUINT32);
  return replay.assessment;
}

void
m24_trace_level (M24Record *record, const M24Day *days, guint n_days, guint *levels)
{
  Replay replay = begin_replay (record, G_MAXUINT);

  for (guint i = 0; i < n_days; i++)
    {
      replay_until (&replay, days[i]);
      levels[i] = replay.assessment.level;
    }
}
