/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rig.h"

#include "model/match/match-json.h"
#include "model/match/match-setup-json.h"
#include "model/save/save-format.h"

#define SEED 24

static gint64 now;

M24Setup
rig_people (const M24Variant *variant)
{
  static const char *const names[M24_MAX_SEATS] = { "Ann", "Ben", "Cat", "Dan" };
  M24Setup setup = m24_setup_default ();

  setup.variant = variant;
  setup.answer_time = M24_ANSWER_TIME_NO_LIMIT;
  for (guint seat = 0; seat < M24_MAX_SEATS; seat++)
    {
      setup.occupants[seat] = M24_OCCUPANT_PERSON;
      m24_setup_set_name (&setup, seat, names[seat]);
    }
  return setup;
}

/* Where in the deck the card lies that is the @index-th to be turned up. */
static guint
find_position (const M24Setup *setup, guint n_cards, guint index)
{
  const guint n_stacks = setup->variant->has_stacks ? m24_setup_count_seats (setup) : 1;
  const guint share = M24_CLASSIC_CARDS / n_stacks;
  const guint place = index % M24_CLASSIC_CARDS;

  return (place / share * (n_cards / n_stacks)) + (index / M24_CLASSIC_CARDS * share) +
         (place % share);
}

static M24CardStack
stack_deck (const M24Setup *setup, const guint *hands)
{
  M24Random random = { SEED };
  M24CardStack deck = m24_card_stack_shuffled (setup->pictures, setup->jokers, &random);
  gboolean is_placed[M24_MAX_STACK_SIZE] = { FALSE };

  for (guint i = 0; hands[i] != 0; i++)
    {
      const guint to = find_position (setup, deck.n_cards, i);
      const M24Card displaced = deck.cards[to];
      guint from = 0;

      while (from < deck.n_cards &&
             (is_placed[from] || deck.cards[from].value.numerator != hands[i]))
        from++;
      g_assert_cmpuint (from, <, deck.n_cards);

      deck.cards[to] = deck.cards[from];
      deck.cards[from] = displaced;
      is_placed[to] = TRUE;
    }
  return deck;
}

static gint64
read_clock (void)
{
  return now;
}

void
rig_pass_time (M24Match *match, gint64 milliseconds)
{
  now += milliseconds * G_TIME_SPAN_MILLISECOND;
  m24_match_wake (match);
}

M24Match *
rig_deal (const M24Setup *setup, const guint *hands)
{
  const M24CardStack deck = stack_deck (setup, hands);
  M24Match *match = m24_match_new_with_deck (setup, &deck, SEED, read_clock);

  rig_pass_time (match, m24_match_get_wait (match));
  return match;
}

void
rig_load (E2eGame *game, M24Match *match)
{
  g_autoptr (JsonObject) root = json_object_new ();
  g_autoptr (JsonNode) node = json_node_init_object (json_node_alloc (), root);
  g_autofree char *text = NULL;
  JsonObject *part = json_object_new ();

  json_object_set_member (part, "setup", m24_setup_to_json (m24_match_get_setup (match)));
  json_object_set_member (part, "match", m24_match_to_json (match));
  json_object_set_object_member (root, "card-table", part);
  json_object_set_int_member (root, "version", M24_SAVE_VERSION);
  json_object_set_string_member (root, "screen", "match");
  text = json_to_string (node, FALSE);
  g_assert_true (g_file_set_contents (e2e_game_get_save_path (game), text, -1, NULL));

  e2e_game_start (game, "");
  e2e_wait (game, .contains = "The game is paused.");
}

void
rig_start (E2eGame *game, const M24Setup *setup, const guint *hands)
{
  g_autoptr (M24Match) match = rig_deal (setup, hands);

  rig_load (game, match);
}

void
rig_wait_for_cards (E2eGame *game)
{
  e2e_wait (game, .role = ATSPI_ROLE_LABEL, .contains = "a way to 24");
}
