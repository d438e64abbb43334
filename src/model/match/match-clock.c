/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/match/match-private.h"
#include "model/match/match.h"

#include <glib/gi18n.h>

/* All that a match does unasked: it turns the cards up, runs out of time and moves for the
 * computer players. Each of these has a countdown, and waking runs them down together. */

#define DEAL_TIME 1200
#define MISS_TIME 1800
#define RULING_TIME 3500 /* where no person is there to ask for the next hand */
#define BEAT 1100
#define UNHURRIED_FACTOR 3

/* A slap claims an answer, so the answer has to be begun at once. */
#define TIME_TO_BEGIN 5000

/* The computer players take a slap that comes sooner than this for a bluff. */
#define GLANCE 2000

/* Once no person is left thinking, the computer players reach the same ends this much sooner. */
#define HURRY 6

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

static gboolean
is_against_the_clock (M24Match *self)
{
  return !self->setup.unhurried && self->setup.answer_time != M24_ANSWER_TIME_NO_LIMIT;
}

/* Where a bluffer can be named, the computer players pass at once and do so, before there has been
 * time to think. */
void
m24_match_suspect_slap (M24Match *self, guint seat)
{
  if (self->setup.variant->has_bluffs && is_against_the_clock (self) && self->looked < GLANCE)
    self->suspects |= 1U << seat;
}

static void
time_the_answer (M24Match *self)
{
  m24_match_limit_time (self);
  if (is_against_the_clock (self))
    self->time_to_begin = TIME_TO_BEGIN;
}

void
m24_match_enter (M24Match *self, M24Phase phase, guint turn)
{
  self->phase = phase;
  self->turn = turn;
  self->beat = at_pace (self, BEAT);
  self->time_left = M24_NEVER;
  self->time_to_begin = M24_NEVER;

  if (phase == M24_PHASE_DEALING)
    self->time_left = at_pace (self, DEAL_TIME);
  else if (phase == M24_PHASE_MISSED)
    self->time_left = at_pace (self, MISS_TIME);
  else if (phase == M24_PHASE_ANSWERING && m24_setup_is_person (&self->setup, turn))
    time_the_answer (self);
  else if (phase == M24_PHASE_SETTLED && m24_setup_count_people (&self->setup) == 0)
    self->time_left = at_pace (self, RULING_TIME);
}

static gboolean
is_thinking (M24Match *self, guint seat, gboolean as_person)
{
  return self->seats[seat].state == M24_SEAT_THINKING &&
         m24_setup_is_person (&self->setup, seat) == as_person;
}

gboolean
m24_match_awaits_a_person (M24Match *self)
{
  for (guint seat = 0; seat < self->n_seats; seat++)
    if (is_thinking (self, seat, TRUE))
      return TRUE;
  return FALSE;
}

static gint64
get_thinking_speed (M24Match *self)
{
  return m24_match_awaits_a_person (self) ? 1 : HURRY;
}

/* The computer player that moves next, or M24_NO_SEAT. */
static guint
find_next_computer (M24Match *self)
{
  guint next = M24_NO_SEAT;

  if (self->phase != M24_PHASE_LOOKING)
    return m24_setup_is_person (&self->setup, self->turn) ? M24_NO_SEAT : self->turn;

  for (guint seat = 0; seat < self->n_seats; seat++)
    if (is_thinking (self, seat, FALSE) &&
        (next == M24_NO_SEAT || self->seats[seat].thought.delay < self->seats[next].thought.delay))
      next = seat;
  return next;
}

/* From the last reading of the clock until something is due. */
static gint64
get_next_due (M24Match *self)
{
  const guint seat = find_next_computer (self);
  gint64 move_due = self->beat;

  if (seat == M24_NO_SEAT)
    return MIN (self->time_left, self->time_to_begin);

  if (self->phase == M24_PHASE_LOOKING && self->suspects == 0)
    {
      const gint64 thinking =
          (self->seats[seat].thought.delay - self->looked) / get_thinking_speed (self);

      move_due = MAX (move_due, thinking);
    }
  return MIN (move_due, self->time_left);
}

static void
run_down (M24Match *self, gint64 time)
{
  if (self->phase == M24_PHASE_LOOKING)
    self->looked += time * get_thinking_speed (self);
  if (self->time_left != M24_NEVER)
    self->time_left -= time;
  if (self->time_to_begin != M24_NEVER)
    self->time_to_begin -= time;
  self->beat = MAX (self->beat - time, 0);
}

static void
run_out_of_time (M24Match *self)
{
  if (self->phase == M24_PHASE_DEALING)
    m24_match_enter (self, M24_PHASE_LOOKING, M24_NO_SEAT);
  else if (self->phase == M24_PHASE_SETTLED)
    m24_match_deal (self);
  else if (self->phase == M24_PHASE_ANSWERING)
    {
      m24_match_say (self,
                     self->time_left == 0
                         /* Translators: %s is a player's name. */
                         ? _ ("%s is out of time.")
                         /* Translators: %s is a player who slapped, and then made no move. */
                         : _ ("%s did not begin in time."),
                     self->seats[self->turn].name);
      m24_match_get_referee (self)->answered (self, FALSE);
    }
  else
    m24_match_get_referee (self)->time_up (self);
}

static void
show_next_merge (M24Match *self, M24Intent intent)
{
  M24Merge merge;

  if (!m24_computer_find_merge (intent, self->study, m24_round_get_history (self->round), &merge) ||
      !m24_round_merge (self->round, merge))
    m24_match_take_surrender (self);
  else if (m24_round_get_last_card (self->round) != NULL)
    m24_match_judge_last_card (self);
}

static guint
list_best_choices (M24Match *self)
{
  const guint choices = m24_match_get_referee (self)->list_choices (self);

  return (choices & self->suspects) != 0 ? choices & self->suspects : choices;
}

static void
move_for_computer (M24Match *self, guint seat)
{
  const M24Referee *referee = m24_match_get_referee (self);
  const M24Intent intent = self->seats[seat].thought.intent;

  self->beat = at_pace (self, BEAT);
  if (self->phase == M24_PHASE_CHOOSING)
    referee->chosen (self, m24_computer_choose (list_best_choices (self), &self->random));
  else if (self->phase == M24_PHASE_ANSWERING)
    show_next_merge (self, intent);
  else if (intent == M24_INTENT_PASS || self->suspects != 0)
    m24_match_take_pass (self, seat);
  else
    m24_match_take_slap (self, seat);
}

void
m24_match_read_clock (M24Match *self)
{
  self->last_reading = self->clock () / G_TIME_SPAN_MILLISECOND;
}

static gint64
get_time_since_reading (M24Match *self)
{
  const gint64 time = (self->clock () / G_TIME_SPAN_MILLISECOND) - self->last_reading;

  return self->paused ? 0 : MAX (time, 0);
}

static gint64
count_from_now (M24Match *self, gint64 due)
{
  const gint64 time = get_time_since_reading (self);

  return due == M24_NEVER ? M24_NEVER : MAX (due - time, 0);
}

gint64
m24_match_get_wait (M24Match *self)
{
  return self->paused ? M24_NEVER : count_from_now (self, get_next_due (self));
}

gint64
m24_match_get_time_left (M24Match *self)
{
  if (self->phase != M24_PHASE_ANSWERING && self->phase != M24_PHASE_LOOKING)
    return M24_NEVER;
  return count_from_now (self, self->time_left);
}

gint64
m24_match_get_time_to_begin (M24Match *self)
{
  return count_from_now (self, self->time_to_begin);
}

/* One step at most, however late the call: a stalled machine plays no hand behind anyone's back. */
void
m24_match_wake (M24Match *self)
{
  const gint64 time = get_time_since_reading (self);
  const gint64 due = get_next_due (self);

  m24_match_read_clock (self);
  run_down (self, MIN (time, due));
  if (self->paused || time < due)
    return;

  if (self->time_left == 0 || self->time_to_begin == 0)
    run_out_of_time (self);
  else
    move_for_computer (self, find_next_computer (self));
  m24_match_publish (self);
}
