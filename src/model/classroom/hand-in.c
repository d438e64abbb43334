/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/classroom/hand-in.h"

#include <glib/gi18n.h>
#include <string.h>

#include "core/parse/typed-input.h"
#include "core/parse/typed-name.h"
#include "model/save/save-format.h"
#include "model/sets/own-sets.h"
#include "model/sets/set-json.h"

#define MAX_FACT_BYTES 200

static void
clear_hand_in (gpointer data)
{
  M24HandIn *self = data;

  g_clear_pointer (&self->set, m24_hand_set_unref);
  g_hash_table_unref (self->facts);
  g_free (self->set_id);
  g_free (self->name);
  g_free (self->source);
}

gpointer
m24_hand_in_copy (gconstpointer self, gpointer unused)
{
  return g_atomic_rc_box_acquire ((gpointer) self);
}

void
m24_hand_in_unref (M24HandIn *self)
{
  g_atomic_rc_box_release_full (self, clear_hand_in);
}

GPtrArray *
m24_hand_ins_new (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify) m24_hand_in_unref);
}

/* Takes @set. It copies the facts, since json-glib's reference counts are not thread-safe. */
static M24HandIn *
create (
    JsonObject *record, const char *set_id, M24HandSet *set, const char *name, const char *source)
{
  JsonObject *facts = m24_facts_lookup (record, M24_PATH ("sets", set_id));
  g_autoptr (GPtrArray) live = m24_facts_list_after (facts, m24_record_read_reset (record));
  M24HandIn *self = g_atomic_rc_box_new0 (M24HandIn);

  *self = (M24HandIn){ g_strdup (set_id), set, m24_name_clean (name, M24_MAX_PLAYER_NAME),
                       g_strdup (source),
                       .facts = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL) };
  for (guint i = 0; i < live->len; i++)
    {
      const guint time = m24_json_get_uint (facts, live->pdata[i]);

      g_hash_table_insert (self->facts, g_strdup (live->pdata[i]), GUINT_TO_POINTER (time));
      self->time = MAX (self->time, time);
    }
  return self;
}

M24HandIn *
m24_hand_in_new (M24Record *record, M24HandSet *set, const char *name)
{
  m24_set_marks_sign (record, set);
  return create (m24_record_get_facts (record), set->id, m24_hand_set_ref (set), name, "");
}

static JsonObject *
get_set_json (JsonObject *root, const char *id)
{
  return m24_facts_lookup (root, M24_PATH (M24_OWN_SETS_ID, id));
}

void
m24_hand_ins_add_player (GPtrArray *self, JsonObject *save, const char *id, const char *name)
{
  for (M24JsonMember set = m24_json_members (m24_facts_lookup (save, M24_PATH ("record", "sets")));
       m24_json_next (&set);)
    {
      g_autoptr (M24HandIn) hand_in =
          create (m24_json_get_object (save, "record"), set.key,
                  m24_hand_set_new_from_json (get_set_json (save, set.key)), name, id);

      hand_in->is_local = TRUE;
      if (hand_in->time != 0)
        g_ptr_array_add (self, g_steal_pointer (&hand_in));
    }
}

static gboolean
is_valid_fact (const char *text, const M24HandSet *set)
{
  g_autoptr (M24Expr) way = NULL;
  const M24Deal *deal;
  M24HandFact fact;

  if (strlen (text) > MAX_FACT_BYTES || !g_utf8_validate (text, -1, NULL))
    return FALSE;
  if (!m24_set_fact_read (text, set, &fact))
    return m24_set_fact_get_name (text) != NULL;
  if (fact.mark == M24_MARK_OPEN || *fact.sum == '\0')
    return TRUE;

  deal = m24_hand_set_get (set, fact.index);
  way = m24_typed_check_sum (fact.sum, &deal->hand, deal->rules, M24_TYPED_PLAIN, NULL);
  return way != NULL;
}

static gboolean
is_valid (const M24HandIn *self, JsonObject *facts)
{
  if (self->set == NULL || !g_str_equal (self->set->id, self->set_id) || facts == NULL)
    return FALSE;

  for (M24JsonMember fact = m24_json_members (facts); m24_json_next (&fact);)
    if (m24_json_get_uint (facts, fact.key) == 0 || !is_valid_fact (fact.key, self->set))
      return FALSE;
  return TRUE;
}

/* A bare save has a name only in its signatures, if at all. */
static const char *
find_name (JsonObject *root, const char *file_name)
{
  const char *given = m24_json_get_string (m24_json_get_object (root, "player"), "name");
  const char *name = file_name;
  guint latest = 0;

  for (M24JsonMember set = m24_json_members (m24_facts_lookup (root, M24_PATH ("record", "sets")));
       m24_json_next (&set);)
    for (M24JsonMember fact = m24_json_members (m24_json_object (set.node)); m24_json_next (&fact);)
      {
        const char *signed_as = m24_set_fact_get_name (fact.key);

        if (signed_as != NULL && *signed_as != '\0' &&
            m24_json_get_uint (fact.object, fact.key) >= latest)
          {
            name = signed_as;
            latest = m24_json_get_uint (fact.object, fact.key);
          }
      }
  return given != NULL && *given != '\0' ? given : name;
}

static gboolean
add_file (GPtrArray *self, JsonObject *root, const char *name, const char *uri)
{
  JsonObject *record = m24_json_get_object (root, "record");
  g_autoptr (GPtrArray) found = m24_hand_ins_new ();

  for (M24JsonMember set = m24_json_members (m24_json_get_object (record, "sets"));
       m24_json_next (&set);)
    {
      JsonObject *json = get_set_json (root, set.key);
      g_autoptr (M24HandIn) hand_in =
          create (record, set.key, m24_hand_set_new_from_json (json), name, uri);

      if (m24_json_get_boolean (json, "removed"))
        continue;
      if (!is_valid (hand_in, m24_json_object (set.node)) || *hand_in->name == '\0')
        return FALSE;
      if (hand_in->time != 0)
        g_ptr_array_add (found, g_steal_pointer (&hand_in));
    }

  g_ptr_array_extend_and_steal (self, g_steal_pointer (&found));
  return TRUE;
}

gboolean
m24_hand_ins_read (GPtrArray *self, GFile *file, const char *shown_as, GError **error)
{
  g_autoptr (GError) cause = NULL;
  g_autoptr (GBytes) contents = m24_save_format_read (file, &cause);
  g_autoptr (JsonObject) root = contents != NULL ? m24_save_format_parse (contents, &cause) : NULL;
  g_autofree char *uri = g_file_get_uri (file);
  g_autofree char *path = g_file_get_parse_name (file);
  g_autofree char *file_name =
      shown_as != NULL ? g_filename_display_name (shown_as) : g_path_get_basename (path);
  const guint n_before = self->len;

  if (root != NULL && !add_file (self, root, find_name (root, file_name), uri))
    cause = m24_save_format_new_damage ();
  else if (root != NULL && self->len == n_before)
    cause = g_error_new_literal (G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED,
                                 _ ("It has no results of a set."));
  else if (root != NULL)
    return TRUE;
  /* Translators: a file's name, and then a sentence that gives the cause. */
  g_set_error (error, cause->domain, cause->code, _ ("“%s” was not opened. %s"), file_name,
               cause->message);
  return FALSE;
}

static JsonObject *
add_object (JsonObject *parent, const char *key, JsonObject *object)
{
  json_object_set_object_member (parent, key, object);
  return object;
}

GBytes *
m24_hand_in_print (const M24HandIn *self, GError **error)
{
  g_autoptr (JsonObject) root = json_object_new ();
  g_autoptr (GList) facts =
      g_list_sort (g_hash_table_get_keys (self->facts), (GCompareFunc) strcmp);

  json_object_set_string_member (add_object (root, "player", json_object_new ()), "name",
                                 self->name);
  add_object (add_object (root, M24_OWN_SETS_ID, json_object_new ()), self->set_id,
              m24_hand_set_to_json (self->set));
  for (const GList *fact = facts; fact != NULL; fact = fact->next)
    m24_facts_put (root, M24_PATH ("record", "sets", self->set_id), fact->data,
                   GPOINTER_TO_UINT (g_hash_table_lookup (self->facts, fact->data)));
  return m24_save_format_print (root, error);
}
