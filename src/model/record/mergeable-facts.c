/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/record/mergeable-facts.h"

#include <string.h>

/* 0 unless @node is a fact. */
static guint
get_time (JsonNode *node)
{
  guint time = 0;

  m24_json_uint (node, G_MAXUINT, &time);
  return time;
}

JsonObject *
m24_facts_lookup (JsonObject *tree, const char *const *path)
{
  for (; *path != NULL; path++)
    tree = m24_json_get_object (tree, *path);
  return tree;
}

void
m24_facts_put (JsonObject *tree, const char *const *path, const char *fact, guint time)
{
  for (; *path != NULL; tree = m24_json_get_object (tree, *path++))
    if (m24_json_get_object (tree, *path) == NULL)
      json_object_set_object_member (tree, *path, json_object_new ());
  json_object_set_int_member (tree, fact, MAX (time, m24_json_get_uint (tree, fact)));
}

const char *
m24_facts_get_packed (JsonNode *node)
{
  const char *text = node != NULL && json_node_get_value_type (node) == G_TYPE_STRING
                         ? json_node_get_string (node)
                         : "";

  return strchr (text, '@') != NULL ? text : NULL;
}

const char *
m24_facts_read_packed (const char **packed, guint *time)
{
  const char *key = *packed;
  const char *next;

  if (key == NULL || *key == '\0')
    return NULL;

  next = key + strcspn (key, "@|");
  *time = 0;
  for (next += *next == '@'; g_ascii_isdigit (*next); next++)
    *time = *time * 10 + (guint) (*next - '0');
  next += strcspn (next, "|");
  *packed = next + (*next == '|');
  return key;
}

/* A new reference to the branch, packed or not. NULL for a fact. */
static JsonObject *
unpack_branch (JsonNode *node)
{
  const char *packed = m24_facts_get_packed (node);
  JsonObject *branch = m24_json_object (node);
  guint time = 0;

  if (packed == NULL)
    return branch != NULL ? json_object_ref (branch) : NULL;

  branch = json_object_new ();
  for (const char *start; (start = m24_facts_read_packed (&packed, &time)) != NULL;)
    {
      g_autofree char *key = g_strndup (start, strcspn (start, "@|"));

      json_object_set_int_member (branch, key, time);
    }
  return branch;
}

static JsonNode *
branch_to_node (JsonObject *branch, gboolean packs)
{
  g_autoptr (GPtrArray) keys = packs ? m24_facts_list_after (branch, 0) : NULL;
  g_autoptr (GString) packed = NULL;

  if (!packs)
    return json_node_init_object (json_node_alloc (), branch);

  packed = g_string_new (NULL);
  for (guint i = 0; i < keys->len; i++)
    g_string_append_printf (packed, "%s%s@%u", i > 0 ? "|" : "", (const char *) keys->pdata[i],
                            m24_json_get_uint (branch, keys->pdata[i]));
  return json_node_init_string (json_node_alloc (), packed->str);
}

static gboolean
is_packed (JsonNode *node)
{
  return m24_facts_get_packed (node) != NULL;
}

void
m24_facts_pack (JsonObject *tree)
{
  g_autoptr (GPtrArray) keys = m24_facts_list_branches (tree);

  for (guint i = 0; i < keys->len; i++)
    {
      g_autofree char *key = g_strdup (keys->pdata[i]);
      JsonObject *branch = m24_json_get_object (tree, key);
      g_autoptr (GPtrArray) inner = m24_facts_list_branches (branch);

      if (inner->len > 0)
        m24_facts_pack (branch);
      else
        json_object_set_member (tree, key, branch_to_node (branch, TRUE));
    }
}

static gboolean
is_valid (JsonNode *node)
{
  JsonObjectIter iter;
  JsonNode *member;

  if (!JSON_NODE_HOLDS_OBJECT (node))
    return is_packed (node) || get_time (node) > 0;

  json_object_iter_init (&iter, json_node_get_object (node));
  while (json_object_iter_next (&iter, NULL, &member))
    if (!is_valid (member))
      return FALSE;
  return TRUE;
}

/* The node that replaces @ours, or NULL if that stays. A branch with anything in it outranks a
 * fact. */
static JsonNode *
merge_member (JsonNode *ours, JsonNode *theirs, gboolean *all_valid)
{
  g_autoptr (JsonObject) their_branch = NULL;
  g_autoptr (JsonObject) branch = NULL;
  g_autoptr (JsonObject) merged = NULL;

  if (ours == NULL && is_valid (theirs))
    return json_node_ref (theirs);
  if (is_packed (ours) && json_node_equal (ours, theirs))
    return NULL;

  branch = unpack_branch (ours);
  their_branch = unpack_branch (theirs);
  if (their_branch == NULL)
    {
      *all_valid &= is_valid (theirs);
      return (branch == NULL || json_object_get_size (branch) == 0) &&
                     get_time (theirs) > get_time (ours)
                 ? json_node_ref (theirs)
                 : NULL;
    }

  merged = branch != NULL ? json_object_ref (branch) : NULL;
  *all_valid &= m24_facts_merge (&merged, their_branch);
  return merged != branch
             ? branch_to_node (merged, is_packed (theirs) && m24_json_object (ours) == NULL)
             : NULL;
}

gboolean
m24_facts_merge (JsonObject **tree, JsonObject *other)
{
  JsonObject *merged = NULL;
  gboolean all_valid = TRUE;

  for (M24JsonMember member = m24_json_members (other); m24_json_next (&member);)
    {
      JsonNode *node = merge_member (m24_json_get (*tree, member.key), member.node, &all_valid);

      if (node != NULL && merged == NULL)
        merged = m24_json_copy (*tree);
      if (node != NULL)
        json_object_set_member (merged, member.key, node);
    }

  if (merged != NULL)
    {
      g_clear_pointer (tree, json_object_unref);
      *tree = merged;
    }
  return all_valid;
}

JsonObject *
m24_facts_retime (JsonObject *tree, guint until, guint old, guint least)
{
  JsonObject *copy = json_object_new ();

  for (M24JsonMember member = m24_json_members (tree); m24_json_next (&member);)
    {
      g_autoptr (JsonObject) branch = unpack_branch (member.node);
      g_autoptr (JsonObject) retimed =
          branch != NULL ? m24_facts_retime (branch, until, old, least) : NULL;
      const guint time = get_time (member.node);

      if (retimed != NULL)
        json_object_set_member (copy, member.key,
                                branch_to_node (retimed, is_packed (member.node)));
      else
        json_object_set_int_member (copy, member.key,
                                    time > until ? MAX (time, least) : MIN (time, old));
    }
  return copy;
}

guint
m24_facts_get_latest_time (JsonObject *tree)
{
  guint latest = 0;

  for (M24JsonMember member = m24_json_members (tree); m24_json_next (&member);)
    {
      g_autoptr (JsonObject) branch = unpack_branch (member.node);
      const guint time =
          branch != NULL ? m24_facts_get_latest_time (branch) : get_time (member.node);

      latest = MAX (latest, time);
    }
  return latest;
}

const char *
m24_facts_get_latest (JsonObject *branch)
{
  g_autoptr (GPtrArray) latest =
      m24_facts_list_after (branch, m24_facts_get_latest_time (branch) - 1);

  return latest->len > 0 ? g_ptr_array_index (latest, 0) : NULL;
}

static int
compare_keys (gconstpointer a, gconstpointer b)
{
  return strcmp (*(const char *const *) a, *(const char *const *) b);
}

GPtrArray *
m24_facts_list_after (JsonObject *branch, guint time)
{
  GPtrArray *keys = g_ptr_array_new ();
  JsonObjectIter iter;
  const char *key;
  JsonNode *node;

  if (branch != NULL)
    json_object_iter_init (&iter, branch);
  while (branch != NULL && json_object_iter_next (&iter, &key, &node))
    if (get_time (node) > time)
      g_ptr_array_add (keys, (gpointer) key);
  g_ptr_array_sort (keys, compare_keys);
  return keys;
}

GPtrArray *
m24_facts_list_branches (JsonObject *tree)
{
  GPtrArray *keys = g_ptr_array_new ();

  for (M24JsonMember member = m24_json_members (tree); m24_json_next (&member);)
    if (JSON_NODE_HOLDS_OBJECT (member.node) || is_packed (member.node))
      g_ptr_array_add (keys, (gpointer) member.key);
  g_ptr_array_sort (keys, compare_keys);
  return keys;
}
