/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/match/match-store.h"

#include "model/base/derived-properties.h"
#include "model/match/match-json.h"
#include "model/match/match-setup-json.h"

struct _M24MatchStore
{
  M24Saveable parent_instance;

  M24Random random;
  M24TimeFunc clock;
  M24Setup setup;
  M24Match *match;
  gboolean is_untouched; /* it was dealt here, and nobody has slapped or passed yet */
  M24Match *put_away;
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
m24_match_store_load (M24Saveable *saveable, JsonObject *object, M24LoadFlags flags)
{
  M24MatchStore *self = M24_MATCH_STORE (saveable);
  M24Setup setup = self->setup;
  const gboolean has_setup = m24_setup_from_json (m24_json_get (object, "setup"), &setup);
  JsonNode *node = m24_json_get (object, "match");
  g_autoptr (M24Match) match = m24_match_new_from_json (node, self->clock);

  if (flags & M24_LOAD_LATER)
    self->setup = setup;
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
  M24MatchStore *self = g_object_new (M24_TYPE_MATCH_STORE, "id", "card-table", NULL);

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
  g_return_if_fail (M24_IS_MATCH_STORE (self) && setup != NULL);

  self->setup = *setup;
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

void
m24_match_store_start (M24MatchStore *self, const M24Setup *setup)
{
  g_autoptr (M24Match) match = NULL;

  g_return_if_fail (M24_IS_MATCH_STORE (self) && setup != NULL);

  match = m24_match_new (setup, m24_random_next (&self->random), self->clock);
  if (self->match != NULL)
    put_match_away (self);
  set_match (self, match);
  self->is_untouched = TRUE;
  m24_saveable_note_move (M24_SAVEABLE (self));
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
