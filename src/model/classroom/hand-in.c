/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/classroom/hand-in.h"

#include <glib/gi18n.h>
#include <string.h>

#include "core/parse/typed-input.h"
#include "core/parse/typed-name.h"
#include "model/save/save-format.h"
#include "model/sets/own-sets.h"
#include "model/sets/set-json.h"

#define N_COMPARED 20
#define MAX_FACT_BYTES 200
#define MAX_NAME_LENGTH (M24_MAX_PLAYER_NAME + sizeof " (2)")

static void
clear_hand_in (gpointer data)
{
  M24HandIn *self = data;

  m24_hand_set_unref (self->set);
  g_hash_table_unref (self->facts);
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
create (JsonObject *record, M24HandSet *set, const char *name, const char *source)
{
  JsonObject *facts = m24_facts_lookup (record, M24_PATH ("sets", set->id));
  g_autoptr (GPtrArray) live = m24_facts_list_after (facts, m24_record_read_reset (record));
  M24HandIn *self = g_atomic_rc_box_new0 (M24HandIn);
  guint signed_at = 0;

  *self =
      (M24HandIn){ set, m24_name_clean (name, MAX_NAME_LENGTH), g_strdup (source), .signature = "",
                   .facts = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL) };
  for (guint i = 0; i < live->len; i++)
    {
      char *fact = g_strdup (live->pdata[i]);
      const char *signed_as = m24_set_fact_get_name (fact);
      const guint time = m24_json_get_uint (facts, fact);

      g_hash_table_insert (self->facts, fact, GUINT_TO_POINTER (time));
      self->time = MAX (self->time, time);

      /* That with the present name, or else the latest. */
      if (signed_as != NULL && (g_str_equal (signed_as, self->name) || time > signed_at))
        {
          self->signature = fact;
          signed_at = g_str_equal (signed_as, self->name) ? G_MAXUINT : time;
        }
    }
  return self;
}

M24HandIn *
m24_hand_in_new (M24Record *record, M24HandSet *set, const char *name)
{
  m24_set_marks_sign (record, set);
  return create (m24_record_get_facts (record), m24_hand_set_ref (set), name, "");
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

/* Checking a sum is slow, and most pupils find the same few. */
static gboolean
was_checked (const GPtrArray *earlier, const char *fact, const M24HandSet *set)
{
  for (guint i = earlier->len - MIN (earlier->len, N_COMPARED); i < earlier->len; i++)
    {
      const M24HandIn *other = earlier->pdata[i];

      if (!other->is_local && g_str_equal (other->set->id, set->id) &&
          g_hash_table_contains (other->facts, fact))
        return TRUE;
    }
  return FALSE;
}

static gboolean
are_valid_facts (const GPtrArray *earlier, JsonObject *facts, const M24HandSet *set)
{
  for (M24JsonMember fact = m24_json_members (facts); m24_json_next (&fact);)
    if (m24_json_get_uint (facts, fact.key) == 0 ||
        !(was_checked (earlier, fact.key, set) || is_valid_fact (fact.key, set)))
      return FALSE;
  return facts != NULL;
}

/* A bare save has a name only in its signatures, if at all. */
static const char *
find_name (JsonObject *root, const char *last_resort)
{
  const char *given = m24_json_get_string (m24_json_get_object (root, "player"), "name");
  const char *name = last_resort;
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

/* A file is checked, and is taken whole or not at all. */
static gboolean
add_save (
    GPtrArray *self, JsonObject *root, const char *name, const char *source, gboolean is_local)
{
  JsonObject *record = m24_json_get_object (root, "record");
  g_autoptr (GPtrArray) found = m24_hand_ins_new ();

  for (M24JsonMember facts = m24_json_members (m24_json_get_object (record, "sets"));
       m24_json_next (&facts);)
    {
      JsonObject *json = m24_facts_lookup (root, M24_PATH (M24_OWN_SETS_ID, facts.key));
      g_autoptr (M24HandSet) set = m24_hand_set_new_from_json (json);
      g_autoptr (M24HandIn) hand_in = NULL;

      if (json == NULL || m24_json_get_boolean (json, "removed"))
        continue;
      if (set == NULL || !g_str_equal (set->id, facts.key) ||
          (!is_local && !are_valid_facts (self, m24_json_object (facts.node), set)))
        return FALSE;

      hand_in = create (record, g_steal_pointer (&set), name, source);
      hand_in->is_local = is_local;
      if (hand_in->time != 0)
        g_ptr_array_add (found, g_steal_pointer (&hand_in));
    }

  g_ptr_array_extend_and_steal (self, g_steal_pointer (&found));
  return TRUE;
}

void
m24_hand_ins_add_player (GPtrArray *self, JsonObject *save, const char *id, const char *name)
{
  add_save (self, save, name, id, TRUE);
}

/* Every player's save is called save.json, so that goes by the folder that it was collected in. */
static char *
name_after (const char *path)
{
  g_autoptr (GRegex) rest = g_regex_new ("((/\\.local/share)?/make24)?/save\\.json$|\\.json$",
                                         G_REGEX_DEFAULT, G_REGEX_MATCH_DEFAULT, NULL);
  g_autofree char *stem =
      g_regex_replace_literal (rest, path, -1, 0, "", G_REGEX_MATCH_DEFAULT, NULL);

  return g_path_get_basename (stem);
}

static gboolean
add_file (GPtrArray *self, GFile *file, GError **error)
{
  g_autoptr (GBytes) contents = m24_save_format_read (file, error);
  g_autoptr (JsonObject) root = contents != NULL ? m24_save_format_parse (contents, error) : NULL;
  g_autofree char *uri = g_file_get_uri (file);
  g_autofree char *path = g_file_get_parse_name (file);
  g_autofree char *last_resort = name_after (path);
  const guint n_before = self->len;

  if (root == NULL)
    return FALSE;

  if (!add_save (self, root, find_name (root, last_resort), uri, FALSE))
    {
      g_propagate_error (error, m24_save_format_new_damage ());
      return FALSE;
    }
  if (self->len == n_before)
    {
      g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED,
                           _ ("It has no results of a set."));
      return FALSE;
    }
  return TRUE;
}

gboolean
m24_hand_ins_read (GPtrArray *self, GFile *file, const char *shown_as, GError **error)
{
  g_autoptr (GError) cause = NULL;
  g_autofree char *path = NULL;
  g_autofree char *file_name = NULL;

  if (add_file (self, file, &cause))
    return TRUE;

  path = g_file_get_parse_name (file);
  file_name = shown_as != NULL ? g_filename_display_name (shown_as) : g_path_get_basename (path);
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
  add_object (add_object (root, M24_OWN_SETS_ID, json_object_new ()), self->set->id,
              m24_hand_set_to_json (self->set));
  for (const GList *fact = facts; fact != NULL; fact = fact->next)
    m24_facts_put (root, M24_PATH ("record", "sets", self->set->id), fact->data,
                   GPOINTER_TO_UINT (g_hash_table_lookup (self->facts, fact->data)));
  return m24_save_format_print (root, error);
}
