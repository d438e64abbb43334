/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/card-table/card-table.h"

#include "model/card-table/match-json.h"
#include "model/card-table/setup-json.h"

struct _M24CardTable
{
  M24Saveable parent_instance;

  M24Random random;
  M24MatchClock clock;
  M24Setup setup;
  M24Match *match;
};

enum
{
  PROP_MATCH = 1,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

G_DEFINE_FINAL_TYPE (M24CardTable, m24_card_table, M24_TYPE_SAVEABLE)

static void
set_match (M24CardTable *self, M24Match *match)
{
  if (self->match != NULL)
    g_signal_handlers_disconnect_by_data (self->match, self);

  g_set_object (&self->match, match);
  g_signal_connect_object (match, "changed", G_CALLBACK (m24_saveable_changed), self,
                           G_CONNECT_SWAPPED);
  m24_saveable_changed (M24_SAVEABLE (self));
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_MATCH]);
}

static void
m24_card_table_save (M24Saveable *saveable, JsonObject *object)
{
  M24CardTable *self = M24_CARD_TABLE (saveable);

  json_object_set_member (object, "setup", m24_setup_to_json (&self->setup));
  if (self->match != NULL)
    json_object_set_member (object, "match", m24_match_to_json (self->match));
}

static gboolean
m24_card_table_load (M24Saveable *saveable, JsonObject *object)
{
  M24CardTable *self = M24_CARD_TABLE (saveable);
  const gboolean has_setup =
      m24_setup_from_json (json_object_get_member (object, "setup"), &self->setup);
  JsonNode *node = json_object_get_member (object, "match");
  g_autoptr (M24Match) match = m24_match_new_from_json (node, self->clock);

  if (match != NULL)
    set_match (self, match);
  return has_setup && (node == NULL || match != NULL);
}

static void
m24_card_table_finalize (GObject *object)
{
  g_clear_object (&M24_CARD_TABLE (object)->match);

  G_OBJECT_CLASS (m24_card_table_parent_class)->finalize (object);
}

static void
m24_card_table_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id == PROP_MATCH)
    g_value_set_object (value, M24_CARD_TABLE (object)->match);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
m24_card_table_class_init (M24CardTableClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  M24SaveableClass *saveable_class = M24_SAVEABLE_CLASS (klass);

  object_class->finalize = m24_card_table_finalize;
  object_class->get_property = m24_card_table_get_property;
  saveable_class->save = m24_card_table_save;
  saveable_class->load = m24_card_table_load;

  properties[PROP_MATCH] = g_param_spec_object ("match", NULL, NULL, M24_TYPE_MATCH,
                                                G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
m24_card_table_init (M24CardTable *self)
{
  self->setup = m24_setup_default ();
}

M24CardTable *
m24_card_table_new (guint64 seed, M24MatchClock clock)
{
  M24CardTable *self = g_object_new (M24_TYPE_CARD_TABLE, "id", "card-table", NULL);

  self->random.state = seed;
  self->clock = clock;
  return self;
}

const M24Setup *
m24_card_table_get_setup (M24CardTable *self)
{
  return &self->setup;
}

void
m24_card_table_set_setup (M24CardTable *self, const M24Setup *setup)
{
  self->setup = *setup;
  m24_saveable_changed (M24_SAVEABLE (self));
}

M24Match *
m24_card_table_get_match (M24CardTable *self)
{
  return self->match;
}

gboolean
m24_card_table_has_game_in_progress (M24CardTable *self)
{
  return self->match != NULL && m24_match_get_phase (self->match) != M24_PHASE_OVER;
}

void
m24_card_table_start (M24CardTable *self, const M24Setup *setup)
{
  g_autoptr (M24Match) match = m24_match_new (setup, m24_random_next (&self->random), self->clock);

  set_match (self, match);
}
