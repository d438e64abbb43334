/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/match/match-store.h"

#include "model/base/derived-properties.h"
#include "model/match/match-json.h"
#include "model/match/match-migration.h"
#include "model/match/match-setup-json.h"
#include "model/sets/set-draft.h"

struct _M24MatchStore
{
  M24Saveable parent_instance;

  M24Random random;
  M24TimeFunc clock;
  M24Setup setup;
  M24Match *match;
  gboolean is_untouched; /* it was dealt here, and nobody has slapped or passed yet */
  M24Match *put_away;
  M24SetDraft *next_set; /* while it is being dealt */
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

static gboolean
m24_match_store_load (M24Saveable *saveable, JsonObject *position, M24LoadFlags flags)
{
  M24MatchStore *self = M24_MATCH_STORE (saveable);
  g_autoptr (JsonObject) object = m24_match_migrate (position);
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
take_next_set (M24MatchStore *self, M24SetDraft *draft)
{
  M24Setup setup = self->setup;

  setup.set = m24_set_draft_get_set (draft);
  m24_match_store_set_setup (self, &setup);
}

/* A rematch with the same hands would be no race. */
static void
deal_next_set (M24MatchStore *self, const M24HandSet *raced)
{
  M24DealRequest request = raced->request;

  request.seed = m24_random_below (&self->random, M24_SHORT_SEEDS);
  g_clear_object (&self->next_set);
  self->next_set = g_object_new (M24_TYPE_SET_DRAFT, NULL);
  m24_set_draft_deal (self->next_set, &request, raced->is_named ? raced->title : NULL);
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
