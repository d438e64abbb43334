/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/match/common-rules.h"

#include <string.h>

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

/* One step's events are kept until another step adds any, or a hand begins. */
static void
drop_announced_events (M24Match *self)
{
  if (!self->are_events_announced)
    return;

  g_array_set_size (self->events, 0);
  g_clear_pointer (&self->wrong_sum, g_free);
}

void
m24_match_add_event (M24Match *self, M24MatchEvent event)
{
  drop_announced_events (self);
  self->are_events_announced = FALSE;
  g_array_append_val (self->events, event);
}

void
m24_match_add_event_for_seat (M24Match *self, M24MatchEventKind kind, guint seat)
{
  m24_match_add_event (self, (M24MatchEvent){ kind, seat, M24_NO_SEAT });
}

static void
note_move (M24Match *self, M24CardMove move)
{
  g_array_append_val (self->card_moves, move);
}

static void
put_under (M24CardStack *deck, M24Card card)
{
  deck->cards[deck->n_cards++] = card;
}

static M24Card
take_top (M24CardStack *deck)
{
  const M24Card card = deck->cards[0];

  deck->n_cards--;
  memmove (deck->cards, deck->cards + 1, deck->n_cards * sizeof card);
  return card;
}

void
m24_match_start (M24Match *self, const M24CardStack *deck)
{
  const guint stack_size = deck->n_cards / self->n_seats;

  if (self->setup.variant->has_stacks)
    for (guint i = 0; i < deck->n_cards; i++)
      put_under (i / stack_size < self->n_seats ? &self->seats[i / stack_size]->stack
                                                : &self->aside,
                 deck->cards[i]);
  else if (m24_setup_get_set (&self->setup) == NULL)
    self->deck = *deck;

  m24_match_deal (self);
}

static M24Card
turn_up (M24Match *self, guint place)
{
  const guint seat = self->owners[place];
  const M24Card card = take_top (seat == M24_NO_SEAT ? &self->deck : &self->seats[seat]->stack);

  note_move (self, (M24CardMove){ card, place, seat, .is_dealt = TRUE });
  return card;
}

static void
take_away (M24Match *self, guint place, guint seat)
{
  const M24Card card = m24_round_get_cards (self->round)[place];

  if (m24_setup_get_set (&self->setup) == NULL)
    put_under (self->setup.variant->has_stacks ? &self->seats[seat]->stack : &self->aside, card);
  note_move (self, (M24CardMove){ card, place, seat, .is_dealt = FALSE });
}

static void
lay_out (M24Match *self, const M24Card *cards, guint n_cards, M24Rules rules)
{
  g_autoptr (M24Round) round =
      m24_round_new (cards, n_cards, rules, m24_match_get_round_flags (self));

  g_set_object (&self->round, round);
}

/* The computer players' plans follow from a seed, so that a game that is loaded has the same
 * ones. */
void
m24_match_make_plans (M24Match *self)
{
  M24Random random = { self->plan_seed };

  self->analysis =
      m24_hand_analyze (m24_round_get_hand (self->round), m24_round_get_rules (self->round));
  for (guint seat = 0; seat < self->n_seats; seat++)
    if (!m24_setup_is_person (&self->setup, seat))
      self->seats[seat]->plan =
          m24_computer_make_plan (&self->setup, seat, self->analysis, &random);
}

static void
begin_hand (M24Match *self, const M24Card *cards, guint n_cards, M24Rules rules)
{
  for (guint seat = 0; seat < self->n_seats; seat++)
    {
      self->seats[seat]->state = M24_SEAT_THINKING;
      self->seats[seat]->slapped_early = FALSE;
    }

  lay_out (self, cards, n_cards, rules);
  self->suspects = 0;
  self->looked = 0;
  self->plan_seed = m24_random_next (&self->random);
  m24_match_make_plans (self);

  drop_announced_events (self);
  m24_match_enter (self, M24_PHASE_DEALING, M24_NO_SEAT);
}

static void
reshuffle (M24Match *self)
{
  while (self->aside.n_cards > 0)
    put_under (&self->deck, take_top (&self->aside));
  m24_random_shuffle (&self->random, self->deck.cards, self->deck.n_cards, sizeof (M24Card));
}

static void
deal_from_set (M24Match *self)
{
  const M24Deal *deal = m24_hand_set_get (self->setup.set, self->n_ended);
  M24Card cards[M24_MAX_CARDS];

  m24_deal_to_cards (deal, &self->setup.set->request.spec, cards);
  for (guint place = 0; place < deal->hand.n_cards; place++)
    note_move (self, (M24CardMove){ cards[place], place, M24_NO_SEAT, .is_dealt = TRUE });
  begin_hand (self, cards, deal->hand.n_cards, deal->rules);
}

static void
deal_playing_cards (M24Match *self)
{
  M24Card cards[M24_CLASSIC_CARDS];

  if (self->setup.variant->has_stacks)
    self->setup.variant->share_places (self, self->owners);
  else if (self->deck.n_cards < M24_CLASSIC_CARDS)
    reshuffle (self);

  for (guint place = 0; place < M24_CLASSIC_CARDS; place++)
    cards[place] = turn_up (self, place);
  begin_hand (self, cards, M24_CLASSIC_CARDS, m24_setup_get_rules (&self->setup));
}

void
m24_match_deal (M24Match *self)
{
  for (guint place = 0; place < M24_MAX_CARDS; place++)
    self->owners[place] = M24_NO_SEAT;

  if (m24_setup_get_set (&self->setup) != NULL)
    deal_from_set (self);
  else
    deal_playing_cards (self);
}

static void
note_played_hand (M24Match *self)
{
  const M24PlayedHand played = { *m24_round_get_hand (self->round),
                                 m24_round_get_rules (self->round),
                                 m24_round_get_state (self->round) == M24_ROUND_MADE ? self->turn
                                                                                     : M24_NO_SEAT,
                                 self->analysis->can_be_made };

  if (self->hands->len == M24_MAX_PLAYED_HANDS)
    g_array_remove_index (self->hands, 0);
  g_array_append_val (self->hands, played);
}

/* A new hand: the card in each of @places goes under its owner's stack, who turns up another. */
void
m24_match_replace_cards (M24Match *self, guint places)
{
  M24Card cards[M24_CLASSIC_CARDS];

  note_played_hand (self);
  memcpy (cards, m24_round_get_cards (self->round), sizeof cards);
  for (guint place = 0; place < M24_CLASSIC_CARDS; place++)
    if (places & (1U << place))
      {
        take_away (self, place, self->owners[place]);
        cards[place] = turn_up (self, place);
      }
  begin_hand (self, cards, M24_CLASSIC_CARDS, m24_setup_get_rules (&self->setup));
}

/* The same hand as it was dealt, with no merges of the last player's left to undo. */
void
m24_match_restore_cards (M24Match *self)
{
  lay_out (self, m24_round_get_cards (self->round), m24_round_get_n_places (self->round),
           m24_round_get_rules (self->round));
}

static gboolean
is_head_start_in_use (M24Match *self)
{
  for (guint seat = 0; seat < self->n_seats; seat++)
    if (self->seats[seat]->state == M24_SEAT_THINKING &&
        m24_setup_get_wait (&self->setup, seat) == 0)
      return TRUE;
  return FALSE;
}

static void
end_head_start (M24Match *self)
{
  for (guint seat = 0; seat < self->n_seats; seat++)
    self->looked = MAX (self->looked, m24_setup_get_wait (&self->setup, seat));
}

void
m24_match_handle_slap (M24Match *self, guint seat)
{
  self->seats[seat]->state = M24_SEAT_SLAPPED;
  if (!is_head_start_in_use (self))
    end_head_start (self);
  self->setup.variant->slapped (self, seat);
}

void
m24_match_let_slapper_answer (M24Match *self, guint seat)
{
  const gboolean refutes = m24_match_get_caller (self) != M24_NO_SEAT;

  m24_match_add_event_for_seat (
      self, refutes ? M24_MATCH_SLAPPED_TO_REFUTE : M24_MATCH_SLAPPED_FIRST, seat);
  m24_match_enter (self, M24_PHASE_ANSWERING, seat);
}

void
m24_match_handle_pass (M24Match *self, guint seat)
{
  guint rank = 0;

  for (guint other = 0; other < self->n_seats; other++)
    if (self->seats[other]->state == M24_SEAT_PASSED)
      rank = MAX (rank, self->seats[other]->pass_rank + 1);

  self->seats[seat]->pass_rank = MIN (rank, M24_MAX_SEATS);
  self->seats[seat]->state = M24_SEAT_PASSED;

  /* In Points a pass is a call, which the others must have their whole time to refute. */
  if (!self->setup.variant->has_stacks || !is_head_start_in_use (self))
    end_head_start (self);
  self->setup.variant->passed (self, seat);
}

void
m24_match_end_answer (M24Match *self, M24MatchEventKind outcome)
{
  m24_match_add_event_for_seat (self, outcome, self->turn);
  self->setup.variant->answered (self, outcome == M24_MATCH_MADE);
}

void
m24_match_judge_last_card (M24Match *self)
{
  m24_match_end_answer (self, m24_round_get_state (self->round) == M24_ROUND_MADE
                                  ? M24_MATCH_MADE
                                  : M24_MATCH_MISSED);
}

void
m24_match_handle_give_up (M24Match *self)
{
  const gboolean bluffed = self->seats[self->turn]->plan.intent == M24_INTENT_BLUFF;

  m24_match_end_answer (self, bluffed ? M24_MATCH_BLUFFED : M24_MATCH_GAVE_UP);
}

void
m24_match_run_out_of_time (M24Match *self)
{
  if (self->phase == M24_PHASE_SETTLED)
    m24_match_deal (self);
  else if (self->phase == M24_PHASE_DEALING)
    m24_match_enter (self, M24_PHASE_LOOKING, M24_NO_SEAT);
  else if (self->phase == M24_PHASE_ANSWERING)
    m24_match_end_answer (self, self->time_left == 0 ? M24_MATCH_OUT_OF_TIME : M24_MATCH_TOO_SLOW);
  else
    self->setup.variant->time_up (self);
}

/* Ends the hand. The cards go to @taker or, for M24_NO_SEAT, back to where they came from. */
void
m24_match_end_hand (M24Match *self, guint taker)
{
  for (guint place = 0; place < m24_round_get_n_places (self->round); place++)
    take_away (self, place, taker != M24_NO_SEAT ? taker : self->owners[place]);
  note_played_hand (self);
  self->n_ended++;

  m24_match_enter (self, m24_match_has_winner (self) ? M24_PHASE_OVER : M24_PHASE_SETTLED,
                   M24_NO_SEAT);
  if (self->phase == M24_PHASE_OVER)
    m24_match_add_event_for_seat (self, M24_MATCH_GAME_WON, M24_NO_SEAT);
}

/* Ends a hand in a game with stacks: the cards go to @rival, or to the seat that answered wrongly.
 */
void
m24_match_give_cards (M24Match *self, guint rival, gboolean right)
{
  const guint taker = right ? rival : self->turn;

  m24_match_add_event_for_seat (self, M24_MATCH_TOOK_CARDS, taker);
  m24_match_end_hand (self, taker);
}
