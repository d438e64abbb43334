/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/decks/deck-progress.h"

#include <glib/gi18n.h>

#include "core/deal/hand-set.h"
#include "core/parse/typed-name.h"
#include "model/base/derived-properties.h"
#include "model/decks/request-json.h"
#include "model/record/marks.h"
#include "model/round/round-json.h"

struct _M24DeckProgress
{
  GObject parent_instance;

  char *id;
  char *name; /* NULL unless it is the player's own */
  M24DeckSpec spec;
  M24Record *record;
  M24DeckLevel level;
  M24DeckSession sessions[M24_LEVEL_MIXED + 1];
};

G_DEFINE_FINAL_TYPE (M24DeckProgress, m24_deck_progress, G_TYPE_OBJECT)

static char *
dup_name (M24DeckProgress *self)
{
  return g_strdup (m24_deck_progress_get_name (self));
}

static guint
count_all_made (M24DeckProgress *self)
{
  return m24_deck_progress_count_made (self, M24_LEVEL_MIXED);
}

static void
m24_deck_progress_finalize (GObject *object)
{
  M24DeckProgress *self = M24_DECK_PROGRESS (object);

  m24_deck_progress_clear_sessions (self);
  g_object_unref (self->record);
  g_free (self->id);
  g_free (self->name);

  G_OBJECT_CLASS (m24_deck_progress_parent_class)->finalize (object);
}

static void
m24_deck_progress_class_init (M24DeckProgressClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = m24_deck_progress_finalize;

  m24_derived_string (klass, "name", G_CALLBACK (dup_name));
  m24_derived_uint (klass, "n-made", G_CALLBACK (count_all_made));
}

static void
m24_deck_progress_init (M24DeckProgress *self)
{
}

/* Counting is left until somebody asks. */
static void
on_marked (M24DeckProgress *self)
{
  g_object_notify (G_OBJECT (self), "n-made");
}

M24DeckProgress *
m24_deck_progress_new (const M24DeckSpec *spec, M24Record *record)
{
  M24DeckProgress *self = g_object_new (M24_TYPE_DECK_PROGRESS, NULL);

  self->id = m24_deck_spec_dup_id (spec);
  self->spec = *spec;
  self->record = g_object_ref (record);
  m24_deck_progress_clear_sessions (self);
  g_signal_connect_object (record, "marked", G_CALLBACK (on_marked), self, G_CONNECT_SWAPPED);
  return self;
}

const char *
m24_deck_progress_get_id (M24DeckProgress *self)
{
  return self->id;
}

const char *
m24_deck_progress_get_name (M24DeckProgress *self)
{
  return self->name != NULL ? self->name : _ (self->spec.name);
}

const M24DeckSpec *
m24_deck_progress_get_spec (M24DeckProgress *self)
{
  return &self->spec;
}

gboolean
m24_deck_progress_is_own (M24DeckProgress *self)
{
  return self->spec.id == NULL;
}

guint
m24_deck_progress_count_made (M24DeckProgress *self, M24DeckLevel level)
{
  g_autofree char *key = m24_deck_spec_dup_level_key (&self->spec, level);

  return m24_marks_count_in_deck (self->record, level == M24_LEVEL_MIXED ? self->id : key);
}

M24DeckLevel
m24_deck_progress_get_level (M24DeckProgress *self)
{
  return self->level;
}

M24DealRequest
m24_deck_progress_make_request (M24DeckProgress *self, guint32 random_bits)
{
  M24DealRequest request = m24_deal_request_new (&self->spec);

  request.level = self->level;
  request.seed = random_bits % M24_SHORT_SEEDS;
  request.count = M24_USUAL_SET_SIZE;
  return request;
}

M24DeckSession *
m24_deck_progress_get_session (M24DeckProgress *self, M24DeckLevel level)
{
  return &self->sessions[level];
}

void
m24_deck_progress_set_name (M24DeckProgress *self, const char *name)
{
  g_free (self->name);
  self->name = m24_name_clean (name, M24_MAX_DECK_NAME);
  g_object_notify (G_OBJECT (self), "name");
}

void
m24_deck_progress_set_level (M24DeckProgress *self, M24DeckLevel level)
{
  self->level = level;
}

void
m24_deck_progress_clear_sessions (M24DeckProgress *self)
{
  self->level = M24_LEVEL_EASY;
  for (M24DeckLevel level = 0; level <= M24_LEVEL_MIXED; level++)
    {
      g_clear_object (&self->sessions[level].round);
      self->sessions[level] = (M24DeckSession){ .request = m24_deal_request_new (&self->spec) };
      self->sessions[level].request.level = level;
    }
}

static JsonObject *
session_to_json (const M24DeckSession *self)
{
  JsonObject *object = json_object_new ();

  m24_deal_request_add_choices (&self->request, object);
  json_object_set_int_member (object, "lap", self->state.pass);
  json_object_set_int_member (object, "position", self->state.position);
  json_object_set_int_member (object, "dealt", self->n_dealt);
  json_object_set_int_member (object, "played", self->played);
  json_object_set_member (object, "round", m24_round_to_json (self->round));
  return object;
}

void
m24_deck_progress_save (M24DeckProgress *self, JsonObject *decks)
{
  g_autoptr (JsonObject) object = json_object_new ();

  for (M24DeckLevel level = 0; level <= M24_LEVEL_MIXED; level++)
    if (self->sessions[level].round != NULL)
      json_object_set_object_member (object, m24_deck_level_get_id (level),
                                     session_to_json (&self->sessions[level]));

  if (json_object_get_size (object) == 0)
    return;

  json_object_set_int_member (object, "level", self->level);
  json_object_set_object_member (decks, self->id, g_steal_pointer (&object));
}

static gboolean
is_of_deck (M24Round *round, const M24DeckSpec *spec)
{
  const M24Rules rules = m24_round_get_rules (round);

  return m24_round_get_n_places (round) == spec->n_cards &&
         m24_rules_equal (rules, m24_deck_spec_get_rules (spec, rules.target));
}

/* Keeps the deck and the level. Changes nothing unless all of @object is good. */
static gboolean
session_load (M24DeckSession *self, JsonObject *object)
{
  g_autoptr (M24Round) round = NULL;
  M24DeckSession loaded = *self;

  if (!m24_deal_request_read_choices (&loaded.request, object) ||
      !m24_json_read_uint (object, "lap", G_MAXUINT32, &loaded.state.pass) ||
      !m24_json_read_uint (object, "position", G_MAXUINT32, &loaded.state.position) ||
      !m24_json_read_uint (object, "dealt", G_MAXUINT32, &loaded.n_dealt))
    return FALSE;

  round = m24_round_new_from_json (m24_json_get (object, "round"),
                                   m24_deck_spec_get_round_flags (&self->request.spec));
  if (round == NULL || !is_of_deck (round, &self->request.spec))
    return FALSE;

  loaded.played = m24_json_get_uint (object, "played");
  g_set_object (&loaded.round, round);
  *self = loaded;
  return TRUE;
}

gboolean
m24_deck_progress_load (M24DeckProgress *self,
                        JsonObject *object,
                        M24LoadFlags flags,
                        M24Round *shown)
{
  gboolean all_valid = (self->sessions[self->level].round != NULL && !(flags & M24_LOAD_LATER)) ||
                       m24_json_read_uint (object, "level", M24_LEVEL_MIXED, &self->level);

  for (M24DeckLevel level = 0; level <= M24_LEVEL_MIXED; level++)
    {
      JsonNode *node = m24_json_get (object, m24_deck_level_get_id (level));
      M24DeckSession *session = &self->sessions[level];
      const gboolean is_later =
          !(flags & M24_LOAD_IMPORT) &&
          m24_json_get_uint (m24_json_object (node), "played") > session->played;

      if (node != NULL && (session->round == NULL || (is_later && session->round != shown)))
        all_valid &= session_load (session, m24_json_object (node));
    }
  return all_valid;
}

char *
m24_deck_spec_dup_level_key (const M24DeckSpec *spec, M24DeckLevel level)
{
  g_autofree char *id = m24_deck_spec_dup_id (spec);

  return g_strconcat (id, "/", m24_deck_level_get_id (level), NULL);
}

gboolean
m24_deck_session_is_dealt_out (const M24DeckSession *self)
{
  return self->request.count > 0 && self->n_dealt >= self->request.count;
}

gboolean
m24_deck_session_is_finished (const M24DeckSession *self)
{
  return m24_deck_session_is_dealt_out (self) && m24_round_is_over (self->round);
}
