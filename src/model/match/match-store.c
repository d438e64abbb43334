/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/match/match-store.h"

#include "model/base/derived-properties.h"
#include "model/decks/request-json.h"
#include "model/match/match-json.h"
#include "model/match/match-setup-json.h"
#include "model/round/round-json.h"
#include "model/sets/set-job.h"
#include "model/sets/set-json.h"

/* Under a second's work, even in an own deck whose hands are far apart. */
#define MAX_TRIES 300

struct _M24MatchStore
{
  M24Saveable parent_instance;

  M24Random random;
  M24TimeFunc clock;
  M24Setup setup;
  M24Match *match;
  gboolean is_untouched; /* it was dealt here, and nobody has slapped or passed yet */
  M24Match *put_away;
  M24SetJob *next_set; /* while it is being dealt */
};

static guint loaded_signal;
static guint finished_signal;

G_DEFINE_FINAL_TYPE (M24MatchStore, m24_match_store, M24_TYPE_SAVEABLE)

static void
on_announced (M24MatchStore *self, const GArray *events)
{
  /* A head start runs out by itself. */
  for (guint i = 0; i < events->len; i++)
    self->is_untouched &= g_array_index (events, M24MatchEvent, i).kind == M24_MATCH_MAY_SLAP;

  if (!m24_match_store_has_game_in_progress (self))
    g_signal_emit (self, finished_signal, 0, self->match);
}

static void
set_match (M24MatchStore *self, M24Match *match)
{
  if (self->match != NULL)
    g_signal_handlers_disconnect_by_data (self->match, self);

  g_set_object (&self->match, match);
  g_signal_connect_object (match, "changed", G_CALLBACK (m24_saveable_note_move), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (match, "announced", G_CALLBACK (on_announced), self, G_CONNECT_SWAPPED);
  self->is_untouched = FALSE;
  m24_saveable_changed (M24_SAVEABLE (self));
  m24_derived_notify (self);
}

static void
m24_match_store_save (M24Saveable *saveable, JsonObject *object)
{
  M24MatchStore *self = M24_MATCH_STORE (saveable);

  json_object_set_member (object, "setup", m24_setup_to_json (&self->setup));
  if (self->match != NULL)
    json_object_set_member (object, "match", m24_match_to_json (self->match));
}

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

/* In format 2, Points dealt from a deck as it went. This gives the card table's @position with a
 * set of that deck's coming hands in its place. */
static JsonObject *
migrate (JsonObject *position)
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

static gboolean
m24_match_store_load (M24Saveable *saveable, JsonObject *position, M24LoadFlags flags)
{
  M24MatchStore *self = M24_MATCH_STORE (saveable);
  g_autoptr (JsonObject) object = migrate (position);
  g_auto (M24Setup) setup = { 0 };
  const gboolean has_setup = m24_setup_from_json (m24_json_get (object, "setup"), &setup);
  JsonNode *node = m24_json_get (object, "match");
  g_autoptr (M24Match) match = m24_match_new_from_json (node, self->clock);

  if (has_setup && (flags & M24_LOAD_LATER))
    m24_match_store_set_setup (self, &setup);
  if (match != NULL && ((flags & M24_LOAD_LATER) || self->match == NULL))
    set_match (self, match);
  g_signal_emit (self, loaded_signal, 0);
  return has_setup && (node == NULL || match != NULL);
}

static void
m24_match_store_finalize (GObject *object)
{
  g_clear_object (&M24_MATCH_STORE (object)->match);
  g_clear_object (&M24_MATCH_STORE (object)->put_away);
  g_clear_object (&M24_MATCH_STORE (object)->next_set);
  m24_setup_clear (&M24_MATCH_STORE (object)->setup);

  G_OBJECT_CLASS (m24_match_store_parent_class)->finalize (object);
}

static void
m24_match_store_class_init (M24MatchStoreClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  M24SaveableClass *saveable_class = M24_SAVEABLE_CLASS (klass);

  object_class->finalize = m24_match_store_finalize;
  saveable_class->save = m24_match_store_save;
  saveable_class->load = m24_match_store_load;
  saveable_class->screen = "match";

  m24_derived_object (klass, "match", M24_TYPE_MATCH, G_CALLBACK (m24_match_store_get_match));

  finished_signal = g_signal_new ("finished", M24_TYPE_MATCH_STORE, G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 1, M24_TYPE_MATCH);
  loaded_signal = g_signal_new ("loaded", M24_TYPE_MATCH_STORE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 0);
}

static void
m24_match_store_init (M24MatchStore *self)
{
  self->setup = m24_setup_default ();
}

M24MatchStore *
m24_match_store_new (guint64 seed, M24TimeFunc clock)
{
  M24MatchStore *self = m24_saveable_new (M24_TYPE_MATCH_STORE, "card-table");

  self->random.state = seed;
  self->clock = clock;
  return self;
}

const M24Setup *
m24_match_store_get_setup (M24MatchStore *self)
{
  g_return_val_if_fail (M24_IS_MATCH_STORE (self), NULL);

  return &self->setup;
}

void
m24_match_store_set_setup (M24MatchStore *self, const M24Setup *setup)
{
  gboolean has_other_set;

  g_return_if_fail (M24_IS_MATCH_STORE (self) && setup != NULL);

  has_other_set = setup->set != self->setup.set;
  m24_setup_assign (&self->setup, setup);
  if (has_other_set)
    g_clear_object (&self->next_set);
  m24_saveable_changed (M24_SAVEABLE (self));
}

M24Match *
m24_match_store_get_match (M24MatchStore *self)
{
  g_return_val_if_fail (M24_IS_MATCH_STORE (self), NULL);

  return self->match;
}

gboolean
m24_match_store_has_game_in_progress (M24MatchStore *self)
{
  g_return_val_if_fail (M24_IS_MATCH_STORE (self), FALSE);

  return self->match != NULL && m24_match_get_phase (self->match) != M24_PHASE_OVER;
}

static void
put_match_away (M24MatchStore *self)
{
  m24_match_set_paused (self->match, TRUE);
  if (m24_match_store_has_game_in_progress (self) &&
      (self->put_away == NULL || !self->is_untouched))
    g_set_object (&self->put_away, self->match);
}

static void
take_next_set (M24MatchStore *self, M24SetJob *job)
{
  M24Setup setup = self->setup;

  setup.set = m24_set_job_get_set (job);
  m24_match_store_set_setup (self, &setup);
}

/* A rematch with the same hands would be no race. */
static void
deal_next_set (M24MatchStore *self, const M24HandSet *raced)
{
  M24DealRequest request = raced->request;

  request.seed = m24_random_below (&self->random, M24_SHORT_SEEDS);
  g_clear_object (&self->next_set);
  self->next_set = g_object_new (M24_TYPE_SET_JOB, NULL);
  m24_set_job_deal (self->next_set, &request, raced->is_named ? raced->title : NULL);
  g_signal_connect_swapped (self->next_set, "changed", G_CALLBACK (take_next_set), self);
}

void
m24_match_store_start (M24MatchStore *self, const M24Setup *setup)
{
  g_autoptr (M24Match) match = NULL;
  const M24HandSet *raced;

  g_return_if_fail (M24_IS_MATCH_STORE (self) && setup != NULL);

  match = m24_match_new (setup, m24_random_next (&self->random), self->clock);
  if (self->match != NULL)
    put_match_away (self);
  set_match (self, match);
  self->is_untouched = TRUE;
  m24_saveable_note_move (M24_SAVEABLE (self));

  raced = m24_setup_get_set (m24_match_get_setup (match));
  if (raced != NULL && raced == self->setup.set && raced->is_dealt)
    deal_next_set (self, raced);
}

void
m24_match_store_start_again (M24MatchStore *self)
{
  M24Setup setup;

  g_return_if_fail (M24_IS_MATCH_STORE (self) && self->match != NULL);

  setup = *m24_match_get_setup (self->match);
  if (self->setup.set != NULL)
    setup.set = self->setup.set;
  m24_match_store_start (self, &setup);
}

M24Match *
m24_match_store_get_put_away (M24MatchStore *self)
{
  g_return_val_if_fail (M24_IS_MATCH_STORE (self), NULL);

  return self->put_away;
}

void
m24_match_store_bring_back (M24MatchStore *self)
{
  g_autoptr (M24Match) match = NULL;

  g_return_if_fail (M24_IS_MATCH_STORE (self) && self->put_away != NULL);

  match = g_steal_pointer (&self->put_away);
  put_match_away (self);
  set_match (self, match);
}

void
m24_match_totals_add (M24Record *record, M24Match *match)
{
  const M24Setup *setup = m24_match_get_setup (match);
  g_autofree char *id =
      g_strdup_printf ("%x-%x", m24_record_get_today (record), m24_record_draw_id (record));
  M24Occupant opponent = M24_OCCUPANT_PERSON;
  gboolean is_won = FALSE;

  if (m24_setup_count_people (setup) == 0)
    return;

  for (guint seat = 0; seat < m24_setup_count_seats (setup) && m24_setup_count_people (setup) == 1;
       seat++)
    {
      opponent = MAX (opponent, setup->occupants[seat]);
      is_won |= m24_setup_is_person (setup, seat) && m24_match_is_winner (match, seat);
    }

  is_won &= !m24_match_is_drawn (match);
  m24_record_add (record, M24_PATH ("games", m24_opponent_keys[opponent], is_won ? "won" : "lost"),
                  M24_PATH (id));
}

M24Score
m24_match_totals_count (M24Record *record, M24Occupant opponent)
{
  g_autoptr (GPtrArray) won =
      m24_record_list (record, M24_PATH ("games", m24_opponent_keys[opponent], "won"));
  g_autoptr (GPtrArray) lost =
      m24_record_list (record, M24_PATH ("games", m24_opponent_keys[opponent], "lost"));

  return (M24Score){ won->len + lost->len, won->len };
}
