/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/match/match.h"

#include "core/parse/typed-input.h"
#include "model/base/derived-properties.h"
#include "model/match/common-rules.h"

/* How long a seat that slapped before the cards were up must wait once they are. */
#define EARLY_SLAP_WAIT 1000

/* The computer players take a slap that comes sooner than this for a bluff. */
#define SUSPICIOUS_SLAP_TIME 2000

/* Once no person is left thinking, the computer players make the same decisions this many times
 * sooner. */
#define SPEED_WITHOUT_PEOPLE 6

enum
{
  CHANGED,
  ANNOUNCED,
  REFUSED,
  CARD_MOVED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (M24Match, m24_match, G_TYPE_OBJECT)

static void
read_clock (M24Match *self)
{
  self->last_reading = self->clock () / G_TIME_SPAN_MILLISECOND;
}

/* In milliseconds of play. */
static gint64
get_time_since_reading (M24Match *self)
{
  const gint64 time = (self->clock () / G_TIME_SPAN_MILLISECOND) - self->last_reading;

  return self->paused ? 0 : MAX (time, 0);
}

/* A person has made a step of their answer, and has as long again for the next. */
static void
take_step (M24Match *self)
{
  /* What has passed since the clock was read is taken off at the next reading, less any hold. */
  const gint64 passed = get_time_since_reading (self);

  if (m24_setup_is_against_the_clock (&self->setup))
    self->step_time_left = MAX (passed - self->hold_left, 0) + M24_STEP_SECONDS * 1000;
}

static gboolean
is_over (M24Match *self)
{
  return self->phase == M24_PHASE_OVER;
}

static gboolean
is_naming (M24Match *self)
{
  return !self->paused && self->phase == M24_PHASE_CHOOSING &&
         self->setup.variant->choice_kind == M24_CHOICE_SEAT &&
         m24_setup_is_person (&self->setup, self->turn);
}

static M24Round *
get_shown_round (M24Match *self)
{
  return m24_match_is_covered (self) ? NULL : self->round;
}

static M24SeatState
get_status (M24Match *self, guint seat)
{
  if (m24_match_is_winner (self, seat))
    return M24_SEAT_WON;
  if (self->turn == seat)
    return self->phase == M24_PHASE_ANSWERING ? M24_SEAT_ANSWERING : M24_SEAT_CHOOSING;
  return self->phase >= M24_PHASE_SETTLED ? M24_SEAT_THINKING : self->seats[seat]->state;
}

/* The clock runs at the seat that is answering, or at each that has yet to reply to a call. */
static guint
count_seconds_left (M24Match *self, guint seat)
{
  const gint64 time = MIN (m24_match_get_time_left (self), m24_match_get_step_time_left (self));
  const gboolean is_awaited = self->turn != M24_NO_SEAT
                                  ? self->turn == seat
                                  : self->seats[seat]->state == M24_SEAT_THINKING;

  return time != M24_NEVER && is_awaited ? (guint) MAX ((time + 999) / 1000, 1) : 0;
}

static guint
count_seconds_to_wait (M24Match *self, guint seat)
{
  if (self->phase != M24_PHASE_LOOKING || !m24_match_is_waiting (self, seat))
    return 0;
  return (guint) ((m24_setup_get_wait (&self->setup, seat) - self->looked + 999) / 1000);
}

static void
update_seats (M24Match *self)
{
  for (guint i = 0; i < self->n_seats; i++)
    {
      M24Seat *seat = self->seats[i];

      seat->status = get_status (self, i);
      seat->seconds_left = count_seconds_left (self, i);
      seat->seconds_to_wait = count_seconds_to_wait (self, i);
      seat->can_slap = m24_match_can_slap (self, i);
      seat->can_pass = m24_match_can_pass (self, i);
      seat->can_be_named = is_naming (self) && m24_match_can_choose (self, i);
      seat->pass_meaning = m24_match_get_pass_meaning (self, i);
      m24_derived_notify (seat);
    }
}

/* Ends every step of the game. */
void
m24_match_publish (M24Match *self)
{
  const gboolean has_events = !self->are_events_announced;

  self->are_events_announced = TRUE;
  g_signal_group_set_target (self->round_signals, self->round);
  m24_round_set_moves_are_final (self->round, m24_setup_is_against_the_clock (&self->setup));
  m24_round_set_locked (self->round, !m24_match_can_give_up (self));

  for (guint i = 0; i < self->card_moves->len; i++)
    g_signal_emit (self, signals[CARD_MOVED], 0, &g_array_index (self->card_moves, M24CardMove, i));
  g_array_set_size (self->card_moves, 0);

  update_seats (self);
  m24_derived_notify (self);
  g_signal_emit (self, signals[CHANGED], 0);
  if (has_events)
    g_signal_emit (self, signals[ANNOUNCED], 0, self->events);
}

static void
on_round_event (M24Match *self, const M24RoundEvent *event)
{
  if (event->kind == M24_EVENT_REFUSED || !m24_match_can_give_up (self))
    return;

  if (event->kind == M24_EVENT_MERGED)
    take_step (self);
  update_seats (self);
  g_signal_emit (self, signals[CHANGED], 0);
}

static void
on_round_state (M24Match *self)
{
  if (!m24_match_can_give_up (self) || m24_round_get_last_card (self->round) == NULL)
    return;

  read_clock (self);
  m24_match_judge_last_card (self);
  m24_match_publish (self);
}

static void
m24_match_finalize (GObject *object)
{
  M24Match *self = M24_MATCH (object);

  g_clear_object (&self->round_signals);
  g_clear_object (&self->round);
  g_clear_object (&self->seat_list);
  m24_setup_clear (&self->setup);
  g_array_unref (self->card_moves);
  g_array_unref (self->events);
  g_array_unref (self->hands);
  g_free (self->wrong_sum);

  G_OBJECT_CLASS (m24_match_parent_class)->finalize (object);
}

static void
m24_match_class_init (M24MatchClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = m24_match_finalize;

  m24_derived_boolean (klass, "paused", G_CALLBACK (m24_match_is_paused));
  m24_derived_boolean (klass, "over", G_CALLBACK (is_over));
  m24_derived_boolean (klass, "can-deal", G_CALLBACK (m24_match_can_deal));
  m24_derived_boolean (klass, "naming", G_CALLBACK (is_naming));
  m24_derived_object (klass, "shown-round", M24_TYPE_ROUND, G_CALLBACK (get_shown_round));

  signals[CHANGED] = g_signal_new ("changed", M24_TYPE_MATCH, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 0);
  signals[ANNOUNCED] = g_signal_new ("announced", M24_TYPE_MATCH, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                     NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
  signals[REFUSED] = g_signal_new ("refused", M24_TYPE_MATCH, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
  signals[CARD_MOVED] = g_signal_new ("card-moved", M24_TYPE_MATCH, G_SIGNAL_RUN_LAST, 0, NULL,
                                      NULL, NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
}

static void
m24_match_init (M24Match *self)
{
  self->seat_list = g_list_store_new (M24_TYPE_SEAT);
  self->events = g_array_new (FALSE, FALSE, sizeof (M24MatchEvent));
  self->hands = g_array_new (FALSE, FALSE, sizeof (M24PlayedHand));
  self->are_events_announced = TRUE;
  self->may_hold = TRUE;
  self->card_moves = g_array_new (FALSE, FALSE, sizeof (M24CardMove));

  self->round_signals = g_signal_group_new (M24_TYPE_ROUND);
  g_signal_group_connect_swapped (self->round_signals, "event", G_CALLBACK (on_round_event), self);
  g_signal_group_connect_swapped (self->round_signals, "notify::state", G_CALLBACK (on_round_state),
                                  self);
}

M24Match *
m24_match_new_empty (const M24Setup *setup, M24TimeFunc clock)
{
  M24Match *self = g_object_new (M24_TYPE_MATCH, NULL);

  m24_setup_assign (&self->setup, setup);
  self->n_seats = m24_setup_count_seats (setup);
  for (guint i = 0; i < self->n_seats; i++)
    {
      g_autoptr (M24Seat) seat = g_object_new (M24_TYPE_SEAT, NULL);

      seat->setup = *setup;
      seat->setup.set = NULL; /* a seat may outlive its match */
      seat->index = i;
      g_list_store_append (self->seat_list, seat);
      self->seats[i] = seat;
    }
  self->clock = clock;
  read_clock (self);
  return self;
}

M24Match *
m24_match_new_with_deck (const M24Setup *setup,
                         const M24CardStack *deck,
                         guint64 seed,
                         M24TimeFunc clock)
{
  M24Match *self;

  g_return_val_if_fail (setup != NULL && deck != NULL && clock != NULL, NULL);

  self = m24_match_new_empty (setup, clock);
  self->random.state = seed;
  m24_match_start (self, deck);
  m24_match_publish (self);
  return self;
}

M24Match *
m24_match_new (const M24Setup *setup, guint64 seed, M24TimeFunc clock)
{
  M24Random random = { seed };
  M24CardStack deck;

  g_return_val_if_fail (setup != NULL, NULL);

  deck = m24_card_stack_shuffled (setup->pictures, setup->jokers, &random);
  return m24_match_new_with_deck (setup, &deck, random.state, clock);
}

static void
refuse (M24Match *self, M24MatchRefusalKind kind, guint seat, const GError *error)
{
  g_signal_emit (self, signals[REFUSED], 0, &(M24MatchRefusal){ kind, seat, error });
}

static void
refuse_for_now (M24Match *self)
{
  refuse (self, M24_MATCH_REFUSAL_NOT_NOW, M24_NO_SEAT, NULL);
}

static void
refuse_seat (M24Match *self, guint seat)
{
  if (self->paused || self->phase != M24_PHASE_LOOKING)
    refuse_for_now (self);
  else if (m24_match_is_waiting (self, seat))
    refuse (self, M24_MATCH_REFUSAL_MUST_WAIT, seat, NULL);
  else if (self->seats[seat]->state == M24_SEAT_SLAPPED)
    refuse (self, M24_MATCH_REFUSAL_HAS_SLAPPED, seat, NULL);
  else if (self->seats[seat]->state == M24_SEAT_OUT)
    refuse (self, M24_MATCH_REFUSAL_SITS_OUT, seat, NULL);
  else
    refuse (self, M24_MATCH_REFUSAL_HAS_PASSED, seat, NULL);
}

void
m24_match_slap (M24Match *self, guint seat)
{
  M24Seat *slapper;

  g_return_if_fail (M24_IS_MATCH (self) && m24_setup_is_person (&self->setup, seat));

  slapper = self->seats[seat];
  slapper->slapped_early |= !self->paused && self->phase == M24_PHASE_DEALING;
  m24_match_wake (self);

  if (!m24_match_can_slap (self, seat))
    refuse_seat (self, seat);
  else if (slapper->slapped_early && self->looked + self->time_held < EARLY_SLAP_WAIT)
    refuse (self, M24_MATCH_REFUSAL_TOO_SOON, seat, NULL);
  else
    {
      /* Where a bluffer can be named, the computer players pass at once and name this one. */
      if (self->setup.variant->has_bluffs && m24_setup_is_against_the_clock (&self->setup) &&
          self->looked < SUSPICIOUS_SLAP_TIME)
        self->suspects |= 1U << seat;
      m24_match_handle_slap (self, seat);
      m24_match_publish (self);
    }
}

void
m24_match_pass (M24Match *self, guint seat)
{
  g_return_if_fail (M24_IS_MATCH (self) && m24_setup_is_person (&self->setup, seat));

  m24_match_wake (self);
  if (!m24_match_can_pass (self, seat))
    refuse_seat (self, seat);
  else
    {
      if (m24_match_get_pass_meaning (self, seat) == M24_PASS_GIVE_UP)
        m24_match_handle_give_up (self);
      else
        m24_match_handle_pass (self, seat);
      m24_match_publish (self);
    }
}

void
m24_match_choose (M24Match *self, guint index)
{
  g_return_if_fail (M24_IS_MATCH (self));

  m24_match_wake (self);
  if (!m24_match_can_choose (self, index))
    refuse_for_now (self);
  else
    {
      self->setup.variant->chosen (self, index);
      m24_match_publish (self);
    }
}

void
m24_match_edit_sum (M24Match *self, const char *text)
{
  g_return_if_fail (M24_IS_MATCH (self) && text != NULL);

  if (!m24_match_can_give_up (self) || !m24_round_edit_sum (self->round, text))
    return;

  take_step (self);
  m24_match_publish (self);
}

void
m24_match_answer_with_sum (M24Match *self, const char *text)
{
  g_autoptr (GError) error = NULL;

  g_return_if_fail (M24_IS_MATCH (self) && text != NULL);

  m24_match_wake (self);
  if (!m24_match_can_give_up (self))
    refuse_for_now (self);
  else if (m24_round_play_sum (self->round, text, &error))
    return;
  else if (!g_error_matches (error, M24_TYPED_ERROR, M24_TYPED_ERROR_WRONG))
    refuse (self, M24_MATCH_REFUSAL_UNREADABLE_SUM, self->turn, error);
  else
    {
      m24_match_end_answer (self, M24_MATCH_WRONG_SUM);
      self->wrong_sum = g_strdup (text);
      m24_match_publish (self);
    }
}

void
m24_match_next_hand (M24Match *self)
{
  g_return_if_fail (M24_IS_MATCH (self));

  m24_match_wake (self);
  if (!m24_match_can_deal (self))
    refuse_for_now (self);
  else
    {
      m24_match_deal (self);
      m24_match_publish (self);
    }
}

void
m24_match_set_paused (M24Match *self, gboolean paused)
{
  g_return_if_fail (M24_IS_MATCH (self));

  m24_match_wake (self);
  if (self->paused == paused || self->phase == M24_PHASE_OVER)
    return;

  self->paused = paused;
  m24_match_publish (self);
}

void
m24_match_hold (M24Match *self, gint64 milliseconds)
{
  gint64 passed;

  g_return_if_fail (M24_IS_MATCH (self) && milliseconds >= 0);

  if (self->paused || (self->phase != M24_PHASE_DEALING && !self->may_hold))
    return;

  /* What has passed since the clock was read is taken off at the next reading. */
  passed = get_time_since_reading (self);
  self->hold_left = milliseconds > 0 ? passed + milliseconds : MIN (self->hold_left, passed);
  self->may_hold = FALSE;
}

static gint64
get_thinking_speed (M24Match *self)
{
  return m24_match_awaits_a_person (self) ? 1 : SPEED_WITHOUT_PEOPLE;
}

/* The computer player that moves next, or M24_NO_SEAT. */
static guint
find_next_computer (M24Match *self)
{
  guint next = M24_NO_SEAT;

  if (self->phase != M24_PHASE_LOOKING)
    return m24_setup_is_person (&self->setup, self->turn) ? M24_NO_SEAT : self->turn;

  for (guint seat = 0; seat < self->n_seats; seat++)
    if (self->seats[seat]->state == M24_SEAT_THINKING &&
        !m24_setup_is_person (&self->setup, seat) &&
        (next == M24_NO_SEAT || self->seats[seat]->plan.delay < self->seats[next]->plan.delay))
      next = seat;
  return next;
}

/* Milliseconds from the last reading of the clock until a computer player moves, or M24_NEVER. */
static gint64
get_computers_due (M24Match *self)
{
  const guint seat = find_next_computer (self);

  if (seat == M24_NO_SEAT)
    return M24_NEVER;
  if (self->phase != M24_PHASE_LOOKING || self->suspects != 0)
    return self->move_delay;
  return MAX (self->move_delay,
              (self->seats[seat]->plan.delay - self->looked) / get_thinking_speed (self));
}

/* A bit for each person who is waiting out a head start. */
static guint
list_waiting (M24Match *self)
{
  guint seats = 0;

  for (guint seat = 0; seat < self->n_seats && self->phase == M24_PHASE_LOOKING; seat++)
    if (m24_setup_is_person (&self->setup, seat) && m24_match_is_waiting (self, seat))
      seats |= 1U << seat;
  return seats;
}

/* From the last reading of the clock, and the end of any hold, until something is due. */
static gint64
get_next_due (M24Match *self)
{
  const guint waiting = list_waiting (self);
  gint64 due = get_computers_due (self);

  for (guint seat = 0; seat < self->n_seats; seat++)
    if (waiting & (1U << seat))
      due = MIN (due, m24_setup_get_wait (&self->setup, seat) - self->looked);
  return MIN (due, MIN (self->time_left, self->step_time_left));
}

static gint64
count_from_now (M24Match *self, gint64 due)
{
  const gint64 time = get_time_since_reading (self);

  return due == M24_NEVER ? M24_NEVER : MAX (self->hold_left + due - time, 0);
}

gint64
m24_match_get_wait (M24Match *self)
{
  g_return_val_if_fail (M24_IS_MATCH (self), M24_NEVER);

  return self->paused ? M24_NEVER : count_from_now (self, get_next_due (self));
}

gint64
m24_match_get_head_start_left (M24Match *self)
{
  gint64 left = 0;

  g_return_val_if_fail (M24_IS_MATCH (self), M24_NEVER);

  for (guint seat = 0; seat < self->n_seats && self->phase == M24_PHASE_LOOKING; seat++)
    left = MAX (left, m24_setup_get_wait (&self->setup, seat) - self->looked);
  return left > 0 ? count_from_now (self, left) : M24_NEVER;
}

gint64
m24_match_get_time_left (M24Match *self)
{
  g_return_val_if_fail (M24_IS_MATCH (self), M24_NEVER);

  if (self->phase != M24_PHASE_ANSWERING && self->phase != M24_PHASE_LOOKING)
    return M24_NEVER;
  return count_from_now (self, self->time_left);
}

gint64
m24_match_get_step_time_left (M24Match *self)
{
  g_return_val_if_fail (M24_IS_MATCH (self), M24_NEVER);

  return count_from_now (self, self->step_time_left);
}

static void
show_next_merge (M24Match *self, M24Intent intent)
{
  M24Merge merge;

  if (!m24_computer_find_merge (intent, self->analysis, m24_round_get_history (self->round),
                                &merge) ||
      !m24_round_merge (self->round, merge))
    m24_match_handle_give_up (self);
  else if (m24_round_get_last_card (self->round) != NULL)
    m24_match_judge_last_card (self);
}

static guint
list_best_choices (M24Match *self)
{
  const guint choices = self->setup.variant->list_choices (self);

  return (choices & self->suspects) != 0 ? choices & self->suspects : choices;
}

static void
move_computer (M24Match *self)
{
  const guint seat = find_next_computer (self);
  const M24Variant *variant = self->setup.variant;
  const M24Intent intent = self->seats[seat]->plan.intent;

  m24_match_delay_computers (self);
  if (self->phase == M24_PHASE_CHOOSING)
    variant->chosen (self, m24_computer_choose (list_best_choices (self), &self->random));
  else if (self->phase == M24_PHASE_ANSWERING)
    show_next_merge (self, intent);
  else if (intent == M24_INTENT_PASS || self->suspects != 0)
    m24_match_handle_pass (self, seat);
  else
    m24_match_handle_slap (self, seat);
}

static void
announce_may_slap (M24Match *self, guint seats)
{
  for (guint seat = 0; seat < self->n_seats; seat++)
    if (seats & (1U << seat))
      m24_match_add_event_for_seat (self, M24_MATCH_MAY_SLAP, seat);
}

/* One step at most, however late the call, so that no hand is played unseen after a stall. */
void
m24_match_wake (M24Match *self)
{
  gint64 time;
  gint64 due;
  gint64 played;
  guint waiting;

  g_return_if_fail (M24_IS_MATCH (self));

  time = get_time_since_reading (self);
  due = get_next_due (self);
  waiting = list_waiting (self);
  read_clock (self);
  played = CLAMP (time - self->hold_left, 0, due);
  self->time_held += MIN (self->hold_left, time);
  self->hold_left = MAX (self->hold_left - time, 0);
  if (self->phase == M24_PHASE_LOOKING)
    self->looked += played * get_thinking_speed (self);
  if (self->time_left != M24_NEVER)
    self->time_left -= played;
  if (self->step_time_left != M24_NEVER)
    self->step_time_left -= played;
  self->move_delay = MAX (self->move_delay - played, 0);
  if (self->paused || self->hold_left > 0 || played < due)
    {
      update_seats (self);
      return;
    }

  if (self->time_left == 0 || self->step_time_left == 0)
    m24_match_run_out_of_time (self);
  else if (waiting != list_waiting (self))
    announce_may_slap (self, waiting & ~list_waiting (self));
  else
    move_computer (self);
  m24_match_publish (self);
}
