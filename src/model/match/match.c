/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/match/match.h"
#include "model/match/match-private.h"

#include <glib/gi18n.h>

#include "core/typed.h"

/* How long a seat that slapped before the cards were up must wait once they are. */
#define EARLY_SLAP_WAIT 1000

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
m24_match_finalize (GObject *object)
{
  M24Match *self = M24_MATCH (object);

  for (guint seat = 0; seat < self->n_seats; seat++)
    g_free (self->seats[seat].name);
  g_clear_object (&self->round);
  g_string_free (self->news, TRUE);

  G_OBJECT_CLASS (m24_match_parent_class)->finalize (object);
}

static void
m24_match_class_init (M24MatchClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = m24_match_finalize;

  signals[CHANGED] = g_signal_new ("changed", M24_TYPE_MATCH, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 0);
  signals[ANNOUNCED] = g_signal_new ("announced", M24_TYPE_MATCH, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                     NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
  signals[REFUSED] = g_signal_new ("refused", M24_TYPE_MATCH, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
  signals[CARD_MOVED] = g_signal_new ("card-moved", M24_TYPE_MATCH, G_SIGNAL_RUN_LAST, 0, NULL,
                                      NULL, NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
}

static void
m24_match_init (M24Match *self)
{
  self->news = g_string_new (NULL);
  self->is_news_told = TRUE;
}

M24Match *
m24_match_new_empty (const M24Setup *setup, M24MatchClock clock)
{
  M24Match *self = g_object_new (M24_TYPE_MATCH, NULL);

  self->setup = *setup;
  self->n_seats = m24_setup_count_seats (setup);
  for (guint seat = 0; seat < self->n_seats; seat++)
    self->seats[seat].name = m24_setup_dup_name (setup, seat);
  self->clock = clock;
  m24_match_read_clock (self);
  return self;
}

M24Match *
m24_match_new_with_deck (const M24Setup *setup,
                         const M24Deck *deck,
                         guint64 seed,
                         M24MatchClock clock)
{
  M24Match *self = m24_match_new_empty (setup, clock);

  self->random.state = seed;
  m24_match_start (self, deck);
  m24_match_publish (self);
  return self;
}

M24Match *
m24_match_new (const M24Setup *setup, guint64 seed, M24MatchClock clock)
{
  M24Random random = { seed };
  const M24Deck deck = m24_deck_shuffled (setup->pictures, setup->jokers, &random);

  return m24_match_new_with_deck (setup, &deck, random.state, clock);
}

void
m24_match_report_move (M24Match *self, M24CardMove move)
{
  g_signal_emit (self, signals[CARD_MOVED], 0, &move);
}

/* Ends every step of the game. */
void
m24_match_publish (M24Match *self)
{
  const gboolean has_news = !self->is_news_told;

  self->is_news_told = TRUE;
  m24_round_set_locked (self->round, !m24_match_can_give_up (self));
  g_signal_emit (self, signals[CHANGED], 0);
  if (has_news)
    g_signal_emit (self, signals[ANNOUNCED], 0, self->news->str);
}

static void
on_round_event (M24Match *self, const M24RoundEvent *event)
{
  if (event->kind == M24_EVENT_REFUSED || !m24_match_can_give_up (self))
    return;

  if (event->kind == M24_EVENT_MERGED)
    self->time_to_begin = M24_NEVER;
  g_signal_emit (self, signals[CHANGED], 0);
}

static void
on_round_state (M24Match *self)
{
  if (!m24_match_can_give_up (self) || m24_round_get_last_card (self->round) == NULL)
    return;

  m24_match_read_clock (self);
  m24_match_judge_last_card (self);
  m24_match_publish (self);
}

void
m24_match_set_round (M24Match *self, M24Round *round)
{
  if (self->round != NULL)
    g_signal_handlers_disconnect_by_data (self->round, self);

  g_set_object (&self->round, round);
  g_signal_connect_object (round, "event", G_CALLBACK (on_round_event), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (round, "notify::state", G_CALLBACK (on_round_state), self,
                           G_CONNECT_SWAPPED);
}

const M24Setup *
m24_match_get_setup (M24Match *self)
{
  return &self->setup;
}

M24Phase
m24_match_get_phase (M24Match *self)
{
  return self->phase;
}

gboolean
m24_match_is_paused (M24Match *self)
{
  return self->paused;
}

M24Round *
m24_match_get_round (M24Match *self)
{
  return self->round;
}

gboolean
m24_match_is_covered (M24Match *self)
{
  return self->paused || self->phase == M24_PHASE_DEALING;
}

guint
m24_match_get_owner (M24Match *self, guint place)
{
  return self->owners[place];
}

guint
m24_match_get_turn (M24Match *self)
{
  return self->turn;
}

guint
m24_match_count_seats (M24Match *self)
{
  return self->n_seats;
}

const char *
m24_match_get_name (M24Match *self, guint seat)
{
  return self->seats[seat].name;
}

M24SeatState
m24_match_get_seat_state (M24Match *self, guint seat)
{
  return self->seats[seat].state;
}

const M24Deck *
m24_match_get_stack (M24Match *self, guint seat)
{
  return &self->seats[seat].stack;
}

guint
m24_match_get_score (M24Match *self, guint seat)
{
  return self->seats[seat].score;
}

gboolean
m24_match_is_winner (M24Match *self, guint seat)
{
  return self->phase == M24_PHASE_OVER && m24_match_has_won (self, seat);
}

guint
m24_match_get_caller (M24Match *self)
{
  for (guint seat = 0; seat < self->n_seats; seat++)
    if (self->seats[seat].state == M24_SEAT_CALLED)
      return seat;
  return M24_NO_SEAT;
}

guint
m24_match_get_put_back (M24Match *self)
{
  const gboolean is_chosen = self->phase == M24_PHASE_CHOOSING && self->turn > 0 &&
                             self->setup.variant->choice_kind == M24_CHOICE_CARD;

  return is_chosen ? self->put_back : M24_NO_PLACE;
}

gboolean
m24_match_is_unsolved (M24Match *self, const M24Expr **way)
{
  const gboolean is_abandoned =
      self->phase == M24_PHASE_CHOOSING && self->setup.variant->choice_kind == M24_CHOICE_CARD;

  if ((self->phase < M24_PHASE_SETTLED && !is_abandoned) || m24_round_is_over (self->round))
    return FALSE;

  *way = self->study->can_be_made ? self->study->way : NULL;
  return TRUE;
}

static gboolean
is_in_play (M24Match *self, M24Phase phase, guint seat)
{
  return !self->paused && self->phase == phase && m24_setup_is_person (&self->setup, seat);
}

gboolean
m24_match_can_pass (M24Match *self, guint seat)
{
  return is_in_play (self, M24_PHASE_LOOKING, seat) && self->seats[seat].state == M24_SEAT_THINKING;
}

/* A pass binds nobody: whoever then sees a way may still slap. */
gboolean
m24_match_can_slap (M24Match *self, guint seat)
{
  return m24_match_can_pass (self, seat) ||
         (is_in_play (self, M24_PHASE_LOOKING, seat) && self->seats[seat].state == M24_SEAT_PASSED);
}

gboolean
m24_match_can_choose (M24Match *self, guint index)
{
  return is_in_play (self, M24_PHASE_CHOOSING, self->turn) && index < M24_CLASSIC_CARDS &&
         m24_match_get_referee (self)->list_choices (self) & (1U << index);
}

gboolean
m24_match_can_give_up (M24Match *self)
{
  return is_in_play (self, M24_PHASE_ANSWERING, self->turn);
}

static void
refuse (M24Match *self, char *reason)
{
  g_signal_emit (self, signals[REFUSED], 0, reason);
  g_free (reason);
}

void
m24_match_slap (M24Match *self, guint seat)
{
  M24Seat *slapper;

  g_return_if_fail (m24_setup_is_person (&self->setup, seat));

  slapper = &self->seats[seat];
  slapper->slapped_early |= is_in_play (self, M24_PHASE_DEALING, seat);
  m24_match_wake (self);

  if (!m24_match_can_slap (self, seat))
    refuse (self, m24_match_explain_seat (self, seat));
  else if (slapper->slapped_early && self->looked < EARLY_SLAP_WAIT)
    /* Translators: %s is a player's name. */
    refuse (self, g_strdup_printf (_ ("%s slapped too soon, and waits a second."), slapper->name));
  else
    {
      m24_match_suspect_slap (self, seat);
      m24_match_take_slap (self, seat);
      m24_match_publish (self);
    }
}

void
m24_match_pass (M24Match *self, guint seat)
{
  g_return_if_fail (m24_setup_is_person (&self->setup, seat));

  m24_match_wake (self);
  if (!m24_match_can_pass (self, seat))
    refuse (self, m24_match_explain_seat (self, seat));
  else
    {
      m24_match_take_pass (self, seat);
      m24_match_publish (self);
    }
}

void
m24_match_choose (M24Match *self, guint index)
{
  m24_match_wake (self);
  if (!m24_match_can_choose (self, index))
    refuse (self, m24_match_explain_phase (self));
  else
    {
      m24_match_get_referee (self)->chosen (self, index);
      m24_match_publish (self);
    }
}

void
m24_match_begin_sum (M24Match *self)
{
  if (!m24_match_can_give_up (self) || self->time_to_begin == M24_NEVER)
    return;

  self->time_to_begin = M24_NEVER;
  m24_match_publish (self);
}

void
m24_match_answer_with_sum (M24Match *self, const char *text)
{
  g_autoptr (GError) error = NULL;

  m24_match_wake (self);
  if (!m24_match_can_give_up (self))
    refuse (self, m24_match_explain_phase (self));
  else if (m24_round_play_sum (self->round, text, &error))
    return;
  else if (!g_error_matches (error, M24_TYPED_ERROR, M24_TYPED_ERROR_WRONG))
    refuse (self, g_strdup (error->message));
  else
    {
      m24_match_take_wrong_sum (self, error->message);
      m24_match_publish (self);
    }
}

void
m24_match_give_up (M24Match *self)
{
  m24_match_wake (self);
  if (!m24_match_can_give_up (self))
    refuse (self, m24_match_explain_phase (self));
  else
    {
      m24_match_take_surrender (self);
      m24_match_publish (self);
    }
}

void
m24_match_next_hand (M24Match *self)
{
  m24_match_wake (self);
  if (self->paused || self->phase != M24_PHASE_SETTLED)
    refuse (self, m24_match_explain_phase (self));
  else
    {
      m24_match_deal (self);
      m24_match_publish (self);
    }
}

void
m24_match_set_paused (M24Match *self, gboolean paused)
{
  m24_match_wake (self);
  if (self->paused == paused || self->phase == M24_PHASE_OVER)
    return;

  self->paused = paused;
  m24_match_publish (self);
}
