/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/decks/own-decks.h"

/* Far more than merging real saves can bring together. */
#define MAX_DECKS 2000

struct _M24OwnDecks
{
  M24Saveable parent_instance;

  M24Clock *clock;
  GArray *decks;
};

G_DEFINE_FINAL_TYPE (M24OwnDecks, m24_own_decks, M24_TYPE_SAVEABLE)

void
m24_deck_spec_add_levels_to_json (const M24DeckSpec *self, JsonObject *object)
{
  JsonArray *levels = json_array_new ();

  for (guint i = 0; i < M24_N_DECK_LEVELS; i++)
    {
      json_array_add_int_element (levels, self->levels[i].least);
      json_array_add_int_element (levels, self->levels[i].most);
    }
  json_object_set_array_member (object, "bands", levels);
}

static gboolean
read_effort (JsonArray *array, guint index, int *effort)
{
  JsonNode *node = json_array_get_element (array, index);

  if (json_node_get_value_type (node) != G_TYPE_INT64 &&
      json_node_get_value_type (node) != G_TYPE_DOUBLE)
    return FALSE;

  *effort = (int) CLAMP (json_node_get_double (node), G_MININT, G_MAXINT);
  return TRUE;
}

gboolean
m24_deck_spec_read_own (M24DeckSpec *self, const char *id, JsonObject *object)
{
  JsonArray *array = m24_json_get_array (object, "bands");

  if (!m24_deck_spec_from_own_id (self, id))
    return FALSE;

  self->has_levels = array != NULL && json_array_get_length (array) == 2 * M24_N_DECK_LEVELS;
  for (guint i = 0; i < M24_N_DECK_LEVELS && self->has_levels; i++)
    self->has_levels = read_effort (array, 2 * i, &self->levels[i].least) &&
                       read_effort (array, 2 * i + 1, &self->levels[i].most) &&
                       self->levels[i].least <= self->levels[i].most;
  return self->has_levels;
}

static void
clear_deck (gpointer deck)
{
  g_free (((M24OwnDeck *) deck)->id);
  g_free (((M24OwnDeck *) deck)->name);
}

/* A deck that is not there is added as removed at time 0, so that any change wins over that. */
static M24OwnDeck *
get_deck (M24OwnDecks *self, const M24DeckSpec *spec)
{
  g_autofree char *id = m24_deck_spec_dup_id (spec);
  guint i = 0;

  while (i < self->decks->len && !g_str_equal (g_array_index (self->decks, M24OwnDeck, i).id, id))
    i++;
  if (i == self->decks->len)
    g_array_append_vals (self->decks, &(M24OwnDeck){ g_steal_pointer (&id), NULL, *spec, TRUE, 0 },
                         1);
  return &g_array_index (self->decks, M24OwnDeck, i);
}

static void
update (M24OwnDeck *deck, const char *name, gboolean is_removed, guint changed)
{
  g_autofree char *old_name = deck->name;

  deck->name = g_strdup (name);
  deck->is_removed = is_removed;
  deck->changed = changed;
}

static void
m24_own_decks_save (M24Saveable *saveable, JsonObject *object)
{
  const GArray *decks = M24_OWN_DECKS (saveable)->decks;

  for (guint i = 0; i < decks->len; i++)
    {
      const M24OwnDeck *deck = &g_array_index (decks, M24OwnDeck, i);
      JsonObject *member = json_object_new ();

      json_object_set_string_member (member, "name", deck->name);
      m24_deck_spec_add_levels_to_json (&deck->spec, member);
      json_object_set_boolean_member (member, "removed", deck->is_removed);
      json_object_set_int_member (member, "changed", deck->changed);
      json_object_set_object_member (object, deck->id, member);
    }
}

/* A tie is broken in the same way on every computer. */
static gboolean
is_outdated_by (const M24OwnDeck *deck, const char *name, gboolean is_removed, guint changed)
{
  if (deck->changed != changed)
    return deck->changed < changed;
  return deck->is_removed != is_removed ? deck->is_removed : g_strcmp0 (deck->name, name) < 0;
}

static gboolean
load_deck (M24OwnDecks *self, const char *id, JsonObject *object, M24LoadFlags flags)
{
  const char *name = m24_json_get_string (object, "name");
  const gboolean is_removed = m24_json_get_boolean (object, "removed");
  const guint changed = m24_json_get_uint (object, "changed");
  M24OwnDeck *deck;
  M24DeckSpec spec;

  if (name == NULL || self->decks->len >= MAX_DECKS || !m24_deck_spec_read_own (&spec, id, object))
    return FALSE;
  if ((flags & M24_LOAD_IMPORT) && is_removed)
    return TRUE;

  deck = get_deck (self, &spec);
  if ((flags & M24_LOAD_IMPORT) && deck->is_removed)
    update (deck, name, FALSE, m24_clock_stamp (self->clock, deck->changed));
  else if (!(flags & M24_LOAD_IMPORT) && is_outdated_by (deck, name, is_removed, changed))
    update (deck, name, is_removed, changed);
  return TRUE;
}

static gboolean
m24_own_decks_load (M24Saveable *saveable, JsonObject *object, M24LoadFlags flags)
{
  gboolean all_valid = TRUE;

  for (M24JsonMember member = m24_json_members (object); m24_json_next (&member);)
    if (!g_str_equal (member.key, "played"))
      all_valid &=
          load_deck (M24_OWN_DECKS (saveable), member.key, m24_json_object (member.node), flags);
  return all_valid;
}

static void
m24_own_decks_finalize (GObject *object)
{
  g_object_unref (M24_OWN_DECKS (object)->clock);
  g_array_unref (M24_OWN_DECKS (object)->decks);

  G_OBJECT_CLASS (m24_own_decks_parent_class)->finalize (object);
}

static void
m24_own_decks_class_init (M24OwnDecksClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = m24_own_decks_finalize;
  M24_SAVEABLE_CLASS (klass)->save = m24_own_decks_save;
  M24_SAVEABLE_CLASS (klass)->load = m24_own_decks_load;
}

static void
m24_own_decks_init (M24OwnDecks *self)
{
  self->decks = g_array_new (FALSE, FALSE, sizeof (M24OwnDeck));
  g_array_set_clear_func (self->decks, clear_deck);
}

M24OwnDecks *
m24_own_decks_new (M24Clock *clock)
{
  M24OwnDecks *self = m24_saveable_new (M24_TYPE_OWN_DECKS, "own-decks");

  self->clock = g_object_ref (clock);
  return self;
}

const GArray *
m24_own_decks_get_all (M24OwnDecks *self)
{
  return self->decks;
}

void
m24_own_decks_set (M24OwnDecks *self,
                   const M24DeckSpec *spec,
                   const char *name,
                   gboolean is_removed)
{
  M24OwnDeck *deck = get_deck (self, spec);

  update (deck, name, is_removed, m24_clock_stamp (self->clock, deck->changed));
  m24_saveable_changed (M24_SAVEABLE (self));
}
