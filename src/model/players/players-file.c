/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/players/players-file.h"

#include <string.h>

#include "model/record/mergeable-facts.h"
#include "model/save/migration.h"

/* Far more than merging real lists can bring together. */
#define MAX_LISTED 2000

struct _M24PlayersFile
{
  M24Saveable parent_instance;

  M24Clock *clock;
  JsonObject *facts;
};

G_DEFINE_FINAL_TYPE (M24PlayersFile, m24_players_file, M24_TYPE_SAVEABLE)

static void
m24_players_file_save (M24Saveable *saveable, JsonObject *object)
{
  json_object_set_object_member (object, "players",
                                 json_object_ref (M24_PLAYERS_FILE (saveable)->facts));
}

static gboolean
m24_players_file_load (M24Saveable *saveable, JsonObject *file, M24LoadFlags flags)
{
  gboolean all_valid = TRUE;
  g_autoptr (JsonObject) root = m24_migrate_players (file, &all_valid);
  JsonObject *facts = m24_json_get_object (root, "players");

  return m24_facts_merge (&M24_PLAYERS_FILE (saveable)->facts, facts) && all_valid && facts != NULL;
}

static void
m24_players_file_finalize (GObject *object)
{
  g_object_unref (M24_PLAYERS_FILE (object)->clock);
  json_object_unref (M24_PLAYERS_FILE (object)->facts);

  G_OBJECT_CLASS (m24_players_file_parent_class)->finalize (object);
}

static void
m24_players_file_class_init (M24PlayersFileClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = m24_players_file_finalize;
  M24_SAVEABLE_CLASS (klass)->save = m24_players_file_save;
  M24_SAVEABLE_CLASS (klass)->load = m24_players_file_load;
}

static void
m24_players_file_init (M24PlayersFile *self)
{
  self->facts = json_object_new ();
}

M24PlayersFile *
m24_players_file_new (M24Clock *clock)
{
  M24PlayersFile *self = m24_saveable_new (M24_TYPE_PLAYERS_FILE, "players");

  self->clock = g_object_ref (clock);
  return self;
}

/* An ID becomes part of a path. Format 2 had numbers. */
static void
add_id (GPtrArray *ids, const char *id)
{
  if (ids->len < MAX_LISTED &&
      (g_uuid_string_is_valid (id) ||
       (*id != '0' && g_ascii_string_to_unsigned (id, 10, 1, 9999, NULL, NULL))) &&
      !g_ptr_array_find_with_equal_func (ids, id, g_str_equal, NULL))
    g_ptr_array_add (ids, g_strdup (id));
}

/* Numbers come first, and last those whose folder has arrived before their entry. */
static gint64
get_rank (JsonObject *facts, const char *id)
{
  const guint added = m24_json_get_uint (m24_json_get_object (facts, id), "added");

  if (!g_uuid_string_is_valid (id))
    return g_ascii_strtoll (id, NULL, 10) - G_MAXUINT16;
  return added != 0 ? added : G_MAXUINT;
}

static int
compare_ids (gconstpointer a, gconstpointer b, gpointer facts)
{
  const char *first = *(const char *const *) a;
  const char *second = *(const char *const *) b;
  const gint64 order = get_rank (facts, first) - get_rank (facts, second);

  return order != 0 ? (order > 0) - (order < 0) : strcmp (first, second);
}

GPtrArray *
m24_players_file_list (M24PlayersFile *self, const char *folder)
{
  g_autofree char *path = g_build_filename (folder, "players", NULL);
  g_autoptr (GDir) dir = g_dir_open (path, 0, NULL);
  GPtrArray *ids = g_ptr_array_new_with_free_func (g_free);

  add_id (ids, M24_FIRST_PLAYER);
  for (M24JsonMember player = m24_json_members (self->facts); m24_json_next (&player);)
    add_id (ids, player.key);
  for (const char *name; dir != NULL && (name = g_dir_read_name (dir)) != NULL;)
    add_id (ids, name);

  g_ptr_array_sort_with_data (ids, compare_ids, self->facts);
  return ids;
}

char *
m24_players_file_get_folder (const char *folder, const char *id)
{
  return g_str_equal (id, M24_FIRST_PLAYER) ? g_strdup (folder)
                                            : g_build_filename (folder, "players", id, NULL);
}

static void
add_fact (M24PlayersFile *self, const char *const *path, const char *fact, guint after)
{
  g_autoptr (JsonObject) added = json_object_new ();

  m24_facts_put (added, path, fact, m24_clock_stamp (self->clock, after));
  m24_facts_merge (&self->facts, added);
  m24_saveable_changed (M24_SAVEABLE (self));
}

char *
m24_players_file_add (M24PlayersFile *self)
{
  char *id = g_uuid_string_random ();

  add_fact (self, M24_PATH (id), "added", m24_facts_get_latest_time (self->facts));
  return id;
}

const char *
m24_players_file_get (M24PlayersFile *self, const char *id, const char *detail)
{
  return m24_facts_get_latest (m24_facts_lookup (self->facts, M24_PATH (id, detail)));
}

void
m24_players_file_set (M24PlayersFile *self, const char *id, const char *detail, const char *value)
{
  JsonObject *values = m24_facts_lookup (self->facts, M24_PATH (id, detail));

  if (g_strcmp0 (m24_facts_get_latest (values), value) != 0)
    add_fact (self, M24_PATH (id, detail), value, m24_facts_get_latest_time (values));
}

const char *
m24_players_file_get_current (M24PlayersFile *self, const char *computer_id)
{
  return m24_players_file_get (self, "current", computer_id != NULL ? computer_id : "anywhere");
}

void
m24_players_file_set_current (M24PlayersFile *self, const char *computer_id, const char *id)
{
  m24_players_file_set (self, "current", computer_id, id);
  m24_players_file_set (self, "current", "anywhere", id);
}
