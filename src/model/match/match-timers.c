/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/match/match-timers.h"

#include "model/match/match-state-private.h"

#define DEAL_TIME 1200
#define MISS_TIME 1800
#define RESULT_TIME 3500 /* where no person is there to ask for the next hand */
#define MOVE_DELAY 1100
#define UNHURRIED_FACTOR 3

static gint64
at_pace (M24Match *self, gint64 time)
{
  return self->setup.unhurried ? time * UNHURRIED_FACTOR : time;
}

void
m24_match_limit_time (M24Match *self)
{
  static const gint64 limits[] = {
    [M24_ANSWER_TIME_15_SECONDS] = 15000,
    [M24_ANSWER_TIME_30_SECONDS] = 30000,
    [M24_ANSWER_TIME_NO_LIMIT] = M24_NEVER,
  };

  self->time_left = limits[self->setup.answer_time];
}

void
m24_match_delay_computers (M24Match *self)
{
  self->move_delay = at_pace (self, MOVE_DELAY);
}

void
m24_match_take_step (M24Match *self)
{
  /* What has passed since the clock was read is taken off at the next reading, less any hold. */
  const gint64 passed = m24_match_get_time_since_reading (self);

  if (m24_setup_is_against_the_clock (&self->setup))
    self->step_time_left = MAX (passed - self->hold_left, 0) + M24_STEP_SECONDS * 1000;
}

void
m24_match_enter (M24Match *self, M24Phase phase, guint turn)
{
  self->phase = phase;
  self->turn = turn;
  self->hold_left = self->time_held = 0;
  self->may_hold =
      phase == M24_PHASE_LOOKING ||
      (phase == M24_PHASE_ANSWERING && self->setup.variant->choice_kind == M24_CHOICE_SEAT);
  m24_match_delay_computers (self);
  self->time_left = M24_NEVER;
  self->step_time_left = M24_NEVER;

  if (phase == M24_PHASE_DEALING)
    self->time_left = at_pace (self, DEAL_TIME);
  else if (phase == M24_PHASE_MISSED)
    self->time_left = at_pace (self, MISS_TIME);
  else if (phase == M24_PHASE_ANSWERING && m24_setup_is_person (&self->setup, turn))
    {
      m24_match_limit_time (self);
      if (m24_setup_is_against_the_clock (&self->setup))
        self->step_time_left = M24_STEP_SECONDS * 1000;
    }
  else if (phase == M24_PHASE_SETTLED && m24_setup_count_people (&self->setup) == 0)
    self->time_left = at_pace (self, RESULT_TIME);
}

void
m24_match_read_clock (M24Match *self)
{
  self->last_reading = self->clock () / G_TIME_SPAN_MILLISECOND;
}

gint64
m24_match_get_time_since_reading (M24Match *self)
{
  const gint64 time = (self->clock () / G_TIME_SPAN_MILLISECOND) - self->last_reading;

  return self->paused ? 0 : MAX (time, 0);
}

void
m24_match_advance_timers (M24Match *self, gint64 time)
{
  if (self->time_left != M24_NEVER)
    self->time_left -= time;
  if (self->step_time_left != M24_NEVER)
    self->step_time_left -= time;
  self->move_delay = MAX (self->move_delay - time, 0);
}
