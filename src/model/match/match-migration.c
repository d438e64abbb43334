/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/match/match-migration.h"

#include "model/decks/request-json.h"
#include "model/match/match-setup.h"
#include "model/round/round-json.h"
#include "model/sets/set-json.h"

/* Under a second's work, even in an own deck whose hands are far apart. */
#define MAX_TRIES 300

/* Enough hands for anyone to reach the goal, after @first if there is one. */
static M24HandSet *
deal_set (JsonObject *setup, JsonObject *game, M24Round *first)
{
  const guint count = M24_MAX_SEATS * CLAMP (m24_json_get_uint (setup, "goal"), 3, M24_MAX_GOAL);
  g_autoptr (GArray) deals = g_array_new (FALSE, FALSE, sizeof (M24Deal));
  g_autoptr (M24HandGenerator) generator = NULL;
  M24GeneratorState state = { m24_json_get_uint (game, "lap"),
                              m24_json_get_uint (game, "position") };
  M24DealRequest request;
  M24Deal deal;

  if (!m24_deal_request_read_deck (&request, setup))
    return NULL;

  request.seed = m24_json_get_uint (game, "seed");
  generator = m24_hand_generator_new (&request);
  if (first != NULL)
    g_array_append_vals (
        deals, &(M24Deal){ *m24_round_get_hand (first), m24_round_get_rules (first), 0 }, 1);
  for (guint i = 0;
       i < M24_MAX_GENERATOR_TRIES && deals->len < count && (i < MAX_TRIES || deals->len < 2); i++)
    if (m24_hand_generator_try (generator, &state, &deal))
      g_array_append_val (deals, deal);

  request.count = deals->len;
  return deals->len > 0 ? m24_hand_set_new (NULL, &request, deals) : NULL;
}

/* Replaces the set-up in @parent, and returns its set, or NULL if it has no deck. */
static M24HandSet *
migrate_setup (JsonObject *parent, JsonObject *game, M24Round *first)
{
  JsonObject *setup = m24_json_get_object (parent, "setup");
  M24HandSet *set = deal_set (setup, game, first);

  if (set == NULL)
    return NULL;

  setup = m24_json_copy (setup);
  json_object_set_object_member (setup, "set", m24_hand_set_to_json (set));
  json_object_set_boolean_member (setup, "uses-set", TRUE);
  json_object_set_object_member (parent, "setup", setup);
  return set;
}

static void
migrate_game (JsonObject *game)
{
  const char *phase = m24_json_get_string (game, "phase");
  g_autoptr (M24Round) round = NULL;
  g_autoptr (M24HandSet) set = NULL;

  /* While it was searching, the cards on the table were placeholders. */
  if (!m24_json_get_boolean (game, "searching"))
    round = m24_round_new_from_json (m24_json_get (game, "round"), M24_ROUND_OF_ANY_SIZE);

  set = migrate_setup (game, game, round);
  if (set != NULL && m24_json_get_boolean (game, "searching"))
    {
      round = m24_round_new_for_hand (&m24_hand_set_get (set, 0)->hand,
                                      m24_hand_set_get (set, 0)->rules, M24_ROUND_OF_ANY_SIZE);
      json_object_set_member (game, "round", m24_round_to_json (round));
    }
  json_object_set_int_member (game, "ended",
                              g_strcmp0 (phase, "settled") == 0 || g_strcmp0 (phase, "over") == 0);
}

JsonObject *
m24_match_migrate (JsonObject *position)
{
  JsonObject *copy = m24_json_copy (position);
  JsonObject *game = m24_json_get_object (position, "match");
  JsonObject *setup = m24_json_get_object (game, "setup");
  g_autoptr (M24HandSet) set = migrate_setup (copy, NULL, NULL);

  /* The other games kept the deck in their set-up, but did not deal from it. */
  if (m24_json_get (setup, "deck") != NULL &&
      m24_variant_find (m24_json_get_string (setup, "game")) == &m24_points)
    {
      game = m24_json_copy (game);
      migrate_game (game);
      json_object_set_object_member (copy, "match", game);
    }
  return copy;
}
