/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/players/players.h"

#include <glib/gi18n.h>
#include <string.h>

#include "core/math/random.h"
#include "core/parse/typed-name.h"
#include "model/base/derived-properties.h"
#include "model/record/mergeable-facts.h"
#include "model/save/autosave.h"
#include "model/save/migration.h"
#include "model/sets/own-sets.h"

/* The limit for adding another. A merge may bring more. */
#define MAX_PLAYERS 100U
#define MAX_CLASS_BYTES 32768

/* Far more than merging real lists can bring together. */
#define MAX_LISTED 2000

#define FIRST_PLAYER "1"

/* players.json, which says who the players are. Each detail of a player is merged on its own (see
 * mergeable-facts.h), so a rename on one computer and a new portrait on another are both kept. */
G_DECLARE_FINAL_TYPE (M24PlayersFile, m24_players_file, M24, PLAYERS_FILE, M24Saveable)

struct _M24PlayersFile
{
  M24Saveable parent_instance;

  JsonObject *facts;
};

typedef struct
{
  M24Player *player; /* this and the profile are NULL for players.json */
  M24Profile *profile;
  M24Autosave *autosave;
} OpenFile;

struct _M24Players
{
  GObject parent_instance;

  char *folder;
  M24ComputerId *computer;
  M24Clock *clock;
  M24Random random;
  M24PlayersFile *players_file;
  GListStore *list;
  M24Player *current;
  GArray *files; /* OpenFile, players.json first */
  char *notice;
};

static guint changed_signal;
static guint notice_signal;

G_DEFINE_FINAL_TYPE (M24PlayersFile, m24_players_file, M24_TYPE_SAVEABLE)
G_DEFINE_FINAL_TYPE (M24Players, m24_players, G_TYPE_OBJECT)

G_DEFINE_QUARK (m24_players_error, m24_players_error)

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

/* Of those that are listed or have a folder, the first player's first. */
static GPtrArray *
list_ids (M24Players *self)
{
  g_autofree char *path = g_build_filename (self->folder, "players", NULL);
  g_autoptr (GDir) dir = g_dir_open (path, 0, NULL);
  GPtrArray *ids = g_ptr_array_new_with_free_func (g_free);

  add_id (ids, FIRST_PLAYER);
  for (M24JsonMember player = m24_json_members (self->players_file->facts);
       m24_json_next (&player);)
    add_id (ids, player.key);
  for (const char *name; dir != NULL && (name = g_dir_read_name (dir)) != NULL;)
    add_id (ids, name);

  g_ptr_array_sort_with_data (ids, compare_ids, self->players_file->facts);
  return ids;
}

static char *
dup_folder (M24Players *self, M24Player *player)
{
  const char *id = m24_player_get_id (player);

  return g_str_equal (id, FIRST_PLAYER) ? g_strdup (self->folder)
                                        : g_build_filename (self->folder, "players", id, NULL);
}

static void
add_fact (M24Players *self, const char *const *path, const char *fact, guint after)
{
  g_autoptr (JsonObject) added = json_object_new ();

  m24_facts_put (added, path, fact, m24_clock_stamp (self->clock, after));
  m24_facts_merge (&self->players_file->facts, added);
  m24_saveable_changed (M24_SAVEABLE (self->players_file));
}

/* A player's "name", "portrait" or "state", or who is "current" on a computer. It may be NULL. */
static const char *
get_detail (M24Players *self, const char *id, const char *detail)
{
  return m24_facts_get_latest (m24_facts_lookup (self->players_file->facts, M24_PATH (id, detail)));
}

static void
set_detail (M24Players *self, const char *id, const char *detail, const char *value)
{
  JsonObject *values = m24_facts_lookup (self->players_file->facts, M24_PATH (id, detail));

  if (g_strcmp0 (m24_facts_get_latest (values), value) != 0)
    add_fact (self, M24_PATH (id, detail), value, m24_facts_get_latest_time (values));
}

static void
note_current (M24Players *self, M24Player *player)
{
  set_detail (self, "current", self->computer->id, m24_player_get_id (player));
  set_detail (self, "current", "anywhere", m24_player_get_id (player));
}

static guint
count_all (M24Players *self)
{
  return g_list_model_get_n_items (G_LIST_MODEL (self->list));
}

static M24Player *
player_at (M24Players *self, guint index)
{
  g_autoptr (M24Player) player = g_list_model_get_item (G_LIST_MODEL (self->list), index);

  return player;
}

static guint
count_present (M24Players *self)
{
  guint count = 0;

  for (guint i = 0; i < count_all (self); i++)
    count += !m24_player_is_removed (player_at (self, i)) || player_at (self, i) == self->current;
  return count;
}

static M24Player *
find_first_present (M24Players *self)
{
  for (guint i = 0; i < count_all (self); i++)
    if (!m24_player_is_removed (player_at (self, i)))
      return player_at (self, i);
  return player_at (self, 0);
}

static OpenFile *
file_at (M24Players *self, guint index)
{
  return &g_array_index (self->files, OpenFile, index);
}

static void
close_file (gpointer data)
{
  OpenFile *self = data;

  g_clear_object (&self->autosave);
  g_clear_object (&self->profile);
}

static void
on_written (M24Players *self, M24Autosave *autosave)
{
  g_autofree char *notice = m24_autosave_take_notice (autosave);

  m24_derived_notify (self);
  if (notice == NULL)
    return;

  m24_notice_append (&self->notice, notice);
  g_signal_emit (self, notice_signal, 0);
}

/* Takes @profile. */
static void
open_file (
    M24Players *self, gpointer save, const char *folder, M24Player *player, M24Profile *profile)
{
  const OpenFile file = { player, profile,
                          m24_autosave_new (save, folder, self->computer, self->clock) };

  g_array_append_val (self->files, file);
  g_signal_connect_object (file.autosave, "written", G_CALLBACK (on_written), self,
                           G_CONNECT_SWAPPED);
  on_written (self, file.autosave);

  /* A sync that brings a save may have brought a new name too. */
  if (player != NULL)
    g_signal_connect_object (file.autosave, "written", G_CALLBACK (m24_autosave_check),
                             file_at (self, 0)->autosave, G_CONNECT_SWAPPED);
}

M24Profile *
m24_players_find_profile (M24Players *self, M24Player *player)
{
  for (guint i = 0; i < self->files->len; i++)
    if (file_at (self, i)->player == player)
      return file_at (self, i)->profile;
  return NULL;
}

static void
name_record (M24Record *record, GParamSpec *pspec, M24Player *player)
{
  m24_record_set_player_name (record, m24_player_get_given_name (player));
}

M24Profile *
m24_players_open_profile (M24Players *self, M24Player *player)
{
  if (m24_players_find_profile (self, player) == NULL)
    {
      g_autofree char *folder = dup_folder (self, player);
      M24Profile *profile = m24_profile_new (self->clock, m24_random_next (&self->random));

      name_record (m24_profile_get_record (profile), NULL, player);
      g_signal_connect_object (player, "notify", G_CALLBACK (name_record),
                               m24_profile_get_record (profile), G_CONNECT_SWAPPED);
      open_file (self, m24_profile_get_save (profile), folder, player, profile);
    }
  return m24_players_find_profile (self, player);
}

static void
read_player (M24Players *self, M24Player *player, guint index, GHashTable *taken_names)
{
  const char *id = m24_player_get_id (player);
  const char *saved_name = get_detail (self, id, "name");
  const char *portrait = get_detail (self, id, "portrait");
  g_autofree char *given_name =
      m24_name_clean (saved_name != NULL ? saved_name : "", M24_MAX_PLAYER_NAME);
  g_autofree char *numbered = g_strdup_printf (_ ("Player %u"), index + 1);
  /* Two computers may each have added a player of one name. */
  g_autofree char *name =
      m24_name_make_unique (*given_name != '\0' ? given_name : numbered, taken_names);

  m24_player_update (player, given_name, name,
                     portrait != NULL ? (guint) g_ascii_strtoull (portrait, NULL, 10) : index,
                     g_strcmp0 (get_detail (self, id, "state"), "removed") == 0);
}

static void
read_players_file (M24Players *self)
{
  g_autoptr (GPtrArray) ids = list_ids (self);
  g_autoptr (GHashTable) taken_names = m24_names_new_taken ();

  for (guint i = 0; i < ids->len; i++)
    {
      M24Player *known = m24_players_find_id (self, ids->pdata[i]);
      g_autoptr (M24Player) player =
          known != NULL ? g_object_ref (known) : m24_player_new (ids->pdata[i]);
      const gboolean was_removed = m24_player_is_removed (player);
      guint position = 0;

      /* One who is removed or comes back is listed afresh, for those who filter the list. */
      read_player (self, player, i, taken_names);
      if (player == player_at (self, i) && was_removed == m24_player_is_removed (player))
        continue;
      if (g_list_store_find (self->list, player, &position))
        g_list_store_remove (self->list, position);
      g_list_store_insert (self->list, i, player);
    }

  m24_derived_notify (self);
  g_signal_emit (self, changed_signal, 0);
}

static void
set_portrait (M24Players *self, M24Player *player, guint portrait)
{
  g_autofree char *value = g_strdup_printf ("%u", portrait);

  set_detail (self, m24_player_get_id (player), "portrait", value);
}

static void
make_current (M24Players *self, M24Player *player)
{
  for (guint i = self->files->len - 1; i > 0; i--)
    if (file_at (self, i)->player != self->current && file_at (self, i)->player != player &&
        m24_autosave_is_saved (file_at (self, i)->autosave))
      g_array_remove_index (self->files, i);

  m24_players_open_profile (self, player);
  self->current = player;
  if (m24_player_is_removed (player))
    set_detail (self, m24_player_get_id (player), "state", "present");
  m24_derived_notify (self);
}

/* Opening a profile writes its copy again. Otherwise other computers would not see that progress
 * until its player came back to this one. */
static void
restore_lost_copies (M24Players *self)
{
  for (guint i = 0; i < count_all (self); i++)
    {
      g_autoptr (M24SaveFolder) folder = m24_players_new_save_folder (self, player_at (self, i));

      if (m24_save_folder_has_lost_copy (folder))
        m24_players_open_profile (self, player_at (self, i));
    }
}

static void
m24_players_finalize (GObject *object)
{
  M24Players *self = M24_PLAYERS (object);

  g_array_unref (self->files);
  g_object_unref (self->players_file);
  g_object_unref (self->list);
  g_object_unref (self->clock);
  g_free (self->notice);
  m24_computer_id_free (self->computer);
  g_free (self->folder);

  G_OBJECT_CLASS (m24_players_parent_class)->finalize (object);
}

static void
m24_players_class_init (M24PlayersClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = m24_players_finalize;

  m24_derived_object (klass, "profile", M24_TYPE_PROFILE, G_CALLBACK (m24_players_get_profile));
  m24_derived_string (klass, "failure", G_CALLBACK (m24_players_dup_failure));

  changed_signal = g_signal_new ("changed", M24_TYPE_PLAYERS, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
  notice_signal = g_signal_new ("notice", M24_TYPE_PLAYERS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 0);
}

static void
m24_players_init (M24Players *self)
{
  self->list = g_list_store_new (M24_TYPE_PLAYER);
  self->files = g_array_new (FALSE, FALSE, sizeof (OpenFile));
  g_array_set_clear_func (self->files, close_file);
}

M24Players *
m24_players_new (const char *folder, const char *state_folder, M24Clock *clock, guint64 seed)
{
  M24Players *self = g_object_new (M24_TYPE_PLAYERS, NULL);
  M24Player *last;

  self->folder = g_strdup (folder);
  self->computer = m24_computer_id_new (state_folder, folder);
  self->clock = g_object_ref (clock);
  self->random.state = seed;
  self->players_file = m24_saveable_new (m24_players_file_get_type (), "players");
  open_file (self, self->players_file, folder, NULL, NULL);
  read_players_file (self);
  g_signal_connect_object (self->players_file, "changed", G_CALLBACK (read_players_file), self,
                           G_CONNECT_SWAPPED);

  last = m24_players_find_id (
      self, get_detail (self, "current", self->computer->is_new ? "anywhere" : self->computer->id));
  make_current (self,
                last != NULL && !m24_player_is_removed (last) ? last : find_first_present (self));
  if (last != NULL && self->computer->is_new)
    note_current (self, self->current);
  restore_lost_copies (self);
  return self;
}

gboolean
m24_players_flush (M24Players *self)
{
  gboolean is_saved = TRUE;

  for (guint i = self->files->len; i > 0; i--)
    {
      g_autoptr (M24Autosave) autosave =
          g_object_ref (file_at (self, MIN (i, self->files->len) - 1)->autosave);

      is_saved &= m24_autosave_flush (autosave);
    }
  return is_saved;
}

char *
m24_players_dup_failure (M24Players *self)
{
  const char *failure = NULL;

  for (guint i = 0; i < self->files->len && failure == NULL; i++)
    failure = m24_autosave_get_failure (file_at (self, i)->autosave);
  return g_strdup (failure);
}

char *
m24_players_take_notice (M24Players *self)
{
  return g_steal_pointer (&self->notice);
}

GListModel *
m24_players_get_list (M24Players *self)
{
  return G_LIST_MODEL (self->list);
}

M24Player *
m24_players_get_current (M24Players *self)
{
  return self->current;
}

M24Profile *
m24_players_get_profile (M24Players *self)
{
  return m24_players_find_profile (self, self->current);
}

gboolean
m24_players_are_several (M24Players *self)
{
  return count_present (self) > 1;
}

M24Player *
m24_players_find (M24Players *self, const char *name)
{
  g_autofree char *clean = m24_name_clean (name, G_MAXUINT);

  for (guint i = 0; i < count_all (self); i++)
    if (m24_names_are_same (clean, m24_player_get_name (player_at (self, i))))
      return player_at (self, i);
  return NULL;
}

M24Player *
m24_players_find_id (M24Players *self, const char *id)
{
  for (guint i = 0; i < count_all (self); i++)
    if (g_strcmp0 (m24_player_get_id (player_at (self, i)), id) == 0)
      return player_at (self, i);
  return NULL;
}

static gboolean
check_name (M24Players *self, M24Player *player, const char *name, GError **error)
{
  g_autofree char *clean = m24_name_clean (name, M24_MAX_PLAYER_NAME);
  M24Player *namesake = m24_players_find (self, clean);

  if (*clean == '\0')
    g_set_error_literal (error, M24_PLAYERS_ERROR, M24_PLAYERS_ERROR_NO_NAME,
                         _ ("A player needs a name."));
  else if (namesake != NULL && namesake != player)
    g_set_error (error, M24_PLAYERS_ERROR, M24_PLAYERS_ERROR_NAME_TAKEN,
                 m24_player_is_removed (namesake)
                     ? _ ("A player called %s was removed, and can be brought back.")
                     : _ ("There is a player called %s already."),
                 m24_player_get_name (namesake));
  else
    return TRUE;
  return FALSE;
}

M24Player *
m24_players_add (M24Players *self, const char *name, GError **error)
{
  g_autofree char *id = g_uuid_string_random ();
  M24Player *player;

  if (!check_name (self, NULL, name, error))
    return NULL;

  if (count_present (self) < MAX_PLAYERS)
    add_fact (self, M24_PATH (id), "added", m24_facts_get_latest_time (self->players_file->facts));
  player = m24_players_find_id (self, id);
  if (player == NULL)
    {
      g_set_error_literal (error, M24_PLAYERS_ERROR, M24_PLAYERS_ERROR_FULL,
                           _ ("There is no room for another player."));
      return NULL;
    }

  set_portrait (self, player, m24_player_get_portrait (player));
  m24_players_rename (self, player, name, NULL);
  return player;
}

void
m24_players_switch_to (M24Players *self, M24Player *player)
{
  g_return_if_fail (M24_IS_PLAYERS (self) && M24_IS_PLAYER (player));

  if (player == self->current && !m24_player_is_removed (player))
    return;

  make_current (self, player);
  note_current (self, player);
  g_signal_emit (self, changed_signal, 0);
}

gboolean
m24_players_rename (M24Players *self, M24Player *player, const char *name, GError **error)
{
  g_autofree char *clean = m24_name_clean (name, M24_MAX_PLAYER_NAME);

  if (!check_name (self, player, name, error))
    return FALSE;

  set_detail (self, m24_player_get_id (player), "name", clean);
  return TRUE;
}

void
m24_players_set_portrait (M24Players *self, M24Player *player, guint portrait)
{
  if (portrait != m24_player_get_portrait (player))
    set_portrait (self, player, portrait);
}

void
m24_players_remove (M24Players *self, M24Player *player)
{
  g_return_if_fail (M24_IS_PLAYERS (self) && m24_players_are_several (self));

  set_detail (self, m24_player_get_id (player), "state", "removed");
  if (player == self->current)
    m24_players_switch_to (self, find_first_present (self));
}

const char *
m24_players_get_folder (M24Players *self)
{
  return self->folder;
}

M24SaveFolder *
m24_players_new_save_folder (M24Players *self, M24Player *player)
{
  g_autofree char *path = dup_folder (self, player);

  return m24_save_folder_new (path, "save", self->computer);
}

GStrv
m24_players_read_class (M24Players *self, const char *text, GError **error)
{
  g_auto (GStrv) names =
      strlen (text) <= MAX_CLASS_BYTES ? m24_names_read_list (text, M24_MAX_PLAYER_NAME) : NULL;
  g_autoptr (GStrvBuilder) missing = g_strv_builder_new ();
  guint count = count_present (self);

  for (char **name = names; names != NULL && *name != NULL && count <= MAX_PLAYERS; name++)
    if (m24_players_find (self, *name) == NULL ||
        m24_player_is_removed (m24_players_find (self, *name)))
      {
        g_strv_builder_add (missing, *name);
        count++;
      }

  if (names == NULL || count > MAX_PLAYERS)
    g_set_error (error, M24_PLAYERS_ERROR, M24_PLAYERS_ERROR_FULL,
                 _ ("That list is too long. There can be %u players at most."), MAX_PLAYERS);
  else if (count == count_present (self))
    g_set_error_literal (error, M24_PLAYERS_ERROR, M24_PLAYERS_ERROR_NO_NAME,
                         _ ("That list has no new names."));
  else
    return g_strv_builder_end (missing);
  return NULL;
}

void
m24_players_add_class (M24Players *self, const char *const *names)
{
  for (; *names != NULL; names++)
    if (m24_players_find (self, *names) != NULL)
      set_detail (self, m24_player_get_id (m24_players_find (self, *names)), "state", "present");
    else
      m24_players_add (self, *names, NULL);
}

gboolean
m24_players_name_seats (M24Players *self, M24Setup *setup)
{
  guint seat = 0;

  if (!m24_players_are_several (self))
    return FALSE;
  for (guint i = 0; i < M24_MAX_SEATS; i++)
    if (*setup->names[i] != '\0')
      return FALSE;

  while (seat < M24_MAX_SEATS - 1 && !m24_setup_is_person (setup, seat))
    seat++;
  m24_setup_set_name (setup, seat, m24_player_get_name (self->current));
  if (count_present (self) > M24_MAX_SEATS)
    return TRUE;

  for (guint i = 0; i < count_all (self); i++)
    if (!m24_player_is_removed (player_at (self, i)) && player_at (self, i) != self->current)
      m24_setup_set_name (setup, ++seat % M24_MAX_SEATS, m24_player_get_name (player_at (self, i)));
  return TRUE;
}

void
m24_players_give_set (M24Players *self, M24HandSet *set)
{
  g_autofree char *screen = g_strconcat ("set/", set->id, NULL);

  for (guint i = 0; i < count_all (self); i++)
    if (!m24_player_is_removed (player_at (self, i)) && player_at (self, i) != self->current)
      {
        M24Profile *profile = m24_players_open_profile (self, player_at (self, i));

        m24_own_sets_keep (m24_profile_lookup (profile, M24_OWN_SETS_ID), set);
        m24_profile_set_screen (profile, screen);
      }
}
