/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/roster/roster-file.h"

#include "model/base/json-read.h"
#include "model/save/save-file.h"
#include "model/save/save-format.h"

#define FILE_NAME "players.json"
#define FOLDER_NAME "players"

char *
m24_roster_file_get_folder (const char *folder, M24Player *player)
{
  g_autofree char *number = g_strdup_printf ("%u", m24_player_get_number (player));

  return m24_player_get_number (player) == M24_FIRST_PLAYER
             ? g_strdup (folder)
             : g_build_filename (folder, FOLDER_NAME, number, NULL);
}

/* Adds the player, unless there is one of that number. */
static M24Player *
get_player (GListStore *players, guint number)
{
  g_autoptr (M24Player) player = NULL;
  guint index = 0;

  for (; (player = g_list_model_get_item (G_LIST_MODEL (players), index)) != NULL; index++)
    {
      if (m24_player_get_number (player) == number)
        return player;
      if (m24_player_get_number (player) > number)
        break;
      g_clear_object (&player);
    }

  g_clear_object (&player);
  player = m24_player_new (number);
  g_list_store_insert (players, index, player);
  return player;
}

static void
read_player (GListStore *players, JsonObject *object)
{
  M24Player *player;
  const guint n_known = g_list_model_get_n_items (G_LIST_MODEL (players));
  const char *name;
  guint number = 0;

  if (object == NULL ||
      !m24_json_uint (json_object_get_member (object, "number"), M24_MAX_PLAYER_NUMBER, &number) ||
      number == 0)
    return;

  player = get_player (players, number);
  name = m24_json_string (json_object_get_member (object, "name"));
  if (name != NULL && *m24_player_get_given_name (player) == '\0')
    m24_player_set_name (player, name);
  if (g_list_model_get_n_items (G_LIST_MODEL (players)) == n_known)
    return;

  m24_player_set_removed (player, m24_json_is_true (json_object_get_member (object, "removed")));
  if (m24_json_uint (json_object_get_member (object, "portrait"), M24_N_PORTRAITS - 1, &number))
    m24_player_set_portrait (player, number);
}

static void
find_folders (const char *folder, GListStore *players)
{
  g_autofree char *path = g_build_filename (folder, FOLDER_NAME, NULL);
  g_autoptr (GDir) dir = g_dir_open (path, 0, NULL);
  guint64 number = 0;

  for (const char *name; dir != NULL && (name = g_dir_read_name (dir)) != NULL;)
    if (name[0] != '0' && g_ascii_string_to_unsigned (name, 10, M24_FIRST_PLAYER,
                                                      M24_MAX_PLAYER_NUMBER, &number, NULL))
      get_player (players, (guint) number);
}

static JsonObject *
parse (GBytes *contents)
{
  g_autoptr (JsonObject) root = contents != NULL ? m24_save_format_parse (contents, NULL) : NULL;

  return root != NULL && m24_json_array (json_object_get_member (root, "players")) != NULL
             ? g_steal_pointer (&root)
             : NULL;
}

guint
m24_roster_file_read (const char *folder, GListStore *players, gboolean *is_unread)
{
  g_autofree char *path = g_build_filename (folder, FILE_NAME, NULL);
  g_autoptr (GBytes) contents = NULL;
  g_autoptr (JsonObject) root =
      m24_save_file_read (path, &contents, NULL) ? parse (contents) : NULL;
  JsonArray *array = root != NULL ? json_object_get_array_member (root, "players") : NULL;
  guint current = M24_FIRST_PLAYER;

  for (guint i = 0; array != NULL && i < MIN (json_array_get_length (array), M24_MAX_PLAYER_NUMBER);
       i++)
    read_player (players, m24_json_object (json_array_get_element (array, i)));
  get_player (players, M24_FIRST_PLAYER);
  find_folders (folder, players);

  if (is_unread != NULL)
    *is_unread = root == NULL && g_file_test (path, G_FILE_TEST_EXISTS);
  if (root != NULL)
    m24_json_uint (json_object_get_member (root, "current"), M24_MAX_PLAYER_NUMBER, &current);
  return current;
}

static JsonNode *
to_json (GListModel *players, guint current)
{
  g_autoptr (JsonObject) root = m24_save_format_new ();
  JsonArray *array = json_array_new ();

  for (guint i = 0; i < g_list_model_get_n_items (players); i++)
    {
      g_autoptr (M24Player) player = g_list_model_get_item (players, i);
      JsonObject *object = json_object_new ();

      json_object_set_int_member (object, "number", m24_player_get_number (player));
      json_object_set_string_member (object, "name", m24_player_get_given_name (player));
      json_object_set_int_member (object, "portrait", m24_player_get_portrait (player));
      json_object_set_boolean_member (object, "removed", m24_player_is_removed (player));
      json_array_add_object_element (array, object);
    }

  json_object_set_int_member (root, "current", current);
  json_object_set_array_member (root, "players", array);
  return json_node_init_object (json_node_alloc (), root);
}

static gboolean
keep_unread (const char *folder, GBytes *contents, GError **error)
{
  g_autofree char *path = NULL;

  for (guint i = 1; path == NULL || g_file_test (path, G_FILE_TEST_EXISTS); i++)
    {
      g_free (path);
      path = g_strdup_printf ("%s/players.unread-%u.json", folder, i);
    }
  return m24_save_file_replace (path, NULL, contents, error);
}

gboolean
m24_roster_file_write (const char *folder, GListModel *players, guint current, GError **error)
{
  g_autofree char *path = g_build_filename (folder, FILE_NAME, NULL);
  g_autoptr (JsonNode) node = to_json (players, current);
  g_autoptr (GBytes) contents = m24_save_format_print (node, error);
  g_autoptr (GBytes) before = NULL;
  g_autoptr (JsonObject) known = NULL;

  if (contents == NULL || !m24_save_file_read (path, &before, error))
    return FALSE;

  known = parse (before);
  return (before == NULL || known != NULL || keep_unread (folder, before, error)) &&
         m24_save_file_replace (path, before, contents, error);
}
