/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/decks/deck-entry.h"

#include <glib/gi18n.h>

#include "model/base/derived-properties.h"
#include "model/base/json-util.h"
#include "model/base/typed-name.h"
#include "model/record/marks.h"

struct _M24DeckEntry
{
  GObject parent_instance;

  char *id;
  char *name; /* NULL unless it is the player's own */
  M24DeckSpec spec;
  M24Record *record;
  M24DeckLevel level;
  M24DeckSession sessions[M24_LEVEL_MIXED + 1];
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
  return m24_deck_entry_count_made (self, M24_LEVEL_MIXED);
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
m24_deck_entry_new (const M24DeckSpec *spec, M24Record *record)
{
  M24DeckEntry *self = g_object_new (M24_TYPE_DECK_ENTRY, NULL);

  self->id = m24_deck_spec_dup_id (spec);
  self->spec = *spec;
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
  return self->name != NULL ? self->name : _ (self->spec.name);
}

const M24DeckSpec *
m24_deck_entry_get_spec (M24DeckEntry *self)
{
  return &self->spec;
}

gboolean
m24_deck_entry_is_own (M24DeckEntry *self)
{
  return self->spec.id == NULL;
}

static char *
name_place (M24DeckEntry *self, M24DeckLevel level)
{
  return g_strconcat (self->id, "/", m24_deck_level_get_id (level), NULL);
}

char *
m24_deck_entry_dup_place (M24DeckEntry *self)
{
  return name_place (self, self->level);
}

guint
m24_deck_entry_count_made (M24DeckEntry *self, M24DeckLevel level)
{
  g_autofree char *place = name_place (self, level);

  return m24_marks_count_in (self->record, level == M24_LEVEL_MIXED ? self->id : place);
}

M24DeckLevel
m24_deck_entry_get_level (M24DeckEntry *self)
{
  return self->level;
}

M24DealRequest
m24_deck_entry_make_request (M24DeckEntry *self, guint32 random_bits)
{
  M24DealRequest request = m24_deal_request_new (&self->spec);

  request.level = self->level;
  request.seed = random_bits % M24_SHORT_SEEDS;
  return request;
}

M24DeckSession *
m24_deck_entry_get_session (M24DeckEntry *self, M24DeckLevel level)
{
  return &self->sessions[level];
}

void
m24_deck_entry_set_name (M24DeckEntry *self, const char *name)
{
  g_free (self->name);
  self->name = m24_name_clean (name, M24_MAX_DECK_NAME);
  g_object_notify (G_OBJECT (self), "name");
}

void
m24_deck_entry_set_level (M24DeckEntry *self, M24DeckLevel level)
{
  self->level = level;
}

void
m24_deck_entry_forget_play (M24DeckEntry *self)
{
  self->level = M24_LEVEL_EASY;
  for (M24DeckLevel level = 0; level <= M24_LEVEL_MIXED; level++)
    {
      g_clear_object (&self->sessions[level].round);
      self->sessions[level] = (M24DeckSession){ .request = m24_deal_request_new (&self->spec) };
      self->sessions[level].request.level = level;
    }
}

JsonNode *
m24_deck_entry_to_json (M24DeckEntry *self)
{
  g_autoptr (JsonObject) object = json_object_new ();

  for (M24DeckLevel level = 0; level <= M24_LEVEL_MIXED; level++)
    if (self->sessions[level].round != NULL)
      json_object_set_member (object, m24_deck_level_get_id (level),
                              m24_deck_session_to_json (&self->sessions[level]));

  if (json_object_get_size (object) == 0)
    return NULL;

  json_object_set_int_member (object, "level", self->level);
  return json_node_init_object (json_node_alloc (), object);
}

gboolean
m24_deck_entry_load (M24DeckEntry *self, JsonObject *object, M24LoadFlags flags, M24Round *on_show)
{
  gboolean whole = (self->sessions[self->level].round != NULL && !(flags & M24_LOAD_LATER)) ||
                   m24_json_read_uint (object, "level", M24_LEVEL_MIXED, &self->level);

  for (M24DeckLevel level = 0; level <= M24_LEVEL_MIXED; level++)
    {
      JsonNode *node = m24_json_get (object, m24_deck_level_get_id (level));
      M24DeckSession *session = &self->sessions[level];
      const gboolean is_later =
          !(flags & M24_LOAD_IMPORT) &&
          m24_json_get_uint (m24_json_object (node), "played") > session->played;

      if (node != NULL && (session->round == NULL || (is_later && session->round != on_show)))
        whole &= m24_deck_session_load (session, node);
    }
  return whole;
}
