/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/decks/deck-entry.h"

#include <glib/gi18n.h>

#include "model/base/derived.h"
#include "model/base/json-read.h"
#include "model/base/name.h"
#include "model/decks/recipe-json.h"

struct _M24DeckEntry
{
  GObject parent_instance;

  char *id;
  char *name; /* NULL unless it is the player's own */
  M24Recipe recipe;
  M24DeckTally *tally;
  M24Hardness hardness;
  M24Sitting sittings[M24_MIXED + 1];
};

G_DEFINE_FINAL_TYPE (M24DeckEntry, m24_deck_entry, G_TYPE_OBJECT)

static char *
dup_name (M24DeckEntry *self)
{
  return g_strdup (m24_deck_entry_get_name (self));
}

static guint
count_all_made (M24DeckEntry *self)
{
  return m24_deck_entry_count_made (self, M24_MIXED);
}

static void
m24_deck_entry_finalize (GObject *object)
{
  M24DeckEntry *self = M24_DECK_ENTRY (object);

  m24_deck_entry_forget_play (self);
  g_object_unref (self->tally);
  g_free (self->id);
  g_free (self->name);

  G_OBJECT_CLASS (m24_deck_entry_parent_class)->finalize (object);
}

static void
m24_deck_entry_class_init (M24DeckEntryClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = m24_deck_entry_finalize;

  m24_derived_string (klass, "name", G_CALLBACK (dup_name));
  m24_derived_uint (klass, "n-made", G_CALLBACK (count_all_made));
}

static void
m24_deck_entry_init (M24DeckEntry *self)
{
}

M24DeckEntry *
m24_deck_entry_new (const M24Recipe *recipe, const char *name, M24DeckTally *tally)
{
  M24DeckEntry *self = g_object_new (M24_TYPE_DECK_ENTRY, NULL);

  self->id = m24_recipe_dup_id (recipe);
  self->recipe = *recipe;
  self->tally = g_object_ref (tally);
  self->name = name != NULL ? m24_name_tidy (name, M24_MAX_DECK_NAME) : NULL;
  m24_deck_entry_forget_play (self);
  g_signal_connect_object (tally, "changed", G_CALLBACK (m24_derived_notify), self,
                           G_CONNECT_SWAPPED);
  return self;
}

M24DeckEntry *
m24_deck_entry_new_from_json (const char *id, JsonObject *object, M24DeckTally *tally)
{
  const char *name = m24_json_string (json_object_get_member (object, "name"));
  M24Recipe recipe;

  if (name == NULL || !m24_recipe_read_own (&recipe, id, object))
    return NULL;
  return m24_deck_entry_new (&recipe, name, tally);
}

const char *
m24_deck_entry_get_id (M24DeckEntry *self)
{
  return self->id;
}

const char *
m24_deck_entry_get_name (M24DeckEntry *self)
{
  return self->name != NULL ? self->name : _ (self->recipe.name);
}

const M24Recipe *
m24_deck_entry_get_recipe (M24DeckEntry *self)
{
  return &self->recipe;
}

gboolean
m24_deck_entry_is_own (M24DeckEntry *self)
{
  return self->name != NULL;
}

guint
m24_deck_entry_count_made (M24DeckEntry *self, M24Hardness hardness)
{
  return m24_deck_tally_count (self->tally, self->id, hardness);
}

M24Hardness
m24_deck_entry_get_hardness (M24DeckEntry *self)
{
  return self->hardness;
}

M24Order
m24_deck_entry_make_order (M24DeckEntry *self, guint32 random_bits)
{
  M24Order order = m24_order_new (&self->recipe);

  order.hardness = self->hardness;
  order.seed = random_bits % M24_SHORT_SEEDS;
  return order;
}

M24Sitting *
m24_deck_entry_get_sitting (M24DeckEntry *self, M24Hardness hardness)
{
  return &self->sittings[hardness];
}

void
m24_deck_entry_set_hardness (M24DeckEntry *self, M24Hardness hardness)
{
  self->hardness = hardness;
}

void
m24_deck_entry_forget_play (M24DeckEntry *self)
{
  self->hardness = M24_EASY;
  for (M24Hardness hardness = 0; hardness <= M24_MIXED; hardness++)
    {
      g_clear_object (&self->sittings[hardness].round);
      self->sittings[hardness] = (M24Sitting){ .order = m24_order_new (&self->recipe) };
      self->sittings[hardness].order.hardness = hardness;
    }
}

JsonNode *
m24_deck_entry_to_json (M24DeckEntry *self)
{
  g_autoptr (JsonObject) object = json_object_new ();

  if (m24_deck_entry_is_own (self))
    {
      json_object_set_string_member (object, "name", self->name);
      m24_recipe_add_bands_to_json (&self->recipe, object);
    }
  for (M24Hardness hardness = 0; hardness <= M24_MIXED; hardness++)
    if (self->sittings[hardness].round != NULL)
      json_object_set_member (object, m24_hardness_get_id (hardness),
                              m24_sitting_to_json (&self->sittings[hardness]));

  if (json_object_get_size (object) == 0)
    return NULL;

  json_object_set_int_member (object, "level", self->hardness);
  return json_node_init_object (json_node_alloc (), object);
}

gboolean
m24_deck_entry_load (M24DeckEntry *self, JsonObject *object, M24Round *on_show)
{
  gboolean whole =
      self->sittings[self->hardness].round != NULL ||
      m24_json_uint (json_object_get_member (object, "level"), M24_MIXED, &self->hardness);

  for (M24Hardness hardness = 0; hardness <= M24_MIXED; hardness++)
    {
      JsonNode *node = json_object_get_member (object, m24_hardness_get_id (hardness));
      M24Round *round = self->sittings[hardness].round;

      if (node != NULL && (round == NULL || (round != on_show && !m24_round_is_begun (round))))
        whole &= m24_sitting_load (&self->sittings[hardness], node);
    }
  return whole;
}
