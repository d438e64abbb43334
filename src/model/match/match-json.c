/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/match/match-json.h"

#include "model/match/common-rules.h"
#include "model/match/match-setup-json.h"
#include "model/record/record.h"
#include "model/round/round-json.h"

#define MAX_EVENTS 8

static const char *const phase_words[] = {
  "dealing", "looking", "choosing", "answering", "missed", "settled", "over", NULL,
};
static const char *const maker_words[] = { "0", "1", "2", "3", "missed", "impossible", NULL };

static const char *const state_words[] = {
  "thinking", "slapped", "passed", "called", "out", NULL,
};
static const char *const event_words[] = {
  [M24_MATCH_SLAPPED] = "slapped",
  [M24_MATCH_SLAPPED_FIRST] = "slapped-first",
  [M24_MATCH_SLAPPED_TO_REFUTE] = "slapped-to-refute",
  [M24_MATCH_PASSED] = "passed",
  [M24_MATCH_SAW_NO_ANSWER] = "saw-no-answer",
  [M24_MATCH_SAW_NONE_EITHER] = "saw-none-either",
  [M24_MATCH_CALLED] = "called",
  [M24_MATCH_CALL_IS_OPEN] = "call-is-open",
  [M24_MATCH_AGREED] = "agreed",
  [M24_MATCH_CHOOSES_CARD] = "chooses-card",
  [M24_MATCH_NAMES_AS_LAST] = "names-as-last",
  [M24_MATCH_NAMES_AS_FIRST_TO_PASS] = "names-as-first-to-pass",
  [M24_MATCH_NAMED] = "named",
  [M24_MATCH_MADE] = "made",
  [M24_MATCH_MISSED] = "missed",
  [M24_MATCH_WRONG_SUM] = "wrong-sum",
  [M24_MATCH_GAVE_UP] = "gave-up",
  [M24_MATCH_BLUFFED] = "bluffed",
  [M24_MATCH_OUT_OF_TIME] = "out-of-time",
  [M24_MATCH_TOO_SLOW] = "did-not-begin",
  [M24_MATCH_TOOK_CARDS] = "took-cards",
  [M24_MATCH_NOBODY_SLAPPED] = "nobody-slapped",
  [M24_MATCH_SCORED] = "scored",
  [M24_MATCH_REFUTED] = "refuted",
  [M24_MATCH_CALL_STOOD] = "call-stood",
  [M24_MATCH_NOBODY_SCORED] = "nobody-scored",
  [M24_MATCH_OTHERS_SCORED] = "others-scored",
  [M24_MATCH_SITS_OUT] = "sits-out",
  [M24_MATCH_MAY_SLAP] = "may-slap",
  [M24_MATCH_LOOKING_AGAIN] = "looking-again",
  [M24_MATCH_TIME_UP] = "time-up",
  [M24_MATCH_GAME_WON] = "game-won",
  NULL,
};

static void
add_stack (JsonObject *object, const char *key, const M24CardStack *stack)
{
  json_object_set_array_member (object, key, m24_cards_to_json (stack->cards, stack->n_cards));
}

static JsonObject *
seat_to_json (const M24Seat *seat)
{
  JsonObject *object = json_object_new ();

  add_stack (object, "stack", &seat->stack);
  json_object_set_int_member (object, "score", seat->score);
  json_object_set_string_member (object, "state", state_words[seat->state]);
  json_object_set_int_member (object, "pass-rank", seat->pass_rank);
  if (seat->slapped_early)
    json_object_set_boolean_member (object, "slapped-early", TRUE);
  return object;
}

static void
add_events (M24Match *match, JsonObject *object)
{
  JsonArray *events = json_array_new ();

  for (guint i = 0; i < match->events->len; i++)
    {
      const M24MatchEvent *event = &g_array_index (match->events, M24MatchEvent, i);
      JsonObject *item = json_object_new ();

      json_object_set_string_member (item, "kind", event_words[event->kind]);
      if (event->seat != M24_NO_SEAT)
        json_object_set_int_member (item, "seat", event->seat);
      if (event->named != M24_NO_SEAT)
        json_object_set_int_member (item, "named", event->named);
      json_array_add_object_element (events, item);
    }

  json_object_set_array_member (object, "events", events);
  if (match->wrong_sum != NULL)
    json_object_set_string_member (object, "wrong-sum", match->wrong_sum);
}

/* "3 3 8 8;24;1": the cards, the rules, and the seat that made it, or else a word. */
static JsonArray *
hands_to_json (const GArray *hands)
{
  JsonArray *array = json_array_sized_new (hands->len);

  for (guint i = 0; i < hands->len; i++)
    {
      const M24PlayedHand *played = &g_array_index (hands, M24PlayedHand, i);
      g_autofree char *cards = m24_hand_to_string (&played->hand);
      g_autofree char *rules = m24_rules_to_key (played->rules);
      g_autofree char *text =
          g_strjoin (";", cards, rules,
                     maker_words[played->can_be_made ? played->maker : M24_NO_SEAT + 1], NULL);

      json_array_add_string_element (array, text);
    }
  return array;
}

JsonNode *
m24_match_to_json (M24Match *match)
{
  g_autoptr (JsonObject) object = json_object_new ();
  JsonArray *seats = json_array_new ();
  JsonArray *owners = json_array_new ();

  for (guint seat = 0; seat < match->n_seats; seat++)
    json_array_add_object_element (seats, seat_to_json (match->seats[seat]));
  for (guint place = 0; place < M24_CLASSIC_CARDS; place++)
    json_array_add_int_element (owners, match->owners[place]);

  json_object_set_member (object, "setup", m24_setup_to_json (&match->setup));
  json_object_set_array_member (object, "seats", seats);
  add_stack (object, "deck", &match->deck);
  add_stack (object, "aside", &match->aside);
  if (m24_setup_get_set (&match->setup) != NULL)
    json_object_set_int_member (object, "ended", match->n_ended);
  m24_json_set_uint64 (object, "random", match->random.state);

  json_object_set_string_member (object, "phase", phase_words[match->phase]);
  json_object_set_int_member (object, "turn", match->turn);
  json_object_set_member (object, "round", m24_round_to_json (match->round));
  json_object_set_array_member (object, "owners", owners);
  json_object_set_int_member (object, "put-back", match->put_back);
  m24_json_set_uint64 (object, "thoughts", match->plan_seed);
  add_events (match, object);
  if (match->hands->len > 0)
    json_object_set_array_member (object, "hands", hands_to_json (match->hands));

  json_object_set_int_member (object, "looked", MIN (match->looked, G_MAXINT));
  if (match->time_left != M24_NEVER)
    json_object_set_int_member (object, "time-left", match->time_left);
  if (match->step_time_left != M24_NEVER)
    json_object_set_int_member (object, "time-to-begin", match->step_time_left);
  json_object_set_int_member (object, "beat", match->move_delay);
  json_object_set_int_member (object, "suspects", match->suspects);
  return json_node_init_object (json_node_alloc (), object);
}

/* @time comes in as the longest that the phase allows. */
static gboolean
read_countdown (JsonObject *object, const char *name, gint64 if_absent, gint64 *time)
{
  guint value;

  if (!json_object_has_member (object, name))
    *time = if_absent;
  else if (*time != M24_NEVER && m24_json_read_uint (object, name, G_MAXUINT, &value))
    *time = MIN (value, *time);
  else
    return FALSE;
  return TRUE;
}

static gboolean
read_stack (JsonObject *object, const char *key, M24CardStack *stack)
{
  return m24_cards_read_json (m24_json_get_array (object, key), M24_MAX_STACK_SIZE, stack->cards,
                              &stack->n_cards);
}

static gboolean
read_seats (M24Match *match, JsonArray *array)
{
  if (array == NULL || json_array_get_length (array) != match->n_seats)
    return FALSE;

  for (guint i = 0; i < match->n_seats; i++)
    {
      JsonObject *object = m24_json_object (json_array_get_element (array, i));
      M24Seat *seat = match->seats[i];

      if (!read_stack (object, "stack", &seat->stack) ||
          !m24_json_read_uint (object, "score", match->setup.goal + 1, &seat->score) ||
          !m24_json_read_uint (object, "pass-rank", M24_MAX_SEATS, &seat->pass_rank) ||
          !m24_json_read_enum (object, "state", state_words, &seat->state))
        return FALSE;
      seat->slapped_early = m24_json_get_boolean (object, "slapped-early");
    }
  return TRUE;
}

/* With stacks, every card has an owner and every seat has a card. Without, none has. */
static gboolean
read_owners (M24Match *match, JsonArray *array)
{
  guint seen = 0;

  for (guint place = M24_CLASSIC_CARDS; place < M24_MAX_CARDS; place++)
    match->owners[place] = M24_NO_SEAT;
  if (array == NULL || json_array_get_length (array) != M24_CLASSIC_CARDS)
    return FALSE;

  for (guint place = 0; place < M24_CLASSIC_CARDS; place++)
    {
      if (!m24_json_uint (json_array_get_element (array, place), M24_NO_SEAT,
                          &match->owners[place]))
        return FALSE;
      seen |= 1U << match->owners[place];
    }
  return seen ==
         (match->setup.variant->has_stacks ? (1U << match->n_seats) - 1 : 1U << M24_NO_SEAT);
}

static gboolean
read_hand (M24Match *match, JsonObject *object)
{
  match->round =
      m24_round_new_from_json (m24_json_get (object, "round"), m24_match_get_round_flags (match));
  return match->round != NULL && read_owners (match, m24_json_get_array (object, "owners")) &&
         m24_json_read_uint (object, "put-back", M24_CLASSIC_CARDS - 1, &match->put_back) &&
         m24_json_read_uint64 (object, "thoughts", &match->plan_seed);
}

static gboolean
read_phase (M24Match *match, JsonObject *object)
{
  guint phase;
  guint turn;
  guint looked;

  if (!m24_json_read_enum (object, "phase", phase_words, &phase) ||
      !m24_json_read_uint (object, "turn", M24_NO_SEAT, &turn) ||
      !m24_json_read_uint (object, "looked", G_MAXINT, &looked))
    return FALSE;

  if (json_object_has_member (object, "suspects") &&
      !m24_json_read_uint (object, "suspects", (1U << match->n_seats) - 1, &match->suspects))
    return FALSE;

  match->looked = looked;
  m24_match_enter (match, phase, turn);
  if (phase == M24_PHASE_LOOKING && m24_match_get_caller (match) != M24_NO_SEAT)
    m24_match_limit_time (match);

  return json_object_has_member (object, "time-left") == (match->time_left != M24_NEVER) &&
         read_countdown (object, "time-left", M24_NEVER, &match->time_left) &&
         read_countdown (object, "time-to-begin", M24_NEVER, &match->step_time_left) &&
         read_countdown (object, "beat", match->move_delay, &match->move_delay);
}

/* Crosses @cards off in @left. FALSE if one of them is not there. */
static gboolean
cross_off (M24CardStack *left, const M24Card *cards, guint n_cards)
{
  for (const M24Card *card = cards; card < cards + n_cards; card++)
    {
      guint i = 0;

      while (i < left->n_cards && !m24_card_equal (&left->cards[i], card))
        i++;
      if (i == left->n_cards)
        return FALSE;
      left->cards[i] = left->cards[--left->n_cards];
    }
  return TRUE;
}

static gboolean
has_every_card_once (M24Match *match)
{
  M24Random any = { 0 };
  const M24CardStack whole =
      m24_card_stack_shuffled (match->setup.pictures, match->setup.jokers, &any);
  const M24Card *hand = m24_round_get_cards (match->round);
  M24CardStack left = whole;

  if (!m24_rules_equal (m24_round_get_rules (match->round), m24_setup_get_rules (&match->setup)) ||
      !cross_off (&left, hand, M24_CLASSIC_CARDS))
    return FALSE;
  if (match->phase >= M24_PHASE_SETTLED)
    left = whole;

  for (guint seat = 0; seat < match->n_seats; seat++)
    if (!cross_off (&left, match->seats[seat]->stack.cards, match->seats[seat]->stack.n_cards))
      return FALSE;

  return (!match->setup.variant->has_stacks ||
          match->aside.n_cards == whole.n_cards % m24_match_count_seats (match)) &&
         cross_off (&left, match->deck.cards, match->deck.n_cards) &&
         cross_off (&left, match->aside.cards, match->aside.n_cards) && left.n_cards == 0;
}

static gboolean
read_place_in_set (M24Match *match, JsonObject *object)
{
  const M24HandSet *set = match->setup.set;
  const gboolean has_ended = match->phase >= M24_PHASE_SETTLED;
  const M24Deal *deal;

  if (!m24_json_read_uint (object, "ended", set->deals->len - !has_ended, &match->n_ended) ||
      (has_ended && match->n_ended == 0))
    return FALSE;

  deal = m24_hand_set_get (set, m24_match_get_hand_index (match));
  return m24_hand_equal (m24_round_get_hand (match->round), &deal->hand) &&
         m24_rules_equal (m24_round_get_rules (match->round), deal->rules) &&
         match->deck.n_cards == 0 && match->aside.n_cards == 0;
}

static gboolean
has_no_stray_cards (M24Match *match)
{
  guint n_in_stacks = 0;

  for (guint seat = 0; seat < match->n_seats; seat++)
    n_in_stacks += match->seats[seat]->stack.n_cards;
  return (match->setup.variant->has_stacks ? match->deck.n_cards : n_in_stacks) == 0;
}

static gboolean
is_phase_valid (M24Match *match)
{
  const M24Variant *variant = match->setup.variant;
  const gboolean has_turn =
      match->phase == M24_PHASE_CHOOSING || match->phase == M24_PHASE_ANSWERING;
  const gboolean is_unmerged = m24_round_get_history (match->round)->moves->len == 0;
  const guint n_thinking = m24_match_count_seats_in (match, M24_SEAT_THINKING);

  if (has_turn ? match->turn >= match->n_seats : match->turn != M24_NO_SEAT)
    return FALSE;
  if (variant->time_up == NULL && m24_match_get_caller (match) != M24_NO_SEAT)
    return FALSE;
  if (variant->is_valid != NULL && !variant->is_valid (match))
    return FALSE;

  switch (match->phase)
    {
    case M24_PHASE_DEALING:
      return is_unmerged && n_thinking == match->n_seats;
    case M24_PHASE_LOOKING:
      return is_unmerged && n_thinking > 0;
    case M24_PHASE_CHOOSING:
      return is_unmerged && variant->list_choices != NULL && variant->list_choices (match) != 0;
    case M24_PHASE_ANSWERING:
      return m24_round_get_last_card (match->round) == NULL;
    case M24_PHASE_MISSED:
      return variant->time_up != NULL && n_thinking > 0;
    default:
      return m24_match_has_winner (match) == (match->phase == M24_PHASE_OVER);
    }
}

static gboolean
read_event (M24Match *match, JsonObject *item)
{
  M24MatchEvent event = { .seat = M24_NO_SEAT, .named = M24_NO_SEAT };

  /* The kinds before M24_MATCH_CALL_IS_OPEN are about a seat. */
  if (!m24_json_read_enum (item, "kind", event_words, &event.kind) ||
      (event.kind < M24_MATCH_CALL_IS_OPEN &&
       !m24_json_read_uint (item, "seat", match->n_seats - 1, &event.seat)) ||
      (event.kind == M24_MATCH_NAMED &&
       !m24_json_read_uint (item, "named", match->n_seats - 1, &event.named)))
    return FALSE;

  g_array_append_val (match->events, event);
  return (event.kind != M24_MATCH_GAME_WON || match->phase == M24_PHASE_OVER) &&
         (event.kind != M24_MATCH_WRONG_SUM || match->wrong_sum != NULL);
}

/* Format 1 had sentences in place of events. Only these two say more than the phase does. */
static void
infer_events (M24Match *match)
{
  const M24MatchEvent won = { M24_MATCH_GAME_WON, M24_NO_SEAT, M24_NO_SEAT };
  const M24MatchEvent called = { M24_MATCH_CALLED, m24_match_get_caller (match), M24_NO_SEAT };

  if (match->phase == M24_PHASE_OVER)
    g_array_append_val (match->events, won);
  else if (match->phase == M24_PHASE_LOOKING && called.seat != M24_NO_SEAT)
    g_array_append_val (match->events, called);
}

/* The rest of the match must be read first. */
static gboolean
read_events (M24Match *match, JsonObject *object)
{
  JsonArray *events = m24_json_get_array (object, "events");

  if (!json_object_has_member (object, "events"))
    {
      infer_events (match);
      return TRUE;
    }
  if (events == NULL || json_array_get_length (events) > MAX_EVENTS)
    return FALSE;

  match->wrong_sum = g_strdup (m24_json_get_string (object, "wrong-sum"));
  for (guint i = 0; i < json_array_get_length (events); i++)
    if (!read_event (match, m24_json_object (json_array_get_element (events, i))))
      return FALSE;
  return TRUE;
}

/* The list is only for show, so a damaged line is left out and the game goes on. */
static void
read_played_hand (M24Match *match, const char *text)
{
  g_auto (GStrv) fields = g_strsplit (text != NULL ? text : "", ";", 3);
  M24PlayedHand played = { .maker = 0 };

  if (g_strv_length (fields) != 3 || !m24_hand_from_key (fields[0], &played.hand) ||
      !m24_rules_from_key (fields[1], &played.rules) || !g_strv_contains (maker_words, fields[2]) ||
      m24_hand_needs_no_merge (&played.hand, played.rules))
    return;

  while (!g_str_equal (maker_words[played.maker], fields[2]))
    played.maker++;
  played.can_be_made = played.maker <= M24_NO_SEAT;
  played.maker = MIN (played.maker, M24_NO_SEAT);
  if (played.maker == M24_NO_SEAT || played.maker < match->n_seats)
    g_array_append_val (match->hands, played);
}

M24Match *
m24_match_new_from_json (JsonNode *node, M24TimeFunc clock)
{
  JsonObject *object = m24_json_object (node);
  JsonArray *hands = m24_json_get_array (object, "hands");
  g_autoptr (M24Match) match = NULL;
  g_auto (M24Setup) setup = { 0 };

  if (!m24_setup_from_json (m24_json_get (object, "setup"), &setup))
    return NULL;

  match = m24_match_new_empty (&setup, clock);
  if (!read_seats (match, m24_json_get_array (object, "seats")) ||
      !read_stack (object, "deck", &match->deck) || !read_stack (object, "aside", &match->aside) ||
      !m24_json_read_uint64 (object, "random", &match->random.state) ||
      !read_hand (match, object) || !read_phase (match, object) ||
      !(m24_setup_get_set (&setup) != NULL ? read_place_in_set (match, object)
                                           : has_every_card_once (match)) ||
      !has_no_stray_cards (match) || !is_phase_valid (match) || !read_events (match, object))
    return NULL;

  for (guint i = 0; hands != NULL && i < MIN (json_array_get_length (hands), M24_MAX_PLAYED_HANDS);
       i++)
    read_played_hand (match, m24_json_string (json_array_get_element (hands, i)));
  match->paused = match->phase != M24_PHASE_OVER;
  m24_match_make_plans (match);
  m24_match_publish (match);
  return g_steal_pointer (&match);
}
