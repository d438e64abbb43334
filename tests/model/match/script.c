/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "script.h"

#include "model/match/computer-strategy.h"
#include "model/match/match-json.h"

#include "model/match/match-state-private.h"

static gint64 now;

gint64
script_clock (void)
{
  return now * G_TIME_SPAN_MILLISECOND;
}

void
script_skip (gint64 milliseconds)
{
  now += milliseconds;
}

void
script_wake_next (M24Match *match)
{
  g_assert_cmpint (m24_match_get_wait (match), !=, M24_NEVER);
  script_skip (m24_match_get_wait (match));
  m24_match_wake (match);
}

void
script_wait (M24Match *match, gint64 milliseconds)
{
  const gint64 end = now + milliseconds;

  while (m24_match_get_wait (match) <= end - now)
    script_wake_next (match);
  now = end;
}

M24Setup
script_computers (const M24Variant *variant, guint n_seats, M24Occupant player)
{
  M24Setup setup = m24_setup_default ();

  setup.variant = variant;
  setup.seats_wanted = n_seats;
  for (guint seat = 0; seat < M24_MAX_SEATS; seat++)
    setup.occupants[seat] = player;
  return setup;
}

M24Setup
script_people (const M24Variant *variant, guint n_seats)
{
  static const char *const names[M24_MAX_SEATS] = { "Ann", "Ben", "Cat", "Dan" };
  M24Setup setup = script_computers (variant, n_seats, M24_OCCUPANT_PERSON);

  for (guint seat = 0; seat < M24_MAX_SEATS; seat++)
    m24_setup_set_name (&setup, seat, names[seat]);
  return setup;
}

static void
keep_refusal (M24Match *match, const M24MatchRefusal *refusal)
{
  g_object_set_data_full (G_OBJECT (match), "refusal", m24_match_words_for_refusal (match, refusal),
                          g_free);
}

static void
keep_round_refusal (M24Match *match, const M24RoundEvent *event)
{
  g_object_set_data (G_OBJECT (match), "round-refusal", GUINT_TO_POINTER (event->refusal));
  if (event->refusal == M24_REFUSAL_LOCKED)
    keep_refusal (match, &(M24MatchRefusal){ M24_MATCH_REFUSAL_NOT_NOW, M24_NO_SEAT, NULL });
}

M24Refusal
script_get_round_refusal (M24Match *match)
{
  return GPOINTER_TO_UINT (g_object_get_data (G_OBJECT (match), "round-refusal"));
}

const char *
script_get_message (M24Match *match)
{
  g_object_set_data_full (G_OBJECT (match), "message", m24_match_words_for_events (match), g_free);
  return g_object_get_data (G_OBJECT (match), "message");
}

const M24CardStack *
script_get_stack (M24Match *match, guint seat)
{
  return &match->seats[seat]->stack;
}

M24SeatState
script_get_state (M24Match *match, guint seat)
{
  return match->seats[seat]->state;
}

guint
script_get_score (M24Match *match, guint seat)
{
  return match->seats[seat]->score;
}

void
script_give_up (M24Match *match)
{
  m24_match_pass (match, m24_match_get_turn (match));
}

const char *
script_get_refusal (M24Match *match)
{
  return g_object_get_data (G_OBJECT (match), "refusal");
}

M24Match *
script_deal (const M24Setup *setup, const char *values)
{
  g_auto (GStrv) words = g_strsplit (values, " ", -1);
  M24CardStack deck = { 0 };
  M24Match *match;

  for (char **word = words; *word != NULL; word++)
    if (g_ascii_isdigit (**word))
      deck.cards[deck.n_cards++].value = m24_rational_from_int (g_ascii_strtoll (*word, NULL, 10));

  match = m24_match_new_with_deck (setup, &deck, 1, script_clock);
  g_signal_connect (match, "refused", G_CALLBACK (keep_refusal), NULL);
  return match;
}

M24Match *
script_start (const M24Setup *setup, const char *values)
{
  M24Match *match = script_deal (setup, values);

  script_wake_next (match);
  assert_phase (match, M24_PHASE_LOOKING);
  return match;
}

void
script_next_hand (M24Match *match)
{
  m24_match_next_hand (match);
  script_wake_next (match);
  assert_phase (match, M24_PHASE_LOOKING);
}

void
script_type (M24Match *match, const char *keys)
{
  static const char tokens[] = "+-*/^";
  g_autoptr (M24Round) round = g_object_ref (m24_match_get_round (match));
  const gulong handler =
      g_signal_connect_swapped (round, "event", G_CALLBACK (keep_round_refusal), match);

  for (const char *key = keys; *key != '\0'; key++)
    if (g_ascii_isdigit (*key))
      m24_round_pick (round, (guint) (*key - '1'));
    else if (*key == 'u')
      m24_round_undo (round);
    else if (*key == 'h')
      m24_round_ask_hint (round);
    else if (*key != ' ')
      m24_round_choose_token (round, (M24Op) (strchr (tokens, *key) - tokens));

  g_signal_handler_disconnect (round, handler);
}

void
script_edit_sum (M24Match *match, const char *sum, guint n_numbers)
{
  for (const char *last = sum; *last != '\0' && n_numbers > 0; last = g_utf8_next_char (last))
    {
      g_autofree char *typed = g_strndup (sum, (gsize) (g_utf8_next_char (last) - sum));

      m24_match_edit_sum (match, typed);
      n_numbers -= g_ascii_isdigit (last[0]) && !g_ascii_isdigit (last[1]);
    }
}

static void
answer_for_person (M24Match *match, M24Random *random)
{
  const M24Intent intent = m24_random_below (random, M24_INTENT_PASS);
  M24Merge merge;

  if (!m24_computer_find_merge (intent, match->analysis, m24_round_get_history (match->round),
                                &merge) ||
      !m24_round_merge (match->round, merge))
    script_give_up (match);
}

void
script_play_any_move (M24Match *match, M24Random *random)
{
  const guint first = m24_random_below (random, M24_MAX_SEATS);

  if (m24_match_is_paused (match))
    m24_match_set_paused (match, FALSE);
  if (m24_match_get_wait (match) != M24_NEVER && m24_random_below (random, 3) == 0)
    {
      script_wake_next (match);
      return;
    }

  for (guint i = 0; i < M24_MAX_SEATS; i++)
    {
      const guint index = (first + i) % M24_MAX_SEATS;

      if (m24_match_can_choose (match, index))
        m24_match_choose (match, index);
      else if (m24_match_can_slap (match, index) && m24_random_below (random, 2) == 0)
        m24_match_slap (match, index);
      else if (m24_match_can_pass (match, index) && !m24_match_can_give_up (match))
        m24_match_pass (match, index);
      else
        continue;
      return;
    }

  if (m24_match_can_give_up (match))
    answer_for_person (match, random);
  else if (m24_match_get_phase (match) == M24_PHASE_SETTLED)
    m24_match_next_hand (match);
  else
    script_wake_next (match);
}

char *
script_list_stacks (M24Match *match)
{
  GString *text = g_string_new (NULL);

  for (guint seat = 0; seat < m24_match_count_seats (match); seat++)
    {
      const M24CardStack *stack = script_get_stack (match, seat);

      g_string_append (text, seat > 0 ? "| " : "");
      for (guint i = 0; i < stack->n_cards; i++)
        g_string_append_printf (text, "%u ", (guint) stack->cards[i].value.numerator);
    }
  return g_strchomp (g_string_free (text, FALSE));
}

char *
script_list_scores (M24Match *match)
{
  GString *text = g_string_new (NULL);

  for (guint seat = 0; seat < m24_match_count_seats (match); seat++)
    g_string_append_printf (text, "%u ", script_get_score (match, seat));
  return g_strchomp (g_string_free (text, FALSE));
}

/* How often each card has been seen, by value, face and suit. */
typedef struct
{
  gint8 counts[16][M24_FACE_JOKER + 1][M24_N_SUITS];
} Tally;

static void
count_cards (Tally *tally, const M24Card *cards, guint n_cards)
{
  for (guint i = 0; i < n_cards; i++)
    tally->counts[cards[i].value.numerator][cards[i].face][cards[i].suit]++;
}

void
script_assert_whole_deck (M24Match *match)
{
  M24Random any = { 0 };
  const M24CardStack whole =
      m24_card_stack_shuffled (match->setup.pictures, match->setup.jokers, &any);
  Tally expected = { 0 };
  Tally found = { 0 };

  count_cards (&expected, whole.cards, whole.n_cards);
  count_cards (&found, match->deck.cards, match->deck.n_cards);
  count_cards (&found, match->aside.cards, match->aside.n_cards);
  for (guint seat = 0; seat < match->n_seats; seat++)
    count_cards (&found, match->seats[seat]->stack.cards, match->seats[seat]->stack.n_cards);
  if (match->phase < M24_PHASE_SETTLED)
    count_cards (&found, m24_round_get_cards (match->round), M24_CLASSIC_CARDS);

  g_assert_cmpmem (&found, sizeof found, &expected, sizeof expected);
}

void
script_add_for_each_game (const char *path, GTestDataFunc test)
{
  for (guint i = 0; m24_variants[i] != NULL; i++)
    {
      g_autofree char *name = g_strjoin ("/", path, m24_variants[i]->id, NULL);

      g_test_add_data_func (name, m24_variants[i], test);
    }
}

M24Match *
script_reload (M24Match *match)
{
  g_autoptr (JsonNode) before = m24_match_to_json (match);
  M24Match *loaded = m24_match_new_from_json (before, script_clock);
  g_autoptr (JsonNode) after = m24_match_to_json (loaded);

  g_assert_true (json_node_equal (before, after));
  m24_match_set_paused (loaded, FALSE);
  g_object_unref (match);
  return loaded;
}

void
script_slap_and_answer (M24Match *match, guint seat)
{
  M24Round *round = m24_match_get_round (match);
  const M24HandAnalysis *analysis =
      m24_hand_analyze (m24_round_get_hand (round), m24_round_get_rules (round));
  g_autofree char *sum = m24_expr_format (analysis->way);

  m24_match_slap (match, seat);
  m24_match_answer_with_sum (match, sum);
}
