/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/decks/deck-entry.h"

#include <glib/gi18n.h>

#include "model/base/derived.h"
#include "model/base/json-read.h"
#include "model/base/name.h"
#include "model/record/marks.h"

struct _M24DeckEntry
{
  GObject parent_instance;

  char *id;
  char *name; /* NULL unless it is the player's own */
  M24Recipe recipe;
  M24Record *record;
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
  g_object_unref (self->record);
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

/* Counting is left until somebody asks. */
static void
on_marked (M24DeckEntry *self)
{
  g_object_notify (G_OBJECT (self), "n-made");
}

M24DeckEntry *
m24_deck_entry_new (const M24Recipe *recipe, M24Record *record)
{
  M24DeckEntry *self = g_object_new (M24_TYPE_DECK_ENTRY, NULL);

  self->id = m24_recipe_dup_id (recipe);
  self->recipe = *recipe;
  self->record = g_object_ref (record);
  m24_deck_entry_forget_play (self);
  g_signal_connect_object (record, "marked", G_CALLBACK (on_marked), self, G_CONNECT_SWAPPED);
  return self;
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
  return self->recipe.id == NULL;
}

static char *
name_place (M24DeckEntry *self, M24Hardness hardness)
{
  return g_strconcat (self->id, "/", m24_hardness_get_id (hardness), NULL);
}

char *
m24_deck_entry_dup_place (M24DeckEntry *self)
{
  return name_place (self, self->hardness);
}

guint
m24_deck_entry_count_made (M24DeckEntry *self, M24Hardness hardness)
{
  g_autofree char *place = name_place (self, hardness);

  return m24_marks_count_in (self->record, hardness == M24_MIXED ? self->id : place);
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
m24_deck_entry_set_name (M24DeckEntry *self, const char *name)
{
  g_free (self->name);
  self->name = m24_name_tidy (name, M24_MAX_DECK_NAME);
  g_object_notify (G_OBJECT (self), "name");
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
m24_deck_entry_load (M24DeckEntry *self, JsonObject *object, M24LoadFlags flags, M24Round *on_show)
{
  gboolean whole = (self->sittings[self->hardness].round != NULL && !(flags & M24_LOAD_LATER)) ||
                   m24_json_uint (m24_json_get (object, "level"), M24_MIXED, &self->hardness);

  for (M24Hardness hardness = 0; hardness <= M24_MIXED; hardness++)
    {
      JsonNode *node = m24_json_get (object, m24_hardness_get_id (hardness));
      M24Sitting *sitting = &self->sittings[hardness];
      const gboolean is_later =
          !(flags & M24_LOAD_IMPORT) &&
          m24_json_get_uint (m24_json_object (node), "played") > sitting->played;

      if (node != NULL && (sitting->round == NULL || (is_later && sitting->round != on_show)))
        whole &= m24_sitting_load (sitting, node);
    }
  return whole;
}
